// Lists of cases and pairs: the queue, and the same rows elsewhere.
import { likeAnswers } from "./answers.js";
import { cases, isPassage, isQuiz, slice } from "./data.js";
import { STATUSES, caseSubject, entriesOn, newcomers, pairSubject, standingOf } from "./decisions.js";
import { button, h, live, paged, refreshLive } from "./dom.js";
import { strip } from "./strip.js";
import {
  KINDS,
  both,
  capitalised,
  citedBut,
  count,
  describe,
  look,
  named,
  number,
  percent,
  plainName,
  several,
} from "./wording.js";

const FILTERS = { all: "All", undecided: "Undecided", ...STATUSES };
const PAGE = 50;
const MOST_DRAWN = 100; // passages on a row's bars
const OPENING = 200; // characters of a passage in its row

// Kept between visits, so that the teacher comes back to the place that they left.
let filter = "all";
let casesShown = PAGE;

function passes(found, name) {
  if (name === "all") return true;
  const { statuses, open } = standingOf(found.leads);
  return name === "undecided" ? open : statuses.includes(name);
}

/** The source, or else one who holds an ordinary amount of the passage. */
export function shownHolder({ holders, source }) {
  const byLength = holders.toSorted((one, other) => one.words - other.words);
  return holders.find(({ file }) => file === source) ?? byLength[Math.floor(holders.length / 2)];
}

export function passageTitle(found) {
  const { parties } = found;
  if (isQuiz(found)) return `Like answers from ${count(parties.length, "student")}`;
  const [students, outside] = [true, false].map((inClass) =>
    parties.filter((party) => (party.role === "submission") === inClass).map((party) => party.first),
  );
  if (students.length === 1) return ["One passage in ", several([...students, ...outside], 3)];
  const held = `One passage, held by ${count(students.length, "student")}`;
  return outside.length ? [`${held} and by `, several(outside, 2)] : held;
}

export function opening(file, [start, end]) {
  return h("p.opening", { dir: "auto" }, slice(file, start, Math.min(end, start + OPENING)).replace(/\s+/g, " "));
}

function evidenceBadges(pairs) {
  const counted = pairs.flatMap((pair) => pair.passages).filter((passage) => !passage.excused);
  const cited = counted.filter((passage) => passage.cited).map((passage) => capitalised(citedBut(passage.kind)));
  return [
    Object.keys(KINDS).map((kind) => counted.some((one) => one.kind === kind) && h(`span.badge.${kind}`, KINDS[kind])),
    [...new Set(cited)].map((text) => h("span.badge", text)),
    pairs.some(({ a, b }) => a.disguises.length + b.disguises.length) && h("span.badge.alert", "Disguised text"),
    [...new Set(pairs.flatMap((pair) => pair.note ?? []))].map((note) => h("span.badge.alert", note)),
  ];
}

function decisionBadges({ statuses, open, disputed }, late) {
  const inPart = (open && !late) || (statuses.length > 1 && !disputed);
  return [
    statuses.map((status) => h(`span.badge.decided.${status}`, STATUSES[status], inPart && " in part")),
    disputed && h("span.badge.alert", "Markers differ"),
    open && late > 0 && h("span.badge.alert", `${count(late, "new holder")} to look at`),
  ];
}

function listRow({ href, subject, pairs, title, lines, figures, late = 0 }) {
  const standing = standingOf(pairs);
  const note = entriesOn(subject).findLast((entry) => entry.field !== "status");
  const settled = !standing.open && standing.statuses.length === 1 ? standing.statuses[0] : "open";
  const what = [
    h("div.headline", h("strong", title), evidenceBadges(pairs), decisionBadges(standing, late)),
    lines,
    note && h("p.noted", "Note: ", h("bdi", note.value)),
  ];
  return h(`a.row.${settled}`, { href }, h("div.what", what), figures);
}

function pairRow(pair, pairs = [pair], href = pair.href) {
  const more =
    pairs.length > 1 && !pair.answers.length && ` And ${count(pairs.length - 1, "more lead")} in their files.`;
  const lines = h("p", pair.reason, more);
  return listRow({ href, subject: pairSubject(pair), pairs, title: both(pair), lines, figures: amount(pair) });
}

export function caseRow(found) {
  if (!isPassage(found)) return pairRow(found.leads[0], found.leads, found.href);
  const { file, spans, words } = shownHolder(found);
  const holders = found.parties.filter((party) => party.role === "submission").map((party) => party.first);
  const source = found.source?.role === "submission" && [" · Likely source: ", named(found.source)];
  return listRow({
    href: found.href,
    subject: caseSubject(found),
    pairs: found.leads,
    title: passageTitle(found),
    lines: [holders.length > 1 && h("p", several(holders, 8), source), spans.length > 0 && opening(file, spans[0])],
    figures: h(
      "div.amount",
      h("strong", isQuiz(found) ? count(likeAnswers(found).size, "question") : count(words, "word")),
    ),
    late: newcomers(found).length,
  });
}

/** A bar and a share for each student, in the order of their names. */
function amount(pair) {
  if (pair.answers.length) {
    const alike = pair.answers.filter((row) => row.alike).length;
    return h("div.amount", h("strong", `${number(alike)} of ${count(pair.answers.length, "answer")} alike`));
  }
  const passages = pair.passages.filter((passage) => !passage.excused).slice(0, MOST_DRAWN);
  const bar = (side) => {
    const [file, share] = [pair[side], percent(pair[`share_${side}`])];
    const stops = passages.map((one) => ({
      look: look(one),
      label: describe(one),
      places: [{ file, span: one[side] }],
    }));
    return h("span", { title: `${share} of ${plainName(file)}’s text` }, strip(stops), share);
  };
  const sides = pair.b.role === "submission" ? ["a", "b"] : ["a"];
  return h("div.amount", h("strong", count(pair.words, "word")), sides.map(bar));
}

function rowList(items, render) {
  const list = h("ol.rows");
  return [list, paged(list, items, (item) => h("li", render(item)))];
}

export const pairList = (pairs) => rowList(pairs, pairRow);
export const caseList = (some) => rowList(some, caseRow);

export function queueView() {
  const holder = live(() => {
    const filters = Object.entries(FILTERS).map(([name, label]) => {
      const total = h("span.tally", number(cases.filter((found) => passes(found, name)).length));
      return button([label, " ", total], () => choose(name), { "aria-pressed": `${name === filter}` });
    });
    const chosen = cases.filter((found) => passes(found, filter));
    const list = h("ol.rows", { "aria-label": "Cases, strongest first" });
    const row = (found, index) => {
      casesShown = Math.max(casesShown, index + 1);
      return h("li", caseRow(found));
    };
    const more = paged(list, chosen, row, PAGE, casesShown);
    const bar = h("div.filters", { role: "group", "aria-label": "Show" }, filters);
    return [bar, chosen.length ? [list, more] : h("p.empty", `No case is ${filter}.`)];
  });
  function choose(name) {
    [filter, casesShown] = [name, PAGE];
    refreshLive();
    holder.querySelector("[aria-pressed=true]").focus();
  }
  return holder;
}
