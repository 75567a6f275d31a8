// Small pieces of wording and markup that several pages share.
import { h } from "./dom.js";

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

/** Such as "2 kept, 1 dismissed and 1 to decide". */
export function decided(statuses) {
  const labels = { kept: "kept", dismissed: "dismissed", mixed: "partly kept", undecided: "to decide" };
  const parts = Object.entries(labels).map(([status, label]) => [statuses.filter((one) => one === status), label]);
  return listed(parts.filter(([some]) => some.length).map(([some, label]) => `${some.length} ${label}`));
}

export function keptPanel(folder) {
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
  );
}
