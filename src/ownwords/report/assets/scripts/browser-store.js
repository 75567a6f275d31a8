// Keeps entries in the browser's own storage.
//
// Chromium lets every page opened from disk read that storage, a student's own .html file included. So each entry is
// encrypted, and its key is locked with the digests of two files: any two of its holders, or of three witnesses from
// the class. The witnesses keep a decision in sight when its own files have been replaced.
import { files, submissions } from "./data.js";
import { fromHex, merge, randomHex, sha256, toHex } from "./entries.js";

const PREFIX = "ownwords:2:";
const KEYHOLDERS = 3;
const TAG = 8; // the digits of a digest that name it in a lock; the rest stay secret

const byTag = new Map(
  files.flatMap((file) =>
    file.identity ? ["text", "bytes"].map((kind) => [file.identity[kind].slice(0, TAG), { file, kind }]) : [],
  ),
);

const oneEach = (holders) => [...new Map(holders.toReversed().map((one) => [one.owner, one])).values()].reverse();
const everyTwo = (items) => items.flatMap((one, at) => items.slice(at + 1).map((other) => [one, other]));

// Long texts are the hardest to guess.
const witnesses = submissions
  .filter((file) => file.identity && file.words)
  .sort((one, other) => other.words - one.words)
  .map((file) => file.identity);

export async function aesGcm(action, keyBytes, iv, bytes) {
  const key = await crypto.subtle.importKey("raw", keyBytes, "AES-GCM", false, [action]);
  return new Uint8Array(await crypto.subtle[action]({ name: "AES-GCM", iv }, key, bytes));
}

/** Locks a key, and unlocks it again. */
async function turned(key, one, other, iv) {
  const pad = await sha256(one + other + iv);
  return toHex(fromHex(key).map((byte, at) => byte ^ pad[at]));
}

async function seal(entry) {
  const [key, iv] = [randomHex(16), randomHex(12)];
  const couples = [entry.holders, witnesses].flatMap((holders) => everyTwo(oneEach(holders).slice(0, KEYHOLDERS)));
  const digests = couples.flatMap((couple) => ["text", "bytes"].map((kind) => couple.map((one) => one[kind])));
  const lock = async ([one, other]) => [one.slice(0, TAG), other.slice(0, TAG), await turned(key, one, other, iv)];
  const sealed = await aesGcm("encrypt", fromHex(key), fromHex(iv), new TextEncoder().encode(JSON.stringify(entry)));
  const text = btoa(Array.from(sealed, (byte) => String.fromCharCode(byte)).join(""));
  return JSON.stringify({ locks: await Promise.all(digests.map(lock)), iv, text });
}

async function unseal(stored) {
  const { locks, iv, text } = JSON.parse(stored);
  for (const [first, second, locked] of locks) {
    const couple = [byTag.get(first), byTag.get(second)];
    // Two essays that have since been archived do not bring last year's decisions into this year's report.
    if (!couple.every(Boolean) || couple.every(({ file }) => file.role !== "submission")) continue;
    const key = await turned(locked, ...couple.map(({ file, kind }) => file.identity[kind]), iv);
    const sealed = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
    return JSON.parse(new TextDecoder().decode(await aesGcm("decrypt", fromHex(key), fromHex(iv), sealed)));
  }
}

export class BrowserStore {
  saved = "Saved in this browser";
  failed = "This browser cannot keep decisions. Save a copy or a backup before you leave.";
  promise = "They are kept in this browser, and come back if you run the check again.";
  #held = [];

  watch(changed) {
    addEventListener("storage", changed);
  }

  /** Stores the entries, and returns all that this report can open. */
  async exchange(entries) {
    for (const entry of entries) localStorage.setItem(PREFIX + entry.id, await seal(entry));
    const known = new Set([...this.#held, ...entries].map((entry) => PREFIX + entry.id));
    const unknown = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX) && !known.has(name));
    const opened = await Promise.allSettled(unknown.map((name) => unseal(localStorage.getItem(name))));
    const all = [...this.#held, ...entries, ...opened.flatMap(({ value }) => value ?? [])];
    this.#held = merge(all);
    const standing = new Set(this.#held.map((entry) => entry.id));
    for (const { id } of all) if (!standing.has(id)) localStorage.removeItem(PREFIX + id);
    return this.#held;
  }
}
