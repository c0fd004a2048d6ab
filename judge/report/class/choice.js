// Which submissions the view lists, and in what order.

const TENTHS = Array.from({length: 11}, (_, tenth) => tenth);
const tenthLabel = tenth => tenth < 10 ? `${10 * tenth}% to under ${10 * tenth + 10}%` : "100%";

const isAdjusted = ({steps, note}) => steps?.adjusted !== undefined || note !== null;
const hasFailed = ({verdict}) => verdict !== "AC" && verdict !== "NS";
const failsChosenCase = ({facts, verdict}) => verdict !== "NS" && facts[view.case - 1]?.passed === false;

// By the key that the address has. A filter that would let nobody through is not offered.
const filters = new Map();

function addFilter(heading, key, label, applies) {
  const count = submissions.filter(applies).length;
  if (count && !filters.has(key)) filters.set(key, {heading, key, label, applies, count});
}

addFilter("", "all", "all", () => true);
addFilter("", "failed", "sent, but not accepted", hasFailed);
if (troubles.some(isCause)) {
  addFilter("", "unexplained", "failed, with no cause known", submission => hasFailed(submission) && !submission.causes.length);
}
addFilter("", "late", "late", ({lateDays, uncounted}) => lateDays > 0 && !uncounted);
addFilter("", "adjusted", "adjusted", submission => isAdjusted(submission) && !submission.uncounted);
filters.set("case", {heading: "", key: "case", label: "those who fail the chosen case", applies: failsChosenCase});
for (const [verdict, meaning] of Object.entries(data.meanings)) {
  addFilter("Verdict", `verdict:${verdict}`, `${verdict}: ${meaning}`, submission => submission.verdicts.has(verdict));
}
for (const {key, label, members} of troubles) {
  addFilter("What went wrong", key, label, submission => members.has(submission));
}
for (const {name} of data.groups) {
  addFilter("Group of cases", `fails:${name}`, `not passed: ${name}`, submission => submission.groups.get(name)?.passed === false);
}
for (const tenth of TENTHS) {
  addFilter("Score", `score:${10 * tenth}`, tenthLabel(tenth), submission => submission.tenth === tenth);
}

const byName = [...submissions].sort((a, b) => compareNames(a.name, b.name));
const byScore = sign => [...byName].sort((a, b) => sign * ((a.percent ?? -1) - (b.percent ?? -1)));

const orders = new Map([
  {key: "name", label: "by name", list: byName},
  {key: "lowest", label: "lowest score first", list: byScore(1)},
  {key: "highest", label: "highest score first", list: byScore(-1)},
].map(order => [order.key, order]));

// An address may be older than the page, and name what is no longer there.
function chosenFilter() {
  const isPossible = filters.has(view.show) && (view.show !== "case" || caseNumbered(view.case));
  return filters.get(isPossible ? view.show : PLAIN_VIEW.show);
}

const chosenOrder = () => orders.get(view.order) ?? orders.get(PLAIN_VIEW.order);

// The parts of the view that `chosenSubmissions` depends on.
const CHOICE = ["find", "show", "order", "case"];

function chosenSubmissions() {
  const {applies} = chosenFilter();
  const matches = searchFor(view.find);
  return chosenOrder().list.filter(submission => applies(submission) && matches(submission.searchable));
}

// Without a case there is nobody who fails it.
const chooseCase = number => go({case: number, show: !number && view.show === "case" ? PLAIN_VIEW.show : view.show});
