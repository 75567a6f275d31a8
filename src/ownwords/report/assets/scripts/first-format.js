// Decisions in the first format: { status, note, groupNote } under a key made of two files' ids.
import { aesGcm } from "./browser-store.js";
import { fromHex, sha256, toHex } from "./entries.js";
import { asHolder, filesWith } from "./scope.js";

const FIRST_KEY = /^(?:ownwords:)?([0-9a-f]{12})([0-9a-f]{12})$/;
const FIRST_FIELDS = ["status", "note", "groupNote"];

export const FROM_A_BACKUP = "backup-";

/** The same decision always gets the same id, so that reading it again adds nothing and undoes no later change. */
function converted(key, decision, by) {
  const halves = key.match(FIRST_KEY).slice(1);
  const holders = halves.map((half) => {
    const [file] = filesWith(half);
    return file ? asHolder(file) : { name: "an unknown file", text: half, bytes: half, owner: half };
  });
  const fields = FIRST_FIELDS.filter((field) => decision[field] && typeof decision[field] === "string");
  return Promise.all(
    fields.map(async (field) => {
      const value = decision[field];
      const thread = toHex(await sha256(`${halves} ${field} ${value}`)).slice(0, 16);
      return { id: `${thread}.1`, by, who: "", when: "", holders, case: "", sketch: [], field, value, replaces: [] };
    }),
  );
}

export async function fromFirstBackup(decisions) {
  const by = FROM_A_BACKUP + toHex(await sha256(JSON.stringify(decisions))).slice(0, 8);
  const all = await Promise.all(Object.entries(decisions).map(([key, decision]) => converted(key, decision, by)));
  return all.flat();
}

/** The old items stay where they are, for old reports that are opened again. */
export async function fromFirstStorage(by) {
  async function opened(key) {
    const secret = (half) => filesWith(half)[0].identity.first_format.find((id) => id.startsWith(half));
    const secrets = key.match(FIRST_KEY).slice(1).map(secret);
    const [keyBytes, stored] = [secrets.map((id) => id.slice(32)).join(""), localStorage.getItem(key)].map(fromHex);
    const text = await aesGcm("decrypt", keyBytes, stored.slice(0, 12), stored.slice(12));
    return converted(key, JSON.parse(new TextDecoder().decode(text)), by);
  }
  const keys = Object.keys(localStorage).filter((key) => FIRST_KEY.test(key));
  return (await Promise.allSettled(keys.map(opened))).flatMap(({ value }) => value ?? []);
}
