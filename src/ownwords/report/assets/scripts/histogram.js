// van Halteren's histogram of overlap between all pairs, with the leads marked under it.
import { h } from "./dom.js";
import { count, number, percent, plainName } from "./wording.js";

const band = (overlap) => Math.min(99, Math.floor(100 * overlap));

/** `rows` is a list of [label, class, pairs] to mark under the axis. */
export function histogram({ counts, threshold, sampled }, rows) {
  const furthest = Math.max(
    counts.findLastIndex(Boolean),
    band(threshold ?? 0),
    ...rows.flatMap(([, , pairs]) => pairs.map((pair) => band(pair.overlap))),
  );
  const step = furthest < 25 ? 5 : furthest < 60 ? 10 : 20;
  const bands = Math.min(100, step * Math.floor(furthest / step + 1));
  const left = (value) => `left:${(100 * value) / bands}%`;

  // A logarithmic scale, or one odd pair would vanish beside thousands of ordinary ones.
  const powers = Math.max(1, Math.ceil(Math.log10(Math.max(...counts, 1))));
  const height = (pairs) => (100 * (Math.log10(pairs) + 0.3)) / (powers + 0.3);
  const grid = Array.from({ length: powers + 1 }, (_, power) =>
    h("div.gridline", { style: `bottom:${height(10 ** power)}%` }, h("span", number(10 ** power))),
  );
  const bars = counts.slice(0, bands).map((pairs, index) => {
    const style = `${left(index)};width:${100 / bands}%;height:${height(pairs)}%`;
    return pairs > 0 && h("div.bar", { style, title: `${index}–${index + 1}%: ${count(pairs, "pair")}` });
  });
  const line =
    threshold != null &&
    h(
      100 * threshold > bands / 2 ? "div.threshold.late" : "div.threshold",
      { style: left(100 * threshold) },
      h("span", `Threshold ${percent(threshold)}`),
    );
  const ticks = Array.from({ length: bands / step + 1 }, (_, index) =>
    h("span", { style: left(index * step) }, `${index * step}%`),
  );

  const total = counts.reduce((sum, pairs) => sum + pairs, 0);
  const usual = counts.indexOf(Math.max(...counts));
  const commonest = total ? ` The commonest overlap is ${usual}–${usual + 1}%.` : "";
  const description = `${sampled ? "A sample of " : ""}${count(total, "pair")}.${commonest}`;
  const marks = rows
    .filter(([, , pairs]) => pairs.length)
    .map(([label, kind, pairs]) =>
      h(
        "div.marks",
        h("span.label", label),
        pairs.map((pair) => pairMarker(pair, kind, left(100 * pair.overlap))),
      ),
    );
  return h(
    "figure.histogram",
    h("div.plot", { role: "img", "aria-label": description }, h("span.unit", "Pairs"), grid, bars, line),
    h("div.axis", { "aria-hidden": "true" }, ticks),
    marks,
    h(
      "figcaption",
      `Share of three-word phrases that two essays have in common, assignment text aside. ${description}`,
    ),
  );
}

// Left out of the tab order: the lists hold the same links.
function pairMarker(pair, kind, style) {
  const title = `${plainName(pair.a)} and ${plainName(pair.b)}: ${percent(pair.overlap)}`;
  return h(`a.marker.${kind}`, { href: pair.href, style, title, tabindex: -1, "aria-hidden": "true" });
}
