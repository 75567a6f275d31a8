// Hands files to the server one by one. The browser streams each from disk, so size costs no memory.
import { answer, ask, assignmentPath, changed, coursePath, go } from "./api.js";

const WHOLE_CLASS = /\.(zip|csv|xlsx|ods)$/i;

/** Those under way: { path, sent, total, cancel }. */
export const uploads = new Set();

/** `reading` says what the files are, as `_Reading` in upload_routes.py does. */
export async function upload(path, files, reading) {
  refuseUnfit(files);
  const drop = await ask("POST", `${path}/drops`);
  const address = `${path}/drops/${drop.id}`;
  const fits = ({ name, file }) => file.size <= (/\.zip$/i.test(name) ? drop.largest_zip : drop.largest_file);
  const sending = files.filter(fits);
  const stop = new AbortController();
  const total = sending.reduce((sum, { file }) => sum + file.size, 0);
  const state = { id: drop.id, path, sent: 0, total, cancel: () => stop.abort() };
  uploads.add(state);
  changed();
  try {
    for (const one of sending) await send(address, one, state, stop.signal);
    const tooLarge = files.filter((one) => !fits(one)).map(({ name }) => name);
    await ask("POST", address, { ...reading, too_large: tooLarge });
  } catch (error) {
    await ask("DELETE", address).catch(() => {});
    if (!stop.signal.aborted) throw error;
  } finally {
    uploads.delete(state);
  }
}

/** Makes an assignment that is named after the download, and goes there while the files are added. */
export async function startAssignment(course, files) {
  refuseUnfit(files);
  const tops = new Set(files.map(({ name }) => name.split("/")[0]));
  const holdsAClass = tops.size === 1 && (files[0].name.includes("/") || WHOLE_CLASS.test(files[0].name));
  const name = holdsAClass && [...tops][0].replace(WHOLE_CLASS, "").trim();
  const { id } = await ask("POST", `${coursePath(course)}/assignments`, { name: name || "New assignment" });
  go(assignmentPath(course, id));
  await upload(assignmentPath(course, id), files, { kind: "submissions" });
}

function refuseUnfit(files) {
  if (!files.length) throw new Error("That folder is empty. Choose the one that holds the files.");
  if (files.some(({ name }) => /\.zim$/i.test(name))) {
    throw new Error("A Wikipedia file is used where it lies. Add it in the course’s settings, under “Wikipedia”.");
  }
}

async function send(address, { name, file }, state, signal) {
  signal.throwIfAborted();
  const request = new XMLHttpRequest(); // fetch tells nothing of an upload's progress
  const before = state.sent;
  request.upload.onprogress = ({ loaded }) => (state.sent = before + loaded);
  signal.onabort = () => request.abort();
  request.open("PUT", `${address}?${new URLSearchParams({ name })}`);
  request.send(file);
  await new Promise((resolve) => (request.onloadend = resolve));
  if (!request.status && !signal.aborted) {
    throw new Error(`${name} could not be added. Make sure that it is still there and that the disk has room.`);
  }
  answer(request.status, request.responseText);
  state.sent = before + file.size;
}

// Once the server has the files, the tab can be closed at any time.
addEventListener("beforeunload", (event) => uploads.size && event.preventDefault());
