// Scrolling essays, and the controls that step from one passage or disguise to the next.
import { button, h, put } from "./dom.js";
import { disguisedPlaces, essay } from "./essay.js";
import { DISGUISES, KINDS, count, describe, look, plainName } from "./wording.js";

const STEPS = { ArrowRight: 1, j: 1, ArrowLeft: -1, k: -1 };

/** A stop is a passage or a disguise: { look, label, detail, phrase, places }. A place is { file, span, changed }. */
export function passageStop(passage, places, remark = "") {
  const label = describe(passage) + remark;
  return { look: look(passage), label, detail: count(passage.words, "word"), phrase: passage.phrase, places };
}

export const disguiseStops = (file) =>
  disguisedPlaces(file).map(({ label, span }) => ({ look: "disguised", label, places: [{ file, span }] }));

export class Reader {
  current = -1;
  status = h("p.status", { role: "status" });
  phrase = h("p.phrase.screen-only");

  /** Passages first, then disguises. */
  constructor(stops) {
    this.stops = stops;
    for (const [index, stop] of stops.entries()) {
      stop.choose = () => this.go(index);
      stop.elements = [];
      for (const place of stop.places) {
        const content = [h("b", `${index + 1}`), " ", stop.label];
        place.tag = h(`button.tag.${stop.look}`, { type: "button", onclick: stop.choose }, content);
      }
    }
  }

  pane(file, heading) {
    const highlights = this.stops.flatMap(({ look, places, choose, elements }) =>
      places
        .filter((place) => place.file === file)
        .map((place) => ({ ...place, look: look !== "disguised" && look, choose, elements })),
    );
    return h("section.pane", heading, scroller(`Text of ${plainName(file)}`, essay(file, highlights)));
  }

  view(overview, panes, controls) {
    const steps = this.stops.length > 1 && [
      button("← Previous", () => this.step(-1), {
        "aria-label": "Previous passage",
        "aria-keyshortcuts": "ArrowLeft k",
      }),
      button("Next →", () => this.step(1), { "aria-label": "Next passage", "aria-keyshortcuts": "ArrowRight j" }),
    ];
    const bar = h("div.steps", this.status, controls, steps);
    const top = this.stops.length > 0 && h("div.overview", overview, bar, this.phrase);
    const element = h("div.reader", top, h("div.panes", panes));
    element.addEventListener("shown", () => this.start(element));
    element.addEventListener("step", (event) => this.step(event.detail));
    return element;
  }

  start(element) {
    const counted = this.stops.findIndex((stop) => stop.look !== "excused");
    if (this.stops.length) this.go(Math.max(0, counted));
    element.append(legend(element));
  }

  step(by) {
    if (this.stops.length) this.go((this.current + by + this.stops.length) % this.stops.length);
  }

  go(index) {
    for (const element of parts(this.stops[this.current])) element.classList.remove("current");
    const stop = this.stops[(this.current = index)];
    for (const element of parts(stop)) element.classList.add("current");
    for (const { tag } of stop.places) if (tag.isConnected) bringUp(tag);
    put(
      this.status,
      h("b", `${index + 1} of ${this.stops.length}`),
      " ",
      stop.label,
      stop.detail && `, ${stop.detail}`,
    );
    put(this.phrase, stop.phrase && searchPhrase(stop.phrase));
  }
}

export const scroller = (label, ...content) =>
  h("div.scroller", { tabindex: 0, role: "group", "aria-label": label }, content);

const parts = (stop) => (stop ? [...stop.elements, ...stop.places.map((place) => place.tag)] : []);

/** Scrolls the essay alone, so that the two sides of a passage start level and the page stays still. */
function bringUp(element) {
  const pane = element.closest(".scroller");
  const below = element.getBoundingClientRect().top - pane.getBoundingClientRect().top;
  pane.scrollTop += below - pane.clientHeight / 6;
}

/** For the teacher to paste into a search engine. The page itself sends nothing. */
export function searchPhrase(phrase) {
  const shown = h("bdi", `"${phrase}"`);
  const copy = async ({ target }) => {
    getSelection().selectAllChildren(shown);
    try {
      await navigator.clipboard.writeText(shown.textContent);
      target.textContent = "Copied";
    } catch {
      target.textContent = "Selected: now copy it";
    }
  };
  return [
    "To look for it on the web, search for ",
    shown,
    " ",
    h("button.link", { type: "button", onclick: copy }, "Copy"),
  ];
}

/** Explains the marks that occur in `element`, and no others. */
export function legend(element) {
  const looks = { ...KINDS, held: "Text that several hold", excused: "Not counted" };
  const samples = [
    ...Object.entries(looks).map(([kind, name]) => [`mark.${kind}`, name]),
    ["em.changed", "Words that differ"],
    ["span.lone", "Grey: no counterpart was found"],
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
