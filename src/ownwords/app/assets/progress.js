// Work under way, and the messages of work that has ended. It is updated in place, so that Cancel keeps the focus.
import { acting, announce, ask, coursePath } from "./api.js";
import { button, h, put } from "./dom.js";
import { uploads } from "./upload.js";

const TITLES = { read: "Reading the files", check: "Checking", anonymise: "Making the anonymised report" };
const FAILURES = {
  read: "The files could not be added",
  check: "The check could not be finished",
  anonymise: "The anonymised report could not be made",
  archive: "The course’s archive could not be updated",
};

const area = h("div.progress");
const cards = new Map();
let shown = null;

export const isBusy = (job) => !job.finished && job.purpose !== "archive";

/** The element that shows the jobs of one assignment, from now on. */
export function progressOf(course, assignment, path) {
  shown = { course, assignment, path };
  return area;
}

export function showProgress(jobs) {
  if (!area.isConnected) return;
  const mine = jobs.filter((job) => job.assignment === shown.assignment);
  // Drops are read in turn, and one card stands for them all.
  const running = mine.filter(isBusy).slice(0, 1);
  const states = [
    ...[...uploads].filter((one) => one.path === shown.path).map(sending),
    ...running.map(working),
    ...mine.filter((job) => job.finished && (job.error || (job.purpose === "read" && job.notes.length))).map(ended),
  ];
  for (const [id, card] of cards) {
    if (states.some((state) => state.id === id)) continue;
    card.element.remove();
    cards.delete(id);
  }
  for (const state of states) {
    if (!cards.has(state.id)) cards.set(state.id, newCard(state));
    cards.get(state.id).update(state);
  }
}

const dismiss = (job) => acting(() => ask("DELETE", `${coursePath(shown.course)}/jobs/${job.id}`));

function sending({ id, sent, total, cancel }) {
  const bar = { done: sent, total };
  return { id, title: "Adding the files", lines: ["Keep this tab open until they are in."], bar, act: cancel };
}

function working(job) {
  const current = job.waiting ? null : job.stages.at(-1);
  const steps = job.stages.map((stage) => stage.doing);
  const title = job.cancelled ? "Cancelling" : TITLES[job.purpose];
  const lines = [job.waiting, "You can close this tab: the work carries on."].filter(Boolean);
  return { id: job.id, title, steps, lines, news: job.waiting ?? steps.at(-1), bar: current ?? {}, act: dismiss(job) };
}

function ended(job) {
  const [title, lines] = job.error ? [FAILURES[job.purpose], [job.error]] : ["The files were read", job.notes];
  return { id: `${job.id} ended`, title, lines, failed: Boolean(job.error), act: dismiss(job) };
}

function newCard({ id, bar, failed, act }) {
  const [title, steps, lines] = [h("h2"), h("ol.steps"), h("div.lines")];
  const meter = bar && h("progress", { "aria-label": "Progress of this stage" });
  // Cancel appears where "Check now" was, so it must not take the second half of a double click.
  const onclick = (event) => event.detail < 2 && act();
  const top = h("div.between", title, button(bar ? "Cancel" : "Close", onclick, { "data-key": id }));
  const element = h(`section.panel.job${failed ? ".failed" : ""}`, top, meter, steps, lines);
  area.append(element);
  let before;
  function update(state) {
    if (state.bar?.total) Object.assign(meter, { max: state.bar.total, value: state.bar.done });
    else meter?.removeAttribute("value");
    const words = JSON.stringify([state.title, state.steps, state.lines]);
    if (words === before) return;
    before = words;
    title.textContent = state.title;
    put(steps, state.steps?.map((step) => h("li", step)));
    put(lines, state.lines.map((line) => h("p", line)));
    announce(`${state.title}. ${state.news ?? state.lines.join(" ")}`);
  }
  return { element, update };
}
