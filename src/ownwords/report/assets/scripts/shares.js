// How much of a student's work is also somewhere else.
import { count, percent } from "./wording.js";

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
  return [...figures, ["Short matches", slightSources(files)]].filter(([, figure]) => figure);
}
