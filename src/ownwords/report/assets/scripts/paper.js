// A document to print or pass on, with the choices that shape it beside it.
import { data, files } from "./data.js";
import { button, download, h, put } from "./dom.js";
import { fileName, plainName } from "./wording.js";

// An option or a command to type: advice for whoever ran the check, and not for a panel.
const ADVICE = /(^|\s)--[a-z]|`|pip install/;

/** `choices` is given a function that draws the document again. */
export function paperView(back, choices, content) {
  const article = h("article.case");
  const prepared = new Date().toLocaleDateString("en-GB", { dateStyle: "long" });
  const draw = () => put(article, h("p.quiet", `Prepared on ${prepared} with ownwords ${data.version}`), content());
  draw();
  const actions = h(
    "div.choices",
    button("Print", () => print()),
    button("Save as a file", () => savePaper(article)),
  );
  const side = h(
    "aside.screen-only",
    { "aria-label": "What it holds" },
    h("a", { href: back }, "← Back"),
    actions,
    choices(draw),
  );
  return h("div.paper", article, side);
}

export function withoutAdvice(text) {
  const sentences = text.replace(/ \(--[a-z-]+\)/g, "").split(/(?<=\.) (?=[A-Z`])/);
  return sentences.filter((sentence) => !ADVICE.test(sentence)).join(" ");
}

/** Makes a filter for the run's sentences, which drops those that name any student but these. */
export function discretion(parties) {
  const namesOf = (some) => some.flatMap((file) => [plainName(file), fileName(file), ...(file.names ?? [])]);
  const ours = new Set(namesOf(parties.flatMap((party) => party.files)));
  const names = namesOf(files.filter((file) => file.role !== "source")).filter((name) => !ours.has(name));
  const spaced = (text) => ` ${text.replace(/[^\p{L}\p{N}]+/gu, " ").trim()} `;
  // A number that names a student is not every such number in a sentence.
  const isNamed = (sentence, name) =>
    /\p{L}/u.test(name) && sentence.includes(name) && spaced(sentence).includes(spaced(name));
  return (sentences) => sentences.map(withoutAdvice).filter((one) => one && !names.some((name) => isNamed(one, name)));
}

export function methodSection(parties, sentences) {
  const discreet = discretion(parties);
  const listed = (some) =>
    h(
      "ul",
      some.map((sentence) => h("li", sentence)),
    );
  const [searched, unsearched] = [data.searched, data.not_searched].map(discreet);
  return [
    h("h2", "Method"),
    listed(sentences),
    searched.length > 0 && [h("h3", "Searched for"), listed(searched)],
    unsearched.length > 0 && [h("h3", "Not searched"), listed(unsearched)],
  ];
}

/** Only the document and the styles are saved: the findings, which hold the whole class, stay behind. */
function savePaper(article) {
  const title = article.querySelector("h1").textContent;
  const head = h(
    "head",
    h("meta", { charset: "utf-8" }),
    h("meta", {
      "http-equiv": "Content-Security-Policy",
      content: "default-src 'none'; style-src 'unsafe-inline'; img-src data:",
    }),
    document.querySelector("meta[name=viewport]").cloneNode(),
    h("title", title),
    document.querySelector("style").cloneNode(true),
  );
  const page = h("html", { lang: "en" }, head, h("body", h("main", article.cloneNode(true))));
  const stem = title.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").slice(0, 80);
  download(`${stem}.html`, "text/html", `<!doctype html>\n${page.outerHTML}\n`);
}
