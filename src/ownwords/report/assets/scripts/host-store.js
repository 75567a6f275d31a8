// Keeps entries with the server that showed the page. `Host` in page.py describes the other end.
import { FORMAT } from "./entries.js";

const POLL = 5000; // milliseconds
const PATIENCE = 15000;

export class HostStore {
  saved = "Saved";
  failed = "Your latest decisions are not saved yet. Keep this page open: it keeps trying. Is ownwords still running?";
  promise = "They are saved as you make them, and come back if you run the check again.";

  constructor(host) {
    this.host = host;
  }

  watch(changed) {
    addEventListener("focus", changed);
    setInterval(changed, POLL);
  }

  /** Stores the entries, and returns all that the host has. */
  async exchange(entries) {
    const sending = entries.length && { method: "POST", body: JSON.stringify({ format: FORMAT, entries }) };
    const response = await fetch(this.host.store, {
      ...sending,
      headers: { ...this.host.headers, "Content-Type": "application/json" },
      cache: "no-store",
      signal: AbortSignal.timeout(PATIENCE),
    });
    if (!response.ok) throw new Error(response.statusText);
    return (await response.json()).entries;
  }
}
