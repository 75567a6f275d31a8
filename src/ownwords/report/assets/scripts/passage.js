// A case about one passage: the passage once, and everyone who holds it.
import { groupAnswers } from "./answers.js";
import { isQuiz } from "./data.js";
import { decisionForm } from "./decision-form.js";
import { caseSubject } from "./decisions.js";
import { h, live, paged, panel, put, table } from "./dom.js";
import { marked } from "./essay.js";
import { disguisePanel } from "./pair.js";
import { placeOfCase } from "./place.js";
import { pairList, passageTitle, shownHolder } from "./queue.js";
import { searchPhrase } from "./reader.js";
import { citation, count, dotted, linked, named, number, pagesOf, partName, plainName, when } from "./wording.js";

const FIRST_HOLDERS = 20;

export function heldText({ file, spans }) {
  const parts = spans.map((span, index) => [index > 0 && h("span.gap", "Text left out"), marked(file, span, [])]);
  return h("div.essay.held-text", parts);
}

function passagePanels(found) {
  const text = h("div");
  const show = (holder) => {
    const about = [...citation(holder.file), pagesOf(holder.file, holder.spans), count(holder.words, "word")];
    put(text, h("p.quiet", "As ", named(holder.file), " has it · ", dotted(about)), heldText(holder));
  };
  show(shownHolder(found));
  const phrase = found.leads.flatMap((lead) => lead.passages).find((passage) => passage.phrase)?.phrase;
  return [
    panel("The passage", text, phrase && h("p.phrase.screen-only", searchPhrase(phrase))),
    panel("Who holds it", holderTable(found, show)),
  ];
}

export function passageView(found) {
  return h(
    "div.desk.flowing",
    h("header", placeOfCase(found), h("h1", passageTitle(found)), h("p.lede", passageOrigin(found))),
    h(
      "div.body",
      isQuiz(found) ? panel("The answers that are alike", groupAnswers(found)) : passagePanels(found),
      h("h2", "Two at a time"),
      h("p.quiet", "Not every pair of holders need be listed. Being in more of these says nothing of who copied."),
      live(() => pairList(found.leads)),
    ),
    h(
      "aside",
      { "aria-label": "Evidence and decision" },
      decisionForm(caseSubject(found), `#case-file/${found.id}`),
      disguisePanel(...found.holders.map((holder) => holder.file)),
    ),
  );
}

export function passageOrigin({ source, leads, holders, parties }) {
  if (parties.filter((party) => party.role === "submission").length === 1) {
    return "Several texts hold this passage, and the student may have it from any of them.";
  }
  if (source?.role === "submission") return [named(source), " is most likely the source."];
  if (holders.every(({ file }) => file.role === "submission")) {
    return "The texts do not show who wrote this. They may all have it from elsewhere.";
  }
  const eachAlone = leads.every((lead) => lead.b.role !== "submission");
  return [
    source && [named(source), " is most likely the source. "],
    eachAlone ? "Each student may have found it alone." : "They need not have it from each other.",
  ];
}

function holderTable(found, show) {
  const time = ({ file }) => (file.role === "submission" ? Date.parse(file.submitted) || Number.MAX_SAFE_INTEGER : 0);
  const holders = found.holders.toSorted((one, other) => time(one) - time(other));
  const dated = holders.some(({ file }) => file.submitted);
  const row = (holder) => {
    const { file, words } = holder;
    const choice = { type: "radio", name: "holder", "aria-label": `Show as in ${plainName(file)}` };
    return h(
      "tr",
      h(
        "td.screen-only",
        h("input", { ...choice, checked: holder === shownHolder(found), onchange: () => show(holder) }),
      ),
      h(
        "th",
        { scope: "row" },
        linked(file),
        file === found.source && [" ", h("span.badge", "Likely source")],
        file.party.files.length > 1 && h("span.why", h("bdi", partName(file))),
      ),
      h("td.figure", number(words)),
      dated && h("td.figure", when(file.submitted) ?? "Not known"),
    );
  };
  const body = h("tbody");
  const more = paged(body, holders, row, 100, FIRST_HOLDERS);
  const element = table(["Show", "Holder", "Words of it", ...(dated ? ["Handed in"] : [])], body);
  element.classList.add("holders");
  element.querySelector("th").classList.add("screen-only");
  return [element, more];
}
