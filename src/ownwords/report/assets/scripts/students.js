// Everyone in the class, and the search by name.
import { styleVerdict } from "./authorship.js";
import { judged, styleOnly, submissions } from "./data.js";
import { h, paged, table } from "./dom.js";
import { count, linked, namedByFile, number, percent, plainName } from "./wording.js";

/** So that "zoe" finds Zoë. */
const searchable = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

const collator = new Intl.Collator(undefined, { numeric: true });
let byName;

export function studentsView(query) {
  const terms = searchable(query)
    .split(/[\s,]+/)
    .filter(Boolean);
  byName ??= submissions.toSorted((x, y) => collator.compare(plainName(x), plainName(y)));
  const found = byName.filter((file) => {
    return terms.every((term) => (file.searchable ??= searchable(`${file.student} ${file.path}`)).includes(term));
  });
  const body = h("tbody");
  const more = paged(body, found, studentRow, 100);
  const headings = [
    "Student",
    ...(styleOnly ? [] : ["Words", "Matched", "Leads"]),
    ...(judged.length ? ["Writing style"] : []),
  ];
  return h(
    "div.students",
    h("h1", "Students"),
    h(
      "p.lede",
      { role: "status" },
      count(found.length, "file"),
      terms.length > 0 && [" found for “", h("bdi", query), "”"],
    ),
    found.length > 0 && h("div.panel", table(headings, body), more),
  );
}

function studentRow(file) {
  const leadCount = file.pairs.filter((pair) => pair.lead).length;
  const figures =
    file.words == null
      ? h("td.warning", { colspan: 3 }, file.status === "read" ? "Not compared" : "Could not be read")
      : [number(file.words), percent(file.matched ?? 0), number(leadCount)].map((text) =>
          h(leadCount ? "td.strong" : "td", text),
        );
  return h(
    "tr",
    h(
      "th",
      { scope: "row" },
      linked(file),
      file.disguises.length > 0 && [" ", h("span.badge.alert", "Disguised text")],
      !namedByFile(file) && h("span.why", h("bdi", file.path)),
      file.reason && h("span.why", file.reason),
    ),
    !styleOnly && figures,
    judged.length > 0 && h("td", file.authorship && styleVerdict(file.authorship)),
  );
}
