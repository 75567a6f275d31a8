// A place to drop or choose files and folders. Each file comes out as { name, file }, with its folders in the name.
import { acting } from "./api.js";
import { button, h, svg } from "./dom.js";

const takers = new WeakMap();

/** The "main" zone of a page also takes what is dropped beside any zone. */
export function dropZone({ key, title, hint, take, size = "small", main = false }) {
  const choose = (label, folder) =>
    button(label, () => pick(take, folder), { "data-key": `${key} ${label}`, "aria-describedby": `${key}-title` });
  const zone = h(
    `div.drop.${size}`,
    { "data-main": main, "data-zone": key },
    size === "large" && picture(),
    h("div", h("p.title", { id: `${key}-title` }, title), hint && h("p.quiet", hint)),
    h("div.actions", choose("Choose files", false), choose("Choose a folder", true)),
  );
  takers.set(zone, take);
  return zone;
}

function picture() {
  const tray = "M24 6v24m-9-9 9 9 9-9M7 30v7a4 4 0 0 0 4 4h26a4 4 0 0 0 4-4v-7";
  return svg("svg", { viewBox: "0 0 48 48", "aria-hidden": "true" }, svg("path", { d: tray }));
}

export function pick(take, folder = false) {
  document.querySelector("body > input[type=file]")?.remove();
  const input = h("input", { type: "file", multiple: true, webkitdirectory: folder, hidden: true });
  const chosen = () => [...input.files].map((file) => ({ name: file.webkitRelativePath || file.name, file }));
  input.addEventListener(
    "change",
    acting(() => input.files.length && take(chosen())),
  );
  document.body.append(input);
  input.click();
}

async function dropped(transfer) {
  // The browser empties the list as soon as the event is over.
  const items = [...transfer.items].filter((item) => item.kind === "file");
  const roots = items.map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const found = await Promise.all(roots.map(({ entry, file }) => (entry ? walk(entry) : { name: file.name, file })));
  return found.flat(Infinity);
}

async function walk(entry) {
  if (entry.isFile) return { name: entry.fullPath.slice(1), file: await new Promise(entry.file.bind(entry)) };
  const reader = entry.createReader();
  const children = [];
  // A folder is listed a hundred entries at a time.
  for (let some; (some = await new Promise(reader.readEntries.bind(reader))).length; ) children.push(...some);
  return Promise.all(children.map(walk));
}

const zoneAt = (event) =>
  document.querySelector("dialog") ? null : (event.target.closest?.(".drop") ?? document.querySelector("[data-main]"));
const carriesFiles = (event) => event.dataTransfer.types.includes("Files");

function highlight(zone) {
  for (const other of document.querySelectorAll(".drop")) other.classList.toggle("over", other === zone);
}

addEventListener("dragover", (event) => {
  if (!carriesFiles(event)) return;
  event.preventDefault();
  event.dataTransfer.dropEffect = zoneAt(event) ? "copy" : "none";
  highlight(zoneAt(event));
});
addEventListener("dragleave", (event) => event.relatedTarget || highlight(null));
addEventListener("drop", (event) => {
  if (!carriesFiles(event)) return;
  event.preventDefault(); // or the browser would open the student's file
  highlight(null);
  const take = takers.get(zoneAt(event));
  if (take) acting(async () => take(await dropped(event.dataTransfer)))();
});
