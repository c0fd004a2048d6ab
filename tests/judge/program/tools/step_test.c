/* Reaching these limits for real takes minutes. */
#include "judge/program/tools/step.h"
#include "tests/unit.h"

#include <signal.h>

static const char *said_after(LimitHit limit) {
    const Step step = {.name = "the build", .folder_bytes = 1 << 30};
    Error error;
    ck_assert(!step_explain_failure(&step, &(Ending){.limit = limit, .signal = SIGKILL}, &error));
    ck_assert_int_eq(error.status, STATUS_INVALID);
    return arena_string(test_arena, error.message);
}

TEST(a_stopped_build_names_the_limit_that_stopped_it) {
    ck_assert_ptr_nonnull(strstr(said_after(LIMIT_WALL_TIME), "still running after 180 s"));
    ck_assert_ptr_nonnull(strstr(said_after(LIMIT_CPU_TIME), "60 s of CPU time"));
    ck_assert_ptr_nonnull(strstr(said_after(LIMIT_MEMORY), "2048 MiB of memory"));
    ck_assert_ptr_nonnull(strstr(said_after(LIMIT_FILES), "wrote more than 1024 MiB"));
    ck_assert_ptr_nonnull(strstr(said_after(LIMIT_NONE), "signal 9"));
}

TEST(a_step_with_a_higher_limit_is_told_that_one) {
    const Step step = {.name = "unpacking", .promised.output_bytes = 256 << 20};
    Error error;
    ck_assert(!step_explain_failure(&step, &(Ending){.limit = LIMIT_OUTPUT}, &error));
    ck_assert_str_eq(error.message, "unpacking printed more than 256 MiB");
}
