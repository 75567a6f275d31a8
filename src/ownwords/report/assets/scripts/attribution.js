// Gives each matched word of a student's work to one source, so that nothing is counted twice.
import { wordsIn } from "./changes.js";
import { isWhole } from "./data.js";

/** The index of the first word that starts at `offset` or after. */
function wordAt(words, offset) {
  let [low, high] = [0, words.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (words[middle].span[0] < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

function wordsOf({ file, span }) {
  file.wordList ??= wordsIn(file, [0, file.length]);
  return file.wordList.slice(wordAt(file.wordList, span[0]), wordAt(file.wordList, span[1]));
}

export const lengthOf = (file) => (isWhole(file) ? wordsOf({ file, span: [0, file.length] }).length : file.words);

// Mirrors of one text differ by a word or two at a passage's edges.
const FEWEST_NEW = 0.1; // of what a source matches

/**
 * A source is { matches }, and a match { file, span }. The source that explains the most words takes them, then the
 * one that explains the most of the rest. One that adds next to nothing is a mirror of the one that took its words.
 * Returns, in that order, { source, words, mirrors, stretches }; a stretch is a match cut to the words that it took.
 */
export function attribute(sources) {
  const owners = new Map();
  const ranked = [];
  let waiting = sources.map((source) => {
    const all = [...new Set(source.matches.flatMap(wordsOf))];
    return { source, all, left: all };
  });
  while (waiting.length) {
    const best = waiting.reduce((one, other) => (other.left.length > one.left.length ? other : one));
    const original = best.left.length <= FEWEST_NEW * best.all.length && commonestOwner(best.all, owners);
    if (original) original.mirrors.push(best.source);
    else if (best.left.length) {
      const entry = { source: best.source, words: best.left.length, mirrors: [] };
      entry.stretches = best.source.matches.flatMap((match) => take(match, entry, owners));
      ranked.push(entry);
    }
    waiting = waiting.filter((one) => one !== best);
    for (const one of waiting) one.left = one.left.filter((word) => !owners.has(word));
  }
  return ranked;
}

function commonestOwner(words, owners) {
  const taken = Map.groupBy(
    words.flatMap((word) => owners.get(word) ?? []),
    (entry) => entry,
  );
  return [...taken.values()].sort((one, other) => other.length - one.length)[0]?.[0];
}

function take(match, entry, owners) {
  const stretches = [];
  let open = null;
  for (const word of wordsOf(match)) {
    if (owners.has(word)) open = null;
    else {
      owners.set(word, entry);
      if (open) open.span[1] = word.span[1];
      else stretches.push((open = { ...match, span: [...word.span] }));
    }
  }
  return stretches;
}
