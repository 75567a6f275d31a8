// How the report names things.
import { h } from "./dom.js";

export const KINDS = {
  copy: "Same wording",
  light: "Lightly reworded",
  heavy: "Heavily reworded",
  translated: "Translated",
  data: "Same data",
};

// Each ends "Not counted: …".
const EXCUSES = {
  assignment: "assignment text",
  common: "wording common to the class",
  quotation: "marked as a quotation",
  references: "references",
  cited: "paraphrase with a citation",
  reading: "both drew on a supplied source",
  partners: "partners may share this",
  table: "a table",
  formula: "a formula",
  code: "code or a program’s output",
  address: "a web address",
  caption: "a caption",
  "front-matter": "a cover sheet, contents page or declaration",
};

export const DISGUISES = {
  "hidden-text": "Hidden text",
  "hidden-spaces": "Hidden letters in place of spaces",
  "hidden-quotes": "Hidden quotation marks",
  "look-alikes": "Look-alike letters",
  "zero-width": "Invisible characters inside words",
};

export const CAUTION =
  "This is evidence to weigh, not a verdict. Read the texts, and hear the students, before you decide.";

export function describe({ excused, excuse, kind, cited }) {
  if (excused) return `Not counted: ${EXCUSES[excuse]}`;
  return cited ? `${KINDS[kind]}, ${citedBut(kind)}` : KINDS[kind];
}

export const citedBut = (kind) => (kind === "copy" ? "cited but not quoted" : "cited but too close");

/** The class that colours and underlines a passage. */
export const look = (passage) => (passage.excused ? "excused" : passage.kind);

export const number = (value) => value.toLocaleString("en");
export const count = (value, noun, plural = `${noun}s`) => `${number(value)} ${value === 1 ? noun : plural}`;

/** Only nothing is 0%, and only everything 100%. */
export function percent(share) {
  if (share > 0 && share < 0.005) return "under 1%";
  return `${share < 1 ? Math.min(99, Math.round(100 * share)) : 100}%`;
}

export const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

/** Such as "A, B and C", or "A, B and 7 more". */
export function inWords(names, most = names.length) {
  const listed = names.length > most ? [...names.slice(0, most), `${number(names.length - most)} more`] : names;
  return [listed.slice(0, -1).join(", "), listed.at(-1)].filter(Boolean).join(" and ");
}

/** As the file or export gave it: converting time zones would change what a panel is shown. */
export const when = (iso) =>
  iso
    ?.replace(/T(\d\d:\d\d)(:[\d.]+)?/, " $1 ")
    .replace(/Z$|\+00:00$/, "UTC")
    .trim();

export const fileName = (file) => file.path.split("/").at(-1);
export const plainName = (file) => file.student || file.path;

export const partyName = (party) => plainName(party.first);

/** One of a student's files or answers, among the others. */
export const partName = (file) => file.question || fileName(file);

export const namedByFile = (file) => `/${file.path}`.endsWith(`/${plainName(file)}`);

/** Such as "page 4" or "pages 4–5, 9"; empty if the file has no pages. */
export function pagesOf(file, spans) {
  if (file.pages.length < 2 || !spans.length) return "";
  const pageAt = (offset) => file.pages.findLastIndex((start) => start <= offset) + 1;
  const runs = [];
  for (const [start, end] of spans.toSorted((one, other) => one[0] - other[0])) {
    const [first, last] = [pageAt(start), pageAt(Math.max(start, end - 1))];
    if (runs.length && first <= runs.at(-1)[1] + 1) runs.at(-1)[1] = Math.max(last, runs.at(-1)[1]);
    else runs.push([first, last]);
  }
  const listed = runs.map(([first, last]) => (first === last ? first : `${first}–${last}`)).join(", ");
  return `${/\D/.test(listed) ? "pages" : "page"} ${listed}`;
}

/** What a source says of itself. The address is text, not a link: the page asks nothing of the web. */
export function citation(file) {
  const { title, library, date, address } = file.role === "source" ? file.properties : {};
  return [title !== plainName(file) && title, library, date, address].filter(Boolean);
}

export const dotted = (parts) => parts.filter(Boolean).map((part, index) => [index > 0 && " · ", h("bdi", part)]);

export function origin(file) {
  if (file.role === "archive") return file.label ? `archive, ${file.label}` : "archive";
  return file.role === "source" ? "source" : "";
}

/** Isolated, so that a right-to-left name cannot reorder the words round it. */
export function named(file) {
  return [h("bdi", plainName(file)), origin(file) && h("span.origin", ` (${origin(file)})`)];
}

export function linked(file) {
  return file.role === "submission" ? h("a", { href: `#student/${file.index}` }, named(file)) : named(file);
}

export const both = (pair) => [named(pair.a), h("span.and", " and "), named(pair.b)];

export function several(members, most = 4) {
  const listed = members.slice(0, members.length > most + 1 ? most : undefined).map(named);
  if (listed.length < members.length) listed.push(`${number(members.length - most)} more`);
  return listed.map((name, index) => [index > 0 && (index < listed.length - 1 ? ", " : h("span.and", " and ")), name]);
}

export const disguiseName = ({ kind, how }) => DISGUISES[kind] + (how && kind !== "zero-width" ? ` (${how})` : "");

/** Such as "Look-alike letters (Cyrillic letters), in 12 places". */
export function disguiseSummary(file) {
  const tally = new Map();
  for (const label of file.disguises.map(disguiseName)) tally.set(label, (tally.get(label) ?? 0) + 1);
  return [...tally].map(([label, times]) => (times > 1 ? `${label}, in ${number(times)} places` : label));
}
