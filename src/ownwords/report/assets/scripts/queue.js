// Lists of pairs: the queue of leads, and the same rows elsewhere.
import { leads, queue } from "./data.js";
import { STATUSES, decisionOn } from "./decisions.js";
import { button, h, paged, put } from "./dom.js";
import { strip } from "./strip.js";
import { KINDS, both, count, describe, number, percent, plainName, several } from "./wording.js";

const FILTERS = { all: "All", undecided: "Undecided", ...STATUSES };
const IN_A_GROUP = 3; // rows that the queue shows under a group's heading
const PAGE = 50;
const MOST_DRAWN = 100; // passages on a row's bars

// Kept between visits, so that the teacher comes back to the place that they left.
let filter = "all";
let entriesShown = PAGE;

const passes = (pair, name) => name === "all" || (decisionOn(pair).status ?? "undecided") === name;

export function pairRow(pair) {
  const { status, note } = decisionOn(pair);
  const counted = pair.passages.filter((passage) => !passage.excused);
  const badges = [
    Object.keys(KINDS).map((kind) => counted.some((one) => one.kind === kind) && h(`span.badge.${kind}`, KINDS[kind])),
    counted.some((passage) => passage.cited) && h("span.badge", "Cited but not quoted"),
    pair.a.disguises.length + pair.b.disguises.length > 0 && h("span.badge.alert", "Disguised text"),
    pair.note && h("span.badge.alert", pair.note),
    status && h(`span.badge.decided.${status}`, STATUSES[status]),
  ];
  const what = [
    h("div.headline", h("strong", both(pair)), badges),
    h("p", pair.reason),
    note && h("p.noted", "Note: ", h("bdi", note)),
  ];
  return h(`a.row.${status ?? "undecided"}`, { href: pair.href }, h("div.what", what), amount(pair, counted));
}

/** A bar and a share for each student, in the order of their names. */
function amount(pair, passages) {
  const stops = passages.slice(0, MOST_DRAWN).map((passage) => ({ passage, label: describe(passage) }));
  const sides = pair.b.role === "submission" ? ["a", "b"] : ["a"];
  const bar = (side) => {
    const share = percent(pair[`share_${side}`]);
    return h("span", { title: `${share} of ${plainName(pair[side])}’s text` }, strip(pair[side], stops, side), share);
  };
  return h("div.amount", h("strong", count(pair.words, "word")), sides.map(bar));
}

export function pairList(pairs) {
  const list = h("ol.rows");
  return [list, paged(list, pairs, (pair) => h("li", pairRow(pair)))];
}

function groupRows(group) {
  const shown = group.pairs.filter((pair) => passes(pair, filter));
  const rest = shown.length - IN_A_GROUP;
  return h(
    "li.grouped",
    h(
      "a.heading",
      { href: group.href },
      h("strong", `A group of ${number(group.members.length)}`),
      " ",
      several(group.members),
    ),
    shown.slice(0, IN_A_GROUP).map(pairRow),
    rest > 0 && h("a.rest", { href: group.href }, `${count(rest, "more lead")} in this group`),
  );
}

/** Draws the queue in `holder`; call it again when decisions change. */
export function drawQueue(holder) {
  const choose = (name) => {
    [filter, entriesShown] = [name, PAGE];
    drawQueue(holder).querySelector("[aria-pressed=true]").focus();
  };
  const filters = Object.entries(FILTERS).map(([name, label]) => {
    const tally = h("span.tally", number(leads.filter((pair) => passes(pair, name)).length));
    return button([label, " ", tally], () => choose(name), { "aria-pressed": `${name === filter}` });
  });
  const entries = queue.filter((entry) => (entry.pairs ?? [entry]).some((pair) => passes(pair, filter)));
  const list = h("ol.rows", { "aria-label": "Leads, strongest first" });
  const row = (entry, index) => {
    entriesShown = Math.max(entriesShown, index + 1);
    return entry.members ? groupRows(entry) : h("li", pairRow(entry));
  };
  const more = paged(list, entries, row, PAGE, entriesShown);
  const bar = h("div.filters", { role: "group", "aria-label": "Show" }, filters);
  return put(holder, bar, entries.length ? [list, more] : h("p.empty", `No lead is ${filter}.`));
}
