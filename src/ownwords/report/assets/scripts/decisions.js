// What the entries say of a case or a pair, and how a marker changes that.
//
// A subject is what is decided on: { parties, files, case }. A decision on a whole case lies over those on its
// single leads, and taking it back uncovers them.
import { isMine, ledger, write } from "./ledger.js";
import { asHolder, covers, isOnAPair, scopeOf } from "./scope.js";

export const STATUSES = { kept: "Kept", dismissed: "Dismissed" };
const UNDECIDED = "undecided"; // for one lead, over a decision on its whole case

export const caseSubject = (found) => ({
  parties: found.parties,
  files: found.holders.map((holder) => holder.file),
  case: found,
});
export const pairSubject = (pair) => ({ parties: pair.parties, files: [pair.a, pair.b], case: pair.case });

const indexes = new WeakMap();

/** The entries by case. Under `undefined` are those that bear on none. */
function entriesByCase() {
  if (!indexes.has(ledger.entries)) {
    const index = new Map();
    for (const entry of ledger.entries.filter(({ value }) => value)) {
      const { cases } = scopeOf(entry);
      for (const found of cases.length ? cases : [undefined]) index.set(found, [...(index.get(found) ?? []), entry]);
    }
    indexes.set(ledger.entries, index);
  }
  return indexes.get(ledger.entries);
}

export const caseless = () => entriesByCase().get(undefined) ?? [];

/** Every entry about two or more of the subject's parties, oldest first. */
export function entriesOn(subject) {
  const among = (entry) => subject.parties.filter((party) => scopeOf(entry).parties.has(party)).length > 1;
  return (entriesByCase().get(subject.case) ?? []).filter(among);
}

/** Each marker's last word on the whole subject. */
export function viewsOn(subject) {
  const covering = entriesOn(subject).filter((entry) => entry.field === "status" && covers(entry, subject.parties));
  const latest = new Map(covering.map((entry) => [isMine(entry) || entry.who || entry.by, entry]));
  return [...latest.values()].filter((entry) => Object.hasOwn(STATUSES, entry.value));
}

export const myStatus = (subject) => viewsOn(subject).find(isMine)?.value;

/** { statuses, open, disputed } over these pairs: `open` if some have no decision, `disputed` if markers differ. */
export function standingOf(pairs) {
  const each = pairs.map((pair) => new Set(viewsOn(pairSubject(pair)).map((entry) => entry.value)));
  return {
    statuses: Object.keys(STATUSES).filter((status) => each.some((views) => views.has(status))),
    open: each.some((views) => !views.size),
    disputed: each.some((views) => views.size > 1),
  };
}

/** Holders whom a decision on the whole case does not cover: they came, or their file changed, after it. */
export function newcomers(found) {
  const decided = entriesOn(caseSubject(found)).filter((entry) => entry.field === "status");
  const outside = found.parties.filter((party) => !decided.some((entry) => covers(entry, [party])));
  return decided.some((entry) => !isOnAPair(entry)) ? outside : [];
}

const isWithin = (entry, subject) => [...scopeOf(entry).parties].every((party) => subject.parties.includes(party));
const isExactly = (entry, subject) => isWithin(entry, subject) && covers(entry, subject.parties);

function record(subject, field, value, earlier) {
  const about = {
    holders: subject.files.map(asHolder),
    case: subject.case?.id ?? "",
    sketch: subject.case?.sketch ?? [],
  };
  return write({ ...about, field, value }, earlier);
}

/** Sets my status, or takes it back if it is that already. */
export function toggleStatus(subject, status) {
  const mine = entriesOn(subject).filter((entry) => entry.field === "status" && isMine(entry));
  const earlier = mine.filter((entry) => isExactly(entry, subject));
  const covered = mine.some((entry) => !earlier.includes(entry) && covers(entry, subject.parties));
  const takenBack = covered ? UNDECIDED : "";
  record(subject, "status", myStatus(subject) === status ? takenBack : status, earlier);
}

/** The note that I am editing. One on a whole case stays so when others join. */
export function myNote(subject) {
  const fits = (entry) => (isOnAPair(entry) ? isExactly(entry, subject) : isWithin(entry, subject));
  return entriesOn(subject).findLast((entry) => entry.field === "note" && isMine(entry) && fits(entry));
}

export const writeNote = (subject, text, earlier) => record(subject, "note", text, earlier ? [earlier] : []);

export function withdraw(entry) {
  const { holders, sketch, field } = entry;
  write({ holders, case: entry.case, sketch, field, value: "" }, [entry]);
}
