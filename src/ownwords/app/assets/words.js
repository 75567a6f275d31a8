// Small pieces of wording and markup that several pages share.
import { acting, ask } from "./api.js";
import { button, h } from "./dom.js";

export const count = (number, one, many = `${one}s`) => `${number.toLocaleString("en")} ${number === 1 ? one : many}`;
export const day = (time) => new Date(time).toLocaleDateString("en-GB", { dateStyle: "long" });
export const moment = (time) => new Date(time).toLocaleString("en-GB", { dateStyle: "long", timeStyle: "short" });
export const fileName = (path) => path.split("/").at(-1);
export const listed = (items) => new Intl.ListFormat("en-GB").format(items);
export const unseen = (text) => h("span.unseen", text);

/** Whether a name holds every word typed, whatever the accents, case and punctuation. */
export function matches(name, typed) {
  const plain = (text) => text.toLowerCase().normalize("NFKD").replace(/[^\p{L}\p{N} ]/gu, "");
  const words = plain(typed).split(" ");
  return words.every((word) => plain(name).includes(word));
}

export function keptPanel(folder, path) {
  const open = acting(() => ask("POST", `${path}/folder`));
  return h(
    "section.panel",
    h("h2", "What is kept"),
    h(
      "p",
      "The text of each file that you add and its student’s name, your reports and your decisions, until you erase them. ",
      "The files themselves are not kept, so hold on to your originals.",
    ),
    h("p", "None of it leaves this computer. To back it up, copy this folder:"),
    h("p.path", folder),
    h("p", button("Open the folder", open, { "data-key": "folder" })),
  );
}
