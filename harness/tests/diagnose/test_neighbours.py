"""Which failing input is shown, and which passing one beside it."""
import pytest

import parking
from calling import EXTRAS, Calls
from grading import grade_one, write_files
from parking import before_printing, program

VOWELS = r"""#include <stdio.h>
#include <string.h>
int main(void) {
    char line[64] = "";
    int count = 0;
    fgets(line, sizeof line, stdin);
    for (char *at = line; *at; at++) count += strchr("aeiou", *at) != NULL;
    printf("Vowels: %d\n", count);
}
"""
CLOCK = r"""#include <stdio.h>
int main(void) {
    int minutes;
    scanf("%d", &minutes);
    printf("%d h %d min\n", minutes / 60, minutes % 60);
}
"""
SEARCH = "def search(x, seq):\n    return sum(item < x for item in seq)\n"
SEARCHES = (">>> search(42, [-5, 1, 3, 7])\n4\n\n>>> search(5, [1, 5, 10])\n1\n\n>>> search(-9, [2, 8])\n0\n\n"
            ">>> search(3, [])\n0\n\n>>> search(3, ())\n0\n")
REWORDED = {"Fee: %d": "You owe %d"}


def pair_of(result):
    return result["counterexample"]["inputText"], result["counterexample"].get("passingText")


def grade_edited(folder, solution, pattern, answers, edits):
    cases = {f"cases/{number}.{ending}": f"{text}\n"
             for number, case in enumerate(answers.items()) for ending, text in zip(("in", "ans"), case)}
    exercise = write_files(folder / "ex", {"exercise.yaml": f"solution: solution.c\ninput-pattern: '{pattern}'\n",
                                           "solution.c": solution, **cases})
    for old, new in edits.items():
        assert old in solution
        solution = solution.replace(old, new)
    return grade_one(exercise, *parking.submissions(folder, {"ada": solution}), status=1)


def vowels_pair(folder, edits):
    answers = {line: f"Vowels: {sum(map(line.count, 'aeiou'))}" for line in ["ola adeus", "rhythm", "blue sky", ""]}
    return pair_of(grade_edited(folder, VOWELS, r"[a-z ]{0,40}\n", answers, edits))


def grade_parking(folder, *edits, **exercise):
    (submission,) = parking.submissions(folder, {"ada": program(*edits)})
    return grade_one(parking.exercise(folder, mistakes={}, **exercise), submission, status=1)


def test_a_word_stands_beside_one_that_is_a_letter_away(tmp_path):
    assert vowels_pair(tmp_path, {"aeiou": "aeio"}) == ("u\n", "v\n")


def test_the_passing_input_has_no_space_that_cannot_be_seen(tmp_path):
    assert vowels_pair(tmp_path, {"*at; at++": "*at && (at == line || *at != ' ' || !count); at++"}) == \
        ("a a\n", "aa\n")


def test_a_program_that_is_always_wrong_is_not_shown_the_empty_input(tmp_path):
    assert vowels_pair(tmp_path, {"count = 0": "count = 1"}) == ("a\n", None)


def test_an_ordinary_failure_that_no_case_shows_comes_before_the_empty_input(tmp_path):
    edits = {"count = 0;": "count = 0; int first = getchar(); ungetc(first, stdin); count += first == 10;",
             "*at; at++": "*at && at < line + 9; at++"}
    failing, _ = vowels_pair(tmp_path, edits)
    assert len(failing) == 11 and failing[9] in "aeiou"


def test_the_empty_input_stays_if_only_it_fails_and_stands_beside_one_letter(tmp_path):
    failing, passing = vowels_pair(tmp_path, {", count);": ", count + (line[0] == 10));"})
    assert failing == "\n" and len(passing) == 2 and passing[0].isalpha()


@pytest.mark.parametrize("wording, passing", [("minutes == 99", "101\n"), ("minutes < 200", "99\n"), ("1", "99\n")],
                         ids=["of-one-neighbour", "of-all-neighbours", "everywhere"])
def test_an_accepted_neighbour_comes_before_one_with_only_the_right_values(tmp_path, wording, passing):
    answers = {str(minutes): "%d h %d min" % divmod(minutes, 60) for minutes in (7, 100, 215, 333, 1000)}
    edits = {'"%d h %d min\\n"': f'{wording} ? "%d h  %d min.\\n" : "%d h %d min\\n"',
             "minutes % 60": "minutes % 60 + (minutes == 100)"}
    assert pair_of(grade_edited(tmp_path, CLOCK, r"(0|[1-9]\d{0,3})\n", answers, edits)) == ("100\n", passing)


def test_a_wrong_value_is_sought_where_the_cases_show_only_wrong_wording(tmp_path):
    result = grade_parking(tmp_path, REWORDED, before_printing("fee += minutes < 20;"))
    assert pair_of(result)[0] == "0 weekday\n" and result["counterexample"]["actual"] == "You owe 1\n"


def test_derived_inputs_are_tried_where_the_generator_gives_no_edge(tmp_path):
    generator = ('#include <stdio.h>\n#include <stdlib.h>\n'
                 'int main(int n, char **words) { printf("%ld weekday\\n", 100 + atol(words[1]) % 5000); }\n')
    result = grade_parking(tmp_path, REWORDED, before_printing("fee += minutes < 20;"), files={"make.c": generator},
                           settings=f"input-pattern: {parking.PATTERN}\ngenerator: make.c\n")
    assert pair_of(result)[0] == "0 weekday\n"


def test_wording_that_is_all_that_is_wrong_is_shown_on_a_case(tmp_path):
    assert pair_of(grade_parking(tmp_path, REWORDED)) == ("30 weekday\n", None)


@pytest.mark.parametrize("body, pair", [
    ("return sum(item <= x for item in seq)", ("search(0, [0])\n", "search(0, [-1])\n")),
    ("return sum(item < x for item in seq) if seq else None", ("search(0, ())\n", "search(0, (-5,))\n")),
    ("return sum(item < x for item in seq) if seq != () else None", ("search(0, ())\n", "search(0, [])\n")),
    ("return next(i for i, item in enumerate(seq) if x <= item)", ("search(1, [0])\n", "search(1, [1])\n")),
    ("return next((i for i, item in enumerate(seq) if x <= item), len(seq)) + 0 * seq[0]",
     ("search(0, ())\n", "search(0, (-5,))\n")),
], ids=["ties", "only-empty", "only-the-empty-tuple", "empty-and-past-the-end", "no-unsorted-list-is-sought"])
def test_a_call_has_an_empty_list_only_if_the_fault_needs_one(tmp_path, body, pair):
    calls = Calls(tmp_path, SEARCHES, solution=SEARCH, valid_calls="any")
    assert pair_of(calls.grade(f"def search(x, seq):\n    {body}\n")) == pair


def test_a_function_that_never_returns_is_shown_an_ordinary_list(tmp_path):
    calls = Calls(tmp_path, ">>> remove_extras([])\n[]\n\n>>> remove_extras([5, 2, 2])\n[5, 2]\n", solution=EXTRAS,
                  valid_calls="any")
    assert pair_of(calls.grade("def remove_extras(xs): pass\n")) == ("remove_extras([0])\n", None)


def test_a_string_in_a_call_stands_beside_one_that_is_a_letter_away(tmp_path):
    solution = "def vowels(word): return sum(letter in 'aeiou' for letter in word)\n"
    calls = Calls(tmp_path, ">>> vowels('blue')\n2\n\n>>> vowels('rhythm')\n0\n\n>>> vowels('')\n0\n",
                  solution=solution, valid_calls="any")
    failing, passing = pair_of(calls.grade(solution.replace("aeiou", "aeio")))
    assert (failing.replace('"', "'"), passing.replace('"', "'")) == ("vowels('u')\n", "vowels('v')\n")
