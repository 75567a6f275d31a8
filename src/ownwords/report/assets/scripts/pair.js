// Two texts side by side.
import { answersSummary, answersTable } from "./answers.js";
import { changes } from "./changes.js";
import { data, isPassage } from "./data.js";
import { decisionForm } from "./decision-form.js";
import { caseSubject, pairSubject } from "./decisions.js";
import { bullets, button, facts, h, panel } from "./dom.js";
import { placeOfPair } from "./place.js";
import { Reader, disguiseStops, legend, passageStop, scroller } from "./reader.js";
import { SIDES, inContext, passageRows, readsBySentence } from "./sentences.js";
import { ribbons } from "./strip.js";
import {
  both,
  citation,
  count,
  disguiseSummary,
  dotted,
  linked,
  named,
  namedByFile,
  pagesOf,
  partName,
  percent,
  plainName,
  when,
} from "./wording.js";

export function pairView(pair) {
  const subject = pair.case && !isPassage(pair.case) ? caseSubject(pair.case) : pairSubject(pair);
  const decision = !data.pair_only && decisionForm(subject, `#case-file/${pair.key}`);
  return h(
    "div.desk",
    h(
      "header",
      !data.pair_only && placeOfPair(pair),
      h("h1", both(pair)),
      h("p.lede", pair.reason, pair.note && [" ", h("span.badge.alert", pair.note)]),
      otherFiles(pair),
    ),
    pair.answers.length ? quizReader(pair) : pairReader(pair, readsBySentence(pair)),
    h("aside", { "aria-label": "Evidence and decision" }, decision, evidence(pair)),
  );
}

/** Where two students have a lead in several of their files. */
function otherFiles(pair) {
  const theirs = pair.case?.leads.filter((lead) => lead.parties.every((party) => pair.parties.includes(party))) ?? [];
  const link = (lead) => {
    const names = [...new Set([lead.a, lead.b].map(partName))];
    return h("a", { href: lead.href, "aria-current": lead === pair && "true" }, dotted(names));
  };
  return theirs.length > 1 && !pair.answers.length && h("nav.parts", { "aria-label": "Their files" }, theirs.map(link));
}

function quizReader(pair) {
  const answers = answersTable(pair);
  const top = h("div.overview", h("p.status", answersSummary(pair)));
  return h("div.reader", top, h("div.panes", h("section.pane", scroller("Their answers", answers))), legend(answers));
}

function pairReader(pair, bySentence) {
  const places = (passage) => {
    const changed = changes(pair, passage);
    return SIDES.map((side) => ({ file: pair[side], span: passage[side], changed: changed[side] }));
  };
  const reader = new Reader([
    ...pair.passages.map((passage) => passageStop(passage, places(passage))),
    ...SIDES.flatMap((side) => disguiseStops(pair[side])),
  ]);
  const switchView = () => {
    const other = pairReader(pair, !bySentence);
    element.replaceWith(other);
    other.dispatchEvent(new Event("shown"));
    other.querySelector(".switch").focus();
  };
  const choice =
    pair.passages.some((passage) => passage.sentences.length) &&
    button(bySentence ? "Whole texts" : "Sentence by sentence", switchView, { class: "button switch" });
  const panes = bySentence
    ? sentencePane(pair, reader.stops)
    : SIDES.map((side) => reader.pane(pair[side], paneHeading(pair, side)));
  const element = reader.view(ribbons(pair, reader.stops), panes, choice);
  return element;
}

function sentencePane(pair, stops) {
  const disguiseRow = ({ file, span }) =>
    h(
      "tr",
      SIDES.map((side) => h("td", pair[side] === file && inContext(file, span))),
    );
  const groups = stops.map((stop, index) =>
    h(
      "tbody",
      h("tr", h("th", { colspan: 2, scope: "rowgroup" }, stop.places[0].tag)),
      index < pair.passages.length ? passageRows(pair, pair.passages[index], stop) : disguiseRow(stop.places[0]),
    ),
  );
  const headings = SIDES.map((side) => paneHeading(pair, side));
  return h("section.pane", h("div.headings", headings), scroller("Paired sentences", h("table.side-by-side", groups)));
}

function paneHeading(pair, side) {
  const file = pair[side];
  const counted = pair.passages.filter((passage) => !passage.excused).map((passage) => passage[side]);
  const about = [
    ...citation(file),
    !namedByFile(file) && !file.properties.library && file.path,
    pagesOf(file, counted),
    file.submitted && `Handed in ${when(file.submitted)}`,
  ];
  return h(
    "header",
    h(
      "h2",
      data.pair_only ? named(file) : linked(file),
      pair.source === file && [" ", h("span.badge", "Likely source")],
    ),
    h("p.quiet", dotted(about)),
    file.reason && h("p.warning", file.reason),
  );
}

export function direction(pair, reasons = pair.direction) {
  const verdict = pair.source ? [named(pair.source), " is more likely the source."] : "Cannot tell.";
  return [h("p", h("strong", verdict)), bullets(reasons)];
}

export function amounts(pair) {
  const share = (file, value) => [["Share of ", h("bdi", plainName(file)), "’s text"], percent(value)];
  return facts([
    ["Matching text", count(pair.words, "word")],
    share(pair.a, pair.share_a),
    share(pair.b, pair.share_b),
    ["Three-word phrases in common", percent(pair.overlap)],
  ]);
}

export const RARE_WORDS = "Shared words that nobody else in the class uses";

export const rareWords = (pair) =>
  h(
    "p.words",
    pair.rare_words.map((word) => [h("bdi", word), " "]),
  );

export function disguisePanel(...holders) {
  const lines = holders.flatMap((file) =>
    disguiseSummary(file).map((line) => [holders.length > 1 && [named(file), ": "], line]),
  );
  return lines.length > 0 && panel("Disguised text", bullets(lines));
}

function evidence(pair) {
  return [
    panel("Which is the source", direction(pair)),
    disguisePanel(pair.a, pair.b),
    !pair.answers.length && panel("How much", amounts(pair)),
    pair.rare_words.length > 0 && panel(RARE_WORDS, rareWords(pair)),
  ];
}
