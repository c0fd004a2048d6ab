/* Regrading from stored runs. A case's key is its input here. */
#include "judge/result/result_line.h"
#include "judge/store/run_cache.h"
#include "tests/judge/fake_exercise.h"

enum { KIB = 1024 };

static RunCache cache_with(const char *program, StoredGrade stored, Result planned) {
    const Suite *suite = &fake.exercise->suite;
    const char **keys = ARENA_NEW(test_arena, const char *, suite->cases.count);
    for (size_t i = 0; i < suite->cases.count; i++)
        keys[i] = text_copy(test_arena, text_trim(suite->cases.items[i].input.text)).data;
    RunCache cache = {program, keys, .count = suite->cases.count};
    run_cache_load(&cache, &stored, &planned, test_arena);
    return cache;
}

static RunCache cache_of(const Result *earlier) {
    return cache_with("program", (StoredGrade){.result = earlier}, (Result){0});
}

/* The steps of submission_run.c. Afterwards `fake.requests` has the runs that were made. */
static Result *regrade_with(RunCache cache, double total_seconds) {
    Transcript *transcript = fake_open(total_seconds);
    const Worker worker = fake_worker();
    fake.requests.count = 0;
    for (size_t i = 0; i < transcript->count; i++)
        if (!run_cache_recall(&cache, transcript, i, asker_spent(&transcript->asker), &worker))
            fake_run_case(i);
    for (size_t index; run_cache_next_to_rerun(&cache, transcript, &index);)
        fake_run_case(index);
    ck_assert_uint_eq(run_cache_count_recalled(&cache) + fake.requests.count, transcript->count);
    transcript_apply_total_time(transcript, 0);
    run_cache_note(&cache, transcript);
    transcript_review(transcript, 0);
    Result *result = fake_result(false);
    result->exercise = result->submission = "name";
    result->behaviour = transcript_behaviour(transcript, test_arena);
    result->kept_runs = run_cache_save(&cache, result, test_arena);
    result_score(result, &(Scoring){.points = 100});
    return result;
}

static Result *regrade(const Result *earlier) {
    return regrade_with(cache_of(earlier), 0);
}

/* The inputs of the last regrade's runs, one after the other. */
static const char *inputs_run(void) {
    Buffer line = {0};
    for (size_t i = 0; i < fake.requests.count; i++)
        buffer_append(&line, text_trim(fake.requests.items[i].input));
    return buffer_finish(&line, test_arena);
}

static const char *as_json(const Result *result) {
    Buffer line = {0};
    result_put_json(&line, result);
    return arena_printf(test_arena, "%s %s", buffer_finish(&line, test_arena), result->kept_runs);
}

TEST(a_regrade_runs_only_what_is_new_and_gives_the_result_of_a_fresh_run) {
    fake_start_with_cases(5);
    FAKE_REPLY("2\n", "Result: 4\n");
    FAKE_REPLY("3\n", "The double is 7\n", .ending.wall_seconds = 0.5);
    FAKE_REPLY("4\n", "Enter a number:", "ValueError", .ending.status = 1);
    FAKE_REPLY("5\n", "The double is 10 \r\n");
    const Result *first = regrade(NULL);
    ck_assert_str_eq(inputs_run(), "12345");
    Case *cases = fake.exercise->suite.cases.items, moved = cases[0];
    cases[0] = cases[2];
    cases[2] = moved;
    cases[0].name = "renamed";
    cases[0].secret = true;
    fake_case("new", "6\n");
    const Result *second = regrade(first);
    ck_assert_str_eq(inputs_run(), "6");
    ck_assert_str_eq(verdicts_of_result(second), "WA WA AC RTE AC AC");
    ck_assert_str_eq(as_json(second), as_json(regrade(NULL)));
}

TEST(nothing_is_drawn_from_another_program_or_stored_after_je) {
    fake_start_with_cases(2);
    const Result *first = regrade(NULL);
    ck_assert_ptr_null(cache_with("changed", (StoredGrade){.result = first}, (Result){0}).earlier);
    FAKE_REPLY("2\n", .cannot_run = true);
    ck_assert_ptr_null(regrade(NULL)->kept_runs);
}

TEST(another_typed_case_glob_runs_its_cases) {
    fake_start_with_cases(1);
    Result *first = regrade(NULL);
    const Result appeal = {.narrowed = true, .options = test_json("{'case':['1']}").data};
    ck_assert_ptr_null(cache_with("program", (StoredGrade){.result = first}, appeal).earlier);
    first->options = appeal.options;
    ck_assert_ptr_eq(cache_with("program", (StoredGrade){.result = first}, appeal).earlier, first);
}

TEST(a_partial_run_supplies_only_the_cases_that_the_grade_lacks) {
    fake_start_with_cases(1);
    const Result *grade = regrade(NULL);
    fake_case("2", "2\n");
    FAKE_REPLY("1\n", .ending.status = 1);
    FAKE_REPLY("2\n", .ending.status = 1);
    const StoredGrade stored = {.result = grade, .partial_run = regrade(NULL)};
    ck_assert_str_eq(verdicts_of_result(regrade_with(cache_with("program", stored, (Result){0}), 0)), "AC RTE");
    ck_assert_str_eq(inputs_run(), "");
}

TEST(the_program_is_built_only_for_a_new_case_the_total_time_or_a_diagnosis) {
    fake_start_with_cases(2);
    RunCache cache = cache_of(regrade(NULL));
    cache.diagnoses = true;
    ck_assert(run_cache_suffices(&cache, false) && !run_cache_suffices(&cache, true));
    FAKE_REPLY("2\n", .ending.status = 1);
    const Result *failed = regrade(NULL);
    cache = cache_of(failed);
    ck_assert(run_cache_suffices(&cache, false));
    cache.diagnoses = true;
    ck_assert(!run_cache_suffices(&cache, false));
    fake_case("new", "3\n");
    cache = cache_of(failed);
    ck_assert(!run_cache_suffices(&cache, false));
}

TEST(a_compile_error_stands_for_any_cases) {
    fake_start_with_cases(1);
    const Question question = fake_question(0);
    Result result = {.verdict = VERDICT_CE, .message = "syntax error"};
    case_results_without_runs(&result, &(Questions){(Question[]){question}, 1, 1}, VERDICT_CE, test_arena);
    RunCache cache = cache_of(NULL);
    result.kept_runs = run_cache_save(&cache, &result, test_arena);
    fake_case("new", "2\n");
    cache = cache_of(&result);
    ck_assert(run_cache_suffices(&cache, true));
    ck_assert_uint_eq(run_cache_count_recalled(&cache), 2);
}

TEST(stored_times_count_against_the_total_time_and_what_it_cut_off_is_not_stored) {
    fake_start_with_cases(3);
    for (size_t i = 0; i < 3; i++)
        FAKE_REPLY(fake_question(i).source.data, .ending.wall_seconds = 1);
    const Result *cut_off = regrade_with(cache_of(regrade(NULL)), 1.5);
    ck_assert_str_eq(verdicts_of_result(cut_off), "AC TLE TLE");
    ck_assert_str_eq(inputs_run(), "23");
    ck_assert_str_eq(verdicts_of_result(regrade(cut_off)), "AC AC AC");
    ck_assert_str_eq(inputs_run(), "23");
}

/* With an output of `kib` KiB that differs from its golden, and is accepted or wrong. */
static void add_long_case(const char *input, int kib, bool is_right) {
    fake_case(input, input)->answer.text = text_of(arena_printf(test_arena, "%0*d", kib * KIB - 1, 0));
    FAKE_REPLY(input, arena_printf(test_arena, "%0*d\n", kib * KIB - 1, !is_right));
}

TEST(a_failed_result_keeps_512_kib_of_outputs_and_the_shortest_first) {
    fake_start();
    add_long_case("1", 200, false);
    add_long_case("2", 156, false);
    add_long_case("3", 156, false);
    regrade(regrade(NULL));
    ck_assert_str_eq(inputs_run(), "");
    add_long_case("4", 1, false);
    regrade(regrade(NULL));
    ck_assert_str_eq(inputs_run(), "1");
}

TEST(a_passed_result_keeps_64_kib_and_the_rest_is_run_only_once_a_case_is_wrong) {
    fake_start();
    add_long_case("1", 33, true);
    add_long_case("2", 32, true);
    const Result *passed = regrade(regrade(NULL));
    ck_assert_str_eq(inputs_run(), "");
    regrade_with(cache_of(passed), 100);
    ck_assert_str_eq(inputs_run(), "1");
    add_long_case("3", 1, false);
    ck_assert_str_eq(verdicts_of_result(regrade(passed)), "AC AC WA");
    ck_assert_str_eq(inputs_run(), "31");
}

static Mark mark_with_facts(const Exercise *exercise, const Attempt *attempt, const Worker *worker) {
    (void)exercise;
    Mark mark = {.verdict = VERDICT_WA, .message = "wrong", .readable = true, .facts.arena = worker->arena};
    facts_add_number(&mark.facts, (int64_t)attempt->run.output.length, "The length");
    return mark;
}

TEST(labelled_values_are_read_again_from_the_output_so_a_cut_one_is_run_again) {
    fake_start_with_cases(2);
    fake.exercise->marker = (Marker){.mark = mark_with_facts, .gives_values = true, .labels_values = true};
    FAKE_REPLY("1\n", "12345");
    FAKE_REPLY("2\n", arena_printf(test_arena, "%20000s", "x"));
    regrade(regrade(NULL));
    ck_assert_str_eq(inputs_run(), "2");
    const Mark *mark = &fake.transcript.attempts->mark;
    ck_assert(mark->readable);
    ck_assert_int_eq(mark->facts.list.items->number, 5);
}
