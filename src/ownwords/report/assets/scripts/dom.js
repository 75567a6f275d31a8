// Builds elements. A string only ever becomes a text node, so nothing that a student wrote is read as markup.

/** h("a.button.quiet", { href, onclick }, "text", child, [more]); the attributes may be left out. */
export function h(selector, ...content) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  return fill(element, content);
}

export function svg(tag, ...content) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), content);
}

function fill(element, content) {
  const attributes = content[0]?.constructor === Object ? content.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value != null && value !== false) element.setAttribute(name, value);
  }
  return put(element, content);
}

/** Replaces an element's children, leaving out the empty ones. */
export function put(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat(Infinity)) if (child) element.append(child);
  return element;
}

export function button(label, onclick, attributes = {}) {
  return h("button.button", { type: "button", onclick, ...attributes }, label);
}

export function panel(title, ...content) {
  return h("section.panel", h("h2", title), content);
}

export function table(headings, body) {
  const head = h(
    "thead",
    h(
      "tr",
      headings.map((heading) => h("th", { scope: "col" }, heading)),
    ),
  );
  return h("table", head, body);
}

export function facts(entries) {
  const known = entries.filter(([, value]) => value);
  return h(
    "dl.facts",
    known.map(([name, value]) => h("div", h("dt", name), h("dd", value))),
  );
}

/** Fills a list a page at a time, so that ten thousand entries cost no more than fifty. Returns its "more" button. */
export function paged(list, items, render, size = 50, first = size) {
  const more = button("", () => {
    const next = list.children.length;
    show(size);
    list.children[next].querySelector("a")?.focus();
  });
  function show(number) {
    const from = list.children.length;
    list.append(...items.slice(from, from + number).map((item, index) => render(item, from + index)));
    const left = items.length - list.children.length;
    more.textContent = `Show more (${left.toLocaleString("en")} left)`;
    more.hidden = !left;
  }
  more.classList.add("more");
  show(first);
  return more;
}

export function bullets(items, render = (item) => item, size = 8) {
  const list = h("ul.plain");
  return items.length > 0 && [list, paged(list, items, (item) => h("li", render(item)), 100, size)];
}

export function download(name, type, content) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  h("a", { href, download: name }).click();
}

/** Calls `update` now, and at each `refreshLive` while the element is on the page. */
export function whenRefreshed(element, update) {
  element.classList.add("live");
  element.addEventListener("refresh", update);
  update();
  return element;
}

/** A part of the page that follows the decisions. */
export function live(render) {
  const holder = h("div");
  return whenRefreshed(holder, () => put(holder, render()));
}

export function refreshLive() {
  for (const element of document.querySelectorAll(".live")) element.dispatchEvent(new Event("refresh"));
}

export function checkbox(label, checked, changed) {
  const onchange = (event) => changed(event.target.checked);
  return h("label.request", h("input", { type: "checkbox", checked, onchange }), " ", label);
}
