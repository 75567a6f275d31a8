// Submissions linked by leads.
import { groupDecision } from "./decision-form.js";
import { h, paged, panel, put, svg } from "./dom.js";
import { pairList } from "./queue.js";
import { count, linked, number, when } from "./wording.js";

const ROW = 36; // pixels; the height of a member's row in class.css
const EDGE = 78;

export function groupView(group) {
  const list = h("div");
  const draw = () => put(list, pairList(group.pairs));
  draw();
  const explanation = `${count(group.pairs.length, "lead")} link these submissions. Where many hold one text, only enough leads to connect them are shown.`;
  return h(
    "div.desk.flowing",
    h(
      "header",
      h("nav.place", h("a", { href: "#leads" }, "← All leads")),
      h("h1", `A group of ${number(group.members.length)}`),
      h("p.lede", explanation),
    ),
    h("div.body", panel("Who is linked to whom", graph(group, 12)), h("h2", "The leads"), list),
    h("aside", groupDecision(group, draw)),
  );
}

/** Members from first handed in to last, with an arc for each lead among the first `most`. */
export function graph(group, most) {
  const dated = group.members
    .filter((file) => file.submitted)
    .sort((x, y) => Date.parse(x.submitted) - Date.parse(y.submitted));
  // Those with no date follow by the strength of their leads, which keeps linked members close.
  const members = [...new Set([...dated, ...group.pairs.flatMap(({ a, b }) => [a, b]), ...group.members])];
  const list = h("ol");
  const drawing = h("div");
  const row = (file, index) =>
    h(
      "li",
      h("span.node", index < dated.length && `${index + 1}`),
      linked(file),
      h("span.quiet", when(file.submitted)),
    );
  const more = paged(list, members, row, 50, most);
  const draw = () => put(drawing, arcs(group, members.slice(0, list.children.length)));
  more.addEventListener("click", draw);
  draw();
  const order = dated.length
    ? "Numbered in the order handed in."
    : "The order in which they were handed in is not known.";
  const arrows = group.pairs.some((pair) => pair.source) && " An arrow points away from the likely source.";
  return [h("div.graph", drawing, list), more, h("p.quiet", order, arrows)];
}

function arcs(group, members) {
  const drawn = group.pairs.filter((pair) => members.includes(pair.a) && members.includes(pair.b));
  const lines = drawn.map((pair) => {
    const ends = pair.source === pair.b ? [pair.b, pair.a] : [pair.a, pair.b];
    const [from, to] = ends.map((file) => ROW * (members.indexOf(file) + 0.5));
    const bend = EDGE - Math.min(100, 30 * Math.sqrt(Math.abs(to - from) / ROW));
    // Lines leave and arrive a little apart, so that an arrowhead belongs to one of them.
    const [start, end] = [from + 4 * Math.sign(to - from), to - 4 * Math.sign(to - from)];
    const head = pair.source && svg("path", { class: "head", d: `M${EDGE + 2} ${end}l-9 -4v8z` });
    return [svg("path", { d: `M${EDGE} ${start}C${bend} ${start} ${bend} ${end} ${EDGE} ${end}` }), head];
  });
  return svg("svg", { width: EDGE + 2, height: ROW * members.length, "aria-hidden": "true" }, lines);
}
