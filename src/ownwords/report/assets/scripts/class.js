// The class as a whole.
import { common, data, groups, leads, nearMisses } from "./data.js";
import { bullets, h, paged, panel, put } from "./dom.js";
import { marked } from "./essay.js";
import { graph } from "./group.js";
import { histogram } from "./histogram.js";
import { pairList } from "./queue.js";
import { count, linked, number } from "./wording.js";

const MOST_MARKED = 2000;
let withNearMisses = false;

export const classView = () => h("div.class", h("h1", "The class"), likeness(), groupCards());

/** The histogram, and near misses on request. */
export function likeness() {
  const [chart, misses] = [h("div"), h("div.misses")];
  const draw = () => {
    const amongClass = (pairs) => pairs.filter((pair) => pair.b.role === "submission").slice(0, MOST_MARKED);
    const rows = [
      ["Leads", "lead", amongClass(leads)],
      ...(withNearMisses ? [["Near misses", "near", amongClass(nearMisses)]] : []),
    ];
    put(chart, data.histogram && histogram(data.histogram, rows));
    put(
      misses,
      withNearMisses && [
        h("h2", "Near misses"),
        h("p.lede", "These fell below the bar for a lead. Most are honest work on the same task."),
        pairList(nearMisses),
      ],
    );
  };
  const onchange = (event) => {
    withNearMisses = event.target.checked;
    draw();
  };
  draw();
  const request = h(
    "label.request",
    h("input", { type: "checkbox", checked: withNearMisses, onchange }),
    ` Show near misses (${number(nearMisses.length)})`,
  );
  return [
    panel("How alike the essays are", h("p.quiet", readingGuide()), chart, nearMisses.length > 0 && request),
    misses,
  ];
}

function readingGuide() {
  if (!data.histogram) return "There are too few essays to compare with each other.";
  if (data.histogram.threshold == null) return "This class is too small to set a threshold from its own pairs.";
  return (
    "Honest essays on one task share some phrases: they form the hump on the left. Beyond the threshold, a pair shares " +
    "more than the rest of the class explains. A lead can lie below it, since one rare passage barely moves a whole essay’s figure."
  );
}

function groupCards() {
  const cards = h("div.cards");
  const card = (group) =>
    panel(h("a", { href: group.href }, `A group of ${number(group.members.length)}`), graph(group, 8));
  return groups.length > 0 && [h("h2", "Groups of three or more"), cards, paged(cards, groups, card, 12)];
}

export function commonView(index) {
  const { file, span, holders } = common[index];
  const explanation =
    "Nobody supplied this text, and it is not counted against anyone. If it is a prompt or a reading that you gave out, " +
    "nothing is wrong. If it is an answer, it may have leaked.";
  return h(
    "div.desk.flowing",
    h("header", h("h1", `A passage that ${count(holders.length, "file")} share`), h("p.lede", explanation)),
    h("div.body.panel", h("div.essay", marked(file, span, []))),
    h("aside", panel("Who has it", bullets(holders, linked, 30))),
  );
}
