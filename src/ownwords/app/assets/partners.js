// Students who were allowed to work together.
import { acting, ask } from "./api.js";
import { searchBox } from "./course.js";
import { choice, dialog, field } from "./dialogs.js";
import { button, h, panel } from "./dom.js";
import { submissionsOf } from "./roster.js";
import { upload } from "./upload.js";
import { listed, matches, unseen } from "./words.js";

const SHARES = {
  everything: ["May share everything", "They wrote it together."],
  data: ["May share data and method", "Each writes their own prose, as lab partners do."],
};

export function partnersPanel(assignment, path) {
  const all = submissionsOf(assignment);
  if (all.length < 2) return null;
  const row = (team) => {
    const names = listed(all.filter(({ key }) => team.submissions.includes(key)).map(({ name }) => name));
    const onclick = acting(() => ask("PATCH", path, { remove_team: team }));
    return h(
      "li.between",
      h("span", names, h("span.why", SHARES[team.shares][0])),
      h("button.link", { onclick, "data-key": names }, "Remove", unseen(` ${names}`)),
    );
  };
  const { teams } = assignment;
  return panel(
    "Partners",
    teams.length ? h("ul.plain.scrolled", teams.map(row)) : h("p.quiet", "Students who were allowed to work together."),
    h(
      "div.actions",
      button("Name partners", () => namePartners(all, path), { "data-key": "partners" }),
      button("From a file", () => teamsFromFile(path), { "data-key": "teams" }),
    ),
  );
}

const chosen = (group) => [...group.querySelectorAll(":checked")].map((input) => input.value);

function sharesChoice() {
  const kinds = Object.entries(SHARES).map(([value, [label, hint]], at) =>
    choice(h("input", { type: "radio", name: "shares", value, checked: at === 0 }), label, hint),
  );
  return h("fieldset", h("legend", "What may they share?"), kinds);
}

function teamsFromFile(path) {
  const [input, what] = [h("input", { type: "file", required: true }), sharesChoice()];
  const hint = "A text file with one team on each line, or a spreadsheet with the columns “name” and “group”.";
  function submit() {
    const [file] = input.files;
    return upload(path, [{ name: file.name, file }], { kind: "teams", shares: chosen(what)[0] });
  }
  dialog({ title: "Partners from a file", content: [field("The file", input, hint), what], action: "Add", submit });
}

function namePartners(all, path) {
  const boxes = all.map(({ key, name }) => choice(h("input", { type: "checkbox", value: key }), name));
  const filter = (typed) => boxes.forEach((box) => (box.hidden = !matches(box.textContent, typed)));
  const who = h("fieldset", h("legend", "Who worked together?"), searchBox(filter), h("div.scrolled.people", boxes));
  const what = sharesChoice();
  function submit() {
    if (chosen(who).length < 2) throw new Error("Choose two students or more.");
    return ask("PATCH", path, { add_team: { submissions: chosen(who), shares: chosen(what)[0] } });
  }
  dialog({ title: "Name partners", content: [who, what], action: "Save", submit });
}
