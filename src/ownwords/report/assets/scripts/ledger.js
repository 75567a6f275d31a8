// All the entries that this page knows, who is deciding, and the saving of what is new.
import { BrowserStore } from "./browser-store.js";
import { refreshLive } from "./dom.js";
import { merge, randomHex, successor } from "./entries.js";
import { fromFirstStorage } from "./first-format.js";
import { HostStore } from "./host-store.js";

const MARKER_SLOT = "ownwords:marker";

const embedded = JSON.parse(document.getElementById("decisions").textContent);
export const host = embedded.host;
export const store = host ? new HostStore(host) : new BrowserStore();
export const marker = host ? { by: "host", who: host.marker } : { by: randomHex(6), who: "" };

/** `entries` is replaced, never changed. `state` is "idle", "saving", "saved" or "failed". */
export const ledger = { entries: merge(embedded.entries), unsaved: [], state: "idle" };

let exchanges = Promise.resolve();
let waitingToSync = false;
let nameGivenHere = "";

export const isMine = (entry) => (entry.who ? entry.who === marker.who : entry.by === marker.by);

/** Later than all that is known, even if a colleague's clock is ahead. */
function now() {
  const latest = Date.parse(ledger.entries.findLast(isMine)?.when) || 0;
  return new Date(Math.max(Date.now(), latest + 1)).toISOString();
}

export function write(fields, earlier) {
  const entry = successor({ ...marker, when: now(), ...fields }, earlier);
  addEntries([entry]);
  return entry;
}

export function addEntries(entries) {
  ledger.entries = merge(entries, ledger.entries);
  ledger.unsaved = merge(ledger.unsaved, entries);
  if (ledger.state !== "failed") ledger.state = "saving";
  return sync();
}

/** One exchange at a time, so that an old answer never undoes a new entry. */
function sync() {
  if (waitingToSync) return exchanges;
  waitingToSync = true;
  return (exchanges = exchanges.then(async () => {
    waitingToSync = false;
    const fingerprint = () => `${ledger.state} ${ledger.entries.map((entry) => entry.id)}`;
    const [sent, before] = [ledger.unsaved, fingerprint()];
    try {
      const stored = await store.exchange(sent);
      ledger.unsaved = ledger.unsaved.filter((entry) => !sent.includes(entry));
      // A host's word is final, since it may have erased a student.
      ledger.entries = merge(stored, host ? ledger.unsaved : ledger.entries);
      if (sent.length && !ledger.unsaved.length) ledger.state = "saved";
    } catch {
      if (sent.length) ledger.state = "failed";
    }
    if (fingerprint() !== before) refreshLive();
  }));
}

/** Also signs what this browser decided with no name, or under one typed a moment ago. */
export function nameMarker(who) {
  const unsigned = ledger.entries.filter((one) => one.by === marker.by && ["", nameGivenHere].includes(one.who));
  marker.who = nameGivenHere = who;
  rememberMarker();
  const signed = unsigned.filter((entry) => entry.value && entry.who !== who);
  if (signed.length) addEntries(signed.map((entry) => successor({ ...entry, who }, [entry])));
}

function rememberMarker() {
  try {
    localStorage.setItem(MARKER_SLOT, JSON.stringify(marker));
  } catch {
    // The form says so at the first decision.
  }
}

async function recallFromBrowser() {
  Object.assign(marker, JSON.parse(localStorage.getItem(MARKER_SLOT)));
  rememberMarker();
  await sync();
  const known = new Set(ledger.entries.map((entry) => entry.id));
  const older = merge(await fromFirstStorage(marker.by), ledger.entries).filter((entry) => !known.has(entry.id));
  if (older.length) await addEntries(older);
}

export async function openLedger() {
  // Watch first: what the last page wrote may arrive while this one is reading.
  store.watch(sync);
  // Storage may be barred, as it is in a notebook.
  if (!host) await recallFromBrowser().catch(() => {});
  addEventListener("beforeunload", (event) => ledger.unsaved.length && event.preventDefault());
}
