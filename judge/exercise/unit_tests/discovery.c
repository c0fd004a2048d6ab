/* Which tests are hidden is known only once they have run, and it decides which files a batch may reach. So the
 * tests may have to be run twice.
 *
 * A driver runs each file by itself. A command runs all at once, and does not say which file a test is in. If some
 * file is secret, it is run a second time without those: the tests that pass then are the open batch, and the rest
 * are the secret one. */
#include "judge/exercise/unit_tests/discovery.h"

#include "judge/exercise/marking/test_marker.h"
#include "judge/exercise/unit_tests/staging.h"
#include "judge/exercise/unit_tests/test_secrets.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"
#include "judge/test_reports/any_report.h"

#include <fnmatch.h>

enum { SHOWN_BYTES = 1000 }; /* of a message, which shares an Error's with its place */

typedef struct {
    Exercise *exercise;
    TestRequest *tests;
    BuildRequest solution;
    Strings hide_globs;
    Arena *arena;
    Error *error;
} Discovery;

static bool add_batch(const Discovery *work, const TestFile *file, bool is_secret) {
    TestBatch batch = {file, .is_secret = is_secret};
    if (!staging_fill(&batch, work->tests, work->exercise, work->arena, work->error))
        return false;
    LIST_PUSH(work->arena, &work->tests->batches, batch);
    return true;
}

/* One run for each batch; NULL on an error. */
static TestRun *run_solution(const Discovery *work) {
    Arena *arena = work->arena;
    TestRun *runs = ARENA_NEW(arena, TestRun, work->tests->batches.count);
    Program *program = program_build(work->exercise->sandbox, 0, &work->solution);
    bool ok = program_state(program) == PROGRAM_READY ||
              fail(work->error, STATUS_BROKEN, "the solution cannot be built\n%s",
                   text_shown(arena, text_trim(program_problem(program)), SHOW_LINES, SHOWN_BYTES));
    for (size_t i = 0; ok && i < work->tests->batches.count; i++)
        ok = test_run_batch(program, 0, i, &(Strings){0}, (RunRequest){.limits = work->exercise->limits}, arena,
                            &runs[i], work->error);
    program_release(program);
    if (!ok)
        work->error->status = STATUS_BROKEN;
    return ok ? runs : NULL;
}

static const char *words_for(const Discovery *work, const TestOutcome *outcome) {
    const char *message = test_mark(outcome, NULL, &work->exercise->limits, work->arena).message;
    return message ? text_shown(work->arena, text_of(message), SHOW_LINES, SHOWN_BYTES) : NULL;
}

/* A whole file or class may be meant to be skipped. A command may end in any way once its report is whole. */
static bool check_all_ran(const Discovery *work, const TestBatch *batch, const TestRun *run) {
    const TestOutcome *rest = &run->rest;
    const bool is_whole = rest->fate == FATE_UNACCOUNTED && !rest->flaw && rest->run.ending.limit == LIMIT_NONE &&
                          (batch->file || run->report.tests.count);
    if (is_whole || (rest->fate == FATE_FAULT && rest->report.status == TEST_SKIPPED))
        return true;
    if (!batch->file)
        return fail(work->error, STATUS_BROKEN,
                    "with the solution, `test-command` gives no whole report in TAP or JUnit XML: %s",
                    words_for(work, rest));
    const LimitHit limit = rest->run.ending.limit;
    return fail(work->error, STATUS_BROKEN, "with the solution, %s does not run to its end%s%s: %s%s",
                file_label(work->arena, batch->file->source), run->running ? ", but stops in " : "",
                run->running ? result_name(work->arena, text_of(run->running)) : "", words_for(work, rest),
                limit == LIMIT_CPU_TIME || limit == LIMIT_WALL_TIME ? "; if it needs that, raise `time-limit`"
                                                                    : "");
}

static bool skip_as_asked(const Discovery *work, ListedTests *listed) {
    Arena *arena = work->arena;
    const GivenOptions globs = given_all(&work->exercise->settings, SETTING(SKIP_TESTS), arena);
    Strings names = {0};
    EACH_LISTED (ListedTest, test, *listed)
        LIST_PUSH(arena, &names, test->name);
    EACH_LISTED (GivenOption, glob, globs) {
        if (!case_glob_check(glob->value, &names, given_label(glob, arena), arena, work->error))
            return false;
        for (size_t i = 0; i < listed->count; i++)
            if (fnmatch(glob->value, listed->items[i].name, 0) == 0)
                listed->items[i].report.status = TEST_SKIPPED;
    }
    return true;
}

/* A test that the solution skips is no case. It is named all the same, so that no other's name depends on that. */
static void drop_skipped(const Discovery *work, ListedTests *listed) {
    Suite *suite = &work->exercise->suite;
    const char *first = NULL;
    size_t kept = 0;
    for (size_t i = 0; i < listed->count; i++) {
        const ListedTest test = listed->items[i];
        const char *failure = words_for(work, &(TestOutcome){.report = test.report});
        if (test.report.status == TEST_SKIPPED) {
            first = first ? first : test.name;
            continue;
        }
        /* A test may pass and still give only a part, as for speed. */
        if (failure && test.report.status == TEST_PASSED)
            SUITE_NOTE(suite, work->arena, "even the solution earns only a part of %s: %s", test.name, failure);
        else if (failure && !suite->fault)
            suite->fault = arena_printf(work->arena, "the solution fails the test %s: %s", test.name, failure);
        listed->items[kept++] = test;
    }
    const size_t skipped = listed->count - kept;
    if (skipped)
        SUITE_NOTE(suite, work->arena, "%zu test%s skipped, and so no case%s, first %s", skipped,
                   skipped == 1 ? " is" : "s are", plural((int64_t)skipped), first);
    listed->count = kept;
}

static bool is_hidden(const Discovery *work, const ListedTest *test) {
    return test->is_hidden || case_name_matches(&work->hide_globs, test->name);
}

static bool list_by_driver(const Discovery *work, ListedTests *listed) {
    TestRequest *tests = work->tests;
    tests->batches.count = listed->count = 0;
    EACH_LISTED (TestFile, file, tests->files)
        if (file->holds_tests && !add_batch(work, file, file->is_secret))
            return false;
    const TestRun *runs = run_solution(work);
    for (size_t i = 0; runs && i < tests->batches.count; i++) {
        if (!check_all_ran(work, &tests->batches.items[i], &runs[i]))
            return false;
        test_cases_name(listed, &runs[i].report, tests, i, work->arena);
    }
    return runs != NULL;
}

static bool discover_by_driver(const Discovery *work, ListedTests *listed) {
    TestRequest *tests = work->tests;
    if (!list_by_driver(work, listed))
        return false;
    EACH_LISTED (ListedTest, test, *listed) {
        TestBatch *batch = &tests->batches.items[test->batch];
        if (batch->is_secret || !is_hidden(work, test))
            continue;
        batch->is_secret = tests->files.items[batch->file - tests->files.items].is_secret = true;
        if (!staging_fill(batch, tests, work->exercise, work->arena, work->error))
            return false;
    }
    test_secrets_spread(tests);
    EACH_LISTED (TestBatch, batch, tests->batches)
        if (staging_exposes_secret(batch, tests, work->arena))
            return discover_by_driver(work, listed);
    return true;
}

/* A report may put more before a test's own name, as in "stack.c:basics:test_push" or "Stack pops the last". So the
 * files that have the longest end of it count. None may have any. */
static bool *files_that_name(const Discovery *work, const char *name) {
    const TestRequest *tests = work->tests;
    bool *has_name = ARENA_NEW(work->arena, bool, tests->files.count), is_found = false;
    for (const char *end = name; *end && !is_found; end += strcspn(end, " :./"), end += strspn(end, " :./"))
        for (size_t i = 0; i < tests->files.count; i++)
            is_found |= has_name[i] = strstr(tests->files.items[i].text.data, end) != NULL;
    for (size_t i = 0; !is_found && i < tests->files.count; i++)
        has_name[i] = true;
    return has_name;
}

static void mark_files_of_hidden_tests(const Discovery *work, const ListedTests *listed) {
    TestRequest *tests = work->tests;
    EACH_LISTED (ListedTest, test, *listed) {
        const bool *may_hold = is_hidden(work, test) ? files_that_name(work, test->report.name) : NULL;
        for (size_t i = 0; may_hold && i < tests->files.count; i++)
            tests->files.items[i].is_secret |= may_hold[i];
    }
    test_secrets_spread(tests);
}

/* One that has only a number may be another test in each run. */
static const ReportedTest *in_open_run(const Discovery *work, const TestReport *open, const ListedTest *test) {
    const char *name = test->report.name;
    return name[strspn(name, "0123456789")] ? any_report_find(open, test->report.id, work->arena) : NULL;
}

/* The open batch is the second. A test that is not found without the secret folders is taken to be in one. */
static void move_to_open_batch(const Discovery *work, const TestReport *open, ListedTests *listed) {
    TestRequest *tests = work->tests;
    bool has_placed_secret = false, is_search_wrong = false, is_any_found = false;
    EACH_LISTED (TestFile, file, tests->files)
        has_placed_secret |= file->is_placed_secret;
    EACH_LISTED (ListedTest, test, *listed)
        is_search_wrong |= is_hidden(work, test) && any_report_find(open, test->report.id, work->arena);
    for (size_t i = 0; is_search_wrong && i < tests->files.count; i++)
        tests->files.items[i].is_secret = true;
    for (ListedTest *test = listed->items; test < listed->items + listed->count; test++) {
        const ReportedTest *found = in_open_run(work, open, test);
        is_any_found |= found != NULL;
        test->is_hidden = has_placed_secret && !found;
        if (found && found->status == TEST_PASSED && !is_search_wrong)
            *test = (ListedTest){test->name, *found, .batch = 1};
    }
    if (has_placed_secret && !is_any_found)
        SUITE_NOTE(&work->exercise->suite, work->arena,
                   "all %zu tests are hidden, since without its secret files `test-command` reports none by name",
                   listed->count);
}

static bool discover_by_command(const Discovery *work, ListedTests *listed) {
    TestRequest *tests = work->tests;
    const TestRun *runs = add_batch(work, NULL, true) ? run_solution(work) : NULL;
    if (!runs || !check_all_ran(work, tests->batches.items, runs))
        return false;
    test_cases_name(listed, &runs->report, tests, 0, work->arena);
    mark_files_of_hidden_tests(work, listed);
    bool has_secret = false;
    EACH_LISTED (TestFile, file, tests->files)
        has_secret |= file->is_secret;
    const TestBatch whole = tests->batches.items[0];
    tests->batches.count = 0;
    if (!add_batch(work, NULL, false))
        return false;
    if (!has_secret)
        return true;
    /* Without its secret files the command may well fail, in any way. */
    Discovery trial = *work;
    trial.error = &(Error){0};
    runs = run_solution(&trial);
    const TestBatch open = tests->batches.items[0];
    LIST_PUSH(work->arena, &tests->batches, open);
    tests->batches.items[0] = whole;
    move_to_open_batch(work, runs ? &runs->report : &(TestReport){0}, listed);
    return true;
}

static void note_visible_in_secret(const Discovery *work, const ListedTests *listed) {
    const char *first = NULL;
    EACH_LISTED (ListedTest, test, *listed)
        if (!first && work->tests->batches.items[test->batch].is_secret && !is_hidden(work, test))
            first = test->name;
    if (first)
        SUITE_NOTE(
            &work->exercise->suite, work->arena,
            "visible tests that share a file with hidden ones show no message and are not handed out, first %s",
            first);
}

bool discovery_run(Exercise *exercise, TestRequest *tests, const char *solution, ListedTests *listed, Arena *arena,
                   Error *error) {
    Discovery work = {exercise, tests, exercise->building, given_values(&exercise->settings, SETTING(HIDE), arena),
                      arena,    error};
    work.solution.path = solution;
    work.solution.trusted = true;
    if (!(tests->command ? discover_by_command : discover_by_driver)(&work, listed) ||
        !skip_as_asked(&work, listed))
        return false;
    drop_skipped(&work, listed);
    note_visible_in_secret(&work, listed);
    return listed->count <= MAX_TESTS || fail(error, STATUS_INVALID, "an exercise may have %d tests", MAX_TESTS);
}
