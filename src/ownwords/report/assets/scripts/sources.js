// Everything that a student's texts match, as a similarity report lists it.
//
// A source is { key, name, file, remark, matches, excused }; it has no `file` if it is a passage that several hold.
// A match is { file, span, theirs, look, label, cited }.
import { isPassage, isWhole } from "./data.js";
import { otherIn, sideOf } from "./student.js";
import { count, describe, look, plainName } from "./wording.js";

export const isTheSource = (file, lead) => [lead.source, lead.case.source].includes(file);

const ofFile = (file, remark) => ({ key: file, file, name: plainName(file), remark });

/** Of several who hold a passage, the one that a lead happens to name is no more its source than the rest. */
function behind(pair, file) {
  const other = otherIn(pair, file);
  if (pair.own) return ofFile(other, "their own earlier work");
  if (other.role !== "submission") return ofFile(other);
  if (pair.permitted) return ofFile(other, "a partner");
  const shared = isPassage(pair.case);
  const source = shared ? pair.case.source : pair.source;
  if (source?.role === "submission") return ofFile(source, "a classmate, and the likely source");
  if (!shared) return ofFile(other, "a classmate; the texts do not show who wrote it first");
  const others = pair.case.parties.filter((party) => party.role === "submission").length - 1;
  return { key: pair.case, name: `A passage that is also in the work of ${count(others, "classmate")}` };
}

/** A classmate who copied from these texts is no source of them. */
export function sourcesOf(texts) {
  const sources = new Map();
  function add(source, list, match) {
    if (!sources.has(source.key)) sources.set(source.key, { ...source, matches: [], excused: [] });
    sources.get(source.key)[list].push(match);
  }
  for (const file of texts.filter(isWhole)) {
    const listed = file.pairs.filter((pair) => (pair.lead && !isTheSource(file, pair)) || pair.own || pair.permitted);
    for (const pair of [...listed, ...file.borrowed]) {
      const [source, other] = [behind(pair, file), otherIn(pair, file)];
      for (const passage of pair.passages) {
        const places = {
          span: passage[sideOf(pair, file)],
          theirs: source.file === other && passage[sideOf(pair, other)],
        };
        const match = { file, ...places, look: look(passage), label: describe(passage), cited: passage.cited };
        add(source, passage.excused ? "excused" : "matches", match);
      }
    }
    for (const { passage, spans } of file.common) {
      const name = `Text that ${count(passage.parties.length, "student")} in the class hold`;
      const source = {
        key: passage,
        name,
        remark: "some may hold only a part. It may be a prompt or a reading that the check was not given",
      };
      for (const span of spans) add(source, "matches", { file, span, look: "held", label: "Shared with many" });
    }
  }
  // Of two that match the same words, a supplied source comes before the class.
  const isFromTheClass = (source) => !source.file || source.file.role === "submission";
  return [...sources.values()].sort((one, other) => isFromTheClass(one) - isFromTheClass(other));
}
