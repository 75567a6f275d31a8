// One student's answers to a quiz, all on one page.
import { likenessBadge, rareAnswer } from "./answers.js";
import { isWhole } from "./data.js";
import { h, panel } from "./dom.js";
import { marked } from "./essay.js";
import { named } from "./wording.js";

export const isSheet = ({ files }) => files.length > 1 && files.every((file) => file.question);

/** { lead, row, own, other } for each answer of this student's that is like the other's in a lead. */
export function likenessesOf(party) {
  const leads = party.cases.flatMap((found) => found.leads).filter((lead) => lead.parties.includes(party));
  // Each lead of two students has all their answers.
  const oneEach = new Map(leads.map((lead) => [lead.parties.find((other) => other !== party), lead]));
  return [...oneEach.values()].flatMap((lead) =>
    lead.answers
      .filter((row) => row.alike)
      .map((row) => {
        const [own, other] = row.a.file.party === party ? [row.a, row.b] : [row.b, row.a];
        return { lead, row, own: own.file, other: other.file };
      }),
  );
}

/** `stopsIn` gives the passages to highlight in an answer. */
export function sheetPanel(party, stopsIn) {
  const likenesses = Map.groupBy(likenessesOf(party), ({ own }) => own);
  const likeness = ({ lead, row, other }) =>
    h("p.why", h("a", { href: lead.href }, named(other)), " ", likenessBadge(row));
  const answer = (file) => {
    const highlights = [
      ...stopsIn(file).map(({ look, places }) => ({ look, span: places[0].span })),
      ...(likenesses.get(file) ?? []).flatMap(({ row }) => rareAnswer(row, [0, file.length])),
    ];
    return h(
      "section.answer",
      h("h3", h("bdi", file.question)),
      h("div.essay", marked(file, [0, file.length], highlights)),
      file.reason && h("p.warning", file.reason),
      likenesses.get(file)?.map(likeness),
    );
  };
  const shown = party.files.filter((file) => isWhole(file) || file.reason);
  return shown.length > 0 && panel("Their answers", shown.map(answer));
}
