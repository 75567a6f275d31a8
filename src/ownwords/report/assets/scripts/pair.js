// Two texts side by side.
import { changes } from "./changes.js";
import { data, nearMisses, queued, reuse } from "./data.js";
import { pairDecision } from "./decision-form.js";
import { bullets, facts, h, panel } from "./dom.js";
import { Reader } from "./reader.js";
import { ribbons } from "./strip.js";
import {
  both,
  count,
  disguiseSummary,
  linked,
  named,
  namedByFile,
  number,
  percent,
  plainName,
  when,
} from "./wording.js";

export function pairView(pair) {
  const reader = new Reader();
  for (const passage of pair.passages) {
    const changed = changes(pair, passage);
    reader.add(
      passage,
      ["a", "b"].map((side) => ({ span: passage[side], changed: changed[side] })),
    );
  }
  const panes = [pair.a, pair.b].map((file, side) => {
    return reader.pane(
      file,
      reader.stops.map((stop) => stop.highlights[side]),
      paneHeading(pair, file),
    );
  });
  return h(
    "div.desk",
    h(
      "header",
      !data.pair_only && place(pair),
      h("h1", both(pair)),
      h("p.lede", pair.reason, pair.note && [" ", h("span.badge.alert", pair.note)]),
    ),
    reader.view(ribbons(pair, reader.stops), panes),
    h("aside", { "aria-label": "Evidence and decision" }, !data.pair_only && pairDecision(pair), evidence(pair)),
  );
}

function place(pair) {
  const [list, name, home] = pair.lead
    ? [queued, "Lead", "#leads"]
    : pair.own
      ? [reuse, "Own earlier work", "#leads"]
      : [nearMisses, "Near miss", "#class"];
  const index = list.indexOf(pair);
  const step = (to, word) => to && h("a", { href: to.href }, word, pair.lead && h("span.spare", " lead"));
  return h(
    "nav.place",
    { "aria-label": "Other pairs" },
    h("a", { href: home }, home === "#leads" ? "← All leads" : "← Class"),
    h(
      "span",
      `${name} ${number(index + 1)} of ${number(list.length)}`,
      list === nearMisses && ": below the bar for a lead",
    ),
    pair.group && h("a", { href: pair.group.href }, `In a group of ${number(pair.group.members.length)}`),
    h("span.onward", step(list[index - 1], "Previous"), step(list[index + 1], "Next")),
  );
}

function paneHeading(pair, file) {
  const about = [!namedByFile(file) && h("bdi", file.path), file.submitted && `Handed in ${when(file.submitted)}`];
  return h(
    "header",
    h(
      "h2",
      data.pair_only ? named(file) : linked(file),
      pair.source === file && [" ", h("span.badge", "Likely source")],
    ),
    h(
      "p.quiet",
      about.map((part) => part && h("span", part)),
    ),
    file.reason && h("p.warning", file.reason),
  );
}

export function direction(pair) {
  const verdict = pair.source ? [named(pair.source), " is more likely the source."] : "Cannot tell.";
  return [h("p", h("strong", verdict)), bullets(pair.direction)];
}

export function amounts(pair) {
  const share = (file, value) => [["Matched in ", h("bdi", plainName(file))], percent(value)];
  return facts([
    ["Matching text", count(pair.words, "word")],
    share(pair.a, pair.share_a),
    share(pair.b, pair.share_b),
    ["Three-word phrases in common", percent(pair.overlap)],
  ]);
}

export const rareWords = (pair) =>
  h(
    "p.words",
    pair.rare_words.map((word) => [h("bdi", word), " "]),
  );

export function disguisePanel(...holders) {
  const lines = holders.flatMap((file) =>
    disguiseSummary(file).map((line) => [holders.length > 1 && [named(file), ": "], line]),
  );
  return lines.length > 0 && panel("Disguised text", bullets(lines));
}

function evidence(pair) {
  return [
    panel("Which is the source", direction(pair)),
    disguisePanel(pair.a, pair.b),
    panel("How much", amounts(pair)),
    pair.rare_words.length > 0 && panel("Words that only these two use", rareWords(pair)),
  ];
}
