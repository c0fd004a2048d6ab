/* The InputSpace of calls. That the solution answers a call is part of its being valid, and is for the Oracle to
 * say. */
#include "judge/calls/header/binding.h"
#include "judge/exercise/call_inputs/declared.h"
#include "judge/exercise/call_inputs/draw_script.h"
#include "judge/exercise/call_inputs/edit_script.h"
#include "judge/exercise/input_spaces/input_spaces.h"
#include "judge/exercise/marking/call_words.h"
#include "judge/support/text.h"

enum {
    DRAWS = 50,         /* in a row that come to nothing or are not valid, after which none is taken to be */
    UNUSUAL_ONE_IN = 4, /* of the generated inputs, may lack traits that all the cases have */
    SMALL_SIZE = 4,     /* of every other input, since those are the ones that a student can follow */
    LARGE_SIZE = 12,
};

typedef struct {
    InputSpace space;
    Habits habits;
    OwnProgram *validator; /* optional */
} CallInputs;

static const CallInputs *own(const Exercise *exercise) {
    return CONTAINER_OF(exercise->inputs, const CallInputs, space);
}

const Habits *call_inputs_habits(const Exercise *exercise) {
    return &own(exercise)->habits;
}

static bool is_true(const Literal *value) {
    if (value->kind == LITERAL_BOOL || literal_is_number(value))
        return value->truth || value->real != 0;
    return value->text.length || value->items.count;
}

/* It need have no class: the methods that it lacks, and built-in functions, are left to the solution. */
static bool validator_accepts(const Exercise *exercise, const Question *question, const Worker *worker) {
    OwnProgram *validator = own(exercise)->validator;
    Attempt attempt = {.question.source = question->source, .program = own_program_built(validator, worker)};
    if (!attempt.program ||
        !exercise->protocol->run(exercise, &attempt, validator, (RunRequest){.limits = exercise->limits}, worker))
        return false;
    CallRun run = call_run_of(exercise, &attempt, worker->arena);
    for (run.at = 0; run.at < run.script.count; run.at++) {
        const CallStatement *statement = &run.script.items[run.at];
        const CallReply *reply = call_run_reply(&run);
        if (!reply)
            return fail(worker->error, STATUS_BROKEN, "%s failed\n%s", own_program_label(validator),
                        attempt.mark.message ? attempt.mark.message : "it ended without an answer");
        const bool is_not_its_own = !reply->name && (statement->receiver || reply->kind != REPLY_MISSING);
        const bool is_asked = statement->form == STATEMENT_CALL && !is_not_its_own;
        if (is_asked && (reply->kind != REPLY_RETURNED || !is_true(&reply->value)))
            return fail(worker->error, STATUS_INVALID, "in %s, %s %s", own_program_label(validator),
                        call_words_statement(&run), call_words_reply(&run));
    }
    return true;
}

/* A stored case may well make a call that nobody should be shown otherwise. */
static bool validate(const Exercise *exercise, const Question *question, const Worker *worker) {
    const ExerciseHeader *header = exercise->building.calls->header;
    CallScript script, bound;
    return question->item || (script_read(question->source, worker->arena, &script, worker->error) &&
                              (!header || header_bind(header, &script, worker->arena, &bound, worker->error)) &&
                              (!own(exercise)->validator || validator_accepts(exercise, question, worker)));
}

static size_t size_for(uint64_t index) {
    return index % 2 ? LARGE_SIZE : SMALL_SIZE;
}

static Text derive(const Exercise *exercise, uint64_t seed, uint64_t index, Arena *arena) {
    const Habits *habits = &own(exercise)->habits;
    Random random = random_stream(~seed, index);
    Text text = {0};
    for (int draws = 0; habits->cases.count && !text.data && draws < DRAWS; draws++)
        text = draw_script(habits, &random, ALL_TRAITS, size_for(index), arena);
    return text;
}

/* In C, a length that does not fit its array has no right answer, whatever the solution says. */
static Traits draw_kept_traits(const Exercise *exercise, Random *random) {
    if (random_below(random, UNUSUAL_ONE_IN))
        return ALL_TRAITS;
    return random_below(random, ALL_TRAITS + 1) |
           (exercise->building.calls->header ? TRAIT_LINKED | TRAIT_EVEN_ROWS : 0U);
}

static bool generate(const Exercise *exercise, uint64_t seed, uint64_t index, const Worker *worker,
                     GeneratedInput *input) {
    const Habits *habits = &own(exercise)->habits;
    if (!exercise->inputs->checks_inputs || !habits->cases.count)
        return fail(
            worker->error, STATUS_INVALID,
            "new calls need a visible case, a solution, and `valid-calls: any` or a file in " MANIFEST_FILE);
    Random random = random_stream(seed, index);
    fail(worker->error, STATUS_INVALID, "none was like the cases");
    for (int draws = 0; draws < DRAWS && worker->error->status == STATUS_INVALID; draws++) {
        const Traits kept = draw_kept_traits(exercise, &random);
        *input = (GeneratedInput){.text = draw_script(habits, &random, kept, size_for(index), worker->arena)};
        if (input->text.data && exercise->oracle->pose_input(exercise, input->text, worker, &(Question){0}))
            return true;
    }
    const Error reason = *worker->error;
    return reason.status == STATUS_INVALID &&
           fail(worker->error, STATUS_INVALID, "%d new calls in a row were not valid; of the last: %s", DRAWS,
                reason.message);
}

static void offer_edits(const Exercise *exercise, Text input, EditAim aim, InputFilter *filter) {
    script_offer_edits(&own(exercise)->habits, input, aim, filter);
}

static size_t count_empty_in(const Literal *value) {
    size_t count = (value->kind == LITERAL_TEXT || literal_is_collection(value)) && !literal_length(value);
    EACH_LISTED (Literal, member, value->items)
        count += count_empty_in(member);
    return count;
}

static size_t count_empty(Text input, Arena *arena) {
    CallScript script;
    if (!script_read(input, arena, &script, &(Error){0}))
        return 0;
    size_t count = 0;
    EACH_LISTED (CallStatement, statement, script)
        EACH_LISTED (CallArgument, argument, statement->arguments)
            count += count_empty_in(&argument->value);
    return count;
}

const InputSpace *call_inputs(const Exercise *exercise, OwnProgram *validator, const Strings *hide_globs,
                              Arena *arena) {
    const bool is_allowed = given_has(&exercise->settings, SETTING(VALID_CALLS));
    CallInputs *made = ARENA_NEW(arena, CallInputs, 1);
    *made = (CallInputs){{.validate = validate,
                          .generate = generate,
                          .offer_edits = offer_edits,
                          .derive = derive,
                          .parts = script_parts,
                          .count_empty = count_empty,
                          .checks_inputs = is_allowed},
                         .validator = validator};
    EACH_LISTED (Case, item, exercise->suite.cases) {
        ExampleCase example;
        if (!exercise_hides_input(exercise, item, hide_globs) && item->answer.text.data &&
            script_read(item->input.text, arena, &example.script, &(Error){0}) &&
            demands_read(item->answer.text, example.script.count, arena, &example.demands, &(Error){0}))
            LIST_PUSH(arena, &made->habits.cases, example);
    }
    if (exercise->building.calls->header)
        declared_examples_add(&made->habits, exercise->building.calls->header, &exercise->building.calls->names,
                              arena);
    habits_learn(&made->habits, arena);
    made->space.has_generator = is_allowed && made->habits.cases.count;
    return &made->space;
}
