/* The search and the shrinker on a fake exercise: the input is a number from 0 to 9999, and the answer its triple.
 * A program is a function, so nothing is built or run. */
#include "judge/diagnose/counterexample.h"
#include "judge/diagnose/search.h"
#include "judge/support/number.h"
#include "judge/support/text.h"
#include "tests/unit.h"

#include <inttypes.h>
#include <stdlib.h>

/* Check has a macro of this name. */
#undef fail

enum { ODD_PLUS_ONE = 1, FIVES_PLUS_TEN = 2, ZERO_FROM_9000 = 4, CRASHES = -1, LARGEST = 9999, POOL = 96 };

typedef int64_t FakeProgram(int64_t number);

typedef struct {
    Exercise exercise;
    Transcript transcript;
    GradedSubmission graded;
    Result result;
    FakeProgram *program;
    bool solution_fails;
    Prober prober;
    Pool pool;
    size_t runs_on[LARGEST + 1];
} Fake;

static int64_t answer_with(int64_t number, MistakeSet mistakes) {
    if (mistakes & ZERO_FROM_9000 && number >= 9000)
        return 0;
    return 3 * number + (mistakes & ODD_PLUS_ONE && number % 2) +
           (mistakes & FIVES_PLUS_TEN && number % 5 == 0) * 10;
}

static int64_t number_of(Text input) {
    uint64_t number;
    return number_read_unsigned(text_trim(input), &number) && number <= LARGEST ? (int64_t)number : -1;
}

static Facts facts_of(int64_t answer, Arena *arena) {
    Facts facts = {.arena = arena};
    facts_add_number(&facts, answer, "The triple");
    return facts;
}

static bool validate(const Exercise *exercise, const Question *question, const Worker *worker) {
    (void)exercise;
    return number_of(question->source) >= 0 || fail(worker->error, STATUS_INVALID, "out of range");
}

static Question question_of(Text input, Arena *arena) {
    const int64_t right = answer_with(number_of(input), 0);
    return (Question){.source = input,
                      .expected = text_of(arena_printf(arena, "%" PRId64 "\n", right)),
                      .facts = facts_of(right, arena)};
}

static bool pose_input(const Exercise *exercise, Text input, const Worker *worker, Question *question) {
    *question = question_of(input, worker->arena);
    if (CONTAINER_OF(exercise, const Fake, exercise)->solution_fails)
        return fail(worker->error, STATUS_BROKEN, "the solution failed\nwith a secret");
    return validate(exercise, question, worker);
}

static bool predict(const Exercise *exercise, const Question *question, MistakeSet mistakes, const Worker *worker,
                    Facts *facts) {
    (void)exercise;
    ck_assert_int_le(__builtin_popcount(mistakes), 1);
    *facts = facts_of(answer_with(number_of(question->source), mistakes), worker->arena);
    return true;
}

static bool run(const Exercise *exercise, Attempt *attempt, OwnProgram *own, RunRequest request,
                const Worker *worker) {
    (void)own;
    Fake *fake = CONTAINER_OF(exercise, Fake, exercise);
    const int64_t number = number_of(request.input);
    ck_assert_int_ge(number, 0);
    fake->runs_on[number]++;
    const int64_t given = fake->program(number);
    attempt->run = (Execution){.input = request.input,
                               .output = text_of(arena_printf(worker->arena, "%" PRId64, given)),
                               .ending.status = given == CRASHES};
    attempt->mark = mark_of_ending(&attempt->run, &request.limits, 0, worker->arena);
    return true;
}

static Mark mark(const Exercise *exercise, const Attempt *attempt, const Worker *worker) {
    (void)exercise;
    const Facts given = facts_of(strtol(attempt->run.output.data, NULL, 10), worker->arena);
    const char *difference = facts_difference(worker->arena, &attempt->question.facts, &given);
    return (Mark){
        .verdict = difference ? VERDICT_WA : VERDICT_AC, .message = difference, .readable = true, .facts = given};
}

/* The last case is hidden. */
static Fake *grade(FakeProgram *program, size_t most_runs) {
    static const Protocol protocol = {.run = run, .reads_and_prints = true};
    static const InputSpace space = {.validate = validate, .checks_inputs = true};
    static const Oracle oracle = {.pose_input = pose_input, .predict = predict, .has_solution = true};
    static const char *const inputs[] = {"12\n", "77\n", "340\n", "815\n", "2048\n", "4321\n", "9500\n", "6666\n"};
    Fake *fake = ARENA_NEW(test_arena, Fake, 1);
    fake->exercise = (Exercise){.protocol = &protocol, .marker.mark = mark, .inputs = &space, .oracle = &oracle};
    fake->program = program;
    for (int i = 0; i < 3; i++)
        LIST_PUSH(test_arena, &fake->exercise.mistakes, (NamedMistake){.id = "id", .explanation = "A rule."});
    Attempt *attempts = ARENA_NEW(test_arena, Attempt, COUNT_OF(inputs));
    fake->transcript =
        (Transcript){.asker.exercise = &fake->exercise, .attempts = attempts, .count = COUNT_OF(inputs)};
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        Question question = question_of(text_of(inputs[i]), test_arena);
        question.is_hidden = i + 1 == COUNT_OF(inputs);
        attempts[i] =
            asker_ask(&fake->transcript.asker, &question, (RunTerms){0}, &(Worker){0, test_arena, &(Error){0}});
    }
    fake->graded = (GradedSubmission){.exercise = &fake->exercise,
                                      .transcript = &fake->transcript,
                                      .result = &fake->result,
                                      .result_arena = test_arena};
    prober_start(&fake->prober, &fake->graded, most_runs, FOR_STUDENT);
    fake->pool = pool_of(&fake->prober, POOL);
    return fake;
}

static MistakeSet named_for(FakeProgram *program) {
    Fake *fake = grade(program, MAX_EXTRA_RUNS);
    MistakeSearch search = search_start(&fake->prober, &fake->pool);
    const MistakeSet named = search_settle(&search).named;
    for (size_t number = 0; number <= LARGEST; number++)
        ck_assert_uint_le(fake->runs_on[number], 1);
    prober_release(&fake->prober);
    return named;
}

static Counterexample shown_for(Fake *fake) {
    const Counterexample example = find_counterexample(&fake->pool, 0);
    ck_assert_uint_le(fake->prober.runs, fake->prober.most_runs);
    prober_release(&fake->prober);
    return example;
}

static int64_t has_one_mistake(int64_t number) {
    return answer_with(number, ODD_PLUS_ONE);
}

static int64_t has_two_mistakes(int64_t number) {
    return answer_with(number, ODD_PLUS_ONE | FIVES_PLUS_TEN);
}

static int64_t has_a_mistake_and_a_slip(int64_t number) {
    return has_one_mistake(number) + (number >= 2000 && number < 2500 ? 100 : 0);
}

static int64_t mostly_crashes(int64_t number) {
    return number > 100 ? CRASHES : has_one_mistake(number);
}

static int64_t misses_only_small_odd_numbers(int64_t number) {
    return number < 4000 ? has_one_mistake(number) : answer_with(number, 0);
}

static int64_t always_says_zero(int64_t number) {
    (void)number;
    return 0;
}

static int64_t fails_from_300(int64_t number) {
    return answer_with(number, 0) + (number >= 300);
}

static int64_t crashes_when_small_and_fails_from_300(int64_t number) {
    return number < 100 ? CRASHES : fails_from_300(number);
}

static int64_t fails_on_the_hidden_case(int64_t number) {
    return answer_with(number, 0) + (number == 6666);
}

static int64_t fails_on_the_hidden_case_and_crashes_on_zero(int64_t number) {
    return number ? fails_on_the_hidden_case(number) : CRASHES;
}

/* As an uninitialised variable does: below 300 it is right on one run in three. */
static int64_t is_right_by_luck(int64_t number) {
    static int64_t runs;
    return answer_with(number, 0) + (number >= 300 || ++runs % 3);
}

TEST(the_mistakes_of_a_program_are_named) {
    ck_assert_uint_eq(named_for(has_one_mistake), ODD_PLUS_ONE);
    ck_assert_uint_eq(named_for(has_two_mistakes), ODD_PLUS_ONE | FIVES_PLUS_TEN);
}

TEST(a_mistake_is_named_beside_a_slip_or_many_crashes) {
    ck_assert_uint_eq(named_for(has_a_mistake_and_a_slip), ODD_PLUS_ONE);
    ck_assert_uint_eq(named_for(mostly_crashes), ODD_PLUS_ONE);
}

TEST(a_mistake_that_the_program_does_not_always_make_is_not_named) {
    ck_assert_uint_eq(named_for(misses_only_small_odd_numbers), 0);
}

TEST(an_answer_given_to_everything_is_no_witness) {
    ck_assert_uint_eq(named_for(always_says_zero), 0);
}

TEST(shrinking_ends_at_the_threshold_and_its_neighbour_is_just_below) {
    const Counterexample example = shown_for(grade(fails_from_300, MAX_EXTRA_RUNS));
    ck_assert_str_eq(example.input_text, "300\n");
    ck_assert_str_eq(example.passing_text, "299\n");
}

TEST(a_wrong_value_is_shown_rather_than_a_smaller_crash) {
    ck_assert_str_eq(shown_for(grade(crashes_when_small_and_fails_from_300, MAX_EXTRA_RUNS)).input_text, "300\n");
}

TEST(with_few_runs_what_is_shown_still_fails) {
    for (size_t runs = 1; runs < 60; runs += 7) {
        const Counterexample example = shown_for(grade(fails_from_300, runs));
        ck_assert_int_ge(number_of(text_of(example.input_text)), 300);
    }
}

TEST(an_answer_that_is_right_by_luck_is_no_neighbour) {
    const Counterexample example = shown_for(grade(is_right_by_luck, MAX_EXTRA_RUNS));
    ck_assert_ptr_nonnull(example.input_text);
    ck_assert_ptr_null(example.passing_text);
}

TEST(where_only_a_hidden_case_fails_any_failure_on_a_fresh_input_is_shown) {
    const Counterexample example = shown_for(grade(fails_on_the_hidden_case_and_crashes_on_zero, MAX_EXTRA_RUNS));
    ck_assert_str_eq(example.input_text, "0\n");
    ck_assert_str_eq(example.passing_text, "1\n");
}

TEST(a_hidden_case_is_not_shrunk) {
    ck_assert_ptr_null(shown_for(grade(fails_on_the_hidden_case, MAX_EXTRA_RUNS)).input_text);
}

TEST(when_the_solution_fails_stored_cases_are_shown_and_only_its_first_line_is_kept) {
    Fake *fake = grade(fails_from_300, MAX_EXTRA_RUNS);
    fake->solution_fails = true;
    const Counterexample example = find_counterexample(&fake->pool, 0);
    ck_assert_str_eq(example.input_text, "340\n");
    ck_assert_str_eq(fake->prober.trouble, "the solution failed");
    prober_release(&fake->prober);
}
