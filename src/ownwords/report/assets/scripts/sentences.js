// Passages as the rows of a table. In a rewording, each sentence stands beside the one that says the same.
import { changes } from "./changes.js";
import { slice } from "./data.js";
import { h } from "./dom.js";
import { marked } from "./essay.js";
import { look } from "./wording.js";

export const SIDES = ["a", "b"];
const CONTEXT = 80; // characters round a disguise

/** Whether most of what the two share is reworded, and has its sentences paired. */
export function readsBySentence(pair) {
  const rewrites = pair.passages.filter((one) => !one.excused && one.sentences.length && one.kind !== "light");
  return 2 * rewrites.reduce((sum, passage) => sum + passage.words, 0) > pair.words;
}

function trimmed(file, [start, end]) {
  const letters = Array.from(slice(file, start, end));
  const isText = (letter) => /\S/.test(letter);
  const hasWords = letters.some((letter) => /[\p{L}\p{N}]/u.test(letter));
  return hasWords && [start + letters.findIndex(isText), start + letters.findLastIndex(isText) + 1];
}

/** The stretches of one side that pair with nothing: by the sentence that follows each, and the last under null. */
function unpaired(file, whole, sentences) {
  const gaps = new Map();
  let reached = whole[0];
  for (const span of sentences.toSorted((one, other) => one[0] - other[0])) {
    if (span[0] > reached) gaps.set(span, trimmed(file, [reached, span[0]]));
    reached = Math.max(reached, span[1]);
  }
  return gaps.set(null, reached < whole[1] && trimmed(file, [reached, whole[1]]));
}

const cellOf = (content) => h("td", h("div.essay", content));

/** All of a passage's text, on both sides. `stop` is a reader's, if there is one. */
export function passageRows(pair, passage, { choose, elements } = {}) {
  function together(a, b) {
    const spans = { a, b };
    const changed = changes(pair, { ...passage, a, b });
    const highlight = (side) => ({ span: spans[side], look: look(passage), changed: changed[side], choose, elements });
    return h(
      `tr.paired.${look(passage)}`,
      SIDES.map((side) => cellOf(marked(pair[side], spans[side], [highlight(side)]))),
    );
  }
  if (!passage.sentences.length) return [together(passage.a, passage.b)];

  const gaps = SIDES.map((side, at) =>
    unpaired(
      pair[side],
      passage[side],
      passage.sentences.map((spans) => spans[at]),
    ),
  );
  function apart(following) {
    const spans = gaps.map((side, at) => side.get(following[at]));
    const text = (span, at) => cellOf(span && h("span.lone", marked(pair[SIDES[at]], span, [])));
    return spans.some(Boolean) && h("tr.unpaired", spans.map(text));
  }
  const inOrder = passage.sentences.toSorted((one, other) => one[0][0] - other[0][0]);
  const rows = [...inOrder.flatMap((spans) => [apart(spans), together(...spans)]), apart([null, null])];
  for (const row of rows) if (row) row.classList.add("sentence");
  return rows;
}

/** A disguised place with the words round it. */
export function inContext(file, [start, end]) {
  const before = Array.from(slice(file, Math.max(0, start - CONTEXT), start));
  const after = Array.from(slice(file, end, end + CONTEXT));
  const from = start - before.length + (start > CONTEXT ? before.indexOf(" ") + 1 : 0);
  const to = end + (end + CONTEXT < file.length ? Math.max(0, after.lastIndexOf(" ")) : after.length);
  return h("div.essay", from > 0 && "… ", marked(file, [from, to], []), to < file.length && " …");
}
