// Talks to the server, and tells the teacher what went wrong.
import { button, h, put } from "./dom.js";

export const STOPPED = "ownwords has stopped. Start it again to carry on: everything that was saved is still there.";

/** Resolves to the answer. Rejects with an error whose message can be shown. */
export async function ask(method, path, body) {
  const response = await fetch(path, { method, body: body && JSON.stringify(body) }).catch(() => null);
  return answer(response?.status, await response?.text());
}

export function answer(status, text) {
  // After a restart, the same port refuses this page's secret.
  if (!status || status === 403) throw new Error(STOPPED);
  const value = /^[[{n]/.test(text) ? JSON.parse(text) : { error: text };
  if (status !== 200) throw new Error(value.error);
  return value;
}

export function warn(message) {
  const region = document.getElementById("alert");
  if (region.querySelector("p")?.textContent === message) return;
  put(region, message && h("div.notice", h("p", message), message !== STOPPED && button("Close", () => warn(null))));
}

/** For a screen reader. */
export function announce(message) {
  const region = document.getElementById("announcer");
  if (region.textContent !== message) region.textContent = message;
}

/** Asks for the page to be drawn again from what the server now holds. */
export const changed = () => dispatchEvent(new Event("changed"));

/** An event handler that does something, and then shows its result or its error. */
export const acting = (action) => async (event) => {
  warn(null);
  try {
    await action(event);
  } catch (error) {
    warn(error.message);
  }
  changed();
};

// A page's address after "#/" is also where the server keeps what it shows.
export const coursePath = (course) => `courses/${course}`;
export const assignmentPath = (course, assignment) => `${coursePath(course)}/assignments/${assignment}`;
export const go = (path) => (location.hash = `#/${path}`);
