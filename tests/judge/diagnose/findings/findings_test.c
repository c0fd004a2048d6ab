#include "judge/support/text.h"
#include "tests/judge/diagnose/findings/recorded.h"
#include "tests/unit.h"

#include <signal.h>
#include <stdlib.h>

/* Inputs, goldens and outputs are lists with "|" between the cases. */
typedef struct {
    const char *inputs, *goldens;
} Cases;

typedef struct {
    Recorded recorded;
    const char *second_answer; /* optional: what it prints when it is run again */
    bool wants_more;           /* it ends well once more input follows */
} Fake;

static const Cases fee = {"61 weekday\n|30 weekend\n|200 weekday\n", "Fee: 4\n|Fee: 1\n|Fee: 8\n"};
static const Cases mean = {"1 2 2|5 5 6|1 1 2", "1.67|5.33|1.33"};
static const Cases sorted = {"3\n3 1 2|2\n9 4|1\n7", "1 2 3|4 9|7"};

static bool run_again(const Exercise *exercise, Attempt *attempt, OwnProgram *own, RunRequest request,
                      const Worker *worker) {
    (void)own, (void)worker;
    const Fake *fake = CONTAINER_OF(exercise, const Fake, recorded.exercise);
    const Attempt *first = fake->recorded.attempts;
    while (first->question.source.data != attempt->question.source.data)
        first++;
    *attempt = *first;
    if (fake->second_answer)
        attempt->run.output = text_of(fake->second_answer);
    if (fake->wants_more && request.input.length > first->question.source.length)
        *attempt = (Attempt){.question = first->question};
    return true;
}

static Fake printing(Cases cases, const char *outputs) {
    Fake fake = {.recorded.protocol.run = run_again};
    char *inputs = arena_string(test_arena, cases.inputs), *goldens = arena_string(test_arena, cases.goldens);
    for (char *rest = arena_string(test_arena, outputs); rest;) {
        const Sample sample = {text_of(strsep(&inputs, "|")), text_of(strsep(&rest, "|")),
                               text_of(strsep(&goldens, "|"))};
        const bool differs = compare_outputs(test_arena, (Comparison){0}, sample.expected, sample.output);
        recorded_add(&fake.recorded, sample, differs ? VERDICT_WA : VERDICT_AC);
    }
    return fake;
}

static Diagnosis diagnose(Fake *fake) {
    return recorded_findings(&fake->recorded, test_arena);
}

static const char *lines_of(Diagnosis diagnosis) {
    Buffer lines = {0};
    for (size_t i = 0; i < diagnosis.findings.count; i++)
        buffer_printf(&lines, "%s%s: %s", i ? "\n" : "", diagnosis.findings.items[i].id,
                      diagnosis.findings.items[i].message);
    return buffer_finish(&lines, test_arena);
}

static const char *said(Cases cases, const char *outputs) {
    Fake fake = printing(cases, outputs);
    return lines_of(diagnose(&fake));
}

/* One case, which ends badly. */
static Fake ending(const char *output, Verdict verdict, int signal, const char *errors) {
    Fake fake = printing(fee, output);
    Attempt *attempt = fake.recorded.attempts;
    attempt->mark.verdict = verdict;
    attempt->run.ending.signal = signal;
    attempt->run.ending.status = !signal;
    attempt->run.error_tail = text_of(errors);
    return fake;
}

static const char *said_of_crash(int signal, const char *errors) {
    Fake fake = ending("", VERDICT_RTE, signal, errors);
    return lines_of(diagnose(&fake));
}

TEST(a_plain_wrong_value_has_no_finding) {
    ck_assert_str_eq(said(fee, "Fee: 3|Fee: 2|Fee: 8"), "");
    ck_assert_str_eq(said(fee, "Fee: -4|Fee: .1|Fee: 8"), "");
    ck_assert_str_eq(said(mean, "16.7|-5.33|1.31"), "");
    ck_assert_str_eq(said((Cases){"a|b|c", "Sum -|Sum '|Sum K"}, "Sum -|Sum ,|Sum K"), "");
}

TEST(a_word_misspelt_in_one_branch_is_quoted) {
    const Cases graded = {"9|5|1|8", "Student has A|Student has B|Student has C|Student has A"};
    const char *const slips[] = {"Stdent", "Studnet", "Studentt", "Stubent"};
    for (size_t i = 0; i < COUNT_OF(slips); i++)
        ck_assert_str_eq(
            said(graded, arena_printf(test_arena, "%1$s has A|Student has B|Student has C|%1$s has A", slips[i])),
            arena_printf(test_arena,
                         "spelling: Your output has a misspelt word, in the 2 cases that it fails: "
                         "expected \"Student\", got \"%s\".",
                         slips[i]));
    ck_assert_str_eq(said(graded, "Pupil has A|Student has B|Student has C|Pupil has A"), "");
}

TEST(other_words_may_stand_for_a_phrase) {
    const Cases prime = {"7|8|5|9", "prime|not prime|prime|not prime"};
    ASSERT_CONTAINS(said(prime, "True|False|True|False"), "other-words");
    ASSERT_CONTAINS(said(prime, "not prime|prime|not prime|prime"), "other-words");
    const Cases even = {"2|3|4|5", "2 is even|3 is odd|4 is even|5 is odd"};
    ASSERT_CONTAINS(said(even, "2 is odd|3 is even|4 is odd|5 is even"), "other-words");
    ck_assert_str_eq(said(even, "3 is odd|4 is even|5 is odd|6 is even"), "");
}

TEST(one_output_for_most_cases_is_quoted) {
    const Cases sums = {"1|1 2|2 3|3 4", "1|3|5|7"};
    ck_assert_str_eq(said(sums, "1|Oops|Oops|Oops"),
                     "same-output: Your program prints the same, whatever the answer "
                     "should be, in the 3 cases that it fails: \"Oops\".");
    ck_assert_str_eq(said((Cases){"1|2|3|4", "no|yes|yes|yes"}, "yes|no|no|yes"), "");
}

TEST(a_list_of_one_that_is_left_out_does_not_hide_a_short_loop) {
    ASSERT_CONTAINS(said(sorted, "1 2|4|"), "missing-values: Your program prints the first of");
}

TEST(decimal_places_that_cost_a_case_come_before_those_that_do_not) {
    const Cases halves = {"1|2|3|4|5", "1.00|2.00|3.00|1.67|5.33"};
    ASSERT_CONTAINS(said(halves, "1.0|2.0|3.0|1.6666667|5.3333333"), "another number of decimal places");
}

TEST(what_a_wrong_value_hides_is_not_counted) {
    ASSERT_CONTAINS(said(fee, "Fee:4.|Fee:1.|Fee:7."), "punctuation: Your output is not punctuated as expected.");
}

TEST(a_shorter_phrase_is_no_list_that_lacks_an_item) {
    const Cases leap = {"1|4|3|8", "Not Leap Year|Leap Year|Not Leap Year|Leap Year"};
    ck_assert_ptr_null(strstr(said(leap, "Leap Year|Leap Year|Leap Year|Leap Year"), "missing-values"));
    ck_assert_ptr_null(
        strstr(said(leap, "Not Leap Year|Not Leap Year|Not Leap Year|Not Leap Year"), "extra-values"));
}

TEST(prompts_are_quoted_even_where_the_values_are_wrong) {
    ck_assert_str_eq(said(fee, "Enter minutes: Fee: 2|Enter minutes: Fee: 1|Enter minutes: Fee: 6"),
                     "extra-text: Your prompts are printed with the answer: \"Enter minutes: \".");
    ck_assert_str_eq(said(fee, "Fee: 4\nBye now|Fee: 1\nBye now|Fee: 8\nBye now"),
                     "extra-text: Text of your own is printed with the answer: \"Bye now\".");
    ck_assert_str_eq(said(fee, "Cost: 4|Cost: 1|Cost: 8"),
                     "extra-text: Your output is worded in its own way: it has \"Cost: \", and lacks \"Fee: \".");
    ck_assert_str_eq(said(fee, "4|1|8"),
                     "missing-text: Your output has the right values but lacks some of the wording: \"Fee: \".");
    ck_assert_str_eq(said(fee, "hours=2\nFee: 4|hours=1\nFee: 1|hours=4\nFee: 8"),
                     "extra-text: Text of your own is printed with the answer: \"hours=\".");
}

TEST(formatting_is_named_alone_only_where_nothing_else_differs) {
    ck_assert_str_eq(said(sorted, "123|49|7"), "spacing: Your output differs only in spaces and line breaks, in "
                                               "the 2 cases that it fails: expected \"1 2 3\", got \"123\".");
    ck_assert_str_eq(said(fee, "fee: 4|fee: 1|fee: 9"),
                     "letter-case: Your output differs only in letter case, in 2 of the 3 cases that it fails: "
                     "expected \"Fee: 4\", got \"fee: 4\".");
    ASSERT_CONTAINS(said(fee, "Fee 4.|Fee 1.|Fee 8."), "punctuation: Your output differs only in punctuation");
    ASSERT_CONTAINS(said(fee, "Fee: 4\x01|Fee: 1|Fee: 8"), "stray-bytes: Your output differs only in stray bytes");
    const char *both = said(fee, "fee:4|fee:1|fee:8");
    ASSERT_CONTAINS(both, "letter-case: ");
    ASSERT_CONTAINS(both, "spacing: ");
    ck_assert_ptr_null(strstr(both, "only"));
}

TEST(numbers_are_respelled_or_rounded) {
    ck_assert_str_eq(
        said((Cases){"1|61", "00:00:01|00:01:01"}, "0:0:1|0:1:1"),
        "number-format: Your numbers are right but written in another form: expected \"00:00:01\", got \"0:0:1\".");
    ck_assert_str_eq(
        said(mean, "1.666667|5.333333|1.333333"),
        "number-format: Your numbers have another number of decimal places: expected 1.67, got 1.666667.");
    ck_assert_str_eq(said(mean, "1.66|5.33|1.33"), "rounding: Your numbers are out in the last digit, in the one "
                                                   "case that it fails: expected 1.67, got 1.66.");
    ASSERT_CONTAINS(said(mean, "1.00|5.00|1.00"), "rounding: Your numbers have lost their fraction");
    ck_assert_str_eq(said(mean, "1.66|9.10|7.25"), "");
}

TEST(an_exponent_is_blamed_only_for_the_right_number) {
    const Cases big = {"10|12", "3628800|479001600"};
    ck_assert_str_eq(said(big, "3.6288e+06|4.79002e+08"),
                     "number-format: Your numbers are written with an exponent: expected 3628800, got 3.6288e+06.");
    ASSERT_CONTAINS(said(big, "3628800|4.790016E8"), "with an exponent, in the one case that it fails");
    ck_assert_str_eq(said(big, "4e+06|4.8e+08"), "");
}

TEST(one_too_many_must_hold_for_every_wrong_answer) {
    ck_assert_str_eq(said(fee, "Fee: 5|Fee: 2|Fee: 9"),
                     "off-by-one: Your answer is 1 too high, in all 3 cases: expected 4, got 5.");
    ASSERT_CONTAINS(said(fee, "Fee: 3|Fee: 1|Fee: 7"), "1 too low, in the 2 cases that it fails");
    ck_assert_str_eq(said(fee, "Fee: 5|Fee: 2|Fee: 7"), "");
    ck_assert_str_eq(said(fee, "Fee: 5|Fee: 1|Fee: 8"), "");
}

TEST(values_are_added_or_left_out_at_one_end) {
    ck_assert_str_eq(said(sorted, "1 2 3 0|4 9 0|7 0"),
                     "extra-values: Your program prints the expected values and "
                     "then goes on, in all 3 cases: expected \"1 2 3\", got \"1 2 3 0\".");
    ASSERT_CONTAINS(said(sorted, "0 1 2 3|5 4 9|7"), "extra-values: Your program prints something more before");
    ASSERT_CONTAINS(said(sorted, "1 2|4|7"), "missing-values: Your program prints the first of");
    ASSERT_CONTAINS(said(sorted, "2 3|9|7"), "missing-values: Your program prints the last of");
    ck_assert_str_eq(said(sorted, "1 2|9|7"), "");
}

TEST(one_answer_stands_for_another_only_if_it_always_does) {
    const Cases prime = {"2|9|13|1|20", "True|False|True|False|False"};
    ck_assert_str_eq(said(prime, "1|0|1|0|0"), "other-words: Your program tells the cases apart as it should, but "
                                               "consistently prints one answer for another: \"1\" for \"True\".");
    ASSERT_CONTAINS(said(prime, "False|True|False|True|True"), "\"False\" for \"True\"");
    ck_assert_str_eq(said(prime, "1|0|1|1|0"), "");
    ck_assert_str_eq(said((Cases){"2|9", "True|False"}, "1|0"), "");
}

TEST(another_shape_is_not_other_spacing) {
    const Cases frames = {"2 3|3 2", "**\n**\n**|***\n***"};
    ck_assert_str_eq(said(frames, "***\n***|**\n**\n**"), "");
    ASSERT_CONTAINS(said(frames, "******|***\n***"), "spacing: ");
}

TEST(a_label_is_not_called_a_prompt) {
    ck_assert_str_eq(said(sorted, "Sorted -> 1 2 3|Sorted -> 4 9|Sorted -> 7"),
                     "extra-text: Text of your own is printed with the answer: \"Sorted -> \".");
    ASSERT_CONTAINS(said(sorted, "Type: 1 2 3|Type: 4 9|Type: 7"), "Text of your own");
    ASSERT_CONTAINS(said(sorted, "How many? 1 2 3|How many? 4 9|How many? 7"), "Your prompts");
}

TEST(order_needs_the_same_values) {
    ck_assert_str_eq(said(sorted, "3 2 1|9 4|7"),
                     "order: Your program prints the right values in another order, in the 2 cases that it fails.");
    ck_assert_str_eq(said(sorted, "3 2 2|9 9|7"), "");
}

TEST(nothing_the_same_and_the_input) {
    ck_assert_str_eq(said(fee, "||"), "no-output: Your program prints nothing, in all 3 cases.");
    ck_assert_str_eq(said(fee, "Fee: 4|Fee: |Fee: 8"), "no-output: Your program prints no answer after its last "
                                                       "prompt or label, in the one case that it fails: \"Fee:\".");
    ck_assert_str_eq(said(fee, "Fee: 4|Fee: 4|Fee: 4"),
                     "same-output: Your program prints the same in every case: \"Fee: 4\".");
    ck_assert_str_eq(said(fee, fee.inputs),
                     "echoes-input: Your program prints its input back in every case, in place of the answer.");
    ASSERT_CONTAINS(said(sorted, "3 1 2|9 4|7"), "echoes-input: Your program prints a line of its input back");
    ck_assert_str_eq(said((Cases){"ab|cd", "AB|CD"}, "Text: AB|Text: CD"),
                     "extra-text: Text of your own is printed with the answer: \"Text: \".");
}

TEST(a_crash_is_put_in_words) {
    static const char *const crashes[][2] = {
        {"Traceback (most recent call last):\n  File \"a.py\", line 1\nZeroDivisionError: division by zero\n",
         "crash: Your program divides by zero: \"ZeroDivisionError: division by zero\"."},
        {"Traceback (most recent call last):\n  x\nKeyError: 1\n\nDuring handling\n\nTraceback (most recent call "
         "last):\n    raise Oops(\"IndexError\")\nOopsError: no\n",
         "crash: Your program stops on an error that it does not handle: \"OopsError: no\"."},
        {"panic: runtime error: index out of range [3] with length 3\n\ngoroutine 1 [running]:\n",
         "an index that is out of range"},
        {"thread 'main' panicked at a.rs:2:5:\nattempt to subtract with overflow\n", "does not fit its type"},
        {"Traceback (most recent call last):\nModuleNotFoundError: No module named 'rates.daily'\n",
         "missing-module: Your program needs a module that is not there: \"rates.daily\"."},
        {"Exception in thread \"main\" java.io.FileNotFoundException: my rates.txt (No such file)\n\tat A.main\n",
         "missing-file: Your program cannot open a file: \"my rates.txt\"."},
        {"Exception in thread \"main\" java.util.NoSuchElementException\n\tat java.base/java.util.Scanner.next\n",
         "reads-past-input: Your program tries to read more input than there is."},
        {"Exception in thread \"main\" java.util.NoSuchElementException\n\tat java.util.LinkedList.pop\n",
         "crash: Your program stops on an error"},
    };
    for (size_t i = 0; i < COUNT_OF(crashes); i++)
        ASSERT_CONTAINS(said_of_crash(0, crashes[i][0]), crashes[i][1]);
    ASSERT_CONTAINS(said_of_crash(SIGFPE, ""), "crash: Your program divides by zero");
    ASSERT_CONTAINS(said_of_crash(SIGABRT, "*** stack smashing detected ***: terminated\n"),
                    "past the end of an array");
    ck_assert_ptr_null(strstr(said_of_crash(0, "Error: division by zero is not allowed\n"), "crash"));
}

TEST(the_exit_status_is_blamed_only_after_the_right_answer) {
    Fake right = ending("Fee: 4", VERDICT_RTE, 0, ""), wrong = ending("Fee: 5", VERDICT_RTE, 0, "");
    const Diagnosis diagnosis = diagnose(&right);
    ck_assert_str_eq(
        lines_of(diagnosis),
        "exit-status: Your program prints the right values but ends with the wrong exit status: 1 instead of 0.");
    ASSERT_CONTAINS(diagnosis.findings.items[0].remedy, "ignore-status");
    ck_assert_str_eq(lines_of(diagnose(&wrong)), "");
}

TEST(a_loop_is_endless_only_if_it_repeats_itself) {
    Buffer again = {0}, counting = {0};
    for (int i = 0; i < 300; i++) {
        buffer_put(&again, "Try again\n");
        buffer_printf(&counting, "%d\n", i);
    }
    buffer_put(&again, "Try a");
    Fake loop = ending(buffer_finish(&again, test_arena), VERDICT_OLE, 0, "");
    Fake slow = ending(buffer_finish(&counting, test_arena), VERDICT_TLE, 0, "");
    ck_assert_str_eq(lines_of(diagnose(&loop)),
                     "endless: Your program prints the same again and again until it is stopped: \"Try again\".");
    ck_assert_str_eq(lines_of(diagnose(&slow)), "");
}

TEST(running_again_shows_waiting_and_varying) {
    Fake waiting = ending("", VERDICT_TLE, 0, ""), varying = printing(fee, "Fee: 7|Fee: 2|Fee: 3");
    waiting.wants_more = true;
    ASSERT_CONTAINS(lines_of(diagnose(&waiting)), "reads-past-input: ");
    ck_assert_str_eq(lines_of(diagnose(&varying)), "");
    ck_assert_uint_eq(varying.recorded.reruns, 2 * varying.recorded.count);
    varying.second_answer = "Fee: 9";
    ck_assert_str_eq(lines_of(diagnose(&varying)),
                     "varies: Your program answers one input in two ways: \"Fee: 7\", and then \"Fee: 9\".");
}

TEST(nothing_is_quoted_from_a_hidden_case) {
    Fake crash = ending("", VERDICT_RTE, 0, "Traceback (most recent call last):\nKeyError: '61 weekday'\n");
    crash.recorded.attempts[0].question.is_hidden = true;
    ck_assert_str_eq(lines_of(diagnose(&crash)), "crash: Your program looks up a key that is not there.");
    Fake rounding = printing(mean, "1.66|5.34|1.33");
    rounding.recorded.attempts[0].question.is_hidden = true;
    ck_assert_str_eq(
        lines_of(diagnose(&rounding)),
        "rounding: Your numbers are out in the last digit, in the 2 cases that it fails: expected 5.33, got 5.34.");
}

TEST(a_template_is_the_remedy_only_on_a_built_in_exercise_that_is_never_answered) {
    Fake silent = printing(fee, "||"), once = printing(fee, "Fee: 4||Fee: 8");
    ck_assert_ptr_null(strstr(diagnose(&silent).findings.items[0].remedy, "--input-template"));
    silent.recorded.inputs.is_json = once.recorded.inputs.is_json = true;
    ASSERT_CONTAINS(diagnose(&silent).findings.items[0].remedy, "--input-template");
    ck_assert_ptr_null(diagnose(&once).findings.items[0].remedy);
}

static const char *said_of_build(const char *messages) {
    Result result = {.message = messages};
    const GradedSubmission graded = {&(Exercise){.fresh_rules.status = 0}, &(Transcript){.count = 0},
                                     .result = &result, .result_arena = test_arena};
    findings_finish(findings_start(&graded, &(size_t){0}), NULL);
    return lines_of(result.diagnosis);
}

TEST(a_build_may_lack_a_module) {
    ck_assert_str_eq(said_of_build("a.c:3:1: error: expected ';'\n"), "");
    ck_assert_str_eq(said_of_build("a.c:1:10: fatal error: cs50.h: No such file or directory\n"),
                     "missing-module: Your program needs a module that is not there: \"cs50.h\".");
}
