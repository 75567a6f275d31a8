// The similarity report: one student's whole text with numbered highlights, its sources, and one overall share.
import { attribute, lengthOf } from "./attribution.js";
import { isWhole } from "./data.js";
import { bullets, checkbox, facts, h, panel, table } from "./dom.js";
import { essay } from "./essay.js";
import { methodSection, paperView, withoutAdvice } from "./paper.js";
import { legend } from "./reader.js";
import { likenessesOf } from "./sheet.js";
import { isTheSource, sourcesOf } from "./sources.js";
import { mainFile, ownAccount } from "./student.js";
import { capitalised, citation, count, dotted, inWords, named, pagesOf, partName, percent, when } from "./wording.js";

const SIMILARITY_METHOD = [
  "The share is the words in numbered highlights, of all the words in the text. Each word counts once, under the " +
    "first source in the list that has it.",
  "Grey passages, such as marked quotations and references, are not counted.",
  "Short matches with a supplied source count here even if they are too slight to be a lead. Some will be chance.",
];

export function similarityView(party) {
  const compared = party.files.filter((file) => file.words != null);
  // By key, with the name to admit it under. It lasts while the page is open.
  const leftOut = (party.leftOut ??= new Map());
  const choices = (draw) => {
    const box = (key, label, name) =>
      checkbox(label, !leftOut.has(key), (checked) => {
        if (checked) leftOut.delete(key);
        else leftOut.set(key, name);
        draw();
      });
    const sourceBox = ({ key, file, name }) =>
      box(key, file ? named(file) : name, file && file.role !== "source" ? "a student’s work" : name);
    const fileBox = (file) => box(file, h("bdi", partName(file)), partName(file));
    const ranked = attribute(sourcesOf(compared)).flatMap(({ source, mirrors }) => [source, ...mirrors]);
    return [
      ranked.length > 0 && panel("Sources to count", bullets(ranked, sourceBox, 30)),
      compared.length > 1 && panel("Their files", bullets(compared, fileBox)),
    ];
  };
  const back = `#student/${mainFile(party).index}`;
  return compared.length > 0 && paperView(back, choices, () => similarityDocument(party, leftOut));
}

function similarityDocument(party, leftOut) {
  const texts = party.files.filter((file) => file.words != null && !leftOut.has(file));
  const sources = sourcesOf(texts).filter((source) => !leftOut.has(source.key));
  const ranked = attribute(sources);
  const length = texts.reduce((sum, file) => sum + lengthOf(file), 0) || 1;
  const matched = ranked.reduce((sum, entry) => sum + entry.words, 0);
  const numbered = numberedHighlights(ranked);
  const highlights = Map.groupBy([...numbered, ...excusedHighlights(sources, numbered)], ({ file }) => file);
  const below = ranked.length === 1 ? "the source below" : `the ${count(ranked.length, "source")} below`;
  return [
    h("h1", "Similarity report: ", named(party.first)),
    h(
      "div.overall",
      h("strong", percent(matched / length)),
      h(
        "p",
        ranked.length ? `of this work matches ${below}. ` : "of this work is in a match that counts here. ",
        h("span.why", "A share is not a verdict: read each passage, and see how it is credited."),
      ),
    ),
    notCounted(party, texts, leftOut).map((remark) => h("p.caution", remark)),
    ranked.length > 0 && [h("h2", "Sources"), sourceTable(texts, ranked, length)],
    texts.map((file) => textSection(file, highlights.get(file) ?? [])),
    methodSection([party], SIMILARITY_METHOD),
  ];
}

function notCounted(party, texts, leftOut) {
  const unread = party.files.filter((file) => file.words == null);
  const unmarked = texts.filter((file) => file.shares.common && !isWhole(file));
  return [
    leftOut.size > 0 && `Left out by choice: ${inWords([...leftOut.values()])}.`,
    unread.length > 0 && `Not checked: ${inWords(unread.map(partName))}.`,
    ...unmarked.map(
      (file) =>
        `Not counted here: ${percent(file.shares.common)} of ${partName(file)} is text that many in the class hold.`,
    ),
    texts.some((file) => file.pairs.some((pair) => pair.lead && isTheSource(file, pair))) &&
      "A match is not counted where this student seems to be its source.",
    likenessesOf(party).length > 0 && "Answers that are like a classmate’s count here only where they share a passage.",
    texts.some((file) =>
      file.pairs.some((pair) => !pair.lead && !pair.permitted && pair.words && pair.b.role === "submission"),
    ) && "A match with a classmate is not counted where it is too slight for a lead.",
  ].filter(Boolean);
}

function textSection(file, highlights) {
  const text = isWhole(file) && essay(file, highlights);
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
    text ? [h("h3", "The text"), legend(text), text] : h("p.quiet", "The text is left out: nothing in it is marked."),
  ];
}

function numberedHighlights(ranked) {
  return ranked.flatMap(({ source, stretches }, index) =>
    stretches.map(({ file, span, theirs, look, label, cited }) => {
      const pages = theirs ? pagesOf(source.file, [theirs]) : "";
      const brief = pages.replace(/^pages/, "pp.").replace(/^page/, "p.");
      const remarks = [brief, cited && "cited"].filter(Boolean).map((remark) => ` · ${remark}`);
      const tag = h(`span.tag.${look}`, { title: `${source.name}: ${label}` }, h("b", `${index + 1}`), remarks);
      return { file, span, look, tag };
    }),
  );
}

/** Each with its reason, which is given once where several sources have the same words. */
function excusedHighlights(sources, numbered) {
  const tagged = [...numbered];
  return sources
    .flatMap((source) => source.excused)
    .map(({ file, span, label }) => {
      const highlight = { file, span, look: "excused" };
      if (tagged.some((other) => other.file === file && other.span[0] < span[1] && span[0] < other.span[1]))
        return highlight;
      tagged.push(highlight);
      return { ...highlight, tag: h("span.tag.excused", label) };
    });
}

function sourceRow({ source, words, mirrors, stretches }, index, texts, length) {
  const { file, name, remark } = source;
  const title = file?.role === "source" && file.properties.title;
  const about = file ? [title && name, ...citation(file)].filter((part) => part !== title) : [];
  const [theirs, ours] = ["theirs", "span"].map((side) => stretches.map((stretch) => stretch[side]).filter(Boolean));
  const [inSource, inText] = [file && pagesOf(file, theirs), texts.length === 1 && pagesOf(texts[0], ours)];
  const where = [
    `${count(words, "word")} in ${count(stretches.length, "passage")}`,
    inSource && `${inSource} of the source`,
    inText && `${inText} of this work`,
  ];
  const twins = mirrors.filter((mirror) => mirror.file).map((mirror) => mirror.name);
  return h(
    "tr",
    h("td.rank", `${index + 1}`),
    h(
      "th",
      { scope: "row" },
      h("strong", file && !title ? named(file) : h("bdi", title || name)),
      h("span.why", dotted([remark && capitalised(remark), ...about])),
      h("span.why", dotted(where)),
      twins.length > 0 && h("span.why", `Counted once with ${inWords(twins, 4)}, which the same words match.`),
    ),
    h("td.figure", percent(words / length)),
  );
}

function sourceTable(texts, ranked, length) {
  const rows = ranked.map((entry, index) => sourceRow(entry, index, texts, length));
  const element = table(["No.", "Source", "Share"], h("tbody", rows));
  element.classList.add("sources");
  return element;
}
