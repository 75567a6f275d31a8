// How much of a student's work is also somewhere else.
import { likenessesOf } from "./sheet.js";
import { count, number, percent } from "./wording.js";

const SHARES = {
  matched: "In leads",
  common: "Shared with many",
  reused: "Their own earlier work",
  partners: "Shared with a partner",
};

/** Such as "3 sources", for those that these files match too slightly for a lead. */
export function slightSources(files) {
  const isLead = ({ a, b }) => a.pairs.some((pair) => pair.lead && pair.b === b);
  const slight = files.flatMap((file) => file.borrowed).filter((pair) => pair.words > 0 && !isLead(pair));
  return slight.length > 0 && count(new Set(slight.map((pair) => pair.b)).size, "source");
}

/** [name, figure] for each way in which these compared files match something. Empty if there is none. */
export function sharesOf(files) {
  const words = files.reduce((sum, file) => sum + file.words, 0) || 1;
  const share = (kind) => files.reduce((sum, file) => sum + file.words * (file.shares[kind] ?? 0), 0) / words;
  const figures = Object.entries(SHARES).map(([kind, name]) => [name, share(kind) > 0 && percent(share(kind))]);
  const others = [
    ["Like answers in leads", likeQuestions(files)],
    ["Short matches", slightSources(files)],
  ];
  return [...figures, ...others].filter(([, figure]) => figure);
}

/** A lead in a quiz may rest on answers that are too short for a passage. */
function likeQuestions(files) {
  const theirs = likenessesOf(files[0].party).filter(({ own }) => files.includes(own));
  return theirs.length > 0 && number(new Set(theirs.map(({ row }) => row.question)).size);
}

/** The same to show. A file that was not compared has none: a zero would clear it. */
export function matchedFacts(files) {
  const compared = files.filter((file) => file.words != null);
  if (!compared.length) return [];
  const shares = sharesOf(compared);
  return shares.length ? shares : [[SHARES.matched, "0%"]];
}
