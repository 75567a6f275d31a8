// Who was recognised and what cannot be read, with the teacher's corrections.
import { acting, ask } from "./api.js";
import { searchBox } from "./course.js";
import { choice, dialog, field, textInput } from "./dialogs.js";
import { button, h, paged, put, table } from "./dom.js";
import { dropZone } from "./drop.js";
import { SUBMISSIONS_HINT } from "./home.js";
import { upload } from "./upload.js";
import { count, fileName, matches, unseen } from "./words.js";

const FEW = 5; // files of one student that are listed one by one
// What was typed and how far the list was opened outlast a redraw.
let memory = {};

/** [{ key, name, files }], in the order of the names. */
export function submissionsOf({ files }) {
  const grouped = groupBy(
    files.filter((file) => file.kind === "submissions"),
    (file) => file.owner.submission,
  );
  const all = [...grouped].map(([key, files]) => ({ key, name: files[0].owner.student, files }));
  return all.sort((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }));
}

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) (groups.get(keyOf(item)) ?? groups.set(keyOf(item), []).get(keyOf(item))).push(item);
  return groups;
}

export function rosterPanel(assignment, path) {
  if (memory.path !== path) memory = { path, typed: "", column: "", rows: 0 };
  const all = submissionsOf(assignment);
  const zone = dropZone({
    key: "submissions",
    title: all.length ? "Drop more or late work here" : "Drop the students’ work here",
    hint: all.length ? "A new download of the whole class is fine: nothing is added twice." : SUBMISSIONS_HINT,
    take: (files) => upload(path, files, { kind: "submissions", text_column: memory.column }),
    size: all.length ? "wide" : "large",
    main: true,
  });
  if (!all.length) return [zone, moreOptions(assignment, path)];
  const holder = h("div");
  function show(typed) {
    memory.typed = typed;
    const troubled = ({ files }) => files.some((file) => !file.readable);
    const found = all.filter(({ name }) => matches(name, typed)).sort((one, other) => troubled(other) - troubled(one));
    const body = h("tbody");
    const row = (submission, index) => {
      memory.rows = Math.max(memory.rows, index + 1);
      return studentRow(submission, assignment, path);
    };
    const more = paged(body, found, row, 100, Math.max(memory.rows, 40));
    put(holder, table(["Student", "Files", unseen("Corrections")], body), more);
  }
  show(memory.typed);
  const { students, unreadable } = assignment;
  const fault = unreadable > 0 && h("span.badge.light", `${count(unreadable, "file")} cannot be read`);
  return h(
    "section.panel.roster",
    h("div.between", h("h2", count(students, "student"), " ", fault), all.length > 15 && searchBox(show, memory.typed)),
    h("p.quiet", "Files under one name are one student’s, and are never held against each other."),
    folderOffer(all, path),
    zone,
    holder,
    moreOptions(assignment, path),
  );
}

function studentRow({ name, files }, assignment, path) {
  const out = files.every((file) => file.left_out);
  const toggle = acting(() => ask("PATCH", path, { left_out: Object.fromEntries(files.map(({ id }) => [id, !out])) }));
  const action = (label, onclick, key) =>
    h("button.link", { type: "button", onclick, "data-key": `${files[0].id} ${key}` }, label, unseen(` ${name}`));
  const words = files.reduce((sum, file) => sum + file.words, 0);
  const many = h("li", `${count(files.length, "file or answer", "files or answers")} `, size(words));
  const shown = files.length > FEW ? [many, files.filter((file) => !file.readable).map(fileLine)] : files.map(fileLine);
  return h(
    out ? "tr.out" : "tr",
    h("th", { scope: "row" }, h("bdi", name)),
    h("td", h("ul.files", shown)),
    h(
      "td.corrections",
      action("Edit", () => correct(name, files, assignment, path), "correct"),
      action(out ? "Put back" : "Leave out", toggle, "toggle"),
    ),
  );
}

const size = (words) => h("span.quiet.size", count(words, "word"));

export function fileLine({ path, readable, reason, words, left_out }) {
  return h(
    "li",
    h("bdi", { title: path }, fileName(path)),
    " ",
    left_out ? h("span.badge", "Left out") : readable ? size(words) : h("span.badge.light", "Cannot be read"),
    reason && !left_out && h(readable ? "span.why" : "span.why.warning", reason),
  );
}

function correct(name, files, { known }, path) {
  const nameInput = () => textInput(name, { list: "known", maxlength: 120 });
  const whole = nameInput();
  const parts = files.map((file) => ({
    file,
    owner: files.length > 1 ? nameInput() : whole,
    out: h("input", { type: "checkbox", checked: file.left_out }),
  }));
  whole.addEventListener("input", () => parts.forEach(({ owner }) => owner !== whole && (owner.value = whole.value)));
  const each = ({ file, owner, out }) => h("li", field(file.path, owner), choice(out, "Leave this file out"));
  const hint = "Use the same name all term. For group work, put a semicolon between the names.";
  const content = [
    files.length === 1 && h("p.path", files[0].path),
    field("Student", whole, hint),
    h("datalist", { id: "known" }, known.map((value) => h("option", { value }))),
    files.length > 1 && h("details", h("summary", "Change a single file"), h("ul.plain.scrolled", parts.map(each))),
  ];
  const submit = () => {
    const moved = parts.filter(({ owner }) => owner.value !== name);
    return ask("PATCH", path, {
      owners: Object.fromEntries(moved.map(({ file, owner }) => [file.id, owner.value])),
      left_out: Object.fromEntries(parts.map(({ file, out }) => [file.id, out.checked])),
    });
  };
  dialog({ title: "Whose work is this?", content, action: "Save", submit });
}

/** Where nothing names the students and their files lie in many small folders, those are probably theirs. */
function folderOffer(all, path) {
  const unnamed = all.flatMap(({ files }) => files).filter(({ owner }) => !owner.names.length);
  const folders = unnamed.map((file) => file.path.split("/").slice(0, -1));
  const level = folders[0]?.findIndex((name, at) => folders.some((other) => other[at] !== name));
  const inside = unnamed.map((file, at) => [file.id, folders[at][level]?.replace(/\.zip$/i, "")]).filter(([, name]) => name);
  const names = new Set(inside.map(([, name]) => name));
  if (names.size < 2 || inside.length > FEW * names.size) return null;
  const agree = acting(() => ask("PATCH", path, { owners: Object.fromEntries(inside) }));
  return h(
    "div.caution.between",
    h("p", `These files lie in ${count(names.size, "folder")}, such as “${inside[0][1]}”. Is each folder one student’s?`),
    button("Yes, name them by folder", agree, { "data-key": "by folder" }),
  );
}

function moreOptions(assignment, path) {
  const column = textInput(memory.column, { required: false, oninput: () => (memory.column = column.value.trim()) });
  column.dataset.key = "column";
  const hint = "As a rule, ownwords finds the answers itself. This applies to the next table that you add.";
  return h(
    "details.options",
    { "data-key": "options" },
    h("summary", "More options"),
    field("The column of a table that holds the answers", column, hint),
    sourceList(assignment, "submissions", path),
  );
}

/** What was dropped, by its top folder or zip. Checked work can only be left out: erasing it is a step of its own. */
export function sourceList({ files, checked }, kind, path) {
  const drops = groupBy(
    files.filter((file) => file.kind === kind),
    (file) => file.path.split("/")[0],
  );
  const row = ([name, some]) => {
    const leaving = checked && kind === "submissions";
    const onclick = acting(() =>
      leaving
        ? ask("PATCH", path, { left_out: Object.fromEntries(some.map(({ id }) => [id, true])) })
        : ask("DELETE", `${path}/files`, some.map(({ id }) => id)),
    );
    const whole = h("li", h("bdi", name), " ", h("span.quiet.size", count(some.length, "file")));
    const faulty = kind === "submissions" ? [] : some.filter((file) => !file.readable);
    const lines = some.length === 1 ? fileLine(some[0]) : [whole, faulty.map(fileLine)];
    const label = [leaving ? "Leave out" : "Remove", unseen(` all of ${name}`)];
    return h("li.between", h("ul.files", lines), h("button.link", { onclick, "data-key": `${kind} ${name}` }, label));
  };
  return drops.size > 0 && h("ul.plain.scrolled", [...drops].map(row));
}
