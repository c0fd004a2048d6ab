"""The class page, in Chromium. A test that takes `show_in_each` runs in Firefox too."""
import random
import re

import pytest
from selenium.webdriver.common.keys import Keys

from browser import browser, firefox, wait_for  # noqa: F401
from common import json_lines, judge
from results import EXPLANATIONS, case, diagnosis, lines, result

DIFF = "--- expected\n+++ actual\n@@ -1 +1 @@\n-1050\n+1000\n"
CLASS = [
    result("ada", "AC", case("core-2", "WA", message="too low", diff=DIFF), "WA", "AC",
           diagnosis=diagnosis("no-turn-limit", "not-sorted"),
           counterexample={"input": {"seed": 2 ** 63 + 1}, "expected": "1050\n", "actual": "1000\n"}),
    result("bob", "AC", "AC", "AC", "AC"),
    result("cy", "CE", "CE", "CE", "CE", message="no semicolon"),
    result("di", "JE", "JE", "JE", "JE", message="no rustc"),
    result("Zoë", "PE", "TLE", "RTE", "WA", diagnosis=diagnosis("not-sorted")),
]
EVERYONE = ["ada", "bob", "cy", "di", "Zoë"]
LONG_NAMES = [f"{'sample' if n <= 10 else 'secret'}/test_sum_of_two_integers_with_large_values_{n:03}"
              for n in range(1, 151)]
NAMES = ".grid tbody th"
TITLE = "#details[open] #details-title"


def wide_class(size):
    """Student n fails case n alone."""
    return [result(f"student {n}", *[case(name, "WA" if place == n else "AC", message=f"reason {place}")
                                     for place, name in enumerate(LONG_NAMES, 1)]) for n in range(1, size + 1)]


def write_page(folder, results, *flags):
    done = judge("report", "-", "--format", "html", "-o", "class.html", *flags, input=lines(*results), status=None,
                 cwd=folder)
    assert (folder / "class.html").exists(), done.stderr
    return folder / "class.html"


def showing(opened, folder):
    """Opens the page of some results. Every test also asserts a silent console and no request."""
    def show(results, *flags, **window):
        opened.open(write_page(folder, results, *flags), **window)
        return opened
    yield show
    assert opened.problems() == []


@pytest.fixture
def show(browser, tmp_path):  # noqa: F811
    yield from showing(browser, tmp_path)


@pytest.fixture(params=["browser", "firefox"], ids=["chromium", "firefox"])
def show_in_each(request, tmp_path):
    yield from showing(request.getfixturevalue(request.param), tmp_path)


def focused(page):
    return page.run("return document.activeElement.title || document.activeElement.id")


def rows(page):
    return page.run("""return [...document.querySelectorAll(".grid tbody tr")]
        .map(row => [...row.querySelectorAll("th, td:not(.sign)")].map(cell => cell.textContent))""")


# The overview

def test_the_commonest_mistake_is_on_the_first_screen(show_in_each):
    page = show_in_each(CLASS)
    assert page.in_view("#headline .rule") == [EXPLANATIONS["not-sorted"]]
    assert "2 of 5 submissions (40%)" in page.text("#headline")
    assert page.texts(".ranking button") == ["not-sorted", "no-turn-limit", "CE", "JE"]


def test_findings_and_groups_are_ranked_with_the_mistakes(show):
    finding = {"id": "extra-text", "message": 'Your prompts are printed: "<b>".', "remedy": "Use --pe-credit."}
    wrong = case("core-1", "WA", input="61 weekday\n", message="Fee: expected 4, got 2")
    page = show([result("ada", wrong, behaviour="abc", diagnosis=diagnosis("not-sorted", explained=False)),
                 *[result(name, wrong, behaviour="abc", diagnosis=diagnosis(findings=[finding])) for name in "bc"],
                 result("di", wrong, behaviour="alone")])
    assert page.texts(".ranking button") == ["group-abc", "extra-text", "not-sorted", "all-wrong"]
    assert page.texts("#headline .rule") == ["The same wrong values: ada, b, c"]
    assert page.texts(".ranking .aside")[:3] == ['Example: ada, on "61 weekday": Fee: expected 4, got 2',
                                                 f"Example: b is told: {finding['message']}",
                                                 "Remedy: Use --pe-credit."]
    assert "mistakes/" in page.text("#ranking")
    page.click(".ranking button")
    assert page.texts(NAMES) == ["ada", "b", "c"]


MISTAKEN = result("zed", "AC", "WA", diagnosis=diagnosis("not-sorted"))
CRASH = diagnosis(findings=[{"id": "crash", "message": "Your program divides by zero."}])


@pytest.mark.parametrize("verdicts, more, ranked", [
    (["RTE", "RTE"], {}, ["RTE", "not-sorted"]),
    (["WA", "TLE"], {}, ["TLE", "core-1", "not-sorted"]),
    (["RTE", "RTE"], {"diagnosis": CRASH}, ["crash", "not-sorted"]),
    (["PE", "PE"], {}, ["PE", "not-sorted"]),
    (["WA", "WA"], {}, ["all-wrong", "not-sorted"]),
    (["WA", "AC"], {}, ["core-1", "not-sorted"]),
])
def test_the_headline_is_what_affects_most(show, verdicts, more, ranked):
    page = show([MISTAKEN, *[result(f"s{n}", *verdicts, **more) for n in range(20)]])
    assert page.texts(".ranking button") == ranked
    assert "20 of 21 submissions (95%)" in page.text("#headline") and ranked[0] in page.text("#headline")
    page.click(".ranking button")
    assert page.texts(NAMES) == [f"s{n}" for n in range(20)]


def test_one_verdict_does_not_hide_another(show):
    page = show([result("a", "TLE", "RTE", "WA"), result("b", "TLE", "AC", "AC")])
    assert page.texts(".ranking button") == ["TLE", "RTE", "core-3"]


def test_a_class_that_does_not_compile_is_told_so(show):
    page = show([result(name, "CE", message="the build failed\nmain.c:1: error: no ;\n}") for name in "abc"])
    assert page.texts("#headline .rule") == ["The program does not compile."]
    assert page.texts(".ranking .aside") == ["Example: a: main.c:1: error: no ;"]
    assert page.texts(".grid tbody .causes") == ["compile error"] * 3


def test_those_who_fail_every_case_do_not_count_against_one(show):
    page = show([*[result(f"s{n}", "WA", "WA") for n in range(11)], *[result(name, "AC", "WA") for name in "abc"]])
    assert page.texts(".ranking button") == ["all-wrong", "core-2"] and page.texts(".ranking strong") == ["11", "3"]


def test_a_perfect_class_says_so(show):
    page = show([CLASS[1], result("pe", "PE", "AC", "AC", "AC")], "--pe-credit", 100)
    assert page.texts("#headline") == ["Every submission is accepted."]


def test_the_histogram_leaves_out_a_missing_score_and_leads_to_its_students(show):
    page = show(CLASS)
    assert page.texts("#histogram .count") == ["2", "", "", "", "", "1", "", "", "", "", "1"]
    page.click("#histogram button")
    assert page.texts(NAMES) == ["cy", "Zoë"]


def test_verdicts_differ_without_colour(show):
    verdicts = ["AC", "PE", "WA", "TLE", "MLE", "OLE", "RTE", "CE", "JE"]
    page = show([result("ada", *verdicts)])
    assert len(set(page.texts(".grid .sign"))) == len(verdicts)
    assert page.texts("#legend .sign") == page.texts(".grid .sign")


def contrast(*colours):
    """WCAG's ratio of two colours, written rgb(r, g, b)."""
    def luminance(colour):
        parts = [int(part) / 255 for part in re.findall(r"\d+", colour)]
        linear = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_all_text_is_legible_in_light_and_dark(show, scheme):
    page = show(CLASS, scheme=scheme, fragment="#student=ada")
    pairs = page.run("""const behind = at => getComputedStyle(at).backgroundColor.startsWith("rgba")
            ? behind(at.parentElement) : getComputedStyle(at).backgroundColor;
        return [...document.querySelectorAll("body, body *")]
            .filter(at => at === document.body || at.checkVisibility() && !at.children.length && at.textContent)
            .map(at => [getComputedStyle(at).color, behind(at)])""")
    assert (contrast(pairs[0][1], "rgb(0, 0, 0)") < 2) == (scheme == "dark")
    assert len(pairs) > 100 and [pair for pair in pairs if contrast(*pair) < 4.5] == []


# The list

def test_a_verdict_lists_all_who_have_it_on_any_case(show):
    page = show([result("a", "WA", "RTE"), result("b", "RTE", "AC"), result("c", "WA", "AC"),
                 result("d", "AC", "AC")])
    page.choose("#filter", "RTE")
    assert page.texts(NAMES) == ["a", "b"]
    page.choose("#filter", "AC")
    assert page.texts(NAMES) == ["d"]


def test_names_are_found_and_ordered_as_people_expect(show_in_each):
    names = ["adam", "Álvaro", "Łukasz O'Neil", "s2", "s10", "Søren Ekson", "Zoe"]
    page = show_in_each([result(name, "AC") for name in reversed(names)])
    assert page.texts(NAMES) == names
    for typed, found in [("soren", 5), ("Ekson Søren", 5), ("ekson, soeren", 5), ("ALVARO", 1),
                         ("lukasz oneil", 2)]:
        page.run("document.activeElement.blur()")
        page.press("/", typed)
        assert page.texts(NAMES) == [names[found]]
    page.press("x")
    assert page.in_view(NAMES) == [] and "Nobody matches" in page.text("#class")
    page.click("#everyone")
    assert page.texts(NAMES) == names and page.value("#search") == ""


def test_the_order_by_score_puts_a_missing_score_last(show):
    page = show(CLASS)
    page.choose("#order", "highest")
    assert page.texts(NAMES) == ["bob", "ada", "cy", "Zoë", "di"]


def test_namesakes_are_told_apart_and_found_by_id(show):
    page = show([result(f"lee-{id}", "AC", student={"id": id, "name": "Ann Lee"}) for id in ["101", "202"]])
    assert page.texts(NAMES) == ["Ann Lee (101)", "Ann Lee (202)"]
    page.press("/202", Keys.ENTER)
    assert page.texts(TITLE) == ["Ann Lee (202)"]


def test_long_names_of_cases_are_told_apart_and_stand_under_their_group(show_in_each):
    page = show_in_each(wide_class(2))
    assert [label[-3:] for label in page.texts(".grid .upright")] == [name[-3:] for name in LONG_NAMES]
    assert page.texts(".grid .band") == ["sample", "secret"]
    assert "/" not in "".join(page.texts(".grid .upright"))


@pytest.mark.parametrize("width", [1366, 390])
@pytest.mark.parametrize("form", ["{long}{0}", "{0}{long}", "{long}{0}{long}"])
def test_long_names_show_where_they_differ(show, form, width):
    names = [form.format(part, long="assignment_one_final_version_" * 2) for part in "XY"]
    page = show([result(name, *map(case, names)) for name in names], width=width)
    for labels in page.texts(NAMES), page.texts(".grid .upright"):
        assert ["X" in label for label in labels] == [True, False] and "Y" in labels[1]
    assert page.run("return [...document.querySelectorAll('.grid .name, .grid .name *')]"
                    ".every(cell => cell.scrollWidth <= cell.clientWidth)")


def test_choosing_a_case_shows_its_column_and_who_fails_it(show_in_each):
    page = show_in_each(wide_class(130))
    page.middle_of(".scroller")
    page.choose("#case", LONG_NAMES[119])
    assert [text[-5:] for text in page.in_view(".grid thead .chosen")] == ["12099"]  # its name, and 99% passing
    assert f"{LONG_NAMES[119]}: passed by 129 of the 130" in page.text("#about")
    page.click("#about button")
    assert page.texts(NAMES) == ["student 120"] and page.in_view(".grid tbody .chosen") == ["✕"]
    page.click(".grid thead .chosen")
    assert page.text("#shown") == "130 of 130" and page.value("#filter") == "all" and not page.has(".chosen")


def test_a_case_in_the_ranking_leads_to_its_column(show):
    page = show(wide_class(120)[-1:])
    page.click(".ranking button")
    assert page.in_view(".grid tbody .chosen") == ["✕"]


def test_a_large_class_is_drawn_in_part_and_the_rest_on_scrolling(show_in_each):
    page = show_in_each(wide_class(150))
    assert len(page.texts(".grid tbody td")) < 150 * 150 / 5
    page.middle_of(".scroller")
    page.run("document.querySelector('.scroller').scrollTo(1e6, 1e6)")
    wait_for(lambda: page.in_view(NAMES)[-1:] == ["student 150"])
    page.click(f".grid td[title='{LONG_NAMES[-1]}: WA']")
    assert page.texts(TITLE) == ["student 150"] and "reason 150" in page.text(".run[open]")


def test_each_exercise_has_its_own_table(show):
    page = show([result("ada", "AC", exercise="hw1"), result("ada", "WA", "AC", exercise="hw2")])
    assert page.texts("#grids h3") == ["hw1", "hw2"] and page.texts(".grid .sign") == ["✓", "✕", "✓"]
    page.click(".grid .sign.WA")
    assert "50 of 100" in page.text("#details header")


def test_groups_of_cases_have_their_scores_and_hints(show):
    rules = [{"name": "", "rule": "sum", "worth": 30},
             {"name": "basics", "rule": "shared", "worth": 10, "listed": True},
             {"name": "cap", "rule": "all-or-nothing", "worth": 20, "listed": True, "hint": "Try two days."}]

    def graded(name, *verdicts):
        cases = [case(f"c{n}", verdict, groupRule=2 - n % 2) for n, verdict in enumerate(verdicts)]
        return result(name, *cases, groupRules=rules, points=30)

    page = show([graded("ada", "AC", "AC", "AC", "WA"), graded("bob", "WA", "AC", "AC", "AC")])
    assert page.texts(".grid .band") == ["Groups", "basics", "cap"]
    assert page.texts(".grid .upright") == ["basics", "cap", "c1", "c3", "c0", "c2"]
    assert rows(page) == [["ada", "WA", "25", "5", "20"], ["bob", "WA", "10", "10", "0"]]
    assert page.texts("#groups td.number") == ["7.5 of 10", "1 of 2", "10 of 20", "1 of 2"]
    page.click("#groups tr:last-child button")
    page.click(NAMES)
    assert page.texts(TITLE) == ["bob"] and page.texts("#details .groups .aside") == ["Hint: Try two days."]


def test_lateness_adjustments_and_who_sent_nothing(show_in_each, tmp_path):
    (tmp_path / "roster.csv").write_text("id,name\n1,Ann\n2,Bo\n3,Cy\n")
    (tmp_path / "adjust.csv").write_text("student,add,note\n1,5,<i>Appeal</i>\n")
    page = show_in_each([result("1", "AC", "WA", student={"id": "1", "lateDays": 2}), result("2", "AC", "AC")],
                        "--roster", "roster.csv", "--adjust", "adjust.csv", "--late-penalty", 10)
    assert rows(page) == [["Ann", "WA", "50", "−20 (2 d)", "+5", "35", ""], ["Bo", "AC", "", "", "", "100", ""],
                          ["Cy", "NS", "", "", "", "0", "no submission"]]
    assert page.texts("#figures div")[:6] == ["submissions2", "accepted1", "sent nothing1", "late1", "adjusted1",
                                              "mean score45%"]
    assert "1 of 2 submissions" in page.text("#headline") and page.texts(".grid .rate") == ["100", "50"]
    page.click("#figures button")
    assert page.texts(NAMES) == ["Cy"]
    page.choose("#filter", "late")
    page.click(NAMES)
    assert page.texts(".steps div") == ["graded50", "late, 2 days−20", "adjusted+5", "final35"]
    assert page.texts("#details .note") == ["Note: <i>Appeal</i>"]


# The address

def state(page):
    return [*map(page.value, ["#search", "#filter", "#order"]), page.texts(NAMES), page.texts(TITLE)]


def test_back_forward_and_reload_keep_the_view(show_in_each):
    page = show_in_each(CLASS)
    states = [["", "all", "name", EVERYONE, []],
              ["", "failed", "name", ["ada", "cy", "di", "Zoë"], []],
              ["", "failed", "lowest", ["di", "cy", "Zoë", "ada"], []],
              ["zoe", "failed", "lowest", ["Zoë"], []],
              ["zoe", "failed", "lowest", ["Zoë"], ["Zoë"]]]
    page.choose("#filter", "sent, but not accepted")
    page.choose("#order", "lowest")
    page.press("/zoe", Keys.ENTER)
    assert state(page) == states[-1]
    page.reload()
    assert state(page) == states[-1]
    for steps, expected in [*[(-1, each) for each in states[-2::-1]], *[(1, each) for each in states[1:]]]:
        page.travel(steps)
        assert state(page) == expected


def test_an_address_that_names_what_is_not_there_shows_the_class(show):
    page = show(CLASS, fragment="#show=case&order=constructor&case=length&student=%zz&open=-1")
    assert state(page) == ["", "all", "name", EVERYONE, []]


# The keyboard, and a small screen

def test_the_keyboard_reaches_every_cell_and_comes_back_to_it(show_in_each):
    page = show_in_each(wide_class(100))
    page.press(Keys.TAB, Keys.ENTER, Keys.TAB * 4)
    assert focused(page) == "student 1"
    page.press(Keys.DOWN, Keys.RIGHT * 4, Keys.ENTER)
    assert page.texts(TITLE) == ["student 2"] and "reason 2" in page.text(".run[open]")
    page.press(Keys.RIGHT)
    assert page.texts(TITLE) == ["student 3"] and LONG_NAMES[1] in page.text(".run[open]")
    page.press(Keys.ESCAPE)
    wait_for(lambda: focused(page) == f"{LONG_NAMES[1]}: AC")
    assert page.texts(".grid tr:focus-within th") == ["student 3"]
    page.press(Keys.END, holding=Keys.CONTROL)
    assert focused(page) == f"{LONG_NAMES[-1]}: AC" and page.in_view(".grid :focus") == ["✓"]
    page.press(Keys.HOME)
    assert page.in_view(".grid :focus") == ["student 100"]
    page.press(Keys.PAGE_UP * 9, Keys.UP, Keys.END, Keys.SPACE)
    assert page.value("#case") == "150" and focused(page) == LONG_NAMES[-1]
    page.press(Keys.TAB, holding=Keys.SHIFT)
    assert page.texts("#about :focus") == ["Show those who fail it"]


def test_a_phone_shows_the_cases_and_nothing_overflows(show):
    long = result("Maximiliane Wolfeschlegelsteinhausen", *map(case, LONG_NAMES))
    page = show([long, *wide_class(20)], width=390, height=800)
    assert not page.overflows() and page.in_view("#skip")
    page.click("#skip")
    assert len(page.in_view(".grid tbody tr:first-child .sign")) >= 8
    page.click(NAMES)
    assert page.in_view(f"{TITLE}, #details nav button") == [long["submission"], "←", "→", "Print sheet", "Close"]


# One submission

def test_a_student_has_findings_the_smallest_input_and_its_neighbour(show):
    finding = {"id": "extra-text", "message": "Your prompts are printed.", "remedy": "Use --pe-credit."}
    example = {"input": "61 weekday\n", "inputText": "61 weekday\n", "expected": "Fee: 4\n", "actual": "Fee: 2\n",
               "passingText": "60 weekday\n"}
    page = show([result("ada", "WA", diagnosis=diagnosis(findings=[finding]), counterexample=example)],
                fragment="#student=ada")
    assert page.texts(".remarks li") == ["extra-text Your prompts are printed.Remedy: Use --pe-credit."]
    assert page.texts("#details figure")[:2] == ["It fails on61 weekday", "It is right on60 weekday"]


def test_a_name_opens_the_diagnosis_and_a_cell_its_case(show):
    page = show(CLASS[:2])
    page.click(NAMES)
    details = page.text("#details")
    assert "2 mistakes explain all 21 answers" in details and EXPLANATIONS["no-turn-limit"] in details
    assert '{"seed":9223372036854775809}' in details
    assert page.texts("#details .removed, #details .added") == ["-1050", "+1000"]
    page.click("#close")
    page.click(".grid .sign[title^='core-3']")
    assert [text.split()[1] for text in page.texts(".run[open] summary")] == ["core-3"]


def test_the_dialog_survives_a_double_click_and_a_dragged_selection(show_in_each):
    page = show_in_each(CLASS)
    page.mouse(page.middle_of(NAMES), "Down", "Up", "Down", "Up")
    assert page.texts(TITLE) == ["ada"]
    inside, beside = page.middle_of("#details-body h3"), [5, 300]
    page.mouse(inside, "Down", beside, "Up")
    page.mouse(beside, "Down", inside, "Up")
    assert page.texts(TITLE) == ["ada"]
    page.mouse(beside, "Down", "Up")
    assert page.texts(TITLE) == []


def test_the_name_stays_in_view_above_a_late_case(show_in_each):
    page = show_in_each([result("ada", *[case(name, "WA", diff=DIFF) for name in LONG_NAMES])])
    page.click(f".grid td[title^='{LONG_NAMES[99]}']")
    assert page.in_view(TITLE) == ["ada"] and LONG_NAMES[99] in page.in_view(".run[open] summary")[0]


def test_markup_from_a_submission_stays_text(show_in_each):
    markup = "</script><script>document.title='run'</script><img src=x><!--&#"
    found = {**diagnosis(), "mistakes": [markup], "explanations": {markup: markup}}
    failure = case(markup, "WA", message=markup, diff=f"---\n+++\n+{markup}\n", input=markup)
    page = show_in_each([result(markup, failure, exercise=markup, diagnosis=found,
                                counterexample={"input": markup, "expected": markup, "actual": markup})])
    page.click(".ranking button")
    page.click(NAMES)
    page.reload()
    assert page.texts(TITLE) == [markup] and page.texts("#details .added") == ["+" + markup]
    assert page.texts("img") == [] and len(page.texts("script")) == 2 and page.texts("title") != ["run"]


# Paper

def test_every_listed_row_and_column_is_printed(show_in_each):
    page = show_in_each(wide_class(70), fragment="#find=student+6")
    text = page.printed()
    listed = [n for n in range(1, 71) if "6" in str(n)]
    assert f"{len(listed)} of 70, matching" in text
    assert set(re.findall(r"…\w*_(\d{3})", text)) == {name[-3:] for name in LONG_NAMES}
    assert (text.count("✓"), text.count("✕")) == (149 * len(listed) + 1, len(listed) + 1)  # with the legend's


def test_a_students_sheet_is_the_feedback_and_has_nothing_hidden(show_in_each, tmp_path):
    secret = case("secret/SECRET", "WA", hidden=True, input="SECRET", message="SECRET", output="SECRET",
                  arguments="SECRET", diff="---\n+++\n-SECRET\n", hint="Think of zero.")
    visible = case("sample", "WA", input="61 weekday", diff=DIFF, judgeMessage="SECRET")
    finding = {"id": "crash", "message": "It crashes.", "remedy": "SECRET"}
    page = show_in_each([result(name, secret, visible, behaviour="same", diagnosis=diagnosis(findings=[finding]))
                         for name in ["ada", "SECRET"]], "--feedback-dir", "feedback")
    page.click(".grid td[title^='secret']")
    assert "-SECRET" in page.text("#details")
    sheet = page.printed()
    assert "SECRET" not in sheet + page.run("return location.hash + document.title")
    assert all(part in sheet for part in ["Hidden case 1", "Think of zero.", "61 weekday", "It crashes."])
    assert sheet.split() == ["ada", "business-house", *(tmp_path / "feedback" / "ada.txt").read_text().split()]


# Size

def noisy_class(size, noise):
    """Each fails 70 cases, with 3 KB of input and of diff."""
    def failure(student, number):
        diff = "---\n+++\n" + "".join(f"+{noise(student):0200x}\n" for _ in range(15))
        return case(f"c{number}", "WA", message=f"reason {number}", input=f"{number} " * 1000, diff=diff)
    return [result(f"s{student}", *[failure(student, number) for number in range(70)]) for student in range(size)]


def test_what_a_class_repeats_is_in_the_page_once(tmp_path):
    few, many = (write_page(tmp_path, noisy_class(size, int)).stat().st_size for size in (1, 21))
    assert (many - few) / 20 < 70 * 100


def test_a_page_that_would_pass_20_mb_leaves_out_later_outputs_and_says_so(show, tmp_path):
    generator = random.Random(1)
    page = show(noisy_class(100, lambda _: generator.getrandbits(800)), fragment="#student=s99&open=70")
    assert (tmp_path / "class.html").stat().st_size < 20_000_000
    assert "left out" in page.text(".run[open]") and "69 69 69" in page.text(".run[open]")
    assert len(page.texts(".run[data-case='1'] .added")) == 15 and not page.has(".run[data-case='1'] .note")


def test_the_browser_notices_requests_and_errors(browser, tmp_path):  # noqa: F811
    (tmp_path / "other.css").touch()
    (tmp_path / "bad.html").write_text('<link rel="stylesheet" href="other.css"><script>oops()</script>')
    browser.open(tmp_path / "bad.html", "#view")
    problems = " ".join(browser.problems())
    assert "other.css" in problems and "oops" in problems


def test_each_problem_of_an_assignment_has_its_own_score_and_diagnosis(show_in_each, tmp_path):
    judge("init", tmp_path / "hw", "--kind", "problems")
    (tmp_path / "hw/class/bo/coins.py").write_text("print(1 // 0)")
    done = judge("grade", "./hw", "--class", "hw/class", "--format", "jsonl", cwd=tmp_path, status=1)
    page = show_in_each(json_lines(done.stdout))
    assert page.texts("#groups h3") == ["Problems"] \
        and page.texts("#groups tbody th") == ["coins", "vowels", "tally"]
    assert rows(page)[1] == ["bo", "RTE", "3.75", "coins/crash", "0", "3.75", "0"]
    page.click(".grid tbody tr:nth-child(2) button")
    coins, vowels, tally = page.texts("#details[open] .problem")
    assert "divides by zero" in coins and "0 of 3 cases passed" in coins and "vowels/" not in coins
    assert 'count_vowels("I")' in vowels and "divides" not in vowels
    assert "tally.py is missing" in tally
