// The first screen.
import { likeness } from "./class.js";
import {
  borrowers,
  cases,
  collages,
  common,
  data,
  files,
  judged,
  pairs,
  partners,
  reuse,
  students,
  submissions,
} from "./data.js";
import { entryList } from "./decision-form.js";
import { caseless } from "./decisions.js";
import { bullets, h, live, panel } from "./dom.js";
import { exportPanel } from "./export.js";
import { queueView } from "./queue.js";
import { covers } from "./scope.js";
import { slightSources } from "./shares.js";
import { similarityLink } from "./student.js";
import { both, count, disguiseSummary, linked, named, number, origin, several } from "./wording.js";

export function overview() {
  const others = otherFindings();
  const { headline, explanation } = data.outcome;
  const alone = students.length === 1 && data.compared && similarityLink(students[0]);
  if (!cases.length) {
    const main = [
      alone,
      others.length > 0 && panel("Worth a look", bullets(others)),
      withNoCase(),
      data.histogram && likeness(),
    ];
    return screen(headline, explanation, main, null, exportPanel());
  }
  const also =
    others.length > 0 &&
    h("section.panel", fold(`Also worth a look (${number(others.length)})`, bullets(others, undefined, 4)));
  return screen(headline, explanation, [alone, queueView(), withNoCase()], also, exportPanel());
}

/** A headline and a list, beside what was and was not checked. */
export function screen(headline, explanation, main, also, last) {
  return h(
    "div.front",
    h("header", h("h1", headline), h("p.lede", explanation)),
    h("aside.coverage", { "aria-label": "About this check" }, coverage(), also),
    h("div.body", main),
    h("div.last", last),
  );
}

function withNoCase() {
  const explanation = "These texts are no lead in this check, or a file has changed or gone. Nothing was deleted.";
  return live(() => {
    const entries = caseless();
    const listed = pairs.filter((pair) => !pair.lead && entries.some((entry) => covers(entry, pair.parties)));
    const links = bullets(listed, (pair) => h("a", { href: pair.href }, "Read ", both(pair)));
    return entries.length > 0 && panel("Decisions with no case", h("p.quiet", explanation), entryList(entries), links);
  });
}

function coverage() {
  const unread = files.filter((file) => file.status !== "read");
  const partly = files.filter((file) => file.status === "read" && file.reason);
  const withReason = (file) => [
    h("bdi.path", file.path),
    origin(file) && ` (${origin(file)})`,
    h("span.why", file.reason),
  ];
  return h(
    "section.panel",
    h("div.checked", h("h2", "What was checked"), h("p.total", data.outcome.reading)),
    fold(`Could not be read (${number(unread.length)})`, bullets(unread, withReason, 3), "warning"),
    fold(`Not checked in full (${number(partly.length)})`, bullets(partly, withReason, 3), "warning"),
    fold("Not searched", bullets(data.not_searched)),
    fold("Notes", bullets(data.notes)),
    fold("How it was searched", bullets(data.searched), "method"),
  );
}

/** On a phone these start closed, so that the first cases are on the first screen too. */
function fold(title, content, kind = "ordinary") {
  const open = matchMedia("(min-width: 60rem)").matches && (kind !== "method" || !cases.length);
  return content && h(`details.fold.${kind}`, { open }, h("summary", title), content);
}

function otherFindings() {
  const why = (...text) => h("span.why", text);
  const unlike = judged.filter((file) => file.authorship.queried);
  const holders = count(new Set(common.flatMap((passage) => passage.parties)).size, "student");
  const widespread =
    common.length > 1 ? `${common.length} passages among ${holders}` : `A passage that ${holders} share`;
  return [
    common.length > 0 && [
      h("a", { href: "#common" }, widespread),
      why("A prompt or reading that was not supplied, or a leaked answer?"),
    ],
    // A disguise in a lead has its badge in the queue.
    ...submissions
      .filter((file) => file.disguises.length && !file.pairs.some((pair) => pair.lead))
      .map((file) => [linked(file), why(`${disguiseSummary(file).join("; ")}.`)]),
    ...collages.map((file) => [linked(file), why("Its parts match ", several(file.parts.map((part) => part.file)))]),
    ...borrowers.map((file) => [
      h("a", { href: `#similarity/${file.index}` }, named(file)),
      why(`Short matches with ${slightSources([file])}, each too slight for a lead`),
    ]),
    ...reuse.map((pair) => [
      h("a", { href: pair.href }, both(pair)),
      why(`Matches their own earlier work: ${count(pair.words, "word")}`),
    ]),
    ...partners.map((pair) => [
      h("a", { href: pair.href }, both(pair)),
      why(`Partners, who share ${count(pair.words, "word")}`),
    ]),
    ...unlike.map((file) => [linked(file), why(file.authorship.reason)]),
  ].filter(Boolean);
}
