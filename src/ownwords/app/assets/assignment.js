// An assignment: the next step at the top, the class below it, and what the class was given at the side.
import { acting, announce, ask, assignmentPath, coursePath, go } from "./api.js";
import { besides, caseList, decided, leadCount } from "./cases.js";
import { erasePanel, renameButton } from "./dialogs.js";
import { button, h, panel } from "./dom.js";
import { dropZone, pick } from "./drop.js";
import { partnersPanel } from "./partners.js";
import { isBusy, progressOf } from "./progress.js";
import { rosterPanel, sourceList } from "./roster.js";
import { upload, uploads } from "./upload.js";
import { count, listed, moment } from "./words.js";

const GIVEN = {
  task: ["The task", "What you gave everyone: the prompt, a template. Repeating it never counts.", "Drop the task here"],
  readings: ["Readings and sources", "Using these without credit counts as a lead.", "Drop readings here"],
};
const ERASING = [
  "Its texts, report and decisions go, and it leaves the course’s archive.",
  "The course’s other reports may quote it, so they are made again. Their other decisions are kept.",
];

export function assignmentPage(assignment, jobs, path) {
  const { course, name, statuses } = assignment;
  const working = jobs.filter((job) => job.assignment === assignment.id && isBusy(job));
  const busy = working.length > 0 || [...uploads].some((one) => one.path === path);
  const erase = async () => {
    await ask("DELETE", path);
    go(coursePath(course.id));
  };
  const content = [
    h("header.heading", h("div.named", h("h1", { dir: "auto" }, name), renameButton("assignment", path, name))),
    h(
      "div.columns",
      h(
        "div.stack",
        progressOf(course.id, assignment.id, path),
        assignment.fault && h("p.panel.failed", assignment.fault),
        !busy && (statuses ? resultPanel(assignment, path) : startPanel(assignment, path)),
        rosterPanel(assignment, path),
      ),
      h(
        "aside.stack",
        Object.keys(GIVEN).map((kind) => givenPanel(assignment, kind, path)),
        partnersPanel(assignment, path),
        statuses && exportPanel(assignment, path, working),
        erasePanel("assignment", name, ERASING, erase),
      ),
    ),
  ];
  return { title: name, trail: [[coursePath(course.id), course.name]], content };
}

const used = ({ files }, kind) => files.filter((file) => file.kind === kind && file.readable && !file.left_out);
const check = (path) => acting(() => ask("POST", `${path}/check`));
const primary = (label, onclick) => h("button.button.primary", { type: "button", onclick, "data-key": "next" }, label);

function startPanel(assignment, path) {
  if (!used(assignment, "submissions").length) return null;
  if (assignment.repeats) return repeatPanel(assignment, path);
  const { students, earlier, libraries, exact } = assignment;
  const readings = used(assignment, "readings").length;
  const against = [
    students > 1 && "each other",
    readings && count(readings, "reading"),
    earlier && `${count(earlier, "other assignment")} in this course`,
    libraries.length && "Wikipedia",
  ].filter(Boolean);
  const plan = against.length
    ? `${count(students, "student")} will be compared with ${listed(against)}${exact ? ", on words only" : ""}.`
    : "There is only one student’s work. Add classmates’ work or readings to compare it with.";
  const advice = "Add the task first if students may have repeated it, so that it does not count against them.";
  const noTask = !used(assignment, "task").length;
  const addTask = () => pick((files) => upload(path, files, { kind: "task" }));
  announce(`Ready to check. ${plan}`);
  return nextStep(
    [h("h2", "Ready to check"), h("p", plan), noTask && h("p.quiet", advice)],
    [primary("Check now", check(path)), noTask && button("Add the task", addTask, { "data-key": "add task" })],
  );
}

/** Checked apart, a second download of a class would be compared with its first. */
function repeatPanel({ course, repeats }, path) {
  const merge = acting(async () => go(assignmentPath(course.id, (await ask("POST", `${path}/merge`)).id)));
  const advice = "If this is a new download of it, add it there: only what is new goes in, and your decisions are kept.";
  announce(`Is this ${repeats} again?`);
  return nextStep(
    [h("h2", "Is this “", h("bdi", repeats), "” again?"), h("p", `The two have many of the same files. ${advice}`)],
    [primary("Add it there", merge), button("Check it separately", check(path), { "data-key": "separately" })],
  );
}

function nextStep(words, actions, ...below) {
  return h("section.panel.next", h("div.step", h("div", words), h("div.actions", actions)), below);
}

function resultPanel(assignment, path) {
  const { statuses, strongest, checked, changed, unreadable } = assignment;
  const title = leadCount(assignment);
  const outcome = statuses.length
    ? `${decided(statuses)}. A lead is a reason to read, and not proof.`
    : "The report says what was compared, and what could not be.";
  const label = statuses.length ? "Read the leads" : "Open the report";
  const href = `${path}/report/`;
  const unlisted = statuses.length - strongest.length;
  announce(`Checked. ${title}.`);
  return nextStep(
    [
      h("h2", title),
      h("p", outcome),
      besides(assignment).length > 0 && h("p", h("strong", "Also in the report: "), `${listed(besides(assignment))}.`),
      unreadable > 0 && h("p.warning", `${count(unreadable, "file")} could not be read or checked.`),
      changed
        ? h("p.warning", "Something has changed since this check. Check again: your decisions are kept.")
        : h("p.quiet", `Checked on ${moment(checked)}.`),
    ],
    changed
      ? [primary("Check again", check(path)), h("a.button", { href }, label)]
      : [
          h("a.button.primary", { href, "data-key": "next" }, label),
          button("Check again", check(path), { "data-key": "again" }),
        ],
    caseList(strongest, href),
    unlisted > 0 && h("p.quiet", h("a", { href }, `${unlisted.toLocaleString("en")} more in the report`)),
  );
}

function givenPanel(assignment, kind, path) {
  const [title, purpose, invitation] = GIVEN[kind];
  return panel(
    title,
    h("p.quiet", purpose),
    sourceList(assignment, kind, path),
    dropZone({ key: kind, title: invitation, take: (files) => upload(path, files, { kind }) }),
  );
}

function exportPanel({ anonymised }, path, working) {
  const item = (link, hint) => h("li", link, h("span.why", hint));
  const file = (name, label) => h("a", { href: `${path}/exports/${name}`, "data-key": name }, label);
  const making = working.some((job) => job.purpose === "anonymise");
  const onclick = acting(() => ask("POST", `${path}/anonymise`));
  const make = h("button.link", { onclick, "data-key": "anonymised.zip" }, "Make an anonymised report");
  return panel(
    "Export",
    h(
      "ul.plain",
      item(file("report.html", "The report"), "One file for a colleague, with your decisions in it."),
      anonymised && !making
        ? [
            item(file("anonymised.zip", "The anonymised report"), "Without names, and without your decisions."),
            item(file("key.csv", "Its key"), "Says who is who. Do not pass it on."),
          ]
        : item(making ? "Making the anonymised report…" : make, "Checks again with the names taken out."),
      item([file("students.csv", "Students"), " and ", file("pairs.csv", "pairs")], "As spreadsheets."),
      item(h("a", { href: `${path}/report/` }, "Case files and decisions"), "In the report: each lead has “Case file”."),
    ),
  );
}
