/* A class on any number of slots. Only the exercise's own solution can be graded without a build, so the fake
 * program stands in for that. */
#include "judge/grade/schedule.h"
#include "judge/result/result_line.h"
#include "tests/judge/fake_exercise.h"

enum { MOST_SLOTS = 8 };

static const Submission solution = {.name = "solution", .subject = GRADES_SOLUTION};
static Arena result_arenas[MOST_SLOTS];

/* The results last until the next call. */
static const Result *grade(const Submission *submissions, size_t count, GradeOptions options) {
    for (size_t slot = 0; slot < MOST_SLOTS; slot++)
        arena_release(&result_arenas[slot]);
    options.scoring = scoring_default(test_arena);
    Error error;
    Selection selection;
    ck_assert(selection_make(&selection, fake.exercise, &options, test_arena, &error));
    const ClassRun class_run = {&options, &selection, fake.exercise, .result_arenas = result_arenas};
    Result *results = ARENA_NEW(test_arena, Result, count);
    SubmissionRun *runs = ARENA_NEW(test_arena, SubmissionRun, count);
    Bundle *bundles = ARENA_NEW(test_arena, Bundle, count);
    for (size_t i = 0; i < count; i++) {
        bundles[i].result = &results[i];
        LIST_PUSH(test_arena, &bundles[i].runs, &runs[i]);
        results[i] = (Result){.exercise = fake.exercise->name, .submission = submissions[i].name};
        runs[i] = (SubmissionRun){&class_run, &submissions[i],
                                  selection_shown_inputs(&selection, NULL, test_arena, &error), &results[i],
                                  .outcome = ARENA_NEW(test_arena, SubmissionOutcome, 1)};
    }
    size_t kept_grades;
    ck_assert(schedule_run(&(Schedule){bundles, .count = count}, &kept_grades, &error));
    return results;
}

static const char *as_json(const Result *results, size_t count) {
    Buffer lines = {0};
    for (size_t i = 0; i < count; i++)
        result_put_json(&lines, &results[i]);
    return buffer_finish(&lines, test_arena);
}

TEST(each_case_runs_once_and_the_results_are_the_same_on_any_number_of_slots) {
    enum { CASES = 40 };
    fake_start_with_cases(CASES);
    FAKE_REPLY("7\n", "The double is 15\n");
    FAKE_REPLY("20\n", .ending.limit = LIMIT_CPU_TIME);
    const Submission class[] = {solution,
                                {.name = "damaged", .problem = "the archive is damaged"},
                                solution,
                                {.name = "lost", .problem = "the download lacks it", .is_blameless = true},
                                solution};
    const char *on_one_slot = NULL;
    for (size_t jobs = 1; jobs <= MOST_SLOTS; jobs++) {
        fake.requests.count = 0;
        const Result *results = grade(class, COUNT_OF(class), (GradeOptions){.jobs = jobs});
        ck_assert_uint_eq(fake.requests.count, 3 * (size_t)CASES);
        ck_assert(results[4].verdict == VERDICT_WA && results[4].passed == CASES - 2);
        ck_assert_double_eq_tol(results[4].score, 95, 1e-9);
        ck_assert(results[1].verdict == VERDICT_CE && results[3].verdict == VERDICT_JE);
        const char *lines = as_json(results, COUNT_OF(class));
        on_one_slot = on_one_slot ? on_one_slot : lines;
        ck_assert(strcmp(lines, on_one_slot) == 0);
    }
}

TEST(an_invalid_input_or_a_wrong_solution_is_a_finding_of_check_but_a_crash_is_a_failure) {
    fake_start_with_cases(3);
    fake_case("negative", "-1\n");
    FAKE_REPLY("2\n", "wrong");
    FAKE_REPLY("3\n", .ending.status = 1);
    const Submission subjects[] = {solution, {.name = "inputs", .subject = GRADES_INPUTS}};
    const Result *results = grade(subjects, 2, (GradeOptions){.for_check = true, .jobs = 1});
    ck_assert_str_eq(verdicts_of_result(&results[0]), "AC WA JE WA");
    ck_assert_str_eq(verdicts_of_result(&results[1]), "AC AC AC WA");
    ASSERT_CONTAINS(results[1].cases.items[3].message, "it is negative");
}

TEST(a_failure_spares_only_the_later_cases_of_a_group_that_stops) {
    fake_start_with_cases(5);
    Exercise *exercise = fake.exercise;
    LIST_PUSH(test_arena, &exercise->groups, (Group){.name = "all", .rule = GROUP_SUM});
    LIST_PUSH(test_arena, &exercise->groups, (Group){.name = "stops", .stops = true});
    LIST_PUSH(test_arena, &exercise->groups, (Group){.name = "goes on"});
    LIST_PUSH(test_arena, &exercise->group_globs, (GroupGlob){"[123]", 1});
    LIST_PUSH(test_arena, &exercise->group_globs, (GroupGlob){"[45]", 2});
    FAKE_REPLY("2\n", "wrong");
    FAKE_REPLY("4\n", "wrong");
    ck_assert_str_eq(verdicts_of_result(grade(&solution, 1, (GradeOptions){.stops_early = true, .jobs = 1})),
                     "AC WA WA WA AC");
    ck_assert_uint_eq(fake.requests.count, 4);
}

static size_t diagnosed;

static void count_diagnosis(DiagnosisHook *hook, const GradedSubmission *graded) {
    (void)hook;
    diagnosed += graded->transcript->count == graded->result->cases.count;
}

static size_t diagnoses(bool wants_all) {
    diagnosed = 0;
    grade(&solution, 1, (GradeOptions){.diagnose = &(DiagnosisHook){count_diagnosis, wants_all}, .jobs = 1});
    return diagnosed;
}

TEST(a_failure_is_diagnosed_once_unless_the_judge_failed_too) {
    fake_start_with_cases(2);
    ck_assert(diagnoses(false) == 0 && diagnoses(true) == 1);
    FAKE_REPLY("1\n", "wrong");
    ck_assert_uint_eq(diagnoses(false), 1);
    FAKE_REPLY("2\n", .cannot_run = true);
    ck_assert_uint_eq(diagnoses(true), 0);
}
