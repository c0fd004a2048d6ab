// The controls above the table. They only change the address, and are set from it.

// `choices` have a `key`, a `label` and perhaps a `heading` to stand under.
function optionsOf(choices) {
  const option = ({key, label, count}) => element("option", {value: key}, label, count > 0 && ` (${formatted(count)})`);
  return [...new Set(choices.map(choice => choice.heading))].map(heading => {
    const options = choices.filter(choice => choice.heading === heading).map(option);
    return heading ? element("optgroup", {label: heading}, options) : options;
  });
}

function caseChoices() {
  const headingOf = ({exercise, band}) => [exercises.length > 1 && exercise, band].filter(Boolean).join(": ");
  return [{key: "", label: "none", heading: ""},
          ...cases.map(item => ({key: item.number, label: item.title, heading: headingOf(item)}))];
}

function aboutCase({title, group, passes, runs}) {
  return [
    element("strong", {}, title), group !== null && ` in the ${data.groupNoun} ${group}`,
    `: passed by ${formatted(passes)} of the ${formatted(runs)} that ran. `,
    view.show !== "case" && filterLink("case", "Show those who fail it"),
  ];
}

function setControls() {
  const item = caseNumbered(view.case);
  if (byId("search").value !== view.find) byId("search").value = view.find;
  byId("filter").value = chosenFilter().key;
  byId("filter").querySelector("[value=case]").disabled = !item;
  byId("order").value = chosenOrder().key;
  byId("case").value = item?.number ?? "";
  fill(byId("about"), item ? aboutCase(item) : element(
    "span.muted", {}, "Choose a name, a cell or a case. Under each case is the percent that pass it; hidden cases are in italics."));
}

function startToolbar() {
  fill(byId("filter"), optionsOf([...filters.values()]));
  fill(byId("case"), optionsOf(caseChoices()));
  fill(byId("order"), optionsOf([...orders.values()]));
  // A search is one step for Back, however many keys it took.
  byId("search").oninput = ({target}) => go({find: target.value}, {replace: view.find !== "" && target.value !== ""});
  byId("filter").onchange = ({target}) => go({show: target.value});
  byId("case").onchange = ({target}) => chooseCase(target.value);
  byId("order").onchange = ({target}) => go({order: target.value});
  byId("everyone").onclick = () => listThose(PLAIN_VIEW.show);
  byId("skip").onclick = () => {
    byId("class").scrollIntoView();
    byId("search").focus();
  };
  byId("search").onkeydown = event => {
    const [first] = chosenSubmissions();
    if (event.key !== "Enter" || event.isComposing || !first) return;
    event.preventDefault();
    go({student: first.title, open: ""});
  };
  addEventListener("keydown", event => {
    if (event.key !== "/" || event.target.matches("input, select") || byId("details").open) return;
    event.preventDefault();
    byId("search").focus();
    byId("search").select();
  });
  whenViewChanges(CHOICE, setControls);
}
