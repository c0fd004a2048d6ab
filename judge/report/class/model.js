// The page's data, linked up for drawing. html_submission.c and html_pool.h describe what it holds.

// Undefined if there is no such text.
function textAt(place) {
  const value = data.pool[place];
  return Array.isArray(value) ? value.map(line => data.pool[line]).join("\n") : value;
}

const factsOf = run => data.pool[run[0]];

function runOf(run) {
  const [, cpuMs, wallMs, memoryMiB, message, diff, output, judgeMessage] = run;
  return {...factsOf(run), cpuMs, wallMs, memoryMiB, message, diff, output, judgeMessage};
}

// A case is known by its number wherever its name might get out, as in the address at the foot of a printed sheet.
const cases = data.cases.map((item, index) => ({
  ...item,
  index,
  number: String(index + 1),
  title: item.name + (item.hidden ? " (hidden)" : ""),
  band: item.group ?? item.name.slice(0, Math.max(0, item.name.lastIndexOf("/"))),
}));

const caseNumbered = number => cases[number - 1];

const namesakes = countEach(data.submissions.map(({exercise, name}) => `${exercise}\n${name}`));

const groupsAt = places => new Map(places.map(place => [data.pool[place].name, data.pool[place]]));
const [groupsTitle, groupsHeading] = data.groupNoun === "problem" ? ["Problems", "Problems"] : ["Groups", "Groups of cases"];

function submissionOf(given) {
  const {exercise, name, id, submission, runs} = given;
  const facts = [];
  const verdicts = new Set([given.verdict]);
  for (const run of runs) {
    const each = factsOf(run);
    facts[each.column] = each;
    if (each.verdict !== "AC") verdicts.add(each.verdict);
  }
  return {
    ...given,
    name: namesakes.get(`${exercise}\n${name}`) > 1 ? `${name} (${id ?? submission})` : name,
    searchable: searchable(`${name} ${id ?? ""} ${submission}`),
    groups: groupsAt(given.groups),
    facts, // by the index of the case
    verdicts,
    causes: [],
  };
}

const submissions = data.submissions.map(submissionOf);
const submissionsByTitle = new Map(submissions.map(submission => [submission.title, submission]));

// Cases of one group or folder stand together. Groups come first, in their own order.
function exerciseNamed(name) {
  const own = cases.filter(item => item.exercise === name);
  const bands = [...new Set([...data.groups.map(group => group.name), ...own.map(item => item.band)])];
  return {
    name,
    bands: bands.map(band => own.filter(item => item.band === band)).filter(items => items.length),
    submissions: submissions.filter(submission => submission.exercise === name),
  };
}

const exercises = [...new Set(submissions.map(submission => submission.exercise))].map(exerciseNamed);

const isCause = trouble => ["mistake", "finding", "group"].includes(trouble.kind);

const troubles = data.troubles.map(trouble => {
  const label = exercises.length > 1 && trouble.exercise ? `${trouble.exercise}: ${trouble.name}` : trouble.name;
  const item = cases[trouble.column];
  return {
    ...trouble,
    label,
    key: `${trouble.kind}:${item?.number ?? label}`,
    item,
    members: new Set(trouble.members.map(index => submissions[index])),
  };
});

for (const trouble of troubles.filter(isCause)) {
  for (const member of trouble.members) member.causes.push(trouble);
}
