// Draws a text with its passages highlighted, its changed words marked and its disguises revealed.
import { slice } from "./data.js";
import { h } from "./dom.js";
import { disguiseName } from "./wording.js";

const CLOSE = 200; // characters

/**
 * All that the page holds of a file. A highlight is { span, look, changed, tag }, and may overlap others;
 * its `elements` become the <mark>s that show it. One with no `look` only places its tag.
 */
export function essay(file, highlights) {
  const gap = () =>
    h("span.gap", file.role === "archive" ? "Only matched passages of archived work are shown" : "Text left out");
  const parts = [];
  let reached = 0;
  for (const [start, text] of file.excerpts) {
    if (start > reached) parts.push(gap());
    reached = start + Array.from(text).length;
    parts.push(marked(file, [start, reached], highlights));
  }
  return h("div.essay", parts, reached < file.length && gap());
}

export function marked(file, [start, end], highlights) {
  const ranges = [
    ...highlights.map((one) => (one.look ? { span: one.span, highlight: one } : { span: one.span, pin: one.tag })),
    ...highlights.flatMap(({ changed = [] }) => changed.map((span) => ({ span, changed: true }))),
    ...file.disguises.map((disguise) => ({ span: disguise.span, disguise })),
  ].filter(({ span }) => (span[0] === span[1] ? span[0] >= start && span[0] <= end : span[0] < end && span[1] > start));

  const nodes = [];
  let mark = null;
  let open = [];
  for (const { from, to, starting, covering } of stretches(ranges, start, end)) {
    const covered = covering.flatMap((range) => range.highlight ?? []);
    if (covered.length !== open.length || covered.some((one, index) => one !== open[index])) {
      open = covered;
      mark = open.length ? markFor(open) : null;
      nodes.push(
        starting.map((range) => range.highlight?.tag),
        mark,
      );
    }
    const content = [
      ...starting.flatMap((range) => range.pin ?? []),
      ...starting.filter((range) => range.disguise?.hidden).map((range) => revealed(range.disguise)),
    ];
    content.push(stretch(file, slice(file, from, to), covering));
    if (mark) mark.append(...content);
    else nodes.push(content);
  }
  return nodes;
}

/** Cuts from `start` to `end` wherever a range begins or ends. */
function* stretches(ranges, start, end) {
  const within = (offset) => Math.min(Math.max(offset, start), end);
  const cuts = [...new Set([start, end, ...ranges.flatMap(({ span }) => span.map(within))])].sort((x, y) => x - y);
  const waiting = ranges.toSorted((one, other) => other.span[0] - one.span[0]);
  let covering = [];
  for (const [index, from] of cuts.entries()) {
    const starting = [];
    while (waiting.length && waiting.at(-1).span[0] <= from) starting.push(waiting.pop());
    covering = [...covering, ...starting].filter(({ span }) => within(span[1]) > from);
    yield { from, to: cuts[index + 1] ?? end, starting, covering };
  }
}

function markFor(highlights) {
  const shown = highlights.find(({ look }) => look !== "excused") ?? highlights[0];
  const onclick = ({ target }) => !target.closest(".tag") && getSelection().isCollapsed && shown.choose?.();
  const mark = h(`mark.${shown.look}`, { onclick });
  for (const highlight of highlights) highlight.elements?.push(mark);
  return mark;
}

function stretch(file, text, covering) {
  const disguises = covering.flatMap((range) => range.disguise ?? []);
  const content = disguises.length ? exposed(file, text, disguises) : text;
  return covering.some((range) => range.changed) ? h("em.changed", content) : content;
}

function revealed(disguise) {
  return h("span.revealed", { "data-label": `${disguiseName(disguise)}: ` }, disguise.hidden);
}

/** Picks out the very characters that were tampered with. */
function exposed(file, text, disguises) {
  const odd = new RegExp(`(${disguises.map(({ kind }) => tampered(file, kind)).join("|")})`, "u");
  const mark = (part) =>
    h(part === " " ? "span.hidden-space" : /\p{DI}/u.test(part) ? "span.invisible" : "span.look-alike", part);
  const parts = text.split(odd).map((part, index) => (index % 2 ? mark(part) : part));
  return h("span.disguise", { title: disguises.map(disguiseName).join("; ") }, parts);
}

function tampered(file, kind) {
  if (kind === "hidden-spaces") return " ";
  if (kind !== "look-alikes") return "\\p{DI}";
  const letters = (script) => file.excerpts[0][1].match(script)?.length ?? 0;
  file.cyrillic ??= letters(/[бгджзийлпфцчшщыьэюя]/g) > letters(/[bdfglmnrtuvwz]/g); // those with no twin
  return file.cyrillic ? "\\p{sc=Latin}" : "[Ａ-ｚ]|(?!\\p{sc=Latin})\\p{L}";
}

/** A file's disguises as places to visit. Those of one kind that lie close are one: there may be one in every word. */
export function disguisedPlaces(file) {
  const places = [];
  const latest = new Map();
  for (const disguise of file.disguises.toSorted((one, other) => one.span[0] - other.span[0])) {
    const [label, [start, end]] = [disguiseName(disguise), disguise.span];
    const last = latest.get(label);
    if (last && start - last.span[1] <= CLOSE) last.span[1] = Math.max(last.span[1], end);
    else places.push(latest.set(label, { label, span: [start, end] }).get(label));
  }
  return places;
}
