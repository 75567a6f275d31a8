// The first screen.
import { likeness } from "./class.js";
import { collages, common, data, files, judged, leads, reuse, submissions } from "./data.js";
import { bullets, h, panel } from "./dom.js";
import { exportPanel } from "./export.js";
import { drawQueue } from "./queue.js";
import { both, count, disguiseSummary, linked, number, origin, several } from "./wording.js";

export function overview() {
  const others = otherFindings();
  if (!leads.length) {
    const explanation = "No pair of texts shares enough to be a lead. This covers only what was searched.";
    const main = [others.length > 0 && panel("Worth a look", bullets(others)), data.histogram && likeness()];
    if (!data.compared) return screen("Nothing was compared", "There is only one submission, and no source.", main);
    return screen(others.length ? "No leads" : "Nothing stands out", explanation, main);
  }
  const holder = drawQueue(h("div"));
  const also =
    others.length > 0 &&
    h("section.panel", fold(`Also worth a look (${number(others.length)})`, bullets(others, undefined, 4)));
  const explanation = "Strongest first. A lead is a reason to read two texts, not a verdict.";
  return screen(
    `${count(leads.length, "lead")} to look at`,
    explanation,
    holder,
    also,
    exportPanel(() => drawQueue(holder)),
  );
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

function coverage() {
  const read = submissions.filter((file) => file.status === "read").length;
  const unread = files.filter((file) => file.status !== "read");
  const partly = files.filter((file) => file.status === "read" && file.reason);
  const withReason = (file) => [
    h("bdi.path", file.path),
    origin(file) && ` (${origin(file)})`,
    h("span.why", file.reason),
  ];
  const tally = h("p.total", h("strong", number(read)), ` of ${count(submissions.length, "file")} read`);
  return h(
    "section.panel",
    h("div.checked", h("h2", "What was checked"), tally),
    fold(`Could not be read (${number(unread.length)})`, bullets(unread, withReason, 3), "warning"),
    fold(`Not checked in full (${number(partly.length)})`, bullets(partly, withReason, 3), "warning"),
    fold("Not searched", bullets(data.not_searched)),
    fold("Notes", bullets(data.notes)),
    fold("How it was searched", bullets(data.searched), "method"),
  );
}

/** On a phone these start closed, so that the first leads are on the first screen too. */
function fold(title, content, kind = "ordinary") {
  const open = matchMedia("(min-width: 60rem)").matches && (kind !== "method" || !leads.length);
  return content && h(`details.fold.${kind}`, { open }, h("summary", title), content);
}

function otherFindings() {
  const why = (...text) => h("span.why", text);
  const unlike = judged.filter((file) => file.authorship.queried);
  return [
    ...common.map(({ holders }, index) => [
      h("a", { href: `#common/${index}` }, `A passage that ${count(holders.length, "file")} share`),
      why("A prompt that was not supplied, or a leaked answer?"),
    ]),
    // A disguise in a lead has its badge in the queue.
    ...submissions
      .filter((file) => file.disguises.length && !file.pairs.some((pair) => pair.lead))
      .map((file) => [linked(file), why(`${disguiseSummary(file).join("; ")}. No match was found.`)]),
    ...collages.map((file) => [linked(file), why("Its parts match ", several(file.parts.map((part) => part.file)))]),
    ...reuse.map((pair) => [
      h("a", { href: pair.href }, both(pair)),
      why(`Matches their own earlier work: ${count(pair.words, "word")}`),
    ]),
    ...unlike.map((file) => [linked(file), why(file.authorship.reason)]),
  ];
}
