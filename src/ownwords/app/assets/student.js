// One student across the term.
import { ask, assignmentPath, coursePath, go } from "./api.js";
import { caseList } from "./cases.js";
import { erasePanel } from "./dialogs.js";
import { h, panel } from "./dom.js";
import { fileLine } from "./roster.js";
import { count } from "./words.js";

const STYLES = {
  consistent: "The style is like their other work.",
  inconclusive: "The style was compared with their other work, with no clear result.",
  inconsistent: "The style is unlike their other work.",
  stretch: "One stretch is unlike their other work in style.",
};
const ERASING = [
  "Their texts and name go from every assignment and from the archive, with your decisions and notes on their leads. " +
    "Group work goes with any one of its members.",
  "The reports that showed them are made again, with your other decisions kept.",
  "A classmate’s essay that copies or names them stays, since it is the classmate’s.",
];

export function studentPage({ name, user_ids, course, work }, jobs, path) {
  const handedIn = work.filter(({ files }) => files.length).length;
  const erase = async () => {
    await ask("DELETE", path);
    go(coursePath(course.id));
  };
  const summary = [`Work in ${handedIn} of ${count(work.length, "assignment")}`, ...user_ids].join(" · ");
  const fairness = "Being in a lead does not mean that a student copied: they may be the one who was copied from.";
  const content = [
    h("header.heading", h("h1", { dir: "auto" }, name), h("p.lede", summary)),
    h(
      "div.columns",
      h("div.stack", work.map((one) => workPanel(one, assignmentPath(course.id, one.id)))),
      h(
        "aside.stack",
        panel("Reading this page", h("p", fairness)),
        panel("Is some work missing?", h("p", "It may be under another name. Open its assignment, and edit the name.")),
        erasePanel("student", name, ERASING, erase),
      ),
    ),
  ];
  return { title: name, trail: [[coursePath(course.id), course.name]], content };
}

function workPanel({ name, files, findings, fault }, path) {
  const report = `${path}/report/`;
  const title = h("h2", h("a", { href: `#/${path}`, dir: "auto" }, name));
  const open = findings && h("a.button", { href: report + findings.link }, "Open in the report");
  const nothing = fault ?? (files.length ? "Not checked." : "Nothing under this name.");
  return h(
    "section.panel",
    h("div.between", title, open),
    files.length > 0 && h("ul.files", files.map(fileLine)),
    findings ? findingsList(findings, report) : h("p.quiet", nothing),
  );
}

function findingsList({ cases, reuse, styles, unchecked }, report) {
  return [
    caseList(cases, report, "In a lead with ") || h("p", "In no lead."),
    unchecked > 0 && h("p.warning", `${count(unchecked, "file")} came after the last check.`),
    reuse > 0 && h("p", "Some of it repeats their own work from another assignment."),
    [...new Set(styles)].map((verdict) => STYLES[verdict] && h("p", STYLES[verdict])),
  ];
}
