// Keep, dismiss and a note, for one pair or for all of a group's.
import { decide, decisionOn } from "./decisions.js";
import { button, h, panel } from "./dom.js";

/** A group's note rides on one of its pairs, so that it outlives a change of members. */
export const noteHolder = (group) => group.pairs.find((pair) => decisionOn(pair).groupNote) ?? group.pairs[0];

export const pairDecision = (pair) => decisionForm([pair], pair, "note", "", `#case/${pair.key}`);

export function groupDecision(group, changed) {
  return decisionForm(group.pairs, noteHolder(group), "groupNote", " all", `#group-case/${group.index}`, changed);
}

function decisionForm(decided, holder, field, all, caseHref, changed) {
  const saved = h("p.saved", { role: "status" });
  const holds = (status) => decided.every((pair) => decisionOn(pair).status === status);

  async function save(changes) {
    saved.textContent = "";
    const stored = (await Promise.all(changes)).every(Boolean);
    saved.classList.toggle("warning", !stored);
    saved.textContent = stored
      ? "Saved in this browser"
      : "This browser cannot keep decisions. Export them before you leave.";
  }

  function toggle(status) {
    const change = { status: holds(status) ? null : status };
    save(decided.map((pair) => decide(pair, change)));
    for (const choice of choices) choice.setAttribute("aria-pressed", holds(choice.value));
    changed?.();
  }

  const choices = Object.entries({ kept: "Keep", dismissed: "Dismiss" }).map(([status, verb]) =>
    button(verb + all, () => toggle(status), { value: status, "aria-pressed": `${holds(status)}` }),
  );
  const note = h(
    "textarea",
    { rows: 3, dir: "auto", placeholder: "Note", "aria-label": "Note", spellcheck: "false" }, // some checkers are online
    decisionOn(holder)[field],
  );
  note.addEventListener("input", () => save([decide(holder, { [field]: note.value })]));
  const form = panel(
    "Your decision",
    h("div.choices", choices),
    note,
    saved,
    h("a.button.wide", { href: caseHref }, "Case file"),
  );
  form.classList.add("decision");
  return form;
}
