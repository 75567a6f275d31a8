// One file, with everything that it matches.
import { authorshipView } from "./authorship.js";
import { common, styleOnly, submissions } from "./data.js";
import { bullets, facts, h, panel } from "./dom.js";
import { disguisePanel } from "./pair.js";
import { Reader } from "./reader.js";
import { strip } from "./strip.js";
import { count, fileName, named, number, percent, plainName, several, when } from "./wording.js";

const MOST_STRIPS = 6;

const sideOf = (pair, file) => (pair.a === file ? "a" : "b");
const otherIn = (pair, file) => (pair.a === file ? pair.b : pair.a);

export function studentView(file) {
  const matches = file.pairs.filter((pair) => pair.lead || pair.own);
  const heading = h(
    "header",
    h("h1", named(file)),
    h("p.lede", standing(file, matches)),
    file.reason && h("p.warning", file.reason),
  );
  const side = h("aside", { "aria-label": "About this file" }, panels(file, matches));
  const style = file.authorship && authorshipView(file.authorship);
  if (!matches.length && !file.disguises.length) return h("div.desk.flowing", heading, h("div.body", style), side);
  return [h("div.desk", heading, matchedEssay(file, matches), side), style];
}

function standing(file, matches) {
  if (file.status !== "read") return "This file could not be read, so it was not checked.";
  if (styleOnly)
    return file.authorship ? "This essay beside the student’s earlier writing." : "This file was read, and not judged.";
  if (file.parts) return ["Separate parts of this essay match ", several(file.parts.map((part) => part.file)), "."];
  if (matches.length) return ["This essay shares text with ", several(matches.map((pair) => otherIn(pair, file))), "."];
  if (file.words == null) return "This file was not compared.";
  return file.disguises.length
    ? "This essay is in no lead, but part of it is hidden or disguised."
    : "This essay is in no lead.";
}

function matchedEssay(file, matches) {
  const reader = new Reader();
  const found = matches.flatMap((pair) =>
    pair.passages.map((passage) => ({ pair, passage, span: passage[sideOf(pair, file)] })),
  );
  // Hundreds of copies of one passage would bury it under their labels.
  const distinct = new Map();
  for (const one of found.sort((x, y) => x.span[0] - y.span[0])) {
    const key = `${one.span} ${one.passage.kind} ${one.passage.excuse}`;
    distinct
      .set(key, distinct.get(key) ?? [])
      .get(key)
      .push(one);
  }
  for (const same of distinct.values()) {
    const other = otherIn(same[0].pair, file);
    const more = same.length > 1 ? ` and ${number(same.length - 1)} more` : "";
    const stop = reader.add(same[0].passage, [{ span: same[0].span }], ` · ${plainName(other)}${more}`);
    for (const one of same) one.stop = { ...stop, passage: one.passage };
  }
  const strips = matches.slice(0, MOST_STRIPS).map((pair) => {
    const stops = found.filter((one) => one.pair === pair).map((one) => one.stop);
    return [h("a", { href: pair.href }, named(otherIn(pair, file))), strip(file, stops, sideOf(pair, file))];
  });
  return reader.view(
    h("div.strips", strips),
    reader.pane(
      file,
      reader.stops.map((stop) => stop.highlights[0]),
    ),
  );
}

function panels(file, matches) {
  const match = (pair) => [
    h("a", { href: pair.href }, named(otherIn(pair, file))),
    h(
      "span.why",
      `${percent(pair[`share_${sideOf(pair, file)}`])} of this essay`,
      pair.own && "; their own earlier work",
    ),
  ];
  const near = file.pairs.filter((pair) => !matches.includes(pair));
  const held = common.flatMap(({ holders }, index) => (holders.includes(file) ? [{ holders, index }] : []));
  const siblings = submissions.filter((other) => other !== file && other.student && other.student === file.student);
  return [
    matches.length > 0 && panel("Matches", bullets(matches, match)),
    file.group &&
      panel("Group", h("a", { href: file.group.href }, `One of a group of ${number(file.group.members.length)}`)),
    disguisePanel(file),
    held.length > 0 &&
      panel(
        "Shared with much of the class",
        bullets(held, ({ holders, index }) =>
          h("a", { href: `#common/${index}` }, `A passage in ${count(holders.length, "file")}`),
        ),
      ),
    panel(
      "The file",
      fileFacts(file),
      near.length > 0 && h("details.fold", h("summary", `Near misses (${near.length})`), bullets(near, match)),
    ),
    siblings.length > 0 &&
      panel(
        "Their other files",
        bullets(siblings, (other) => h("a", { href: `#student/${other.index}` }, h("bdi", fileName(other)))),
      ),
  ];
}

function fileFacts(file) {
  const compared = file.words != null;
  return [
    h("p", h("bdi.path", file.path)),
    facts([
      ["Length", compared && count(file.words, "word")],
      ["Matched in leads", compared && percent(file.matched ?? 0)],
      ["Assignment text", compared && percent(file.assignment)],
      ["Handed in", when(file.submitted)],
      ["Author, by the file", file.properties?.author],
      ["Created", when(file.properties?.created)],
      ["Last saved", when(file.properties?.modified)],
    ]),
  ];
}
