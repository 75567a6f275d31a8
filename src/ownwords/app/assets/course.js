// A course: its assignments, its students and its settings.
import { acting, ask, assignmentPath, go } from "./api.js";
import { besides, decided, leadCount } from "./cases.js";
import { choice, dialog, erasePanel, field, renameButton, textInput } from "./dialogs.js";
import { button, h, paged, panel, put } from "./dom.js";
import { dropZone } from "./drop.js";
import { SUBMISSIONS_HINT } from "./home.js";
import { isBusy } from "./progress.js";
import { startAssignment } from "./upload.js";
import { count, day, keptPanel, matches, unseen } from "./words.js";

const ERASING = ["Its whole folder goes: every text, report and decision, and the archive."];

export function coursePage(course, jobs, path) {
  const started = course.assignments.length > 0;
  const zone = dropZone({
    key: "submissions",
    title: started ? "Drop the next assignment’s work here" : "Drop the first assignment’s work here",
    hint: SUBMISSIONS_HINT,
    take: (files) => startAssignment(course.id, files),
    size: started ? "wide" : "large",
    main: true,
  });
  const erase = async () => {
    await ask("DELETE", path);
    go("");
  };
  const content = [
    h(
      "header.heading",
      h("div.named", h("h1", { dir: "auto" }, course.name), renameButton("course", path, course.name)),
      h("p.lede", "Each assignment that you check joins this course’s archive. Later work is compared with it."),
    ),
    h(
      "div.columns",
      h(
        "div.stack",
        zone,
        started && panel("Assignments", h("ul.links", course.assignments.map(assignmentRow(course, jobs)))),
        course.students.length > 0 && studentsPanel(course, path),
      ),
      h(
        "aside.stack",
        matchingPanel(course, path),
        wikipediaPanel(course, path),
        keptPanel(course.folder, path),
        erasePanel("course", course.name, ERASING, erase),
      ),
    ),
  ];
  return { title: course.name, content };
}

const assignmentRow = (course, jobs) => (assignment) => {
  const { id, name, students, created, statuses } = assignment;
  const busy = jobs.some((job) => job.assignment === id && isBusy(job));
  const facts = [count(students, "student"), `added ${day(created)}`, statuses?.length && decided(statuses)];
  return h(
    "li",
    h(
      "a.entry",
      { href: `#/${assignmentPath(course.id, id)}`, "data-key": id },
      h("span", h("bdi.name", name), h("span.why", facts.filter(Boolean).join(" · "))),
      busy ? h("span.badge", "Working…") : state(assignment),
    ),
  );
};

function state(assignment) {
  const { statuses, changed } = assignment;
  if (!statuses) return h("span.badge", "Not checked");
  if (changed) return h("span.badge.light", "Changed since its check");
  if (!statuses.length && besides(assignment).length) return h("span.badge.light", "No leads, but worth a look");
  return h(statuses.includes("undecided") ? "span.badge.alert" : "span.badge", leadCount(assignment));
}

function studentsPanel({ students }, path) {
  const holder = h("div");
  const item = ({ id, name, assignments }) =>
    h(
      "li",
      h("a", { href: `#/${path}/students/${id}`, "data-key": id, dir: "auto" }, name),
      h("span.why", count(assignments, "assignment")),
    );
  function show(typed) {
    const found = students.filter((student) => matches(student.name, typed));
    const list = h("ul.people");
    put(holder, list, paged(list, found, item, 60), !found.length && h("p.quiet", "No student has that name."));
  }
  show("");
  return h("section.panel", h("div.between", h("h2", "Students"), searchBox(show)), holder);
}

export function searchBox(show, value = "") {
  const label = "Find a student";
  const oninput = (event) => show(event.target.value);
  return h("input", { type: "search", placeholder: label, "aria-label": label, "data-key": "search", value, oninput });
}

function matchingPanel({ exact }, path) {
  const option = (value, label, hint) => {
    const onchange = acting(() => ask("PATCH", path, { exact: value }));
    const attributes = { type: "radio", name: "matching", checked: exact === value, onchange, "data-key": label };
    return choice(h("input", attributes), label, hint);
  };
  return h(
    "fieldset.panel",
    h("legend", h("h2", "What to look for")),
    option(false, "Words and meaning", "Also finds rewritten passages. The first check downloads language models."),
    option(true, "Words only", "Finds copied and lightly changed passages. Quicker, and downloads nothing."),
  );
}

function wikipediaPanel({ libraries }, path) {
  const places = libraries.map(({ place }) => place);
  const save = (chosen) => ask("PATCH", path, { libraries: chosen });
  const add = acting(async () => {
    const found = await ask("GET", "libraries");
    const input = textInput(found.find((place) => !places.includes(place)), { list: "found" });
    const content = [
      h("p", "Kiwix offers Wikipedia as one .zim file, at library.kiwix.org. It is used where it lies, and not copied."),
      field("Where the file is", input, "In your file manager, copy the file’s path, and paste it here."),
      h("datalist", { id: "found" }, found.map((value) => h("option", { value }))),
    ];
    dialog({ title: "Add a Wikipedia file", content, action: "Add", submit: () => save([...places, input.value]) });
  });
  const row = ({ place, about }) => {
    const onclick = acting(() => save(places.filter((other) => other !== place)));
    const remove = h("button.link", { onclick, "data-key": place }, "Remove", unseen(` ${place}`));
    return h("li.between", h("div", h("p", about), h("p.path", place)), remove);
  };
  return panel(
    "Wikipedia",
    libraries.length ? h("ul.plain", libraries.map(row)) : h("p", "Check against Wikipedia, without going online."),
    h("p", button("Add a Wikipedia file", add, { "data-key": "wikipedia" })),
  );
}
