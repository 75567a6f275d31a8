// The findings, with paths resolved to the files that they name.

export const data = JSON.parse(document.getElementById("findings").textContent);

const byPath = new Map();

function fileAt(path) {
  if (!byPath.has(path)) {
    const index = byPath.size;
    byPath.set(path, { path, index, role: "submission", status: "read", excerpts: [], disguises: [], pairs: [] });
  }
  return byPath.get(path);
}

for (const [path, student, words, assignment] of data.rows) Object.assign(fileAt(path), { student, words, assignment });
for (const details of data.details) Object.assign(fileAt(details.path), details);

export const files = [...byPath.values()];
export const submissions = files.filter((file) => file.role === "submission");

function resolve(record, own) {
  const [a, b] = [fileAt(record.a), fileAt(record.b)];
  const [first, second] = [a.id, b.id].sort();
  const pair = { ...record, a, b, own, lead: record.flagged && !own, source: byPath.get(record.source) };
  // Both come from the two files alone, so a decision finds its pair again after a rerun.
  pair.key = first.slice(0, 12) + second.slice(0, 12);
  pair.secret = first.slice(32) + second.slice(32);
  pair.href = `#pair/${pair.key}`;
  pair.passages.sort((one, other) => one.a[0] - other.a[0]);
  a.pairs.push(pair);
  b.pairs.push(pair);
  return pair;
}

export const pairs = [
  ...data.pairs.map((pair) => resolve(pair, false)),
  ...data.reuse.map((pair) => resolve(pair, true)),
];
export const leads = pairs.filter((pair) => pair.lead);
export const nearMisses = pairs.filter((pair) => !pair.lead && !pair.own);
export const reuse = pairs.filter((pair) => pair.own);

/** Groups of three or more. One of two says no more than its lead does. */
export const groups = data.groups
  .filter((group) => group.members.length > 2)
  .map((record, index) => {
    const group = { members: record.members.map(fileAt), pairs: [], index, href: `#group/${index}` };
    for (const member of group.members) member.group = group;
    return group;
  });

for (const pair of leads) {
  pair.group = pair.a.group === pair.b.group ? pair.a.group : undefined;
  pair.group?.pairs.push(pair);
}

/** The leads in the order of the queue: a group stands whole at the place of its strongest. */
export const queue = [...new Set(leads.map((pair) => pair.group ?? pair))];
export const queued = queue.flatMap((entry) => entry.pairs ?? [entry]);

export const collages = data.collages.map((collage) => {
  const parts = Object.entries(collage.parts).map(([path, share]) => ({ file: fileAt(path), share }));
  return Object.assign(fileAt(collage.path), { parts: parts.sort((one, other) => other.share - one.share) });
});

export const common = data.common.map(({ path, span, holders }) => ({
  file: fileAt(path),
  span,
  holders: holders.map(fileAt),
}));

export const judged = data.authorship.map((authorship) => Object.assign(fileAt(authorship.file), { authorship }));

/** A report from `ownwords authorship` compared no essay with another. */
export const styleOnly = judged.length > 0 && !data.histogram && !pairs.length;

/** Offsets count code points, and JavaScript's strings count UTF-16 units. */
export function slice(file, start, end) {
  file.letters ??= file.excerpts.map(([from, text]) => ({ from, letters: Array.from(text) }));
  const excerpt = file.letters.findLast(({ from }) => from <= start);
  return excerpt ? excerpt.letters.slice(start - excerpt.from, end - excerpt.from).join("") : "";
}
