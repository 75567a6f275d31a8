// Decisions as a spreadsheet to read, and as a backup to carry to another browser.
import { pairs } from "./data.js";
import { STATUSES, decide, decisionOn } from "./decisions.js";
import { button, download, h, panel } from "./dom.js";
import { plainName } from "./wording.js";

const COLUMNS = [
  "student_a",
  "student_b",
  "file_a",
  "file_b",
  "decision",
  "note",
  "group_note",
  "reason",
  "sha256_a",
  "sha256_b",
];

const touched = (pair) => Object.values(decisionOn(pair)).some(Boolean);

// The rule of tables.py: an apostrophe wherever a spreadsheet could begin a formula.
const cell = (text) =>
  `"${(text ?? "").replace(/(^|[;\t\r\n])(?=[\s"\0\u200b]*[-=+@－＝＋＠])/g, "$1'").replaceAll('"', '""')}"`;

function spreadsheet() {
  const rows = pairs
    .filter((pair) => pair.lead || touched(pair))
    .map((pair) => {
      const [{ a, b }, { status, note, groupNote }] = [pair, decisionOn(pair)];
      return [
        plainName(a),
        plainName(b),
        a.path,
        b.path,
        status ?? "undecided",
        note,
        groupNote,
        pair.reason,
        a.sha256,
        b.sha256,
      ];
    });
  download("decisions.csv", "text/csv", `\ufeff${[COLUMNS, ...rows].map((row) => `${row.map(cell)}\r\n`).join("")}`);
}

function backUp() {
  const decisions = Object.fromEntries(pairs.filter(touched).map((pair) => [pair.key, decisionOn(pair)]));
  download("decisions.json", "application/json", JSON.stringify({ decisions }, null, 2));
}

/** Adds a backup to what is here, and loses neither: a decision made here stands, and notes that differ are joined. */
async function restore(file) {
  const { decisions } = JSON.parse(await file.text());
  const found = pairs.filter((pair) => Object.hasOwn(decisions, pair.key));
  await Promise.all(found.map((pair) => decide(pair, merged(decisionOn(pair), decisions[pair.key]))));
  return `Restored ${found.length} of the backup’s ${Object.keys(decisions).length} decisions.`;
}

function merged(here, there) {
  const join = (mine = "", theirs = "") => {
    if (mine.includes(theirs)) return mine;
    return theirs.includes(mine) ? theirs : `${mine}\n${theirs}`;
  };
  return {
    status: here.status ?? (Object.hasOwn(STATUSES, there.status) ? there.status : null),
    note: join(here.note, there.note),
    groupNote: join(here.groupNote, there.groupNote),
  };
}

export function exportPanel(restored) {
  const outcome = h("p.quiet", { role: "status" });
  const picker = h("input", { type: "file", accept: ".json", hidden: true });
  picker.addEventListener("change", async () => {
    outcome.textContent = await restore(picker.files[0]).catch(() => "That is not a backup. Choose a decisions.json.");
    picker.value = "";
    restored();
  });
  const section = panel(
    "Your decisions",
    h("p.quiet", "They are kept in this browser, and come back if you run the check again."),
    h(
      "div.actions",
      button("Export CSV", spreadsheet),
      button("Back up", backUp),
      button("Restore", () => picker.click()),
    ),
    picker,
    outcome,
  );
  section.classList.add("screen-only");
  return section;
}
