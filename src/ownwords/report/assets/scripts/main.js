// Shows the view that the address names, so that the browser's Back button and reload work.
import { styleView } from "./authorship.js";
import { groupCase, pairCase } from "./case.js";
import { classView, commonView } from "./class.js";
import { common, data, groups, judged, pairs, styleOnly, submissions } from "./data.js";
import { loadDecisions } from "./decisions.js";
import { h, put } from "./dom.js";
import { groupView } from "./group.js";
import { overview } from "./overview.js";
import { pairView } from "./pair.js";
import { studentView } from "./student.js";
import { studentsView } from "./students.js";

const view = document.getElementById("view");
const search = h("input", {
  type: "search",
  placeholder: "Find a student",
  "aria-label": "Find a student",
  dir: "auto",
  autocomplete: "off",
});
const tabs = [
  ...(styleOnly
    ? []
    : [
        ["#leads", "Leads"],
        ["#class", "Class"],
      ]),
  ...(judged.length ? [["#style", "Writing style"]] : []),
  ["#students", "Students"],
].map(([href, label]) => h("a", { href }, label));

const given = (found, render) => found && render(found);
const pairWith = (key) => pairs.find((pair) => pair.key === key);
const ROUTES = new Map([
  ["#leads", () => !styleOnly && overview()],
  ["#class", classView],
  ["#style", () => judged.length && styleView()],
  ["#students", () => studentsView(search.value)],
  ["#pair", (key) => given(pairWith(key), pairView)],
  ["#case", (key) => given(pairWith(key), pairCase)],
  ["#group", (index) => given(groups[index], groupView)],
  ["#group-case", (index) => given(groups[index], groupCase)],
  ["#student", (index) => given(submissions[index], studentView)],
  ["#common", (index) => common[index] && commonView(index)],
]);

function draw() {
  let [route, argument] = location.hash.split("/");
  let content = data.pair_only ? pairView(pairs[0]) : ROUTES.get(route)?.(argument);
  if (!content) content = ROUTES.get((route = tabs[0].getAttribute("href")))();
  put(view, content);
  for (const tab of tabs) tab.setAttribute("aria-current", tab.getAttribute("href") === route ? "page" : "false");
  document.title = `${view.querySelector("h1").textContent} – ownwords`;
  view.querySelector(".reader")?.dispatchEvent(new Event("shown"));
}

/** Moves the focus to the row that was just left if the list has it, or else to the new heading. */
function arrive({ oldURL }) {
  draw();
  scrollTo(0, 0);
  if (document.activeElement === search) return;
  const left = [...view.querySelectorAll("a.row")].find((row) => oldURL.endsWith(row.getAttribute("href")));
  const heading = Object.assign(view.querySelector("h1"), { tabIndex: -1 });
  (left ?? heading).focus();
}

search.addEventListener("input", () => (location.hash === "#students" ? draw() : (location.hash = "#students")));
search.addEventListener("keydown", (event) => {
  if (event.key === "Enter") view.querySelector(".students tbody a")?.click();
});

// In a notebook, a link would resolve against the notebook's own address.
addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  search.blur();
  location.hash = link.getAttribute("href");
});
addEventListener("hashchange", arrive);
// Another tab made a decision; this one must not write an older note over it.
addEventListener("storage", () => loadDecisions().then(draw));

if (!data.pair_only) {
  document.body.prepend(
    h("header.top", h("span.brand", "own", h("b", "words")), h("nav", { "aria-label": "Views" }, tabs), search),
  );
}
await loadDecisions();
draw();
