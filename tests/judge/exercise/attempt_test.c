/* The marks that a run gets for how it ended. */
#include "tests/judge/fake_exercise.h"

#include <signal.h>

static Mark marked(Ending ending, int status, const char *errors) {
    const Limits limits = {1.5, 4.5, 64 * (size_t)MIB, 3 * (size_t)MIB};
    return mark_of_ending(&(Execution){.ending = ending, .error_tail = text_of(errors)}, &limits, status,
                          test_arena);
}

TEST(a_limit_outranks_the_signal_that_enforced_it_and_is_stated_without_the_measurement) {
    static const struct {
        LimitHit hit;
        Verdict verdict;
        const char *part;
    } rows[] = {{LIMIT_CPU_TIME, VERDICT_TLE, "1.5 s"},
                {LIMIT_WALL_TIME, VERDICT_TLE, "4.5 s"},
                {LIMIT_MEMORY, VERDICT_MLE, "64 MiB"},
                {LIMIT_OUTPUT, VERDICT_OLE, "3 MiB"},
                {LIMIT_FILES, VERDICT_OLE, "scratch folder"}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const Ending ending = {rows[i].hit, SIGKILL, .cpu_seconds = 77, .wall_seconds = 77};
        const Mark mark = marked(ending, 0, "");
        ck_assert_int_eq(mark.verdict, rows[i].verdict);
        ASSERT_CONTAINS(mark.message, rows[i].part);
        ck_assert(!strstr(mark.message, "77"));
    }
}

TEST(only_the_expected_status_passes) {
    ck_assert_int_eq(marked((Ending){0}, 0, "a warning").verdict, VERDICT_AC);
    ck_assert_int_eq(marked((Ending){.status = 2}, 2, "").verdict, VERDICT_AC);
    ck_assert_int_eq(marked((Ending){.status = 2}, 0, "").verdict, VERDICT_RTE);
    ck_assert_str_eq(marked((Ending){.status = 2}, 0, "").message, "exit status 2");
    ck_assert_str_eq(marked((Ending){0}, 2, "").message, "exit status: expected 2, got 0");
}

TEST(any_status_does_not_excuse_a_signal) {
    ck_assert_int_eq(marked((Ending){.status = 9}, ANY_STATUS, "").verdict, VERDICT_AC);
    const Mark mark = marked((Ending){.signal = SIGSEGV}, ANY_STATUS, "");
    ck_assert_int_eq(mark.verdict, VERDICT_RTE);
    ASSERT_CONTAINS(mark.message, "SIGSEGV");
}

TEST(a_crash_quotes_the_end_of_standard_error) {
    ck_assert_str_eq(marked((Ending){.status = 1}, 0, "\nValueError\n").message, "exit status 1\nValueError");
    const char *message = marked((Ending){.status = 1}, 0, arena_printf(test_arena, "first%3000s", "last")).message;
    ASSERT_CONTAINS(message, "exit status 1\n…");
    ASSERT_CONTAINS(message, "last");
    ck_assert(!strstr(message, "first"));
}

TEST(only_the_first_line_of_the_judges_failure_is_for_the_student) {
    const Worker worker = fake_worker();
    fail(worker.error, STATUS_BROKEN, "the solution failed\non the input 7");
    const Mark mark = mark_of_failure(&worker);
    ck_assert_int_eq(mark.verdict, VERDICT_JE);
    ck_assert_str_eq(mark.message, "the solution failed");
    ck_assert_str_eq(mark.judge_message, "on the input 7");
}
