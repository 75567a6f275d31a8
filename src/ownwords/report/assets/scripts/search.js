// Finds students by a name as anyone might type it.
import { plainName } from "./wording.js";

// Letters that have no accent to take off.
const PLAIN_LETTERS = { ł: "l", ø: "o", đ: "d", ð: "d", ħ: "h", ı: "i", ß: "ss", æ: "ae", œ: "oe", þ: "th", ς: "σ" };
// As they are written where a keyboard lacks them.
const SPELT_OUT = { ä: "ae", ö: "oe", ü: "ue", ø: "oe", å: "aa" };

function termsOf(text) {
  const plain = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}'’‘`´ʻʼ]/gu, "");
  return plain.replace(/[^\0-~]/g, (letter) => PLAIN_LETTERS[letter] ?? letter).match(/[\p{L}\p{N}]+/gu) ?? [];
}

const speltOut = (text) =>
  text
    .normalize("NFC")
    .toLowerCase()
    .replace(/[äöüøå]/g, (letter) => SPELT_OUT[letter]);

function searchable(party) {
  const names = party.files.flatMap((file) => [plainName(file), ...(file.names ?? [])]);
  const words = [...new Set(names.flatMap((name) => [name, speltOut(name)]))].map(termsOf);
  // Run together, so that "smithjones" finds Smith-Jones and "o brien" finds O'Brien.
  const joined = words.map((name) => name.join("")).join(" ");
  const paths = party.files.map((file) => termsOf(file.path).join("")).join(" ");
  return { words: words.flat(), joined, paths };
}

/** Whole names first, then beginnings and parts of names, and those found only by a path last. */
export function findStudents(parties, query) {
  const terms = termsOf(query);
  if (!terms.length) return query.trim() ? [] : parties;
  const tests = [
    (term, { words }) => words.includes(term),
    (term, { words }) => words.some((word) => word.startsWith(term)),
    (term, { joined }) => joined.includes(term),
    (term, { joined, paths }) => joined.includes(term) || paths.includes(term),
  ];
  const ranks = tests.map(() => []);
  for (const party of parties) {
    party.searchable ??= searchable(party);
    const holds = (test) =>
      terms.every((term) => test(term, party.searchable)) || test(terms.join(""), party.searchable);
    ranks[tests.findIndex(holds)]?.push(party);
  }
  return ranks.flat();
}
