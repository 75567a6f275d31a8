// The first screen: somewhere to drop a class's work, the example, and the teacher's courses.
import { acting, ask, assignmentPath, coursePath, go } from "./api.js";
import { askName } from "./dialogs.js";
import { button, h } from "./dom.js";
import { dropZone } from "./drop.js";
import { startAssignment } from "./upload.js";
import { count, keptPanel } from "./words.js";

export const SUBMISSIONS_HINT =
  "The zip from your learning platform, a folder, a table of answers, or Word, PDF and other files.";

export function homePage({ courses, faults, folder }) {
  const own = courses.filter((course) => !course.name.startsWith("Example class"));
  const destination = h(
    "select",
    own.map((course) => h("option", { value: course.id }, course.name)),
    h("option", { value: "" }, "A new course"),
  );
  async function take(files) {
    const name = courses.some((course) => course.name === "My course") ? `My course ${own.length + 1}` : "My course";
    await startAssignment(destination.value || (await ask("POST", "courses", { name })).id, files);
  }
  const zone = { key: "submissions", title: "Drop your students’ work here", hint: SUBMISSIONS_HINT, take };
  const content = [
    h(
      "header.heading",
      h("h1", "Check a class’s work for copying"),
      h("p.lede", "You get a short list of leads to read, side by side. No student’s text leaves this computer."),
    ),
    h(
      "div.columns",
      h(
        "div.stack",
        faults.map((fault) => h("p.panel.failed", fault)),
        dropZone({ ...zone, size: "large", main: true }),
        own.length > 0 && h("label.inline", "Add it to ", destination),
        courseList(courses),
      ),
      h("aside.stack", examplePanel(), keptPanel(folder, "courses")),
    ),
  ];
  return { content };
}

function courseList(courses) {
  const create = () =>
    askName("New course", "Create", "", async (name) => go(coursePath((await ask("POST", "courses", { name })).id)));
  const row = ({ id, name, assignments }) =>
    h(
      "li",
      h(
        "a.entry",
        { href: `#/${coursePath(id)}`, "data-key": id },
        h("span", h("bdi.name", name), assignments.length > 0 && h("span.why", `Latest: ${assignments.at(-1)}`)),
        h("span.quiet", count(assignments.length, "assignment")),
      ),
    );
  const none = "A course remembers each assignment that you check, and compares later work with it.";
  return h(
    "section.panel",
    h("div.between", h("h2", "Your courses"), button("New course", create, { "data-key": "new course" })),
    courses.length ? h("ul.links", courses.map(row)) : h("p.quiet", none),
  );
}

function examplePanel() {
  const open = acting(async () => {
    const { course, assignment } = await ask("POST", "example");
    go(assignmentPath(course, assignment));
  });
  return h(
    "section.panel",
    h("h2", "New here?"),
    h("p", "See how it works on ten short essays by invented students, some of whom copied."),
    h("p", button("Try the example class", open, { "data-key": "example" })),
  );
}
