// All that the instructor sees of one submission.

// `place` is in the pool, and there may be none.
function block(caption, place) {
  const text = textAt(place);
  return text !== undefined && figureOf(caption, text || element("span.muted", {}, "(nothing)"));
}

const figureOf = (caption, content) =>
  element("figure", {}, caption !== "" && element("figcaption", {}, caption), element("pre", {}, content));
const sideBySide = (...blocks) => element("div.pair", {}, blocks);
const stacked = (...blocks) => blocks.some(Boolean) && element("div", {}, blocks);

function diffBlock(place) {
  const kinds = {"-": ".removed", "+": ".added", " ": ""};
  const lines = textAt(place)?.split("\n").slice(2);
  return lines && figureOf("Diff: − expected, + actual", lines.map(line => element(`span${kinds[line[0]] ?? ".muted"}`, {}, line)));
}

function standingOf({verdict, score, points, passed, runs, wordedOtherwise}) {
  return [
    badge(verdict), ` ${data.meanings[verdict]} · `,
    element("strong", {}, score === undefined ? "No score" : `${outOf(score, points)} points`),
    verdict !== "NS" && ` · ${passed} of ${counted(runs.length, "case")} passed`,
    wordedOtherwise > 0 && ` · ${wordedOtherwise} failed with the right values`,
  ];
}

const entryFacts = ({fileNote, chosenEntry, otherEntries}) => [
  fileNote,
  chosenEntry !== null && `Of several files that could be the program, ${chosenEntry} was run.`,
  otherEntries.length > 0 && `The ${otherEntries.length > 1 ? "others are" : "other is"} ${otherEntries.join(", ")}.`,
];

const factsLine = facts => facts.some(Boolean) && element("p.muted", {}, facts.filter(Boolean).join(" · "));

function identitySection({name, id, submission, exercise, verdict, sent, ...entry}) {
  return factsLine([
    exercises.length > 1 && exercise,
    id !== null && id !== name && `Id ${id}`,
    verdict !== "NS" && submission !== name && submission !== id && `Submission ${submission}`,
    sent !== null && `Sent ${sent}`,
    ...entryFacts(entry),
  ]);
}

function stepsSection({steps, score, lateDays, note}) {
  return [
    steps && element("dl.figures.steps", {},
                     figure("graded", scoreText(steps.graded)),
                     steps.late !== undefined && figure(`late, ${counted(lateDays, "day")}`, changeText(steps.late)),
                     steps.adjusted !== undefined && figure("adjusted", changeText(steps.adjusted)),
                     figure("final", scoreText(score))),
    note !== null && element("p.note", {}, element("strong", {}, "Note: "), note),
  ];
}

function diagnosisSection({fit, trouble, findings, mistakes, causes}) {
  const remark = (name, sentence, remedy, place) =>
    element("li", {}, name, " ", sentence, block("", place), aside("Remedy", remedy));
  const linked = kind => ({id, sentence, remedy, place}) => remark(
    troubleLink(causes.find(cause => cause.kind === kind && cause.name === id)), textAt(sentence), textAt(remedy), place);
  const alike = causes.filter(cause => cause.kind === "group").map(group => remark(troubleLink(group), group.explanation));
  const list = items => items.length > 0 && element("ul.remarks", {}, items);
  return (fit !== "" || trouble !== null || causes.length > 0) && [
    element("h3", {}, "Diagnosis"),
    list(findings.map(linked("finding"))),
    fit !== "" && element("p", {}, fit),
    list([...mistakes.map(linked("mistake")), ...alike]),
    trouble !== null && element("p.muted", {}, trouble),
  ];
}

function exampleSection(title, example) {
  return example && [
    element("h3", {}, title),
    sideBySide(stacked(block("It fails on", example.input), block("", example.inputNote), block("What is wrong", example.message)),
               stacked(block(example.passingTitle, example.passingInput), block("The right answer there", example.passingOutput))),
    block("Given to the program as", example.fed),
    !example.isOfCalls &&
      sideBySide(block("Expected output where it fails", example.expected), block("Actual output where it fails", example.actual)),
    block("What should happen", example.events),
  ];
}

function groupsSection({groups, problems}) {
  const row = ({name, score, points, passed, hint}) => element(
    "tr", {}, element("th", {scope: "row"}, name, !passed && aside("Hint", hint)), element("td", {}, bar(score, points)),
    element("td.number", {}, outOf(score, points)));
  const title = problems ? "Problems" : "Groups of cases";
  return groups.size > 0 && [element("h3", {}, title), element("table.groups", {}, [...groups.values()].map(row))];
}

function runSection(run) {
  const {number, title} = cases[run.column];
  const [reason, ...more] = (textAt(run.message) ?? "").trimEnd().split("\n");
  const usage = `${formatted(run.cpuMs, 1)} ms of CPU, ${formatted(run.wallMs, 1)} ms in all, ` +
                `${formatted(run.memoryMiB, 1)} MiB, weight ${run.weight}`;
  return element(
    "details.run", {"data-case": number},
    element("summary", {}, badge(run.verdict), ` ${title} `, element("span.muted", {}, reason)),
    run.leftOut && element("p.note", {}, "What the program printed here is left out, to keep this page small. ",
                           element("code", {}, "--format jsonl"), " has it."),
    block("Test", run.description), more.length > 0 && figureOf("", more.join("\n")),
    block("For the instructor", run.judgeMessage), block("Hint", run.hint), diffBlock(run.diff),
    block("Arguments", run.commandLine), block("Environment", run.environment), block("Input", run.input),
    block("", run.inputNote), block("Output so far", run.output), element("p.aside", {}, usage));
}

// The cases that are not AC, unless one message says it for all; and the one that was asked for.
function runsSection({runs, message}, asked) {
  const isListed = ({column, verdict}) => column === asked?.index || (verdict !== "AC" && message === undefined);
  const listed = runs.map(runOf).filter(isListed);
  return listed.length > 0 && [element("h3", {}, "Cases"), listed.map(runSection)];
}

// Of a lone exercise, or of one problem.
function partSections(part, asked) {
  return [
    block("", part.message), diagnosisSection(part), exampleSection(part.smallest?.title, part.smallest),
    exampleSection("Not explained", part.unexplained), groupsSection(part), runsSection(part, asked),
  ];
}

function problemSection(submission, problem, asked) {
  const part = {
    ...problem,
    groups: groupsAt(problem.groups),
    causes: submission.causes.filter(cause => cause.name.startsWith(`${problem.name}/`)),
    runs: submission.runs.filter(run => cases[factsOf(run).column].group === problem.name),
  };
  return element("section.problem", {}, element("h3", {}, part.name), element("p", {}, standingOf(part)),
                 factsLine(entryFacts(part)), partSections(part, asked));
}

function detailsOf(submission, asked) {
  const {verdict, problems} = submission;
  return [
    identitySection(submission), stepsSection(submission),
    verdict !== "NS" && (problems ? [groupsSection(submission), problems.map(problem => problemSection(submission, problem, asked))]
                                  : partSections(submission, asked)),
    element("details.feedback", {}, element("summary", {}, "What the student is told"), block("", submission.feedback)),
  ];
}
