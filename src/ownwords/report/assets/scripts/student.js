// One student: their files, and everything that the chosen one matches.
import { authorshipView } from "./authorship.js";
import { isPassage, isWhole, styleOnly } from "./data.js";
import { bullets, facts, h, panel } from "./dom.js";
import { earlierView } from "./habits.js";
import { disguisePanel } from "./pair.js";
import { passageTitle } from "./queue.js";
import { Reader, disguiseStops, passageStop } from "./reader.js";
import { matchedFacts, sharesOf, slightSources } from "./shares.js";
import { isSheet, sheetPanel } from "./sheet.js";
import { strip } from "./strip.js";
import { both, count, inWords, named, number, partName, percent, plainName, several, when } from "./wording.js";

const MOST_STRIPS = 6;

export const sideOf = (pair, file) => (pair.a === file ? "a" : "b");
export const otherIn = (pair, file) => (pair.a === file ? pair.b : pair.a);

const casesWith = (file) => file.party.cases.filter((found) => found.holders.some((holder) => holder.file === file));

/** The file to open a student at: one that has something to show, and not a draft beside it. */
export function mainFile({ files, cases, first }) {
  const inCase = cases[0]?.holders.find((holder) => files.includes(holder.file))?.file;
  const matching = files.find((file) => sharesOf([file]).length || file.disguises.length);
  return inCase ?? matching ?? files.find((file) => file.authorship) ?? first;
}

function sheetView(party) {
  const stopsIn = (file) => matchesOf(file).flatMap((match) => match.stops);
  const noLeads = party.files.flatMap((file) => file.pairs).filter((pair) => !pair.lead);
  const pairLink = (pair) => [h("a", { href: pair.href }, both(pair)), h("span.why", pair.reason)];
  const styles = party.files.flatMap((file) => file.authorship ?? []).map((result) => authorshipView(result));
  const side = [
    similarityLink(party),
    party.cases.length > 0 && panel("Cases", bullets(party.cases, caseLink)),
    noLeads.length > 0 && panel("Matches that are no lead", bullets(noLeads, pairLink, 4)),
    disguisePanel(...party.files),
    panel("Their work", facts([["Answers", number(party.files.length)], ...matchedFacts(party.files)])),
  ];
  return h(
    "div.desk.flowing",
    h("header", h("h1", named(party.first)), h("p.lede", standing(party))),
    h("div.body", sheetPanel(party, stopsIn), styles),
    h("aside", { "aria-label": "About these answers" }, side),
  );
}

const caseLink = (found) => h("a", { href: found.href }, isPassage(found) ? passageTitle(found) : both(found.leads[0]));

export function studentView(file) {
  if (isSheet(file.party) && !styleOnly) return sheetView(file.party);
  const matches = matchesOf(file);
  const heading = h(
    "header",
    h("h1", named(file)),
    h("p.lede", styleOnly ? styleStanding(file) : [standing(file.party), " ", fileStanding(file)]),
    file.reason && h("p.warning", file.reason),
    fileTabs(file),
  );
  const side = h("aside", { "aria-label": "About this file" }, panels(file, matches));
  const style = file.authorship ? authorshipView(file.authorship) : earlierView(file);
  const toRead = file.disguises.length > 0 || (isWhole(file) && (matches.length > 0 || !style));
  if (!toRead) return h("div.desk.flowing", heading, h("div.body", style), side);
  return [h("div.desk", heading, matchedEssay(file, matches), side), style];
}

function styleStanding(file) {
  if (file.status !== "read") return "This file could not be read, so it was not checked.";
  return file.authorship ? "This essay beside the student’s earlier writing." : "This file was read, and not judged.";
}

/** Of the student, whichever of their files is open. */
function standing(party) {
  const others = new Set(party.cases.flatMap((found) => found.parties).filter((other) => other !== party));
  const besides = [
    party.common.length > 0 && "text that many in the class share",
    party.files.some((file) => file.pairs.some((pair) => pair.own)) && "text from their own earlier work",
    party.files.some((file) => file.pairs.some((pair) => pair.permitted)) && "text in common with a partner",
    slightSources(party.files) && `short matches with ${slightSources(party.files)}`,
    party.files.some((file) => file.disguises.length) && "hidden or disguised text",
  ].filter(Boolean);
  const rest = besides.length > 0 && ` Their work has ${inWords(besides)}.`;
  if (!others.size) return party.files.some((file) => file.words != null) && ["In no case.", rest];
  return [`In ${count(party.cases.length, "case")}, with `, several([...others].map((one) => one.first)), ".", rest];
}

function fileStanding(file) {
  if (file.status !== "read") return "This file could not be read, so it was not checked.";
  if (file.words == null) return "This file was not compared.";
  if (file.parts) return ["Separate parts of this essay match ", several(file.parts.map((part) => part.file)), "."];
  return (
    file.party.cases.length > 0 && !casesWith(file).length && `None is about this ${file.question ? "answer" : "file"}.`
  );
}

function fileTabs(current) {
  const tab = (file) =>
    h(
      "a",
      { href: `#student/${file.index}`, "aria-current": file === current && "true", title: file.path },
      h("bdi", partName(file)),
      casesWith(file).length > 0 && [" ", h("span.badge.alert", "In a case")],
    );
  return (
    current.party.files.length > 1 && h("nav.parts", { "aria-label": "Their files" }, current.party.files.map(tab))
  );
}

/** A match is { href, name, about, stops }. */
function matchesOf(file) {
  const ofPair = (pair) => {
    const [side, other] = [sideOf(pair, file), otherIn(pair, file)];
    const remark = pair.own ? "; their own earlier work" : pair.permitted ? "; a partner" : "";
    const stops = pair.passages.map((one) => passageStop(one, [{ file, span: one[side] }], ` · ${plainName(other)}`));
    return { href: pair.href, name: () => named(other), about: shareIn(pair, file) + remark, stops };
  };
  const ofPassage = (found) => {
    const { spans, words } = found.holders.find((holder) => holder.file === file);
    const label = `Held by ${number(found.parties.length - 1)} others, in whole or part`;
    const stops = spans.map((span) => ({ look: "held", label, places: [{ file, span }] }));
    return { href: found.href, name: () => passageTitle(found), about: `${count(words, "word")} of this text`, stops };
  };
  const ofCase = (found) =>
    isPassage(found) ? ofPassage(found) : found.leads.filter((lead) => file.pairs.includes(lead)).map(ofPair);
  const ofCommon = ({ passage, spans }) => {
    const label = `Held by ${count(passage.parties.length, "student")}, in whole or part`;
    const stops = spans.map((span) => ({ look: "held", label, places: [{ file, span }] }));
    return { href: "#common", name: () => "Text that many share", about: label, stops };
  };
  return [
    ...casesWith(file).flatMap(ofCase),
    ...file.pairs.filter((pair) => pair.own || pair.permitted).map(ofPair),
    ...file.common.map(ofCommon),
  ];
}

const shareIn = (pair, file) => `${percent(pair[`share_${sideOf(pair, file)}`])} of this text`;

function matchedEssay(file, matches) {
  const passages = matches.flatMap((match) => match.stops).sort((x, y) => x.places[0].span[0] - y.places[0].span[0]);
  const disguises = disguiseStops(file);
  const reader = new Reader([...passages, ...disguises]);
  const strips = [
    matches.slice(0, MOST_STRIPS).map(({ href, name, stops }) => [h("a", { href }, name()), strip(stops)]),
    disguises.length > 0 && [h("span", "Disguised text"), strip(disguises)],
  ];
  return reader.view(h("div.strips", strips), reader.pane(file));
}

export function similarityLink({ files }) {
  const compared = files.find((file) => file.words != null);
  return compared && h("a.button.wide.screen-only", { href: `#similarity/${compared.index}` }, "Similarity report");
}

function panels(file, matches) {
  const match = ({ href, name, about }) => [h("a", { href }, name()), h("span.why", about)];
  const near = file.pairs
    .filter((pair) => !pair.lead && !pair.own && !pair.permitted)
    .map((pair) => ({ href: pair.href, name: () => named(otherIn(pair, file)), about: shareIn(pair, file) }));
  return [
    similarityLink(file.party),
    matches.length > 0 && panel("Matches", bullets(matches, match)),
    disguisePanel(file),
    panel(
      "The file",
      h("p", h("bdi.path", file.path)),
      facts([
        ["Length", file.words != null && count(file.words, "word")],
        ...matchedFacts([file]),
        ["Assignment text", file.words != null && percent(file.assignment)],
        ["Handed in", when(file.submitted)],
      ]),
      near.length > 0 && h("details.fold", h("summary", `Near misses (${near.length})`), bullets(near, match)),
    ),
    ownAccount(file, (...content) => panel("What the file says of itself", content)),
  ];
}

/** The file's properties, framed by `frame` if it has any. */
export function ownAccount({ properties }, frame) {
  const minutes = Number(properties.editing_minutes);
  const said = [
    ["Title", properties.title],
    ["Author", properties.author],
    ["Last editor", properties.last_editor],
    ["Tracked changes by", properties.tracked_authors],
    ["Editing time", minutes >= 0 && count(minutes, "minute")],
    ["Created", when(properties.created)],
    ["Last saved", when(properties.modified)],
  ];
  const caution = "Context, not evidence: a template, a shared computer or a conversion changes all of these.";
  return said.some(([, value]) => value) && frame(facts(said), h("p.quiet", caution));
}
