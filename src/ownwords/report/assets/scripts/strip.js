// Where passages and disguises fall in a text, from its first word on the left to its last on the right.
import { h, svg } from "./dom.js";
import { named } from "./wording.js";

const WIDTH = 1000;
const BAR = 10;

function extent({ file, span: [start, end] }) {
  const left = Math.min((WIDTH * start) / (file.length || 1), WIDTH - 5);
  return [left, Math.max((WIDTH * end) / (file.length || 1), left + 5)];
}

const track = (y) => svg("rect", { class: "track", y, width: WIDTH, height: BAR });

/** A disguise is drawn thinner, so that the passage under it shows. */
function block(stop, place, y) {
  const [left, right] = extent(place);
  const inset = stop.look === "disguised" ? 3 : 0;
  return svg("rect", { x: left, y: y + inset, width: right - left, height: BAR - 2 * inset });
}

function shape(stop, ...content) {
  const element = svg("g", { class: stop.look, onclick: stop.choose }, svg("title", stop.label), content);
  stop.elements?.push(element);
  return element;
}

// Hidden from screen readers, which reach each passage by its button in the text.
function canvas(height, ...content) {
  const attributes = { class: "strip", viewBox: `0 0 ${WIDTH} ${height}`, preserveAspectRatio: "none", height };
  return svg("svg", { ...attributes, "aria-hidden": "true" }, content);
}

/** One text's bar, for stops with one place each. */
export function strip(stops) {
  return canvas(
    BAR,
    track(0),
    stops.map((stop) => shape(stop, block(stop, stop.places[0], 0))),
  );
}

/** Both texts' bars, with a ribbon from each passage to its counterpart. */
export function ribbons(pair, stops) {
  const [low, middle] = [34, 22];
  const ribbon = (places) => {
    const [[a0, a1], [b0, b1]] = places.map(extent);
    const d = `M${a0} ${BAR}C${a0} ${middle} ${b0} ${middle} ${b0} ${low}H${b1}C${b1} ${middle} ${a1} ${middle} ${a1} ${BAR}z`;
    return svg("path", { d });
  };
  const shapes = stops.map((stop) =>
    shape(
      stop,
      stop.places.length > 1 && ribbon(stop.places),
      stop.places.map((place) => block(stop, place, place.file === pair.a ? 0 : low)),
    ),
  );
  const names = h("div.ends", h("span", named(pair.a)), h("span", named(pair.b)));
  return h("div.strips", names, canvas(low + BAR, track(0), track(low), shapes));
}
