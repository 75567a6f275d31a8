// The teacher's decisions: { status, note, groupNote } for a pair, kept in the browser's own storage.
//
// Chromium lets every page opened from disk read that storage, a student's own .html file included. So each entry
// is encrypted, with a key that only a report on the same two files holds.
import { pairs } from "./data.js";

export const STATUSES = { kept: "Kept", dismissed: "Dismissed" };

const decisions = new Map();
const slot = (pair) => `ownwords:${pair.key}`;
const toHex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
const fromHex = (hex) => Uint8Array.from(hex.match(/../g), (byte) => parseInt(byte, 16));
let writing = Promise.resolve();

export const decisionOn = (pair) => decisions.get(pair.key) ?? {};

/** Resolves to whether the browser stored the change. If it did not, the change lasts until the page closes. */
export function decide(pair, change) {
  decisions.set(pair.key, { ...decisionOn(pair), ...change });
  writing = writing
    .then(() => store(pair))
    .then(
      () => true,
      () => false,
    );
  return writing;
}

export async function loadDecisions() {
  // Storage may be barred, as it is in a notebook. The form says so when it matters.
  await Promise.allSettled(pairs.map(recall));
}

async function store(pair) {
  const iv = crypto.getRandomValues(new Uint8Array(12));
  const sealed = await cipher("encrypt", pair, iv, new TextEncoder().encode(JSON.stringify(decisionOn(pair))));
  localStorage.setItem(slot(pair), toHex(iv) + toHex(new Uint8Array(sealed)));
}

async function recall(pair) {
  const stored = localStorage.getItem(slot(pair));
  if (!stored) return;
  const bytes = fromHex(stored);
  const opened = await cipher("decrypt", pair, bytes.slice(0, 12), bytes.slice(12));
  decisions.set(pair.key, JSON.parse(new TextDecoder().decode(opened)));
}

async function cipher(action, pair, iv, bytes) {
  const key = await crypto.subtle.importKey("raw", fromHex(pair.secret), "AES-GCM", false, [action]);
  return crypto.subtle[action]({ name: "AES-GCM", iv }, key, bytes);
}
