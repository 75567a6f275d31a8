// A case file: a document for a panel, with only the people, leads and notes that the teacher chooses.
import { answersSummary, answersTable } from "./answers.js";
import { isPassage, isQuiz, partiesOf, slice } from "./data.js";
import { entryText, signature, whomItIsAbout } from "./decision-form.js";
import { caseSubject, entriesOn, pairSubject, viewsOn } from "./decisions.js";
import { bullets, checkbox, facts, h, panel, put, table } from "./dom.js";
import { disguisedPlaces } from "./essay.js";
import { RARE_WORDS, amounts, direction, rareWords } from "./pair.js";
import { discretion, methodSection, paperView, withoutAdvice } from "./paper.js";
import { heldText, passageOrigin } from "./passage.js";
import { legend } from "./reader.js";
import { scopeOf } from "./scope.js";
import { isSheet } from "./sheet.js";
import { SIDES, inContext, passageRows } from "./sentences.js";
import {
  CAUTION,
  both,
  citation,
  count,
  describe,
  dotted,
  fileName,
  named,
  pagesOf,
  partName,
  several,
  when,
} from "./wording.js";

const NEARLY_ALL = 0.9; // of a text: one pair’s passage may run a word further than another’s

const METHOD = [
  "A lead is a pair of texts that share more than honest work on one task is expected to. Shared wording counts for " +
    "more the rarer it is in the class, and the more pairs are compared, the more is needed.",
  "Passages marked “Not counted”, such as assignment text and marked quotations, played no part in that.",
  "A match shows that two texts share material. It does not show why, or that either writer did anything wrong.",
  "A file’s SHA-256 identifies its exact contents. Its own dates come from the computer that saved it, and can be wrong or altered.",
];

const isWordForWord = (lead) => !lead.answers.length && lead.passages.every((one) => one.kind === "copy");

/** What the teacher can choose from, and has chosen. */
class Choice {
  /** The file is about `pair`, or else about everyone in the case. */
  constructor(found, pair) {
    this.case = found;
    const related = found?.parties.flatMap((party) => (party.role === "submission" ? party.cases : [])) ?? [];
    const otherLeads = [...new Set(related)].filter((one) => one !== found).flatMap((one) => one.leads);
    this.offered = [...(found?.leads ?? [pair]), ...otherLeads];
    this.everyone = [...new Set([...(found?.parties ?? []), ...this.offered.flatMap((one) => one.parties)])];
    this.people = new Set((pair ?? found).parties);
    // A passage that is the same in all is shown once, and not again for every two of them.
    const isRepeat = (lead) => !pair && isPassage(found) && isWordForWord(lead);
    this.ticks = new Map([...otherLeads, ...this.offered.filter(isRepeat)].map((lead) => [lead, false]));
  }

  hasAll = (parties) => [...parties].every((party) => this.people.has(party));

  possibleLeads() {
    return this.offered.filter((pair) => this.hasAll(pair.parties));
  }

  leads() {
    return this.possibleLeads().filter((pair) => this.ticks.get(pair) ?? true);
  }

  holders() {
    const isOnePassage = this.case && isPassage(this.case) && !isQuiz(this.case);
    return isOnePassage ? this.case.holders.filter(({ file }) => this.people.has(file.party)) : [];
  }

  possibleNotes() {
    const subjects = this.leads().map(pairSubject);
    if (this.case)
      subjects.push({ ...caseSubject(this.case), parties: this.case.parties.filter((one) => this.people.has(one)) });
    return [...new Set(subjects.flatMap(entriesOn))].filter((entry) => entry.field !== "status");
  }

  /** A note on more people than are chosen may speak of them. */
  notes() {
    const isSafe = (entry) =>
      entry.field === "note" && !scopeOf(entry).absent.length && this.hasAll(scopeOf(entry).parties);
    return this.possibleNotes().filter((entry) => this.ticks.get(entry) ?? isSafe(entry));
  }
}

export const caseFileOfCase = (found) => caseFile(new Choice(found), found.href);
export const caseFileOfPair = (pair) => caseFile(new Choice(pair.case, pair), pair.href);

const caseFile = (choice, back) =>
  paperView(
    back,
    (draw) => chooser(choice, draw),
    () => caseDocument(choice),
  );

function chooser(choice, draw) {
  const [leadBoxes, noteBoxes] = [h("div"), h("div")];
  const boxes = (title, possible, chosen, label, changed) => {
    const box = (item) =>
      checkbox(label(item), chosen.includes(item), (checked) => {
        choice.ticks.set(item, checked);
        changed?.();
        draw();
      });
    return possible.length > 0 && panel(title, bullets(possible, box, 12));
  };
  const extent = (pair) =>
    pair.answers.length ? answersSummary(pair) : dotted([partName(pair.a), count(pair.words, "word")]);
  const leadLabel = (pair) => [both(pair), h("span.why", extent(pair))];
  const noteLabel = (entry) => [h("bdi", entry.value.slice(0, 80)), h("span.why", `On ${whomItIsAbout(entry)}`)];
  const drawNotes = () => put(noteBoxes, boxes("Notes", choice.possibleNotes(), choice.notes(), noteLabel));
  const drawLeads = () => {
    put(leadBoxes, boxes("Leads", choice.possibleLeads(), choice.leads(), leadLabel, drawNotes));
    drawNotes();
  };
  const person = (party) =>
    checkbox(named(party.first), choice.people.has(party), (checked) => {
      choice.people[checked ? "add" : "delete"](party);
      drawLeads();
      draw();
    });
  drawLeads();
  const caution = h("p.quiet", "Notes and passages appear as written, so read them before you pass this on.");
  return [panel("People", bullets(choice.everyone, person, 12)), leadBoxes, noteBoxes, caution];
}

function caseDocument(choice) {
  const [leads, holders] = [choice.leads(), choice.holders()];
  const inLeads = leads.flatMap((pair) => [pair.a, pair.b]);
  const exhibits = [...new Set([...holders.map((holder) => holder.file), ...inLeads])];
  if (!exhibits.length) return [h("h1", "Case file"), h("p.lede", "Choose the people and leads that it should hold.")];
  const parties = partiesOf(exhibits);
  const discreet = discretion(parties);
  // Each lead of two students in a quiz has all their answers.
  const isRepeat = (pair, at) =>
    pair.answers.length &&
    leads.slice(0, at).some((one) => one.answers.length && one.parties.every((party) => pair.parties.includes(party)));
  const sections = leads.filter((pair, at) => !isRepeat(pair, at));
  return [
    h("h1", "Case file: ", several(parties.map((party) => party.first))),
    h("p.lede", CAUTION),
    choice.notes().map((entry) => h("div.caution", entryText(entry), h("p.quiet", signature(entry, "The marker")))),
    h("h2", "The files"),
    h(
      "div.exhibits",
      parties.filter(isSheet).map(sheetExhibit),
      exhibits.filter((file) => !isSheet(file.party)).map(exhibit),
    ),
    holders.length > 0 && holdersSection(choice.case, holders, leads),
    sections.map((pair) => pairSection(pair, sections.length > 1 || holders.length > 0, discreet)),
    disguiseSection(exhibits.flatMap((file) => (isSheet(file.party) ? file.party.files : [file]))),
    methodSection(parties, METHOD),
  ];
}

function sheetExhibit({ first, files }) {
  const about = [
    ["Handed in", when(first.submitted) ?? "Not known"],
    ["Length", count(files.length, "answer")],
  ];
  return h("section", h("h3", named(first)), facts(about));
}

// The names among a file's properties are left out: they may be a third person's.
function exhibit(file) {
  const isSource = file.role === "source";
  return h(
    "section",
    h("h3", named(file)),
    h("p.quiet", dotted(citation(file))),
    facts([
      [file.question ? "Question" : "File", h("bdi", file.question || fileName(file))],
      ["Handed in", !isSource && (when(file.submitted) ?? "Not known")],
      ["Created", when(file.properties.created)],
      ["Last saved", when(file.properties.modified)],
      ["Length", file.words != null && count(file.words, "word")],
      ["Reading", file.reason && withoutAdvice(file.reason)],
      ["SHA-256", file.sha256 && h("code", file.sha256)],
    ]),
  );
}

/** That others hold the passage is only fair to say, though not who. */
function holdersSection(found, holders, leads) {
  const parties = partiesOf(holders.map((holder) => holder.file));
  const others = found.parties.length - parties.length;
  const inLeads = leads.filter((lead) => lead.case === found).flatMap((lead) => [lead.a, lead.b]);
  const version = (same) => {
    const names = same.map(({ file, spans }, at) => {
      const pages = pagesOf(file, spans);
      return [at > 0 && (at < same.length - 1 ? ", " : " and "), named(file), pages && h("span.quiet", ` (${pages})`)];
    });
    return [h("h3", "In the work of ", names), heldText(same[0])];
  };
  const sourceLeftOut = found.source && !parties.includes(found.source.party);
  return h(
    "section.finding",
    h("h2", "The passage"),
    h(
      "p",
      `In all, ${found.parties.length} hold this passage or a part of it. `,
      others > 0 && `This file leaves out ${others} of them. `,
      sourceLeftOut ? "One of those is most likely the source." : passageOrigin(found),
    ),
    !inLeads.length && decisionLines({ parties, case: found }),
    versions(holders.filter(({ file }) => !inLeads.includes(file))).map(version),
  );
}

/** The holders in groups that have the same text, the shortest first in each. */
function versions(holders) {
  const textOf = ({ file, spans }) =>
    spans
      .map((span) => slice(file, ...span))
      .join(" ")
      .replace(/\s+/g, " ");
  const groups = new Map();
  for (const holder of holders.toSorted((one, other) => one.words - other.words)) {
    const text = textOf(holder);
    const same =
      [...groups.keys()].find((other) => text.includes(other) && other.length >= NEARLY_ALL * text.length) ?? text;
    groups.set(same, [...(groups.get(same) ?? []), holder]);
  }
  return [...groups.values()];
}

const decisionLines = (subject) =>
  viewsOn(subject).map((entry) => h("p", "Decision: ", entryText(entry), ` (${signature(entry, "the marker")})`));

function passageTable(pair) {
  const groups = pair.passages.map((passage, index) => {
    const title = `${index + 1}. ${describe(passage)}, ${count(passage.words, "word")}`;
    const pages = SIDES.map((side) => pagesOf(pair[side], [passage[side]]));
    return h(
      "tbody",
      h("tr", h("th", { colspan: 2, scope: "rowgroup" }, title)),
      pages.some(Boolean) &&
        h(
          "tr.pages",
          pages.map((page) => h("td.quiet", page && `On ${page}`)),
        ),
      passageRows(pair, passage),
    );
  });
  const element = table([named(pair.a), named(pair.b)], groups);
  element.classList.add("side-by-side");
  return element;
}

function pairSection(pair, among, discreet) {
  const byQuestion = pair.answers.length > 0;
  const texts = byQuestion ? answersTable(pair) : passageTable(pair);
  return h(
    "section.finding",
    h("h2", among ? both(pair) : "What was found"),
    h("p", discreet([pair.reason]), pair.note && ` (${pair.note})`),
    pair.own
      ? h("p", "This matches the student’s own earlier work.")
      : !pair.lead && h("p", h("strong", "The check did not make this a lead.")),
    decisionLines(pairSubject(pair)),
    h(
      "div.exhibits",
      h("section", h("h3", "How much"), byQuestion ? h("p", answersSummary(pair)) : amounts(pair)),
      h("section", h("h3", "Which is the source"), direction(pair, discreet(pair.direction))),
    ),
    pair.rare_words.length > 0 && [h("h3", RARE_WORDS), rareWords(pair)],
    h("h3", byQuestion ? "The answers" : "The passages"),
    legend(texts),
    texts,
  );
}

/** Every disguise that is alleged, wherever in the file it is. */
function disguiseSection(exhibits) {
  const places = [...new Set(exhibits)].flatMap((file) =>
    disguisedPlaces(file).map(({ label, span }) => [
      h("h3", named(file), ": ", label, " ", h("span.quiet", pagesOf(file, [span]))),
      inContext(file, span),
    ]),
  );
  const section = h("section", places);
  return places.length > 0 && [h("h2", "Hidden or disguised text"), legend(section), section];
}
