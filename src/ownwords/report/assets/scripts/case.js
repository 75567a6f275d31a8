// A case file: one pair or group as a document for a panel, with nothing about anybody else.
import { changes } from "./changes.js";
import { data, files } from "./data.js";
import { noteHolder } from "./decision-form.js";
import { STATUSES, decisionOn } from "./decisions.js";
import { button, download, facts, h, table } from "./dom.js";
import { marked } from "./essay.js";
import { amounts, direction, rareWords } from "./pair.js";
import { legend } from "./reader.js";
import {
  CAUTION,
  both,
  count,
  describe,
  disguiseSummary,
  fileName,
  look,
  named,
  plainName,
  several,
  when,
} from "./wording.js";

const METHOD = [
  "Each file’s text was compared with the others. Shared wording counts for more the rarer it is in the class, and the " +
    "bar for a lead rises with the number of pairs compared.",
  "Assignment text, wording common to the class, marked quotations and reference lists are excused: they are shown, and not counted.",
  "A match shows that two texts share material. It does not show why, or that either writer did anything wrong.",
  "A file’s SHA-256 identifies its exact contents. Its own dates come from the computer that saved it, and can be wrong or altered.",
];

export const pairCase = (pair) => caseView([pair.a, pair.b], [pair], pair.href);
export const groupCase = (group) =>
  caseView(group.members, group.pairs, group.href, decisionOn(noteHolder(group)).groupNote);

function caseView(members, pairs, back, note) {
  const article = h(
    "article.case",
    h(
      "p.quiet",
      `Prepared on ${new Date().toLocaleDateString("en-GB", { dateStyle: "long" })} with ownwords ${data.version}`,
    ),
    h("h1", "Case file: ", members.length > 2 ? several(members) : both(pairs[0])),
    h("p.lede", CAUTION),
    teachersNote(note),
    h("h2", "The files"),
    h("div.exhibits", members.map(exhibit)),
    pairs.map((pair) => pairSection(pair, pairs.length > 1)),
    method(members),
  );
  const actions = h(
    "div.actions",
    button("Print", () => print()),
    button("Save as a file", () => save(article, members)),
  );
  return [h("div.case-bar.screen-only", h("a", { href: back }, "← Back"), actions), article];
}

const teachersNote = (note) =>
  note && h("div.caution", h("strong", "Teacher’s note"), h("p.written", { dir: "auto" }, note));

// The file's "author" property is left out: it may be a third person's name.
function exhibit(file) {
  return h(
    "section",
    h("h3", named(file)),
    facts([
      ["File", h("bdi", fileName(file))],
      ["Handed in", file.role !== "source" && (when(file.submitted) ?? "Not known")],
      ["Created", when(file.properties?.created)],
      ["Last saved", when(file.properties?.modified)],
      ["Length", file.words != null && count(file.words, "word")],
      ["Reading", file.reason],
      ["Disguised text", disguiseSummary(file).join("; ")],
      ["SHA-256", file.sha256 && h("code", file.sha256)],
    ]),
  );
}

function pairSection(pair, among) {
  const { status, note } = decisionOn(pair);
  const rows = pair.passages.map((passage, index) => {
    const changed = changes(pair, passage);
    const cells = ["a", "b"].map((side) => {
      const text = marked(pair[side], passage[side], [
        { span: passage[side], look: look(passage), changed: changed[side] },
      ]);
      return h("td", h("div.essay", text));
    });
    const heading = h(
      "th",
      { colspan: 2, scope: "rowgroup" },
      `${index + 1}. ${describe(passage)}, ${count(passage.words, "word")}`,
    );
    return h("tbody", h("tr", heading), h("tr", cells));
  });
  const passages = table([named(pair.a), named(pair.b)], rows);
  return h(
    "section",
    h("h2", among ? both(pair) : "What was found"),
    h("p", pair.reason, pair.note && ` (${pair.note})`),
    pair.own
      ? h("p", "This matches the student’s own earlier work.")
      : !pair.lead && h("p", h("strong", "This fell below the bar for a lead.")),
    h(
      "div.exhibits",
      h("section", h("h3", "How much"), amounts(pair)),
      h("section", h("h3", "Which is the source"), direction(pair)),
    ),
    pair.rare_words.length > 0 && [h("h3", "Words that only these two use"), rareWords(pair)],
    status && h("p", h("strong", "Teacher’s decision: "), STATUSES[status]),
    teachersNote(note),
    h("h3", "The passages"),
    legend(passages),
    passages,
  );
}

function method(members) {
  const outsiders = files.filter((file) => file.role !== "source" && !members.includes(file));
  const ours = new Set(members.flatMap((file) => [plainName(file), fileName(file)]));
  const names = outsiders.flatMap((file) => [plainName(file), fileName(file)]).filter((name) => !ours.has(name));
  const discreet = (sentences) => sentences.filter((sentence) => !names.some((name) => mentions(sentence, name)));
  const listed = (sentences) =>
    h(
      "ul",
      sentences.map((sentence) => h("li", sentence)),
    );
  const unsearched = discreet(data.not_searched);
  return [
    h("h2", "Method"),
    listed([...discreet(data.searched), ...METHOD]),
    unsearched.length > 0 && [h("h3", "Not searched"), listed(unsearched)],
  ];
}

function mentions(sentence, name) {
  const spaced = (text) => ` ${text.replace(/[^\p{L}\p{N}]+/gu, " ").trim()} `;
  return sentence.includes(name) && spaced(sentence).includes(spaced(name));
}

/** Only the document and the styles are saved: the findings, which hold the whole class, stay behind. */
function save(article, members) {
  const title = article.querySelector("h1").textContent;
  const head = h(
    "head",
    h("meta", { charset: "utf-8" }),
    h("meta", {
      "http-equiv": "Content-Security-Policy",
      content: "default-src 'none'; style-src 'unsafe-inline'; img-src data:",
    }),
    document.querySelector("meta[name=viewport]").cloneNode(),
    h("title", title),
    document.querySelector("style").cloneNode(true),
  );
  const page = h("html", { lang: "en" }, head, h("body", h("main", article.cloneNode(true))));
  const stem = members
    .slice(0, 2)
    .map(plainName)
    .join(" ")
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")
    .slice(0, 80);
  download(`case-${stem}.html`, "text/html", `<!doctype html>\n${page.outerHTML}\n`);
}
