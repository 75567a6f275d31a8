// The findings, with paths resolved to the files that they name.

export const data = JSON.parse(document.getElementById("findings").textContent);

const byPath = new Map();

function fileAt(path) {
  if (!byPath.has(path)) {
    const blank = { role: "submission", status: "read", excerpts: [], disguises: [], pages: [], properties: {} };
    byPath.set(path, { ...blank, path, index: byPath.size, shares: {}, pairs: [], borrowed: [], common: [] });
  }
  return byPath.get(path);
}

for (const [path, student, partyNumber, words, assignment, question, column = 0] of data.rows) {
  Object.assign(fileAt(path), { student, partyNumber, words, assignment, question, column });
}
for (const details of data.details) Object.assign(fileAt(details.path), details);
for (const [path, identity] of Object.entries(data.identities)) fileAt(path).identity = identity;

export const files = [...byPath.values()];
export const submissions = files.filter((file) => file.role === "submission");

/** A party is one side of a case: a student or group with all their files and answers, or a single source. */
const parties = [];
for (const file of files) {
  file.party = parties[file.partyNumber] ??= { role: file.role, first: file, files: [], cases: [], common: [] };
  file.party.files.push(file);
}
// "Question 2" comes before "Question 10".
export const collator = new Intl.Collator(undefined, { numeric: true });
const inOrder = (one, other) => one.column - other.column || collator.compare(one.path, other.path);
for (const party of parties) party.files.sort(inOrder);

export const students = parties.filter((party) => party.role === "submission");
export const partiesOf = (members) => [...new Set(members.map((file) => file.party))];

function resolve(record) {
  const passages = record.passages.sort((one, other) => one.a[0] - other.a[0]);
  return { ...record, passages, a: fileAt(record.a), b: fileAt(record.b), source: byPath.get(record.source) };
}

function listedPair(record, own) {
  const pair = { ...resolve(record), own, lead: record.flagged && !own };
  // From the two files alone, so that a reload after a rerun shows the same pair.
  const marks = [pair.a, pair.b].map(({ identity }) => identity.text.slice(0, 8) + identity.owner.slice(0, 6));
  pair.key = marks.sort().join("");
  pair.href = `#pair/${pair.key}`;
  pair.parties = partiesOf([pair.a, pair.b]);
  pair.answers = record.answers.map((row) => ({ ...row, a: answerAt(row.a), b: answerAt(row.b) }));
  pair.a.pairs.push(pair);
  pair.b.pairs.push(pair);
  return pair;
}

const answerAt = ([path, span]) => ({ file: fileAt(path), span });

export const pairs = [
  ...data.pairs.map((pair) => listedPair(pair, false)),
  ...data.reuse.map((pair) => listedPair(pair, true)),
];
export const leads = pairs.filter((pair) => pair.lead);
export const nearMisses = pairs.filter((pair) => !pair.lead && !pair.own && !pair.permitted);
export const partners = pairs.filter((pair) => pair.permitted);
export const reuse = pairs.filter((pair) => pair.own);

for (const pair of data.borrowed.map(resolve)) pair.a.borrowed.push(pair);
export const borrowers = data.borrowers.map(fileAt);

const leadBetween = new Map(leads.map((lead) => [`${lead.a.index} ${lead.b.index}`, lead]));

export const cases = data.cases.map((record) => {
  const holders = record.holders.map(({ path, spans, words }) => ({ file: fileAt(path), spans, words }));
  const found = {
    ...record,
    holders,
    parties: partiesOf(holders.map((holder) => holder.file)),
    leads: record.leads.map(([a, b]) => leadBetween.get(`${fileAt(a).index} ${fileAt(b).index}`)),
    source: byPath.get(record.source),
    href: `#case/${record.id}`,
  };
  for (const party of found.parties) party.cases.push(found);
  for (const lead of found.leads) lead.case = found;
  return found;
});

/** A case of three or more is about a passage; one of two is about the pair. */
export const isPassage = (found) => found.parties.length > 2;
export const isQuiz = (found) => found.leads.every((lead) => lead.answers.length > 0);

/** Students whom several cases link. Those of one case say no more than it does. */
export const groups = data.groups
  .map((group) => partiesOf(group.members.map(fileAt)))
  .map((members) => ({ members, cases: [...new Set(members.flatMap((party) => party.cases))] }))
  .map((group) => ({ ...group, cases: group.cases.filter(isAmongStudents) }))
  .filter((group) => group.cases.length > 1);

function isAmongStudents(found) {
  return found.leads.some((lead) => lead.b.role === "submission");
}

export const collages = data.collages.map((collage) => {
  const parts = Object.entries(collage.parts).map(([path, share]) => ({ file: fileAt(path), share }));
  return Object.assign(fileAt(collage.path), { parts: parts.sort((one, other) => other.share - one.share) });
});

export const common = data.common.map(({ path, span, holders, spans }, index) => {
  const phrase = data.common_phrases[index];
  const passage = { file: fileAt(path), span, phrase, parties: partiesOf(holders.map(fileAt)) };
  for (const party of passage.parties) party.common.push(passage);
  for (const holder of holders) fileAt(holder).common.push({ passage, spans: spans[holder] ?? [] });
  return passage;
});

export const judged = data.authorship.map((authorship) => Object.assign(fileAt(authorship.file), { authorship }));

/** A report from `ownwords authorship` compared no essay with another. */
export const styleOnly = judged.length > 0 && !data.histogram && !pairs.length;

/** Whether the page holds all of the file's text. */
export const isWhole = (file) => file.excerpts.length === 1 && Array.from(file.excerpts[0][1]).length === file.length;

/** Offsets count code points, and JavaScript's strings count UTF-16 units. */
export function slice(file, start, end) {
  file.letters ??= file.excerpts.map(([from, text]) => ({ from, letters: Array.from(text) }));
  const excerpt = file.letters.findLast(({ from }) => from <= start);
  return excerpt ? excerpt.letters.slice(start - excerpt.from, end - excerpt.from).join("") : "";
}
