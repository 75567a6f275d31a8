// Shows the view that the address names, so that the browser's Back button and reload work.
import { styleView } from "./authorship.js";
import { caseFileOfCase, caseFileOfPair } from "./case-file.js";
import { classView, commonView } from "./class.js";
import { cases, common, data, isPassage, judged, pairs, styleOnly, submissions } from "./data.js";
import { unsavedBanner } from "./decision-form.js";
import { h, put } from "./dom.js";
import { host, openLedger } from "./ledger.js";
import { overview } from "./overview.js";
import { pairView } from "./pair.js";
import { passageView } from "./passage.js";
import { similarityView } from "./similarity.js";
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
        ["#leads", "Cases"],
        ["#class", "Class"],
      ]),
  ...(judged.length ? [["#style", "Writing style"]] : []),
  ["#students", "Students"],
].map(([href, label]) => h("a", { href }, label));

const given = (found, render) => found && render(found);
const pairWith = (key) => pairs.find((pair) => pair.key === key);
const caseWith = (id) => cases.find((found) => found.id === id);
const ROUTES = new Map([
  ["#leads", () => !styleOnly && overview()],
  ["#class", classView],
  ["#style", () => judged.length && styleView()],
  ["#students", () => studentsView(search.value)],
  ["#pair", (key) => given(pairWith(key), pairView)],
  ["#case", (id) => given(caseWith(id), (found) => (isPassage(found) ? passageView(found) : pairView(found.leads[0])))],
  ["#case-file", (key) => given(caseWith(key), caseFileOfCase) ?? given(pairWith(key), caseFileOfPair)],
  ["#student", (index) => given(submissions[index], studentView)],
  ["#similarity", (index) => given(submissions[index]?.party, similarityView)],
  ["#common", () => common.length && commonView()],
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

if (!data.pair_only) {
  const back = host?.back && h("a.back", { href: host.back[1] }, `← ${host.back[0]}`);
  const brand = h("span.brand", "own", h("b", "words"));
  document.body.prepend(
    h("header.top", brand, back, h("nav", { "aria-label": "Views" }, tabs), search),
    unsavedBanner(),
  );
  await openLedger();
}
draw();
