// The habits that differ, marked in the new essay and in the student's earlier writing.
import { h, panel, put } from "./dom.js";

export function habitsPanel(result) {
  const habits = (result.stretch ?? result).habits;
  const title = result.stretch ? "What differs in the shaded stretch" : "What differs";
  if (result.text == null)
    return habits.length > 0 && panel(title, h("ul.habits", habits.map((habit) => h("li", habitLines(habit)))));

  const essay = h("div.writing", { tabindex: 0, role: "region", "aria-label": "This essay" });
  const earlier = h("div.writing", { tabindex: 0, role: "region", "aria-label": "Their earlier writing" });
  const choices = habits.map((habit) =>
    h("button", { type: "button", onclick: () => chooseHabit(habit) }, habitLines(habit)),
  );
  function chooseHabit(habit) {
    choices.forEach((choice, index) => choice.setAttribute("aria-pressed", habits[index] === habit));
    put(essay, markedWriting(result.text, habit?.marks ?? [], result.stretch?.span));
    put(
      earlier,
      result.earlier.map(({ path, label, text }, index) => [
        h(
          "h4",
          h("bdi", [label, path.split("/").at(-1)].filter(Boolean).join(": ")),
          ` (${index + 1} of ${result.earlier.length}${habit ? `; ${habit.earlier_marks[index].length} marked` : ""})`,
        ),
        markedWriting(text, habit?.earlier_marks[index] ?? []),
      ]),
    );
    requestAnimationFrame(() => [essay, earlier].forEach(scrollToMark));
  }
  chooseHabit(habits[0]);

  const advice = habits.length
    ? "Choose a habit to mark it in both. Honest essays show such differences too. Quotations and references are not counted."
    : "No single habit stands out. The score rests on many small choices of wording, so read the texts side by side.";
  return panel(
    title,
    h("p.quiet", advice),
    h("ul.habits", choices.map((choice) => h("li", choice))),
    h(
      "div.writings",
      h("section", h("h3", "This essay"), essay),
      h("section", h("h3", "Their earlier writing"), earlier),
    ),
  );
}

/** A known text on a page of its own, if the report holds it. */
export function earlierView(file) {
  const texts = file.party.files.flatMap((other) => other.authorship?.earlier ?? []);
  const known = texts.find((one) => one.path === file.path);
  return known && panel("Their earlier writing", h("div.writing.whole", markedWriting(known.text, [])));
}

function habitLines({ name, kind, change, counts, new: now, known }) {
  const gauge = (label, side, rate) =>
    h(
      "span.rate",
      h("span", label),
      h("span.gauge", h(`span.${side}`, { style: `width:${(100 * rate) / (Math.max(now, known) || 1)}%` })),
      h("b", rate.toFixed(1)),
    );
  return [
    h("span.about", h("strong", change || name), " ", h("span.quiet", kind), h("span.why", counts)),
    h("span.rates", gauge("Now", "new", now), gauge("Earlier", "own", known), h("span.why", "per 1,000 words")),
  ];
}

/** Spans count code points, which a JavaScript string does not. */
function markedWriting(text, marks, stretch) {
  const letters = Array.from(text);
  const part = (from, to) => {
    const pieces = [];
    let at = from;
    for (const [start, end] of marks.filter(([start]) => from <= start && start < to)) {
      if (start < at) continue;
      pieces.push(letters.slice(at, start).join(""), h("mark", letters.slice(start, Math.min(end, to)).join("")));
      at = end;
    }
    return [pieces, letters.slice(at, to).join("")];
  };
  const [start, end] = stretch ?? [0, 0];
  const shaded = stretch && h("span.stretch", part(start, end));
  return h("p", { dir: "auto" }, part(0, start), shaded, part(end, letters.length));
}

function scrollToMark(pane) {
  const first = pane.querySelector(".stretch") ?? pane.querySelector("mark");
  pane.scrollTop = first ? first.offsetTop - pane.clientHeight / 6 : 0;
}
