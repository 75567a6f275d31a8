// Where passages fall in a text, from its first word on the left to its last on the right.
import { h, svg } from "./dom.js";
import { look, named } from "./wording.js";

const WIDTH = 1000;
const BAR = 10;

function extent(file, [start, end]) {
  const left = Math.min((WIDTH * start) / file.length, WIDTH - 5);
  return [left, Math.max((WIDTH * end) / file.length, left + 5)];
}

const track = (y) => svg("rect", { class: "track", y, width: WIDTH, height: BAR });

function block(file, span, y) {
  const [left, right] = extent(file, span);
  return svg("rect", { x: left, y, width: right - left, height: BAR });
}

function shape(stop, ...content) {
  const element = svg("g", { class: look(stop.passage), onclick: stop.choose }, svg("title", stop.label), content);
  stop.shapes?.push(element);
  return element;
}

// Hidden from screen readers, which reach each passage by its button in the text.
function canvas(height, ...content) {
  const attributes = { class: "strip", viewBox: `0 0 ${WIDTH} ${height}`, preserveAspectRatio: "none", height };
  return svg("svg", { ...attributes, "aria-hidden": "true" }, content);
}

/** One text's bar. */
export function strip(file, stops, side) {
  return canvas(
    BAR,
    track(0),
    stops.map((stop) => shape(stop, block(file, stop.passage[side], 0))),
  );
}

/** Both texts' bars, with a ribbon from each passage to its counterpart. */
export function ribbons(pair, stops) {
  const [low, middle] = [34, 22];
  const shapes = stops.map((stop) => {
    const [[a0, a1], [b0, b1]] = [extent(pair.a, stop.passage.a), extent(pair.b, stop.passage.b)];
    const d = `M${a0} ${BAR}C${a0} ${middle} ${b0} ${middle} ${b0} ${low}H${b1}C${b1} ${middle} ${a1} ${middle} ${a1} ${BAR}z`;
    return shape(stop, svg("path", { d }), block(pair.a, stop.passage.a, 0), block(pair.b, stop.passage.b, low));
  });
  const names = h("div.ends", h("span", named(pair.a)), h("span", named(pair.b)));
  return h("div.strips", names, canvas(low + BAR, track(0), track(low), shapes));
}
