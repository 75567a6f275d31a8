// New essays beside each student's earlier writing.
import { judged } from "./data.js";
import { bullets, h, paged, panel } from "./dom.js";
import { habitsPanel } from "./habits.js";
import { screen } from "./overview.js";
import { count, fileName, named, number } from "./wording.js";

const VERDICTS = {
  inconsistent: "Unlike their earlier writing",
  inconclusive: "Inconclusive",
  "too-little-text": "Too little text to judge",
  consistent: "Like their earlier writing",
};

const LACKS = {
  essay: "Too little of the student’s own prose could be read. Each essay below says how much.",
  "known-work": "The student has no known work that can be used. Each essay below says what to add.",
  "other-students": "A style is judged against others, so known work by more students is needed.",
};

const NOT_PROOF =
  "A difference in style is a reason for a conversation, not proof. Writing also changes with the topic, with practice and with permitted help.";
const HONEST_STRETCH =
  "In trials, a stretch was singled out in about 1 in 100 honest essays, and in 1 in 6 that turned to another subject or kind of writing partway.";

function honestRate(share) {
  if (share == null) return "How often honest work is queried could not be measured here.";
  if (share === 0)
    return "None of the known honest work would be queried by these limits, but new honest work sometimes is.";
  return `About 1 in ${number(Number((1 / share).toPrecision(2)))} honest essays is queried by these limits.`;
}

export const styleVerdict = ({ verdict, stretch }) =>
  stretch && verdict !== "inconsistent" ? "Partly unlike their earlier writing" : VERDICTS[verdict];

const verdictBadge = (result) => h(result.queried ? "span.badge.alert" : "span.badge", styleVerdict(result));

export function styleView() {
  const rank = ({ authorship: { verdict, queried } }) =>
    queried && verdict !== "inconsistent" ? 0.5 : Object.keys(VERDICTS).indexOf(verdict);
  const ordered = judged.toSorted((x, y) => rank(x) - rank(y) || x.authorship.score - y.authorship.score);
  const results = ordered.map((file) => file.authorship);
  const rates = results.flatMap((result) => result.honest_queried ?? []);
  const expected = rates.reduce((sum, rate) => sum + rate, 0);
  const inClass =
    expected > 0 &&
    ` Among ${count(rates.length, "honest essay")}, expect ${expected < 0.95 ? "one now and then" : `about ${Math.round(expected)}`}.`;
  const list = h("ol.rows");
  return screen(
    headline(results),
    NOT_PROOF,
    h("div", lacksPanel(results), tally(ordered), list, paged(list, ordered, styleRow)),
    rates.length > 0 &&
      panel(
        "How often honest work is queried",
        h("p", honestRate(expected / rates.length), inClass),
        results.some((result) => result.stretch) && h("p", HONEST_STRETCH),
      ),
  );
}

const isUnjudged = (result) => result.thresholds == null && result.verdict !== "inconsistent";

function headline(results) {
  const queried = results.filter((result) => result.queried).length;
  const unjudged = results.filter(isUnjudged).length;
  const unclear = results.filter((result) => result.verdict !== "consistent").length - unjudged;
  if (queried) return `${count(queried, "essay")} to talk about`;
  if (unjudged === results.length) return "No essay could be judged";
  const open = [
    unjudged > 0 && `${number(unjudged)} of ${number(results.length)} could not be judged`,
    unclear > 0 && `${number(unclear)} of ${number(results.length)} ${unclear > 1 ? "are" : "is"} inconclusive`,
  ].filter(Boolean);
  return open.length ? `No essay is queried, but ${open.join(" and ")}` : "No essay is queried";
}

/** Each cause once, with the number of essays that it keeps from a verdict. */
function lacksPanel(results) {
  const unjudged = results.filter(isUnjudged);
  const lines = [...new Set(unjudged.map((result) => result.lacking))].map((lack) => {
    const reasons = unjudged.filter((result) => result.lacking === lack).map((result) => result.reason);
    const cause = new Set(reasons).size > 1 ? (LACKS[lack] ?? reasons[0]) : reasons[0];
    return [h("b", `${count(reasons.length, "essay")}: `), cause];
  });
  return lines.length > 0 && h("div.lacks", panel("What is lacking for a verdict", bullets(lines)));
}

function tally(files) {
  const names = files.map((file) => styleVerdict(file.authorship));
  const counts = [...new Set(names)].map((name) =>
    h("span", `${name}: `, h("b", number(names.filter((other) => other === name).length))),
  );
  const plotted = files.some((file) => file.authorship.score != null);
  return h("p.verdicts", counts, plotted && h("span.key", { "aria-hidden": "true" }, "◆ this essay ○ earlier work"));
}

function styleRow(file) {
  const result = file.authorship;
  const title = h("div.headline", h("strong", named(file)), h("bdi.quiet", fileName(file)), verdictBadge(result));
  const habits = result.queried ? (result.stretch ?? result).habits.slice(0, 3) : [];
  const changes = habits.length > 0 && h("p.quiet", habits.map((habit) => `${habit.change}.`).join(" "));
  const plot =
    result.score != null &&
    h(
      "div.amount",
      { "aria-hidden": "true" },
      dots(
        result,
        [
          ["", "own", result.own_scores],
          ["", "new", [result.score]],
        ],
        true,
      ),
    );
  return h("li", h("a.row", { href: `#student/${file.index}` }, h("div.what", title, h("p", result.reason), changes), plot));
}

export function authorshipView(result) {
  const rows = [
    ["This essay", "new", [result.score]],
    ["Their earlier work", "own", result.own_scores],
    ["Other people’s work", "others", result.class_scores],
  ];
  return h(
    "div.authorship",
    panel(
      ["Writing style ", verdictBadge(result)],
      h("p", result.reason),
      result.score != null && [
        dots(
          result,
          rows.filter(([, , scores]) => scores.length),
        ),
        h("p.caution", `${NOT_PROOF} ${result.stretch ? HONEST_STRETCH : honestRate(result.honest_queried)}`),
      ],
      bullets(result.notes),
    ),
    habitsPanel(result),
  );
}

/** Scores on one axis, from less like the student to more, over the three verdicts' bands. */
function dots(result, rows, small = false) {
  const all = [result.score, ...result.own_scores, ...result.class_scores, ...(result.thresholds ?? [])].filter(
    Number.isFinite,
  );
  const [low, high] = [Math.min(...all), Math.max(...all)];
  const at = (score) => (high > low ? 6 + (88 * (score - low)) / (high - low) : 50);
  const [lower, upper] = (result.thresholds ?? []).map((limit, index) => (limit == null ? 100 * index : at(limit)));
  const bands = result.thresholds && [
    h("div.band.unlike", { style: `width:${lower}%` }, !small && "Unlike"),
    h("div.band.unsure", { style: `width:${upper - lower}%` }, !small && upper - lower > 14 && "Unclear"),
    h("div.band.like", { style: `width:${100 - upper}%` }, !small && "Like"),
  ];
  const lines = rows.map(([label, kind, scores]) => {
    return h(
      "div.line",
      h("span.label", label),
      scores.map((score) => h(`span.dot.${kind}`, { style: `left:${at(score)}%`, title: score.toFixed(2) })),
    );
  });
  const range = ([label, , scores]) =>
    `${label}: ${[...new Set([Math.min(...scores), Math.max(...scores)])].map((score) => score.toFixed(2)).join(" to ")}.`;
  if (small) return h("div.dots.small", h("div.bands", bands), lines);
  const description = `Scores; higher is more like the student. ${rows
    .filter(([, , scores]) => scores.length)
    .map(range)
    .join(" ")}`;
  return h(
    "figure.style-plot",
    h("div.dots", { role: "img", "aria-label": description }, h("div.bands", bands), lines),
    h("figcaption", h("span", "← Less like this student"), h("span", "More like them →")),
  );
}
