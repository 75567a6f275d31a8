// Decisions as a set of entries, which are never changed and merge by union. decisions.py does the same for a host.
//
// id        "thread.step". A thread is one tab's successive versions of one status or note
// by, who   the browser or host that made it, and the marker's name if known
// when      ISO 8601; empty if it was not recorded
// holders   whom it is about: for each file its name, and digests of its text, bytes and owner
// case      the id of the case that it was made on, and `sketch`, that case's text in hashes
// field     "status", "note", or "groupNote" from the first format
// value     empty once it is taken back
// replaces  the entries that its marker saw and changed; an id also stands for its thread's earlier steps

export const FORMAT = 2;

const ENTRY_TEXTS = ["id", "by", "who", "when", "case", "field", "value"];
const HOLDER_TEXTS = ["name", "text", "bytes", "owner"];

const threadOf = (id) => id.split(".")[0];
const stepOf = (id) => Number(id.split(".")[1]);
const writtenHere = new Set();

export const toHex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
export const fromHex = (hex) => Uint8Array.from(hex.match(/../g), (byte) => parseInt(byte, 16));
export const randomHex = (bytes) => toHex(crypto.getRandomValues(new Uint8Array(bytes)));

export async function sha256(text) {
  return new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text)));
}

function lastSteps(ids) {
  const last = new Map();
  for (const id of ids) last.set(threadOf(id), Math.max(stepOf(id), last.get(threadOf(id)) ?? 0));
  return last;
}

/** The union, less what another entry replaces, oldest first. */
export function merge(...sets) {
  const union = [...new Map(sets.flat().map((entry) => [entry.id, entry])).values()];
  const replaced = lastSteps(union.flatMap((entry) => entry.replaces));
  const order = (entry) => `${entry.when} ${entry.id}`;
  return union
    .filter(({ id }) => stepOf(id) > (replaced.get(threadOf(id)) ?? 0))
    .sort((one, other) => (order(one) < order(other) ? -1 : 1));
}

/** A new entry in place of `earlier` ones. It inherits what they replaced, so they need not be kept. */
export function successor(fields, earlier) {
  const own = earlier.find((entry) => writtenHere.delete(entry.id));
  const id = own ? `${threadOf(own.id)}.${stepOf(own.id) + 1}` : `${randomHex(8)}.1`;
  writtenHere.add(id);
  const replaced = lastSteps(earlier.flatMap((entry) => [entry.id, ...entry.replaces]));
  return { ...fields, id, replaces: Array.from(replaced, ([thread, step]) => `${thread}.${step}`) };
}

export function isEntry(entry) {
  const isText = (value) => typeof value === "string";
  return (
    ENTRY_TEXTS.every((name) => isText(entry[name])) &&
    entry.holders.every((holder) => HOLDER_TEXTS.every((name) => isText(holder[name]))) &&
    entry.sketch.every(isText) &&
    [entry.id].concat(entry.replaces).every((id) => /^[^.]+\.[1-9]\d*$/.test(id)) &&
    Array.isArray(entry.replaces)
  );
}
