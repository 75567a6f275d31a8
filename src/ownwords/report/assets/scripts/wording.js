// How the report names things.
import { h } from "./dom.js";

export const KINDS = {
  copy: "Same wording",
  light: "Lightly reworded",
  heavy: "Heavily reworded",
  translated: "Translated",
};

const EXCUSES = {
  assignment: "assignment text",
  common: "wording common to the class",
  quotation: "marked as a quotation",
  references: "reference list",
  cited: "paraphrase with a citation",
  reading: "both drew on a supplied source",
};

export const DISGUISES = {
  "hidden-text": "Hidden text",
  "hidden-spaces": "Hidden letters in place of spaces",
  "hidden-quotes": "Hidden quotation marks",
  "look-alikes": "Look-alike letters",
  "zero-width": "Invisible characters inside words",
};

export const CAUTION =
  "This is evidence to weigh, not a verdict. Read both texts, and hear the students, before you decide.";

export function describe(passage) {
  if (passage.excused) return `Excused: ${EXCUSES[passage.excuse]}`;
  return KINDS[passage.kind] + (passage.cited ? ", cited but not quoted" : "");
}

/** The class that colours and underlines a passage. */
export const look = (passage) => (passage.excused ? "excused" : passage.kind);

export const number = (value) => value.toLocaleString("en");
export const count = (value, noun, plural = `${noun}s`) => `${number(value)} ${value === 1 ? noun : plural}`;
export const percent = (share) => (share > 0 && share < 0.005 ? "under 1%" : `${Math.round(100 * share)}%`);

/** As the file or export gave it: converting time zones would change what a panel is shown. */
export const when = (iso) =>
  iso
    ?.replace(/T(\d\d:\d\d)(:[\d.]+)?/, " $1 ")
    .replace(/Z$|\+00:00$/, "UTC")
    .trim();

export const fileName = (file) => file.path.split("/").at(-1);
export const plainName = (file) => file.student || file.path;

export const namedByFile = (file) => `/${file.path}`.endsWith(`/${plainName(file)}`);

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
  const listed = members.slice(0, most).map((file, index) => [index > 0 && ", ", named(file)]);
  return [listed, members.length > most && ` and ${number(members.length - most)} more`];
}

export const disguiseName = ({ kind, how }) => DISGUISES[kind] + (how && kind !== "zero-width" ? ` (${how})` : "");

/** Such as "Look-alike letters (Cyrillic letters), in 12 places". */
export function disguiseSummary(file) {
  const tally = new Map();
  for (const label of file.disguises.map(disguiseName)) tally.set(label, (tally.get(label) ?? 0) + 1);
  return [...tally].map(([label, times]) => (times > 1 ? `${label}, in ${number(times)} places` : label));
}
