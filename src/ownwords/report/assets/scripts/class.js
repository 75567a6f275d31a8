// The class as a whole.
import { common, data, groups, leads, nearMisses, students } from "./data.js";
import { bullets, checkbox, h, paged, panel, put } from "./dom.js";
import { histogram } from "./histogram.js";
import { heldText } from "./passage.js";
import { caseList, pairList } from "./queue.js";
import { searchPhrase } from "./reader.js";
import { count, linked, named, number, several } from "./wording.js";

const MOST_MARKED = 2000;
let withNearMisses = false;

export const classView = () => h("div.class", h("h1", "The class"), likeness(), groupCards());

/** The histogram, and near misses on request. */
export function likeness() {
  const [chart, misses] = [h("div"), h("div.misses")];
  const draw = () => {
    const amongClass = (pairs) => pairs.filter((pair) => pair.b.role === "submission").slice(0, MOST_MARKED);
    const rows = [
      ["Leads", "lead", amongClass(leads)],
      ...(withNearMisses ? [["Near misses", "near", amongClass(nearMisses)]] : []),
    ];
    put(chart, data.histogram && histogram(data.histogram, rows));
    put(
      misses,
      withNearMisses && [
        h("h2", "Near misses"),
        h("p.lede", "These share something, and are not leads. Honest work on one task often does."),
        pairList(nearMisses),
      ],
    );
  };
  draw();
  const request = checkbox(`Show near misses (${number(nearMisses.length)})`, withNearMisses, (checked) => {
    withNearMisses = checked;
    draw();
  });
  return [
    panel("How alike the essays are", h("p.quiet", readingGuide()), chart, nearMisses.length > 0 && request),
    misses,
  ];
}

function readingGuide() {
  if (!data.histogram) return students.length < 2 ? "There is no classmate to compare with." : "There is no chart.";
  const hump = "Honest essays on one task share some phrases, so most pairs lie to the left.";
  if (data.histogram.threshold == null)
    return `${hump} These pairs do not show where that ends, so no threshold is drawn.`;
  return (
    `${hump} Beyond the threshold, a pair shares more than the rest of the class explains. ` +
    "A lead can lie below it, since one rare passage barely moves a whole essay’s figure." +
    (common.length ? " Text that many share raises the figures here, though it makes no lead." : "")
  );
}

function groupCards() {
  const cards = h("div.body");
  const card = ({ members, cases }) =>
    h(
      "section",
      h(
        "h3.members",
        several(
          members.map((party) => party.first),
          8,
        ),
      ),
      caseList(cases),
    );
  return groups.length > 0 && [h("h2", "Students whom several cases link"), cards, paged(cards, groups, card, 12)];
}

export function commonView() {
  const explanation =
    "This text was not supplied with the check, and makes no lead between those who hold it. It may be a prompt, a " +
    "textbook or a leaked answer. If it is a reading, add it as a source to see who credited it.";
  const section = ({ file, span, phrase, parties }) =>
    panel(
      `Held by ${number(parties.length)} of ${count(students.length, "student")}, in whole or in part`,
      h("p.quiet", "As ", named(file), " has it"),
      heldText({ file, spans: [span] }),
      phrase && h("p.phrase.screen-only", searchPhrase(phrase)),
      h(
        "details.fold.names",
        { open: common.length === 1 },
        h("summary", "Who holds it"),
        bullets(parties, (party) => linked(party.first), 60),
      ),
    );
  const list = h("div.body");
  const more = paged(list, common, section, 20);
  return h("div.class", h("header", h("h1", "Text that many share"), h("p.lede", explanation)), list, more);
}
