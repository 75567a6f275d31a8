// Keep, dismiss and a note, with what other markers have said.
import { STATUSES, entriesOn, myNote, myStatus, newcomers, toggleStatus, withdraw, writeNote } from "./decisions.js";
import { button, h, live, panel, whenRefreshed, refreshLive } from "./dom.js";
import { FROM_A_BACKUP } from "./first-format.js";
import { host, isMine, ledger, marker, nameMarker, store } from "./ledger.js";
import { covers, scopeOf } from "./scope.js";
import { inWords, partyName, several } from "./wording.js";

const MOST_NAMED = 4;

export function decisionForm(subject, caseFileHref) {
  const all = subject.parties.length > 2 ? " all" : "";
  const choose = (status) => {
    toggleStatus(subject, status);
    refreshLive();
  };
  const choices = Object.entries({ kept: "Keep", dismissed: "Dismiss" }).map(([status, verb]) =>
    button(verb + all, () => choose(status), { value: status }),
  );
  // Some spelling checkers are online.
  const note = h("textarea", { rows: 3, dir: "auto", placeholder: "Note", "aria-label": "Note", spellcheck: "false" });
  let editing;
  note.addEventListener("input", () => {
    editing = writeNote(subject, note.value, editing);
    refreshLive();
  });
  const saved = h("p.saved", { role: "status" });
  const form = panel(
    "Your decision",
    live(() => joinedSince(subject)),
    h("div.choices", choices),
    note,
    saved,
    live(() => entryList(entriesOn(subject).filter(isElsewhere), subject)),
    h("a.button.wide", { href: caseFileHref }, "Case file"),
  );
  form.classList.add("decision");

  function isElsewhere(entry) {
    const onTheButtons =
      entry.field === "status" && covers(entry, subject.parties) && entry.value === myStatus(subject);
    const alone = entriesOn(subject).every(isMine);
    return entry.id !== (editing ?? myNote(subject))?.id && !(onTheButtons && alone);
  }

  return whenRefreshed(form, () => {
    for (const choice of choices) choice.setAttribute("aria-pressed", choice.value === myStatus(subject));
    // Another tab may have changed the note. If both did at once, this one stays and the other is listed.
    if (!ledger.entries.some((entry) => entry.id === editing?.id && entry.value)) {
      editing = myNote(subject);
      if (note.value !== (editing?.value ?? "")) note.value = editing?.value ?? "";
    }
    saved.textContent = { saving: "Saving…", saved: store.saved, failed: "Not saved" }[ledger.state] ?? "";
    saved.classList.toggle("warning", ledger.state === "failed");
  });
}

function joinedSince(subject) {
  const late = subject.parties.length > 2 ? newcomers(subject.case) : [];
  const names = several(late.map((party) => party.first));
  return late.length > 0 && h("p.warning", "New or changed since this was decided: ", names);
}

export function entryList(entries, subject) {
  const remove = (entry) => {
    if (entry.field !== "status" && !confirm("Remove this note? That cannot be undone.")) return;
    withdraw(entry);
    refreshLive();
  };
  const item = (entry) =>
    h(
      "li",
      entryText(entry),
      h(
        "span.why",
        (!subject || !isAbout(entry, subject)) && ["On ", h("bdi", whomItIsAbout(entry)), " · "],
        signature(entry),
        isMine(entry) && [
          " · ",
          h("button.link.screen-only", { type: "button", onclick: () => remove(entry) }, "Remove"),
        ],
      ),
    );
  return entries.length > 0 && h("ul.plain.entries", entries.map(item));
}

function isAbout(entry, subject) {
  const { parties, absent } = scopeOf(entry);
  return covers(entry, subject.parties) && parties.size === subject.parties.length && !absent.length;
}

export function entryText({ field, value }) {
  if (field === "status") return h("strong", Object.hasOwn(STATUSES, value) ? STATUSES[value] : "Undecided");
  return h("p.written", { dir: "auto" }, field === "groupNote" && h("span.quiet", "On their group: "), value);
}

export function whomItIsAbout(entry) {
  const { parties, absent } = scopeOf(entry);
  return inWords([...[...parties].map(partyName), ...absent], MOST_NAMED);
}

/** Who and when. A document for others has no "You". */
export function signature(entry, me = "You") {
  const unnamed = entry.by.startsWith(FROM_A_BACKUP) ? "From an older backup" : "A marker who gave no name";
  const time = new Date(entry.when).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
  return `${entry.who || (isMine(entry) ? me : unnamed)}, ${entry.when ? time : "date not recorded"}`;
}

export function markerField() {
  if (host) return h("p.quiet", "Deciding as ", h("bdi", marker.who), ".");
  const onchange = ({ target }) => nameMarker(target.value.trim());
  return h("label.marker-name", "Your name, for colleagues", h("input", { type: "text", value: marker.who, onchange }));
}

export const unsavedBanner = () =>
  live(() => ledger.state === "failed" && h("p.banner.screen-only", { role: "alert" }, store.failed));
