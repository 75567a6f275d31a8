// Everyone in the class, a row each.
import { styleVerdict } from "./authorship.js";
import { collator, judged, students, styleOnly } from "./data.js";
import { h, paged, table } from "./dom.js";
import { findStudents } from "./search.js";
import { matchedFacts } from "./shares.js";
import { mainFile } from "./student.js";
import { count, fileName, inWords, linked, namedByFile, number, partyName } from "./wording.js";

let byName;

export function studentsView(query) {
  byName ??= students.toSorted((x, y) => collator.compare(partyName(x), partyName(y)));
  const found = findStudents(byName, query);
  const body = h("tbody");
  const more = paged(body, found, studentRow, 100);
  const headings = [
    "Student",
    ...(styleOnly ? [] : ["Words", "Matched", "Cases"]),
    ...(judged.length ? ["Writing style"] : []),
  ];
  return h(
    "div.students",
    h("h1", "Students"),
    h(
      "p.lede",
      { role: "status" },
      count(found.length, "student"),
      query.trim() && [" found for “", h("bdi", query), "”"],
    ),
    found.length > 0 && h("div.panel", table(headings, body), more),
  );
}

function figureCells({ files, cases }) {
  const compared = files.filter((file) => file.words != null);
  if (!compared.length) {
    return h(
      "td.warning",
      { colspan: 3 },
      files.some((file) => file.status === "read") ? "Not compared" : "Could not be read",
    );
  }
  const words = compared.reduce((sum, file) => sum + file.words, 0);
  const shares = matchedFacts(compared).map(([name, figure]) => h("div", h("span.kind", name), " ", figure));
  const cells = [number(words), shares, number(cases.length)];
  return cells.map((content) => h(cases.length ? "td.strong" : "td", content));
}

function handedIn({ files, first }) {
  if (files.length === 1) return !namedByFile(first) && first.path;
  return files.every((file) => file.question) ? count(files.length, "answer") : inWords(files.map(fileName), 4);
}

function studentRow(party) {
  const { files } = party;
  const reasons = files
    .filter((file) => file.reason)
    .map((file) => (files.length > 1 ? `${fileName(file)}: ` : "") + file.reason);
  const verdicts = new Set(files.flatMap((file) => file.authorship ?? []).map(styleVerdict));
  return h(
    "tr",
    h(
      "th",
      { scope: "row" },
      linked(mainFile(party)),
      files.some((file) => file.disguises.length) && [" ", h("span.badge.alert", "Disguised text")],
      [handedIn(party), ...reasons.slice(0, 3)].map((text) => text && h("span.why", h("bdi", text))),
    ),
    !styleOnly && figureCells(party),
    judged.length > 0 && h("td", [...verdicts].join("; ")),
  );
}
