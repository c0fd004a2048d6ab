#include "judge/result/scoring.h"
#include "judge/store/results_file.h"
#include "judge/store/results_read.h"
#include "judge/support/system/file.h"
#include "tests/unit.h"

#include <signal.h>
#include <sys/mman.h>
#include <sys/resource.h>

static Error error;

/* A file in memory, so that a failed test leaves nothing behind. */
static const char *file_with(const char *contents) {
    const int descriptor = memfd_create("results", 0);
    ck_assert(file_write_all(descriptor, text_of(contents)));
    return arena_printf(test_arena, "/proc/self/fd/%d", descriptor);
}

static Text contents_of(const char *path) {
    Text contents;
    ck_assert(file_read(test_arena, path, 1 << 20, &contents, &error));
    return contents;
}

static bool append(const char *path, const char *submission, Verdict verdict) {
    Result result = {.exercise = "lotto", .submission = submission};
    LIST_PUSH(test_arena, &result.cases, (CaseResult){.name = "core", .verdict = verdict});
    const Scoring scoring = scoring_default(test_arena);
    result_score(&result, &scoring);
    ResultsFile file;
    Results earlier;
    if (!results_file_open(&file, path, &earlier, test_arena, &error))
        return false;
    const bool ok = results_file_append(&file, &result, &error);
    return results_file_close(&file, &error) && ok;
}

TEST(lines_after_a_half_written_one_are_whole_and_the_last_wins) {
    const char *path = file_with("{\"schema\":\"judge-res");
    ck_assert(append(path, "bob", VERDICT_WA) && append(path, "ada", VERDICT_TLE) &&
              append(path, "bob", VERDICT_AC));
    Results results;
    ck_assert(results_read(&results, test_arena, &path, 1, &error));
    ck_assert_uint_eq(results.count, 2);
    ck_assert_str_eq(results.items[0].submission, "ada");
    ck_assert_int_eq(results.items[0].verdict, VERDICT_TLE);
    ck_assert_int_eq(results.items[1].verdict, VERDICT_AC);
}

TEST(a_file_of_something_else_is_not_appended_to) {
    const char *path = file_with("name,score\n");
    ck_assert(!append(path, "ada", VERDICT_AC));
    ck_assert_int_eq(error.status, STATUS_INVALID);
    ck_assert_str_eq(contents_of(path).data, "name,score\n");
}

TEST(a_line_that_does_not_fit_leaves_the_file_as_it_was) {
    const char *path = file_with("");
    ck_assert(append(path, "ada", VERDICT_AC));
    const Text before = contents_of(path);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){before.length + 20, usual.rlim_max});
    const bool appended = append(path, "bob", VERDICT_AC);
    setrlimit(RLIMIT_FSIZE, &usual);
    ck_assert(!appended);
    ck_assert_int_eq(error.status, STATUS_BROKEN);
    ck_assert_str_eq(contents_of(path).data, before.data);
}
