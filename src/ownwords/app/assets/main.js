// Shows the page that the address names, and keeps it equal to what the server holds.
import { STOPPED, ask, coursePath, warn } from "./api.js";
import { assignmentPage } from "./assignment.js";
import { coursePage } from "./course.js";
import { dialog } from "./dialogs.js";
import { h, put } from "./dom.js";
import { homePage } from "./home.js";
import { showProgress } from "./progress.js";
import { studentPage } from "./student.js";
import { uploads } from "./upload.js";

const PAGES = [
  [/^courses$/, homePage],
  [/^courses\/\w+$/, coursePage],
  [/^courses\/\w+\/assignments\/\w+$/, assignmentPage],
  [/^courses\/\w+\/students\/[\w-]+$/, studentPage],
];
const [BUSY_WAIT, IDLE_WAIT] = [250, 2000]; // milliseconds between two questions about jobs

const view = document.getElementById("view");
let [jobs, drawn, drawnPath, timer, stopped] = [[], "", null, null, false];
let turn = Promise.resolve();

const here = () => {
  const path = location.hash.slice(2);
  return PAGES.some(([pattern]) => pattern.test(path)) ? path : "courses";
};
// The archive's jobs change nothing that is drawn, and a redraw can swallow a click.
const outline = (some) =>
  JSON.stringify([uploads.size, some.filter((job) => job.purpose !== "archive").map((job) => [job.id, job.finished])]);

/** One at a time, so that an older answer is never drawn over a newer one. */
function refresh(everything) {
  turn = turn.then(async () => {
    clearTimeout(timer);
    if (stopped) return;
    await update(everything).catch((error) => (error.message === STOPPED ? warn(STOPPED) : lost(error.message)));
    const busy = uploads.size || jobs.some((job) => !job.finished);
    timer = setTimeout(refresh, busy ? BUSY_WAIT : IDLE_WAIT);
  });
}

async function update(everything) {
  const path = here();
  const course = path.split("/")[1];
  const before = outline(jobs);
  jobs = await ask("GET", `${coursePath(course ?? "none")}/jobs`);
  if (everything || outline(jobs) !== before) {
    const data = await ask("GET", path);
    const state = JSON.stringify([path, data, outline(jobs)]);
    if (state !== drawn && path === here()) {
      draw(path, PAGES.find(([pattern]) => pattern.test(path))[1](data, jobs, path));
      drawn = state;
    }
  }
  showProgress(jobs);
}

/** The focus goes to a new page's heading. On the same page it stays on its control, or moves to the next step. */
function draw(path, { title, trail = [], content }) {
  const inside = view.contains(document.activeElement) && document.activeElement !== view;
  const [key, scrolled] = [inside && document.activeElement.dataset.key, scrollY];
  const open = [...view.querySelectorAll("details[open]")].map((one) => one.dataset.key);
  put(view, content);
  const crumbs = [["courses", "Courses"], ...trail].map(([to, name]) => h("a", { href: `#/${to}`, dir: "auto" }, name));
  put(document.getElementById("trail"), path !== "courses" && crumbs);
  document.title = path === "courses" ? "ownwords" : `${title} – ownwords`;
  const heading = Object.assign(view.querySelector("h1"), { tabIndex: -1 });
  const keyed = (wanted) => [...view.querySelectorAll("[data-key]")].find((one) => one.dataset.key === wanted);
  if (path === drawnPath) {
    for (const one of open) keyed(one)?.setAttribute("open", "");
    if (key) (keyed(key) ?? keyed("next") ?? heading).focus({ preventScroll: true });
    scrollTo(0, scrolled);
  } else {
    scrollTo(0, 0);
    heading.focus();
  }
  drawnPath = path;
}

function lost(message) {
  const back = h("p", h("a", { href: "#/" }, "Back to your courses"));
  const title = "This cannot be shown";
  draw(here(), { title, content: h("div.message", h("h1", title), h("p.lede", message), back) });
  drawn = "";
}

async function quit() {
  await ask("POST", "quit");
  stopped = true;
  const farewell = h("p.lede", "Everything is saved. You can close this tab.");
  put(document.body, h("main.message", h("h1", "ownwords has stopped"), farewell));
}

document.getElementById("quit").addEventListener("click", () => {
  const content = h("p", "Your courses and decisions are saved. Any check that is still running will be cancelled.");
  dialog({ title: "Quit ownwords?", content, action: "Quit", submit: quit });
});
addEventListener("hashchange", () => warn(null));
// Another tab may have changed something, and so may the report that the Back button leaves.
for (const event of ["changed", "hashchange", "focus", "pageshow"]) addEventListener(event, () => refresh(true));
refresh(true);
