// Where a view stands in its list, with links to its neighbours.
import { cases, isPassage, nearMisses, partners, reuse } from "./data.js";
import { h } from "./dom.js";
import { number } from "./wording.js";

function place(list, item, name, [home, homeName], remark) {
  const index = list.indexOf(item);
  const step = (to, word) => to && h("a", { href: to.href }, word, list === cases && h("span.spare", " case"));
  return h(
    "nav.place",
    { "aria-label": "Before and after" },
    h("a", { href: home }, `← ${homeName}`),
    h("span", `${name} ${number(index + 1)} of ${number(list.length)}`, remark),
    h("span.onward", step(list[index - 1], "Previous"), step(list[index + 1], "Next")),
  );
}

export const placeOfCase = (found) => place(cases, found, "Case", ["#leads", "All cases"]);

export function placeOfPair(pair) {
  if (pair.own) return place(reuse, pair, "Own earlier work", ["#leads", "All cases"]);
  if (pair.permitted) return place(partners, pair, "Partners", ["#leads", "All cases"], ": not a lead");
  if (!pair.lead) return place(nearMisses, pair, "Near miss", ["#class", "Class"], ": not a lead");
  if (!isPassage(pair.case)) return placeOfCase(pair.case);
  const home = [pair.case.href, `All ${number(pair.case.parties.length)} in this case`];
  return place(pair.case.leads, pair, "Lead", home);
}
