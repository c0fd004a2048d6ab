/* The `reuse` key, written and read back. */
#include "judge/store/kept_runs.h"
#include "tests/judge/fake_exercise.h"

#include <signal.h>

/* Of the fake's transcript, with the names of the cases as keys. */
static Result *stored(void) {
    Result *result = fake_result(false);
    KeptRuns kept = {.program = "program"};
    for (size_t i = 0; i < fake.transcript.count; i++)
        LIST_PUSH(test_arena, &kept.runs, (KeptRun){result->cases.items[i].name, fake.transcript.attempts[i]});
    result->kept_runs = kept_runs_json(&kept, result, test_arena);
    return result;
}

static const KeptRun *read_back(const Result *result) {
    KeptRuns kept;
    ck_assert(kept_runs_read(result, test_arena, &kept));
    ck_assert_str_eq(kept.program, "program");
    return kept.runs.items;
}

TEST(a_case_that_printed_its_golden_takes_only_its_key) {
    fake_start_with_cases(1);
    fake_grade(0);
    ck_assert_str_eq(stored()->kept_runs, test_json("{'program':'program','runs':[{'key':'1'}]}").data);
    ck_assert_int_eq(read_back(stored())->attempt.kept, KEPT_GOLDEN);
}

TEST(a_crash_comes_back_with_its_ending_and_every_byte_that_it_printed) {
    fake_start_with_cases(2);
    FAKE_REPLY("1\n", "", "bad \xff",
               {.signal = SIGABRT, .cpu_seconds = 0.25, .wall_seconds = 0.5, .memory_bytes = MIB});
    FAKE_REPLY("2\n", .ending.status = 255);
    char bytes[256 + 4] = "%41%";
    for (int i = 0; i < 256; i++)
        bytes[4 + i] = (char)i;
    fake_grade(0)->attempts->run.output = (Text){bytes, sizeof bytes};
    const Result *result = stored();
    ck_assert_uint_eq(text_valid_length(text_of(result->kept_runs)), strlen(result->kept_runs));
    const Attempt *attempt = &read_back(result)->attempt;
    const Ending *ending = &attempt->run.ending;
    ck_assert(text_equal(attempt->run.output, (Text){bytes, sizeof bytes}));
    ck_assert_str_eq(attempt->run.error_tail.data, "bad \xff");
    ck_assert(attempt->mark.verdict == VERDICT_RTE && ending->signal == SIGABRT);
    ck_assert(ending->cpu_seconds == 0.25 && ending->wall_seconds == 0.5 && ending->memory_bytes == MIB);
    ck_assert_int_eq(read_back(result)[1].attempt.run.ending.status, 255);
}

TEST(a_message_is_stored_only_if_the_result_has_another) {
    fake_start_with_cases(1);
    FAKE_REPLY("1\n", "wrong\n");
    const char *message = fake_grade(0)->attempts->mark.message;
    ck_assert(!strstr(stored()->kept_runs, "message"));
    ck_assert_str_eq(read_back(stored())->attempt.mark.message, message);

    LIST_PUSH(test_arena, &fake.exercise->stand_ins, (StandIns){"1", .answer.is_private = true});
    message = fake_grade(0)->attempts->mark.message;
    ck_assert_str_ne(stored()->cases.items->message, message);
    const Mark *mark = &read_back(stored())->attempt.mark;
    ck_assert_str_eq(mark->message, message);
    ck_assert(mark->output_differs && !mark->errors_differ);
}

TEST(a_run_whose_verdict_was_edited_is_not_used_but_one_that_got_credit_for_its_values_is) {
    fake_start_with_cases(3);
    FAKE_REPLY("2\n", "wrong\n");
    FAKE_REPLY("3\n", "6\n");
    fake_grade(0);
    Result *result = stored();
    result->cases.items[1].verdict = VERDICT_AC;
    result->cases.items[2].verdict = VERDICT_PE;
    result->cases.items[2].right_values = true;
    const KeptRun *runs = read_back(result);
    ck_assert(runs[0].key && !runs[1].key && runs[2].key);
    ck_assert_int_eq(runs[2].attempt.mark.verdict, VERDICT_WA);
}

TEST(runs_that_do_not_fit_the_result_are_refused_whole) {
    static const char *const runs[] = {"[]",
                                       "[null, null]",
                                       "[{}]",
                                       "[{'key': 'k', 'verdict': 'JE'}]",
                                       "[{'key': 'k', 'kept': 'half'}]",
                                       "[{'key': 'k', 'status': 256}]",
                                       "["};
    fake_start_with_cases(1);
    fake_grade(0);
    Result *result = fake_result(false);
    KeptRuns kept;
    ck_assert(!kept_runs_read(result, test_arena, &kept));
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        result->kept_runs = test_json(arena_printf(test_arena, "{'program': 'p', 'runs': %s}", runs[i])).data;
        ck_assert_msg(!kept_runs_read(result, test_arena, &kept), "%s", runs[i]);
    }
    result->kept_runs = test_json("{'program': 'p', 'runs': [null]}").data;
    ck_assert(kept_runs_read(result, test_arena, &kept));
}
