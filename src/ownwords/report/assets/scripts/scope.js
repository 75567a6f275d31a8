// Whom a decision is about in this report, and which of its cases it bears on. saved.py does the same for a host.
import { files } from "./data.js";
import { plainName } from "./wording.js";

const ALIKE = 0.25; // of a case's sketch

const byDigest = new Map();
for (const file of files.filter((one) => one.identity)) {
  const { text, bytes, first_format } = file.identity;
  for (const digest of [text, bytes, ...first_format.map((id) => id.slice(0, 12))]) {
    if (!byDigest.has(digest)) byDigest.set(digest, []);
    byDigest.get(digest).push(file);
  }
}

export const filesWith = (digest) => byDigest.get(digest) ?? [];

export function asHolder(file) {
  const { text, bytes, owner } = file.identity;
  return { name: plainName(file), text, bytes, owner };
}

/** Each holder's file: the same owner's, or else one with its content that no other holder accounts for. */
function holdersFiles({ holders }) {
  const owners = new Set(holders.map((holder) => holder.owner));
  const found = [];
  for (const holder of holders) {
    const same = byDigest.get(holder.text) ?? filesWith(holder.bytes);
    const owned = same.find((file) => file.identity.owner === holder.owner);
    const renamed = () => same.find((file) => !owners.has(file.identity.owner) && !found.includes(file));
    const twins = () => holders.filter((other) => other.text === holder.text).length;
    found.push(owned ?? (same.length <= twins() ? renamed() : undefined));
  }
  return found;
}

const scopes = new WeakMap();

/** The entry's `parties` that are here, the names of those `absent` or changed, and the `cases` that it bears on. */
export function scopeOf(entry) {
  if (!scopes.has(entry)) {
    const found = holdersFiles(entry);
    const parties = new Set(found.filter(Boolean).map((file) => file.party));
    const present = new Set(entry.holders.filter((_, at) => found[at]).map((holder) => holder.owner));
    const absent = new Map(
      entry.holders.filter(({ owner }) => !present.has(owner)).map((one) => [one.owner, one.name]),
    );
    scopes.set(entry, { parties, absent: [...absent.values()], cases: casesOf(entry, parties) });
  }
  return scopes.get(entry);
}

export const isOnAPair = (entry) => new Set(entry.holders.map((holder) => holder.owner)).size <= 2;
export const covers = (entry, parties) => parties.every((party) => scopeOf(entry).parties.has(party));

function casesOf(entry, parties) {
  const candidates = [...new Set([...parties].flatMap((party) => party.cases))];
  const shared = candidates.filter((found) => found.parties.filter((party) => parties.has(party)).length > 1);
  if (!isOnAPair(entry)) return shared.filter((found) => found.id === entry.case || resembles(found, entry));
  // Among many holders, two may have no lead of their own any more.
  const direct = shared.filter((found) => found.leads.some((lead) => lead.parties.every((one) => parties.has(one))));
  return direct.length ? direct : shared;
}

function resembles({ sketch }, entry) {
  return sketch.filter((hash) => entry.sketch.includes(hash)).length >= ALIKE * sketch.length;
}
