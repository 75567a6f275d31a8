// Finds the words of a passage that its counterpart lacks.
import { slice } from "./data.js";

// Chinese and Japanese go by characters.
const WORD =
  /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]|(?:(?![\p{sc=Han}\p{sc=Hira}\p{sc=Kana}])[\p{L}\p{N}\p{M}\p{Cf}'’])+/gu;
const NEARBY = [-2, -1, 1, 2];
const DISTINCTIVE = 5; // letters; a word this long that both hold is the same word, wherever it was moved

/** The spans of changed words on each side: { a: [[start, end]], b: [...] }. */
export function changes(pair, passage) {
  const swappedLetters = ["a", "b"].some((side) => hasLookAlikes(pair[side], passage[side]));
  // In a heavy rewording nearly every word differs.
  if (passage.excused || ["heavy", "translated"].includes(passage.kind) || swappedLetters) return { a: [], b: [] };
  const [a, b] = ["a", "b"].map((side) => wordsIn(pair[side], passage[side]));
  return { a: lacking(a, b), b: lacking(b, a) };
}

function hasLookAlikes(file, [start, end]) {
  return file.disguises.some(({ kind, span }) => kind === "look-alikes" && span[0] < end && span[1] > start);
}

export function wordsIn(file, [start, end]) {
  const text = slice(file, start, end);
  let [unit, point] = [0, start];
  const advance = (to) => {
    point += Array.from(text.slice(unit, to)).length;
    unit = to;
    return point;
  };
  return Array.from(text.matchAll(WORD), (match) => ({
    word: match[0]
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[\p{Cf}'’]/gu, ""),
    span: [advance(match.index), advance(match.index + match[0].length)],
  })).filter(({ word }) => word);
}

// A short word is kept if it also keeps a neighbour. Unlike a diff, this takes linear time and follows moved clauses.
function settings(words, index) {
  const { word } = words[index];
  if (word.length >= DISTINCTIVE) return [word];
  return NEARBY.map((step) => `${word} ${Math.sign(step)} ${words[index + step]?.word}`);
}

/** Changed words that follow each other make one span. */
function lacking(words, others) {
  const held = new Set(others.flatMap((_, index) => settings(others, index)));
  const changed = words.map((_, index) => !settings(words, index).some((one) => held.has(one)));
  const spans = [];
  for (const [index, { span }] of words.entries()) {
    if (changed[index]) spans.push([changed[index - 1] ? spans.pop()[0] : span[0], span[1]]);
  }
  return spans;
}
