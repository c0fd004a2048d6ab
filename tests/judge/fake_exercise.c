/* The parts of the fake exercise, and the steps of grading that tests share. */
#include "tests/judge/fake_exercise.h"

#include "judge/exercise/marking/by_values.h"
#include "judge/exercise/marking/text_marker.h"
#include "judge/exercise/oracles/oracles.h"
#include "judge/exercise/protocols/protocols.h"

#include <inttypes.h>
#include <stdlib.h>

/* So that the list of cases never moves. */
enum { MOST_CASES = 64 };

Fake fake;

static Text right_answer(Text input, Arena *arena) {
    return text_of(arena_printf(arena, "The double is %ld\n", 2 * strtol(input.data, NULL, 10)));
}

static FakeReply reply_to(RunRequest request) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&lock);
    request.input = text_copy(&fake.arena, request.input);
    LIST_PUSH(&fake.arena, &fake.requests, request);
    pthread_mutex_unlock(&lock);
    for (size_t i = 0; i < fake.replies.count; i++)
        if (text_equal(text_of(fake.replies.items[i].input), request.input))
            return fake.replies.items[i];
    return (FakeReply){0};
}

static bool run(const Exercise *exercise, Attempt *attempt, OwnProgram *own, RunRequest request,
                const Worker *worker) {
    (void)own;
    Arena *arena = worker->arena;
    const FakeReply reply = reply_to(protocol_request(&attempt->question, request, arena));
    if (reply.cannot_run)
        return fail(worker->error, STATUS_BROKEN, "the disk is full\nunder /secret");
    const Text errors = text_copy(arena, text_of(reply.errors ? reply.errors : ""));
    attempt->run = (Execution){.ending = reply.ending,
                               .input = request.input,
                               .output = reply.output ? text_copy(arena, text_of(reply.output))
                                                      : right_answer(request.input, arena),
                               .errors = errors,
                               .error_tail = errors};
    attempt->mark = protocol_mark_ending(exercise, attempt, &request.limits, arena);
    return true;
}

static bool validate(const Exercise *exercise, const Question *question, const Worker *worker) {
    (void)exercise;
    return !text_starts_with(question->source, "-") || fail(worker->error, STATUS_INVALID, "it is negative");
}

static bool generate(const Exercise *exercise, uint64_t seed, uint64_t index, const Worker *worker,
                     GeneratedInput *input) {
    (void)exercise;
    const uint64_t number = (seed + index) % fake.input_count;
    *input = (GeneratedInput){.text = text_of(arena_printf(worker->arena, "%" PRIu64 "\n", number))};
    return true;
}

static bool pose_input(const Exercise *exercise, Text input, const Worker *worker, Question *question) {
    *question = (Question){.source = text_copy(worker->arena, input),
                           .expected = right_answer(input, worker->arena),
                           .facts = by_values_right_facts()};
    return validate(exercise, question, worker);
}

static bool attempt_of_solution(const Exercise *exercise, const Question *question, MistakeSet mistake,
                                unsigned variation, const Worker *worker, Attempt *attempt) {
    (void)mistake, (void)variation;
    *attempt = asker_ask(&(Asker){.exercise = exercise}, question, (RunTerms){0}, worker);
    return true;
}

void fake_start(void) {
    static const Protocol protocol = {.run = run, .reads_and_prints = true};
    static const InputSpace inputs = {.validate = validate, .generate = generate, .has_generator = true};
    transcript_release(&fake.transcript);
    exercise_release(fake.exercise);
    arena_release(&fake.arena);
    fake = (Fake){.input_count = 1000};
    fake.oracle = (Oracle){.pose_case = program_oracle(&(OraclePrograms){0}, &fake.arena)->pose_case,
                           .pose_input = pose_input,
                           .attempt = attempt_of_solution,
                           .has_solution = true,
                           .is_free = true};
    Exercise *exercise = fake.exercise = ARENA_NEW(&fake.arena, Exercise, 1);
    exercise->limits = (Limits){2, 6, 512 * (size_t)MIB, 8 * (size_t)MIB};
    exercise->wordings = ARENA_NEW(&fake.arena, Wordings, 1);
    pthread_mutex_init(&exercise->wordings->lock, NULL);
    exercise->name = exercise->suite.name = exercise->suite.folder = "doubling";
    exercise->protocol = &protocol;
    exercise->marker = text_marker((Checkers){0});
    exercise->inputs = &inputs;
    exercise->oracle = &fake.oracle;
    exercise->suite.cases.items = ARENA_NEW(&fake.arena, Case, MOST_CASES);
}

Case *fake_case(const char *name, const char *input) {
    Arena *arena = &fake.arena;
    Suite *suite = &fake.exercise->suite;
    ck_assert_uint_lt(suite->cases.count, MOST_CASES);
    Case *item = &suite->cases.items[suite->cases.count++];
    *item = (Case){.name = name,
                   .input = {arena_printf(arena, "%s.in", name), text_of(input)},
                   .answer = {arena_printf(arena, "%s.ans", name), right_answer(text_of(input), arena)}};
    return item;
}

void fake_start_with_cases(int count) {
    fake_start();
    for (int number = 1; number <= count; number++)
        fake_case(arena_printf(&fake.arena, "%d", number), arena_printf(&fake.arena, "%d\n", number));
}

Worker fake_worker(void) {
    return (Worker){0, test_arena, ARENA_NEW(test_arena, Error, 1)};
}

Question fake_question(size_t index) {
    return exercise_graded_case(fake.exercise, &fake.exercise->suite.cases.items[index], &(Strings){0},
                                &fake.arena);
}

Transcript *fake_open(double total_seconds) {
    Questions questions = {0};
    for (size_t i = 0; i < fake.exercise->suite.cases.count; i++)
        LIST_PUSH(test_arena, &questions, fake_question(i));
    transcript_release(&fake.transcript);
    fake.transcript.asker = (Asker){.exercise = fake.exercise, .total_seconds = total_seconds};
    transcript_start(&fake.transcript, &questions, 1);
    return &fake.transcript;
}

static void overwrite(const char *bytes, size_t length) {
    if (length)
        memset((char *)bytes, '#', length);
}

void fake_run_case(size_t index) {
    Transcript *transcript = &fake.transcript;
    Arena scratch = {0};
    const Attempt attempt = asker_ask(&transcript->asker, &transcript->attempts[index].question, (RunTerms){0},
                                      &(Worker){0, &scratch, &(Error){0}});
    transcript_keep(transcript, 0, index, &attempt);
    overwrite(attempt.run.output.data, attempt.run.output.length);
    overwrite(attempt.run.error_tail.data, attempt.run.error_tail.length);
    arena_release(&scratch);
}

Transcript *fake_grade(double total_seconds) {
    Transcript *transcript = fake_open(total_seconds);
    for (size_t i = 0; i < transcript->count; i++)
        fake_run_case(i);
    return transcript;
}

Result *fake_result(bool for_check) {
    const Transcript *transcript = &fake.transcript;
    ShownInput *inputs = ARENA_NEW(test_arena, ShownInput, transcript->count);
    for (size_t i = 0; i < transcript->count; i++)
        inputs[i].text = transcript->attempts[i].question.source.data;
    Result *result = ARENA_NEW(test_arena, Result, 1);
    case_results_of(result, transcript, inputs, for_check, test_arena);
    return result;
}

const char *verdicts_of_attempts(const Transcript *transcript) {
    Buffer line = {0};
    for (size_t i = 0; i < transcript->count; i++)
        buffer_printf(&line, "%s%s", i ? " " : "", verdict_names[transcript->attempts[i].mark.verdict]);
    return buffer_finish(&line, test_arena);
}

const char *verdicts_of_result(const Result *result) {
    Buffer line = {0};
    for (size_t i = 0; i < result->cases.count; i++)
        buffer_printf(&line, "%s%s", i ? " " : "", verdict_names[result->cases.items[i].verdict]);
    return buffer_finish(&line, test_arena);
}
