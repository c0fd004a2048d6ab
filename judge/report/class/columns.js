// The columns of an exercise's table, for the screen and for paper. Each has a `width` in rem, a `band` that it stands
// under, and functions that make its `head` and a submission's `cell`. A case's column also has that case as `item`.

// What differs between the media. `nameRem` is the size of the names' font.
const MEDIA = {
  wide: {nameLetters: 28, nameRem: 0.875, scoreRem: 3.6, caseRem: 1.5},
  narrow: {nameLetters: 13, nameRem: 0.78, scoreRem: 3.1, caseRem: 1.35},
  paper: {nameLetters: Infinity, nameRem: 0.86, scoreRem: 3.4, caseRem: 1.3},
};
const WIDEST_NAME_REM = 20; // a longer one wraps, which only paper has
const WIDEST_BAND_WORD_REM = 6;
const CASE_LABEL_LETTERS = 26;
const ruler = document.createElement("canvas").getContext("2d");

// In multiples of the font's size.
function widestOf(texts) {
  const RULER_PX = 100;
  ruler.font = `500 ${RULER_PX}px ${getComputedStyle(document.body).fontFamily}`;
  return texts.reduce((widest, text) => Math.max(widest, ruler.measureText(text).width / RULER_PX), 0);
}

const heading = (selector, title, ...children) => element(`th${selector}`, {scope: "col", title}, children);
const upright = text => element("span.upright", {}, text);

function nameColumn(exercise, {nameLetters, nameRem}) {
  const labels = shortLabels(exercise.submissions.map(submission => submission.name), nameLetters);
  const labelOf = new Map(exercise.submissions.map((submission, place) => [submission, labels[place]]));
  return {
    width: clamp(0.6 + nameRem * widestOf(labels), 5, WIDEST_NAME_REM),
    band: "",
    head: () => heading(".name", "", "Student"),
    cell: submission => element("th.name", {scope: "row"}, element(
      "button.link", {type: "button", title: submission.name, "aria-label": submission.name}, labelOf.get(submission))),
  };
}

function textColumn(selector, title, width, contentOf) {
  return {
    width,
    band: "",
    head: () => heading(selector, "", title),
    cell: submission => element(`td${selector}`, {}, contentOf(submission)),
  };
}

function stepColumns({submissions: own}) {
  const ifTaken = (step, show) => ({steps, lateDays}) => steps?.[step] !== undefined && show(steps[step], lateDays);
  const columns = [
    ["graded", "Graded", 4.2, scoreText],
    ["late", "Late", 5.6, (change, days) => `${changeText(change)} (${days} d)`],
    ["adjusted", "Adjusted", 4.9, changeText],
  ];
  return columns.filter(([step]) => own.some(({steps}) => steps?.[step] !== undefined))
                .map(([step, title, width, show]) => textColumn(".number.step", title, width, ifTaken(step, show)));
}

function causeColumns({submissions: own}) {
  const neverRan = ["NS", "CE", "JE"];
  const words = ({causes, verdict}) =>
    causes.map(cause => cause.name).join(", ") || (neverRan.includes(verdict) ? data.meanings[verdict] : "");
  const content = submission => element("span", {title: words(submission)}, words(submission));
  return own.some(words) ? [textColumn(".causes", "What went wrong", 12, content)] : [];
}

function groupColumns({submissions: own}) {
  const names = [...new Set(own.flatMap(submission => [...submission.groups.keys()]))];
  const labels = shortLabels(names, CASE_LABEL_LETTERS);
  return names.map((name, place) => ({
    width: 2.9,
    band: groupsTitle,
    head: () => heading(".case", `The score in the ${data.groupNoun} ${name}`, upright(labels[place])),
    cell: ({groups}) => element("td.group", {}, groups.has(name) && scoreText(groups.get(name).score)),
  }));
}

// Of the cases under one band. A folder that the band names is not repeated.
function caseColumns(items, {caseRem, nameRem}) {
  const nameInBand = ({name, band, group}) => band && name.startsWith(`${band}/`) && (group === null || data.groupNoun === "problem") ? name.slice(band.length + 1) : name;
  const labels = shortLabels(items.map(nameInBand), CASE_LABEL_LETTERS);
  // Few cases are spread out, so that no word of their band is broken.
  const bandRem = Math.min(1.2 + nameRem * widestOf(items[0].band.split(" ")), WIDEST_BAND_WORD_REM);
  return items.map((item, place) => ({
    width: Math.max(caseRem, bandRem / items.length),
    band: item.band,
    item,
    head: () => heading(item.hidden ? ".case.hidden" : ".case", item.title, upright(labels[place]),
                        element("span.rate", {title: "Percent passing"}, item.percentPassing)),
    cell: ({facts}) => {
      const verdict = facts[item.index]?.verdict;
      return verdict ? element(`td.sign.${verdict}`, {title: `${item.name}: ${verdict}`, "aria-label": verdict}, SIGNS[verdict])
                     : element("td", {});
    },
  }));
}

// The name comes first. On a narrow screen only the score stands between it and the cases.
function columnsOf(exercise, medium) {
  const name = nameColumn(exercise, medium);
  const verdict = textColumn("", "Verdict", 4.2, submission => badge(submission.verdict));
  const steps = stepColumns(exercise);
  const score = textColumn(".number.score", steps.length ? "Final" : "Score", medium.scoreRem,
                           submission => scoreText(submission.score));
  const more = [...causeColumns(exercise), ...groupColumns(exercise)];
  const own = exercise.bands.flatMap(items => caseColumns(items, medium));
  return medium === MEDIA.narrow ? [name, score, ...own, verdict, ...steps, ...more]
                                 : [name, verdict, ...steps, score, ...more, ...own];
}

const widthOf = columns => columns.reduce((width, column) => width + column.width, 0);

// The runs of neighbours that stand under one band. The name is always a run of its own.
function bandsOf(columns) {
  const bands = [];
  columns.forEach((column, place) => {
    if (place < 2 || column.band !== columns[place - 1].band) bands.push([]);
    bands.at(-1).push(column);
  });
  return bands;
}

function bandCell(columns) {
  const [{band}] = columns;
  return element(band ? "th.band" : "td", {colspan: columns.length, title: band}, element("span", {}, band));
}
