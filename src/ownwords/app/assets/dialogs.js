// Questions that interrupt the page. The browser's own dialog keeps the focus inside, and closes on Escape.
import { ask, changed } from "./api.js";
import { button, h } from "./dom.js";

/** `submit` runs when the teacher agrees. If it fails, the dialog stays open with the reason. */
export function dialog({ title, content, action, submit, danger = false }) {
  const fault = h("p.fault", { role: "alert" });
  const agree = h(`button.button.${danger ? "danger" : "primary"}`, action);
  // Where something is lost, Enter alone must not agree.
  const cancel = button("Cancel", () => box.close(), { autofocus: danger });
  const form = h("form", h("h2", { id: "question" }, title), content, fault, h("div.actions", agree, cancel));
  const box = h("dialog", { "aria-labelledby": "question", onclose: () => box.remove() }, form);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    agree.disabled = true;
    try {
      await submit();
      box.close();
      changed();
    } catch (error) {
      fault.textContent = error.message;
      agree.disabled = false;
    }
  });
  document.body.append(box);
  box.showModal();
  if (!danger) box.querySelector("input[type=text]")?.select();
}

export const textInput = (value, attributes = {}) =>
  h("input", { type: "text", value, required: true, dir: "auto", autocomplete: "off", ...attributes });

export const field = (label, input, hint) => h("label.field", h("span", label), input, hint && h("span.quiet", hint));

export const choice = (input, label, hint) =>
  h("label.choice", input, h("span", h("bdi", label), hint && h("span.why", hint)));

export function askName(title, action, value, submit) {
  const input = textInput(value, { maxlength: 120 });
  dialog({ title, action, content: field("Name", input), submit: () => submit(input.value) });
}

export function renameButton(what, path, name) {
  const rename = () => askName(`Rename the ${what}`, "Rename", name, (name) => ask("PUT", `${path}/name`, { name }));
  return h("button.link", { type: "button", onclick: rename, "data-key": "rename" }, "Rename");
}

export function erasePanel(what, name, consequences, erase) {
  const confirm = () =>
    dialog({
      title: `Erase ${name}?`,
      content: [...consequences, "This cannot be undone. Exports and backups that you made are not touched."].map(
        (sentence) => h("p", sentence),
      ),
      action: "Erase for good",
      submit: erase,
      danger: true,
    });
  return h("p.erase", h("button.link", { type: "button", onclick: confirm, "data-key": "erase" }, `Erase this ${what}…`));
}
