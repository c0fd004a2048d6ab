#include "tests/judge/language/programs.h"

#include <signal.h>

static Sandbox *started(void) {
    Error error;
    Sandbox *sandbox = sandbox_start(2, false, &error);
    ck_assert_msg(sandbox, "%s", error.message);
    return sandbox;
}

static Execution run_confined(const char *script, Text input, Limits limits) {
    Sandbox *sandbox = started();
    Program *program = program_from_command(sandbox, 0, WORDS("sh", "-c", script), true);
    const Execution run = run_request(program, 1, (RunRequest){.input = input, .limits = limits});
    program_release(program);
    sandbox_stop(sandbox);
    return run;
}

TEST(a_run_gives_output_errors_and_status) {
    const Execution run = run_confined("cat; echo oops >&2; exit 7", text_of("abc"), usual);
    ck_assert_str_eq(run.input.data, "abc");
    ck_assert_str_eq(run.output.data, "abc");
    ck_assert_str_eq(run.error_tail.data, "oops\n");
    ck_assert_int_eq(run.ending.status, 7);
    ck_assert_int_eq(run.ending.signal, 0);
    ck_assert_int_eq(run.ending.limit, LIMIT_NONE);
}

TEST(every_byte_passes_through_in_order) {
    enum { LENGTH = 3000001 };
    char *bytes = arena_take(test_arena, LENGTH);
    for (size_t i = 0; i < LENGTH; i++)
        bytes[i] = (char)(i % 251);
    const Text input = {bytes, LENGTH};
    ck_assert(text_equal(run_confined("cat", input, usual).output, input));
    ck_assert(
        text_equal(run_confined("cat >&2", input, usual).error_tail, text_from(input, LENGTH - ERROR_TAIL_BYTES)));
}

TEST(output_may_reach_its_limit_but_not_pass_it) {
    Limits limits = usual;
    limits.output_bytes = 5;
    ck_assert_int_eq(run_confined("cat", text_of("12345"), limits).ending.limit, LIMIT_NONE);
    const Execution over = run_confined("cat", text_of("123456"), limits);
    ck_assert_int_eq(over.ending.limit, LIMIT_OUTPUT);
    ck_assert_str_eq(over.output.data, "12345");
}

TEST(a_signal_that_the_judge_ignores_still_ends_a_program) {
    signal(SIGPIPE, SIG_IGN);
    ck_assert_int_eq(run_confined("kill -PIPE $$; echo alive", text_of(""), usual).ending.signal, SIGPIPE);
}

TEST(a_shorter_input_keeps_nothing_of_a_longer_one) {
    Sandbox *sandbox = started();
    Program *program = program_from_command(sandbox, 0, WORDS("cat", "-", "{}"), true);
    ck_assert_str_eq(run_request(program, 0, (RunRequest){text_of("long"), usual, NULL}).output.data, "longlong");
    ck_assert_str_eq(run_request(program, 0, (RunRequest){text_of("x"), usual, NULL}).output.data, "xx");
    ck_assert_str_eq(run_request(program, 0, (RunRequest){text_of(""), usual, NULL}).output.data, "");
    program_release(program);
    sandbox_stop(sandbox);
}

TEST(a_missing_command_is_the_judges_failure) {
    Sandbox *sandbox = started();
    for (int confined = 0; confined < 2; confined++) {
        Program *program = program_from_command(sandbox, 0, WORDS("no-such-program"), confined);
        ck_assert_int_eq(program_state(program), PROGRAM_FAILED);
        ASSERT_CONTAINS(program_problem(program).data, "no-such-program");
        program_release(program);
    }
    sandbox_stop(sandbox);
}

TEST(the_private_folder_is_closed_to_programs_and_goes_with_the_sandbox) {
    Sandbox *sandbox = started();
    Error error;
    const char *note = path_join(test_arena, sandbox_private_folder(sandbox, 0, &error), "note");
    ck_assert(file_replace(note, text_of("private"), &error));
    for (int confined = 0; confined < 2; confined++) {
        Program *program = program_from_command(sandbox, 0, WORDS("cat", note), confined);
        const Execution run = run_request(program, 0, (RunRequest){text_of(""), usual, NULL});
        ck_assert_str_eq(run.output.data, confined ? "" : "private");
        program_release(program);
    }
    sandbox_stop(sandbox);
    ck_assert(!file_exists(note));
}
