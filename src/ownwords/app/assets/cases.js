// A report's cases, as links into it, and how far they are decided.
import { h } from "./dom.js";
import { count, listed } from "./words.js";

const STATUSES = {
  kept: ["kept", "Kept"],
  dismissed: ["plain", "Dismissed"],
  mixed: ["kept", "Partly kept"],
  undecided: ["alert", "To decide"],
};
const MOST_NAMED = 4;

export function caseList(cases, report, before = "") {
  const row = ({ link, names, status }) => {
    const [look, label] = STATUSES[status];
    const others = names.length - MOST_NAMED;
    const shown = others > 1 ? [...names.slice(0, MOST_NAMED), count(others, "other")] : names;
    const content = [h("span.name", before + listed(shown)), h(`span.badge.${look}`, label)];
    return h("li", h("a.entry", { href: report + link, "data-key": link }, content));
  };
  return cases.length > 0 && h("ul.links", cases.map(row));
}

/** Such as "2 kept, 1 dismissed and 1 to decide". */
export function decided(statuses) {
  const parts = Object.entries(STATUSES).map(([status, [, label]]) => {
    const some = statuses.filter((one) => one === status).length;
    return some && `${some} ${label.toLowerCase()}`;
  });
  return listed(parts.filter(Boolean));
}

/** Counted as the report counts them: a case is a pair, or everyone who holds one passage. */
export function leadCount({ leads, statuses }) {
  if (!leads) return "No leads";
  return statuses.length < leads ? `${count(statuses.length, "case")} (${count(leads, "lead")})` : count(leads, "lead");
}

/** What is no lead, and must not be missed for that. */
export function besides({ besides: { disguised, common, styles, reuse } }) {
  return [
    disguised && `${count(disguised, "file")} with hidden or disguised text`,
    common && `${count(common, "long passage")} that much of the class shares`,
    styles && `${count(styles, "text")} unlike the student’s other writing, in whole or in part`,
    reuse && `${count(reuse, "text")} repeating the student’s own work`,
  ].filter(Boolean);
}
