// The top of the page: the class in figures, and what went wrong for most. Whatever is counted leads to its list.

const KICKERS = {
  mistake: "Most misread rule",
  finding: "Commonest finding",
  group: "Largest group that fails alike",
  verdict: "Commonest failure",
  case: "Most failed case",
};
const RANKED_AT_FIRST = 5;
const HISTOGRAM_REM = 5;

const sentCount = data.counted - data.absent;
const countOf = key => filters.get(key)?.count ?? 0;
const exerciseNames = exercises.map(exercise => exercise.name).join(", ");

function drawMasthead() {
  const seeds = [...new Set(submissions.map(submission => submission.seed))].filter(seed => seed !== undefined);
  fill(byId("exercise"), exerciseNames);
  fill(byId("subtitle"), "Class report, for the instructor: it shows hidden cases too.",
       seeds.length === 1 && ` Random cases from seed ${seeds[0]}.`,
       seeds.length > 1 && ` Random cases from ${seeds.length} different seeds.`);
  const ifAny = (key, name) => filters.has(key) && figure(filterLink(key, name), formatted(countOf(key)));
  const average = value => data.scored ? `${formatted(value, 1)}%` : "none";
  fill(byId("figures"),
       figure("submissions", formatted(sentCount)), figure("accepted", formatted(data.accepted)),
       ifAny("verdict:NS", "sent nothing"), ifAny("late", "late"), ifAny("adjusted", "adjusted"),
       figure("mean score", average(data.mean)), figure("median score", average(data.median)));
}

function drawHeadline() {
  const [top] = troubles;
  if (!top) {
    fill(byId("headline"), element("p.rule", {}, sentCount ? "Every submission is accepted." : "Nobody sent anything."));
    return;
  }
  const count = top.members.size;
  const tied = troubles.filter(trouble => trouble.members.size === count).length - 1;
  const isSentence = top.kind !== "case" && top.explanation !== "";
  fill(byId("headline"),
       element("p.kicker", {}, KICKERS[top.kind]),
       element("p.rule", {}, isSentence ? top.explanation : top.label),
       element("p", {}, element("strong", {}, `${formatted(count)} of ${counted(sentCount, "submission")}`),
               ` (${formatted(100 * count / sentCount)}%)`,
               isSentence && [" · ", element("code", {}, top.label)],
               tied > 0 && ` · tied with ${counted(tied, "other")}`));
}

function rankingRow(trouble) {
  const count = trouble.members.size;
  return element("li", {}, element("strong.number", {}, formatted(count)), bar(count, sentCount),
                 element("div", {}, troubleLink(trouble), " ", element("span", {}, trouble.explanation),
                         aside("Example", trouble.example), aside("Remedy", trouble.remedy)));
}

function drawRanking() {
  if (!troubles.length) return;
  const list = some => element("ol.ranking", {}, some.map(rankingRow));
  const rest = troubles.slice(RANKED_AT_FIRST);
  fill(byId("ranking"),
       element("h2", {}, "What went wrong ", element("span.aside", {}, "by the number of submissions")),
       list(troubles.slice(0, RANKED_AT_FIRST)),
       rest.length > 0 && element("details", {}, element("summary", {}, `${formatted(rest.length)} more`), list(rest)),
       troubles.some(({kind}) => kind === "group") && element("p.aside", {}, data.namingAdvice));
}

function drawHistogram() {
  const keys = TENTHS.map(tenth => `score:${10 * tenth}`);
  const most = Math.max(1, ...keys.map(countOf));
  fill(byId("histogram"), keys.map((key, tenth) => {
    const count = countOf(key);
    const step = button("", () => listThose(key),
                        element("span.count", {}, count ? formatted(count) : ""),
                        element("span.column", {style: `height: ${HISTOGRAM_REM * count / most}rem`}),
                        element("span.step", {}, tenth < 10 ? `${10 * tenth}+` : "100"));
    step.title = step.ariaLabel = `${tenthLabel(tenth)}: ${counted(count, "submission")}`;
    step.disabled = !count;
    return element("li", {}, step);
  }));
}

function drawGroups() {
  if (!data.groups.length) return;
  const row = ({name, points, mean, passed, scored}) => element(
    "tr", {}, element("th", {scope: "row"}, filterLink(`fails:${name}`, name)), element("td", {}, bar(mean, points)),
    element("td.number", {}, outOf(mean, points)), element("td.number", {}, `${formatted(passed)} of ${formatted(scored)}`));
  fill(byId("groups"), element(
    "table.groups", {},
    element("thead", {}, element("tr", {}, element("th", {colspan: 2}, element("h3", {}, groupsHeading)),
                                 element("th.number", {}, "Mean"), element("th.number", {}, "Passed"))),
    element("tbody", {}, data.groups.map(row))));
}

function drawLegend() {
  const verdicts = Object.keys(SIGNS).filter(verdict => verdict === "AC" || filters.has(`verdict:${verdict}`));
  fill(byId("legend"), verdicts.map(verdict => element(
    "li", {}, element(`span.sign.${verdict}`, {}, SIGNS[verdict]), element("strong", {}, verdict),
    filterLink(`verdict:${verdict}`, data.meanings[verdict]),
    element("span.number", {}, formatted(countOf(`verdict:${verdict}`))))));
}

function drawOverview() {
  drawMasthead();
  drawHeadline();
  drawRanking();
  drawHistogram();
  drawGroups();
  drawLegend();
}
