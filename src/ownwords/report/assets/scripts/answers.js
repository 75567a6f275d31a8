// Students' answers to a quiz, question by question.
import { slice } from "./data.js";
import { h, table } from "./dom.js";
import { marked } from "./essay.js";
import { count, look, named, number, several } from "./wording.js";

export function answersSummary({ answers }) {
  const alike = answers.filter((row) => row.alike);
  const theirs = alike.filter((row) => !row.others).length;
  const only = theirs > 0 ? ` On ${number(theirs)}, nobody else gave such an answer.` : "";
  return `Alike on ${number(alike.length)} of the ${count(answers.length, "question")} that both answered.${only}`;
}

export function likenessBadge({ alike, others }) {
  if (!alike) return h("span.quiet", "Not alike");
  if (!others) return h("span.badge.copy", "Alike, and nobody else gave it");
  return h("span.badge", `Alike, but ${count(others, "other student")} gave the like`);
}

/** A lead holds the passages of few answers, so the others that nobody else gave are highlighted whole. */
export const rareAnswer = (row, span) => (row.others ? [] : [{ span, look: "copy" }]);

function answerCell(row, side) {
  const [{ file, span }, other] = [row[side], row[side === "a" ? "b" : "a"].file];
  const found = file.pairs
    .filter((pair) => pair.a === other || pair.b === other)
    .flatMap((pair) => pair.passages.map((one) => ({ span: one[pair.a === file ? "a" : "b"], look: look(one) })));
  return h("td", h("div.essay", marked(file, span, row.alike ? [...found, ...rareAnswer(row, span)] : found)));
}

export function answersTable(pair) {
  const question = (row) =>
    h(
      row.alike ? "tbody" : "tbody.unlike",
      h("tr", h("th", { colspan: 2, scope: "rowgroup" }, h("bdi", row.question), " ", likenessBadge(row))),
      h("tr", answerCell(row, "a"), answerCell(row, "b")),
    );
  const element = table([named(pair.a), named(pair.b)], pair.answers.map(question));
  element.classList.add("side-by-side");
  return element;
}

/** By question, the rows in which two of a case's students are alike. */
export function likeAnswers({ leads }) {
  const alike = leads.flatMap((lead) => lead.answers).filter((row) => row.alike);
  return Map.groupBy(alike, (row) => row.question);
}

/** Each question once, and under it each wording with those who gave it. */
export function groupAnswers(found) {
  const question = ([title, rows]) => {
    const answers = new Map(rows.flatMap((row) => [row.a, row.b]).map((answer) => [answer.file.party, answer]));
    const wordings = Map.groupBy(answers.values(), ({ file, span }) => slice(file, ...span).trim());
    const most = 2 + rows.reduce((others, row) => Math.max(others, row.others), 0);
    const remark = most > answers.size && h("span.badge", `At least ${count(most, "student")} gave the like`);
    const wording = (same) =>
      h(
        "tr",
        h(
          "td",
          several(
            same.map(({ file }) => file),
            8,
          ),
        ),
        h("td", h("div.essay", marked(same[0].file, same[0].span, []))),
      );
    return h(
      "tbody",
      h("tr", h("th", { colspan: 2, scope: "rowgroup" }, h("bdi", title), " ", remark)),
      [...wordings.values()].map(wording),
    );
  };
  const element = table(["Who", "Answer"], [...likeAnswers(found)].map(question));
  element.classList.add("side-by-side");
  return element;
}
