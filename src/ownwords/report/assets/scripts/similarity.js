// The similarity report: one student's whole text with numbered highlights, its sources, and one overall share.
import { attribute, lengthOf } from "./attribution.js";
import { bullets, checkbox, facts, h, panel, table } from "./dom.js";
import { essay } from "./essay.js";
import { methodSection, paperView, withoutAdvice } from "./paper.js";
import { legend } from "./reader.js";
import { mainFile, otherIn, ownAccount, sideOf } from "./student.js";
import {
  citation,
  count,
  describe,
  dotted,
  inWords,
  look,
  named,
  pagesOf,
  partName,
  percent,
  plainName,
  when,
} from "./wording.js";

const SIMILARITY_METHOD = [
  "The share is the words in numbered highlights, of all the words in the text. Each word counts once, under the " +
    "first source in the list that has it.",
  "Grey passages, such as marked quotations and references, are not counted.",
  "Short matches with a supplied source count here even if they are too slight to be a lead. Some will be chance.",
];

const isTheSource = (file, lead) => [lead.source, lead.case.source].includes(file);

/** All that these files match, each as { file, own, matches, excused }. A classmate who copied from them is none. */
function sourcesOf(texts) {
  const sources = new Map();
  for (const file of texts) {
    const listed = file.pairs.filter((pair) => (pair.lead && !isTheSource(file, pair)) || pair.own || pair.permitted);
    for (const pair of [...listed, ...file.borrowed]) {
      const [side, other] = [sideOf(pair, file), otherIn(pair, file)];
      if (!sources.has(other)) sources.set(other, { file: other, own: pair.own, matches: [], excused: [] });
      for (const passage of pair.passages) {
        const match = { file, span: passage[side], theirs: passage[side === "a" ? "b" : "a"], passage };
        sources.get(other)[passage.excused ? "excused" : "matches"].push(match);
      }
    }
  }
  // Of two that match the same words, a supplied source comes before a classmate.
  const isClassmate = (source) => source.file.role === "submission";
  return [...sources.values()].sort((one, other) => isClassmate(one) - isClassmate(other));
}

export function similarityView(party) {
  const compared = party.files.filter((file) => file.words != null);
  const leftOut = (party.leftOut ??= new Set());
  const choices = (draw) => {
    const box = (file, label) =>
      checkbox(label, !leftOut.has(file), (checked) => {
        leftOut[checked ? "delete" : "add"](file);
        draw();
      });
    const ranked = attribute(sourcesOf(compared)).flatMap(({ source, mirrors }) => [source, ...mirrors]);
    return [
      ranked.length > 0 &&
        panel(
          "Sources to count",
          bullets(ranked, ({ file }) => box(file, named(file)), 30),
        ),
      compared.length > 1 &&
        panel(
          "Their files",
          bullets(compared, (file) => box(file, h("bdi", partName(file)))),
        ),
    ];
  };
  const back = `#student/${mainFile(party).index}`;
  return compared.length > 0 && paperView(back, choices, () => similarityDocument(party, leftOut));
}

function similarityDocument(party, leftOut) {
  const texts = party.files.filter((file) => file.words != null && !leftOut.has(file));
  const sources = sourcesOf(texts).filter((source) => !leftOut.has(source.file));
  const ranked = attribute(sources);
  const length = texts.reduce((sum, file) => sum + lengthOf(file), 0) || 1;
  const matched = ranked.reduce((sum, entry) => sum + entry.words, 0);
  const highlights = highlightsOf(ranked, sources);
  return [
    h("h1", "Similarity report: ", named(party.first)),
    h(
      "div.overall",
      h("strong", percent(matched / length)),
      h(
        "p",
        ranked.length
          ? `of this work matches the ${count(ranked.length, "source")} below. `
          : "of this work is counted. ",
        h("span.why", "A share is not a verdict: read each passage, and see how it is credited."),
      ),
    ),
    notCounted(party, texts, leftOut).map((remark) => h("p.caution", remark)),
    ranked.length > 0 && [h("h2", "Sources"), sourceTable(texts, ranked, length)],
    texts.map((file) =>
      textSection(
        file,
        highlights.filter((highlight) => highlight.file === file),
      ),
    ),
    methodSection([party], SIMILARITY_METHOD),
  ];
}

function notCounted(party, texts, leftOut) {
  const name = (file) =>
    file.party === party ? partName(file) : file.role === "source" ? plainName(file) : "a student’s work";
  const unread = party.files.filter((file) => file.words == null);
  return [
    leftOut.size > 0 && `Left out by choice: ${inWords([...leftOut].map(name))}.`,
    unread.length > 0 && `Not checked: ${inWords(unread.map(partName))}.`,
    party.common.length > 0 && "This work also holds text that many in the class share, which is not counted here.",
    texts.some((file) => file.pairs.some((pair) => pair.lead && isTheSource(file, pair))) &&
      "A match is not counted where this student seems to be its source.",
  ].filter(Boolean);
}

function textSection(file, highlights) {
  const text = file.excerpts.length > 0 && essay(file, highlights);
  if (file.question) return [h("h2", h("bdi", file.question)), text];
  const about = facts([
    ["Handed in", when(file.submitted)],
    ["Length", count(file.words, "word")],
    ["Reading", file.reason && withoutAdvice(file.reason)],
    ["SHA-256", file.sha256 && h("code", file.sha256)],
  ]);
  return [
    h("h2", h("bdi", partName(file))),
    h(
      "div.exhibits",
      h("section", h("h3", "The file"), about),
      ownAccount(file, (...content) => h("section", h("h3", "What the file says of itself"), content)),
    ),
    text && [h("h3", "The text"), legend(text), text],
  ];
}

function highlightsOf(ranked, sources) {
  const numbered = ranked.flatMap(({ source, stretches }, index) =>
    stretches.map(({ file, span, theirs, passage }) => {
      const page = pagesOf(source.file, [theirs])
        .replace(/^pages/, "pp.")
        .replace(/^page/, "p.");
      const title = `${plainName(source.file)}: ${describe(passage)}`;
      const remarks = [page, passage.cited && "cited"].filter(Boolean).map((remark) => ` · ${remark}`);
      return {
        file,
        span,
        look: look(passage),
        tag: h(`span.tag.${look(passage)}`, { title }, h("b", `${index + 1}`), remarks),
      };
    }),
  );
  const excused = sources
    .flatMap((source) => source.excused)
    .map(({ file, span }) => ({ file, span, look: "excused" }));
  return [...numbered, ...excused];
}

function sourceTable(texts, ranked, length) {
  const row = ({ source, words, mirrors, stretches }, index) => {
    const { title } = source.file.role === "source" ? source.file.properties : {};
    const about = [title && plainName(source.file), ...citation(source.file)].filter((part) => part !== title);
    const kind = source.own ? "their own earlier work" : source.file.role === "submission" && "a classmate";
    const [theirs, ours] = ["theirs", "span"].map((side) => stretches.map((stretch) => stretch[side]));
    const [inSource, inText] = [pagesOf(source.file, theirs), texts.length === 1 && pagesOf(texts[0], ours)];
    const where = [
      count(stretches.length, "passage"),
      inSource && `${inSource} of the source`,
      inText && `${inText} of this work`,
    ];
    return h(
      "tr",
      h("td.rank", `${index + 1}`),
      h(
        "th",
        { scope: "row" },
        h("strong", title ? h("bdi", title) : named(source.file)),
        h("span.why", dotted([kind, ...about])),
        h("span.why", dotted(where)),
        mirrors.length > 0 &&
          h(
            "span.why",
            `The same text is in ${inWords(
              mirrors.map((one) => plainName(one.file)),
              4,
            )}.`,
          ),
      ),
      h("td.figure", percent(words / length)),
    );
  };
  const element = table(["No.", "Source", "Share"], h("tbody", ranked.map(row)));
  element.classList.add("sources");
  return element;
}
