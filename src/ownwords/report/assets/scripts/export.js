// Decisions as a spreadsheet to read, a backup to restore, and a copy of the page to pass on.
import { pairs } from "./data.js";
import { markerField, signature, whomItIsAbout } from "./decision-form.js";
import { caseless, entriesOn, pairSubject, viewsOn } from "./decisions.js";
import { button, download, h, panel, refreshLive } from "./dom.js";
import { FORMAT, isEntry } from "./entries.js";
import { fromFirstBackup } from "./first-format.js";
import { addEntries, ledger, store } from "./ledger.js";
import { isOnAPair, scopeOf } from "./scope.js";
import { count, number, plainName } from "./wording.js";

const COLUMNS = [
  ...["student_a", "student_b", "file_a", "file_b", "decision", "note", "group_note", "reason"],
  ...["sha256_a", "sha256_b", "case", "decided_by"],
];

// The rule of tables.py: an apostrophe wherever a spreadsheet could begin a formula.
const cell = (text) =>
  `"${(text ?? "").replace(/(^|[;\t\r\n])(?=[\s"\0\u200b]*[-=+@－＝＋＠])/g, "$1'").replaceAll('"', '""')}"`;

function decisionCells(statuses, notes) {
  const several = new Set(notes.map((entry) => entry.who || entry.by)).size > 1;
  const joined = (some) => some.map((one) => (several ? `${signature(one, "Me")}: ` : "") + one.value).join("\n");
  const onThePair = notes.filter((entry) => entry.field === "note" && isOnAPair(entry));
  const values = new Set(statuses.map((entry) => entry.value));
  return {
    decision: values.size > 1 ? "markers differ" : ([...values][0] ?? "undecided"),
    note: joined(onThePair),
    group_note: joined(notes.filter((entry) => !onThePair.includes(entry))),
    decided_by: statuses.map((entry) => `${entry.value}: ${signature(entry, "Me")}`).join("\n"),
  };
}

function spreadsheet() {
  const isNote = (entry) => entry.field !== "status";
  const listed = new Set();
  const rows = [];
  for (const pair of pairs) {
    const [{ a, b }, subject] = [pair, pairSubject(pair)];
    const entries = entriesOn(subject);
    if (!pair.lead && !entries.length) continue;
    for (const entry of entries) listed.add(entry);
    const names = { student_a: plainName(a), student_b: plainName(b), file_a: a.path, file_b: b.path };
    const evidence = { reason: pair.reason, sha256_a: a.sha256, sha256_b: b.sha256, case: pair.case?.id };
    rows.push({ ...names, ...evidence, ...decisionCells(viewsOn(subject), entries.filter(isNote)) });
  }
  for (const entry of ledger.entries.filter((one) => one.value && !listed.has(one))) {
    const cells = isNote(entry) ? { ...decisionCells([], [entry]), decision: "" } : decisionCells([entry], []);
    const reason = caseless().includes(entry) ? "No case in this check." : "No lead of their own in this check.";
    rows.push({ student_a: whomItIsAbout(entry), reason, ...cells });
  }
  const lines = [COLUMNS, ...rows.map((row) => COLUMNS.map((name) => row[name]))];
  download("decisions.csv", "text/csv", `\ufeff${lines.map((line) => `${line.map(cell)}\r\n`).join("")}`);
}

function backUp() {
  download("decisions.json", "application/json", JSON.stringify({ format: FORMAT, entries: ledger.entries }, null, 1));
}

/** The page as it was written, with every entry in it and no tie to a host. */
function saveCopy() {
  const [head, ...scripts] = [document.head, ...document.body.querySelectorAll(":scope > script")].map((part) =>
    part.cloneNode(true),
  );
  const policy = head.querySelector("meta[http-equiv]");
  policy.content = policy.content.replace("connect-src 'self'", "connect-src 'none'");
  head.querySelector("title").textContent = "ownwords report";
  const decisions = JSON.stringify({ entries: ledger.entries, host: null }).replaceAll("<", "\\u003c");
  scripts.find((script) => script.id === "decisions").textContent = decisions;
  // As text: a script element that is put into a new tree may run.
  const body = `<main id="view"></main>${scripts.map((script) => script.outerHTML).join("\n")}`;
  const page = `<!doctype html>\n<html lang="en">${head.outerHTML}<body>${body}</body></html>\n`;
  download("report-with-decisions.html", "text/html", page);
}

/** From a backup of either format, or from a colleague's copy of the page. */
async function entriesIn(file) {
  const text = await file.text();
  const inPage = text.match(/<script type="application\/json" id="decisions">([^<]*)</);
  const saved = JSON.parse(text.startsWith("<") ? inPage[1] : text);
  if (saved.decisions) return fromFirstBackup(saved.decisions);
  if (!(inPage || saved.format === FORMAT) || !saved.entries.every(isEntry)) throw new Error("Not a backup");
  return saved.entries;
}

async function restore(file) {
  const entries = await entriesIn(file);
  const said = entries.filter((entry) => entry.value);
  if (said.length && !said.some((entry) => scopeOf(entry).parties.size)) {
    return "Nothing was added: these decisions are about other files than this report’s.";
  }
  const before = new Set(ledger.entries.map((entry) => entry.id));
  await addEntries(entries);
  const standing = new Set(ledger.entries.map((entry) => entry.id));
  const added = said.filter(({ id }) => standing.has(id) && !before.has(id));
  const [old, apart] = [said.length - added.length, added.filter((entry) => !scopeOf(entry).cases.length).length];
  return [
    `Added ${count(added.length, "decision or note", "decisions and notes")}.`,
    old > 0 && `Here already, or changed since: ${number(old)}.`,
    apart > 0 && `With no case in this check, and listed below the cases: ${number(apart)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function exportPanel() {
  const outcome = h("p", { role: "status" });
  const picker = h("input", { type: "file", accept: ".json,.html", hidden: true });
  picker.addEventListener("change", async () => {
    const wrongFile = () => "That is not a backup. Choose a decisions.json, or a copy of the report with decisions.";
    outcome.textContent = await restore(picker.files[0]).catch(wrongFile);
    picker.value = "";
    refreshLive();
  });
  const section = panel(
    "Your decisions",
    h("p.quiet", store.promise, " For a second marker, save a copy; restore theirs to see both views."),
    markerField(),
    button("Save a copy with decisions", saveCopy, { class: "button wide" }),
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
