// Scrolling essays, and the controls that step from one passage to the next.
import { button, h, put } from "./dom.js";
import { essay } from "./essay.js";
import { DISGUISES, KINDS, count, describe, look, plainName } from "./wording.js";

const STEPS = { ArrowRight: 1, j: 1, ArrowLeft: -1, k: -1 };

/** A stop is one passage: { passage, label, highlights, shapes }. */
export class Reader {
  stops = [];
  current = -1;
  status = h("p.status", { role: "status" });

  /** Adds a stop, with a highlight for each of the places ({ span, changed }) where it shows. */
  add(passage, places, remark = "") {
    const index = this.stops.length;
    const label = describe(passage) + remark;
    const choose = () => this.go(index);
    const highlights = places.map((place) => {
      const tag = h(
        `button.tag.${look(passage)}`,
        { type: "button", onclick: choose },
        h("b", `${index + 1}`),
        " ",
        label,
      );
      return { ...place, look: look(passage), tag };
    });
    this.stops.push({ passage, label, highlights, choose, shapes: [] });
    return this.stops[index];
  }

  pane(file, highlights, heading) {
    const attributes = { tabindex: 0, role: "group", "aria-label": `Text of ${plainName(file)}` };
    return h("section.pane", heading, h("div.scroller", attributes, essay(file, highlights)));
  }

  view(overview, panes) {
    const steps = this.stops.length > 1 && [
      button("← Previous", () => this.step(-1), {
        "aria-label": "Previous passage",
        "aria-keyshortcuts": "ArrowLeft k",
      }),
      button("Next →", () => this.step(1), { "aria-label": "Next passage", "aria-keyshortcuts": "ArrowRight j" }),
    ];
    const top = this.stops.length > 0 && h("div.overview", overview, h("div.steps", this.status, steps));
    const element = h("div.reader", top, h("div.panes", panes));
    element.addEventListener("shown", () => this.start(element));
    element.addEventListener("step", (event) => this.step(event.detail));
    return element;
  }

  start(element) {
    const disguise = element.querySelector(".revealed, .disguise");
    if (this.stops.length)
      this.go(
        Math.max(
          0,
          this.stops.findIndex(({ passage }) => !passage.excused),
        ),
      );
    else if (disguise) bringUp(disguise);
    element.append(legend(element));
  }

  step(by) {
    if (this.stops.length) this.go((this.current + by + this.stops.length) % this.stops.length);
  }

  go(index) {
    for (const element of parts(this.stops[this.current])) element.classList.remove("current");
    const stop = this.stops[(this.current = index)];
    for (const element of parts(stop)) element.classList.add("current");
    for (const { tag } of stop.highlights) if (tag.isConnected) bringUp(tag);
    put(
      this.status,
      h("b", `Passage ${index + 1} of ${this.stops.length}`),
      ` ${stop.label}, ${count(stop.passage.words, "word")}`,
    );
  }
}

function parts(stop) {
  return stop ? [...stop.shapes, ...stop.highlights.flatMap(({ tag, elements = [] }) => [tag, ...elements])] : [];
}

/** Scrolls the essay alone, so that the two sides of a passage start level and the page stays still. */
function bringUp(element) {
  const scroller = element.closest(".scroller");
  const below = element.getBoundingClientRect().top - scroller.getBoundingClientRect().top;
  scroller.scrollTop += below - scroller.clientHeight / 6;
}

/** Explains the marks that occur in `element`, and no others. */
export function legend(element) {
  const samples = [
    ...Object.entries({ ...KINDS, excused: "Excused" }).map(([kind, name]) => [`mark.${kind}`, name]),
    ["em.changed", "Words that differ"],
    ["span.look-alike", "а", DISGUISES["look-alikes"]],
    ["span.invisible", "", "Invisible character"],
    ["span.hidden-space", "\u00a0", "A hidden letter, where a space seems to be"],
    ["span.revealed", "Hidden in the file"],
  ];
  const used = samples.filter(([selector]) => element.querySelector(selector));
  return h(
    "ul.legend",
    { "aria-label": "Key" },
    used.map(([selector, text, name]) => h("li", h(selector, text), name && ` ${name}`)),
  );
}

addEventListener("keydown", (event) => {
  const busy =
    event.target.matches("input, textarea") || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  if (busy || !STEPS[event.key]) return;
  document.querySelector(".reader")?.dispatchEvent(new CustomEvent("step", { detail: STEPS[event.key] }));
});
