/* The InputSpace of a folder: its pattern and validators check, and its generator or its cases give new inputs. */
#include "judge/exercise/input_spaces/input_spaces.h"
#include "judge/exercise/inputs/derive.h"
#include "judge/support/system/console.h"
#include "judge/support/text.h"

#include <stdatomic.h>

/* Invalid inputs in a row, after which there is taken to be no valid one. */
enum { GENERATOR_TRIES = 20 };

typedef struct {
    InputSpace space;
    Generator *generator;
    atomic_bool has_noted_generator;
    Validation validation;
    Examples examples; /* to derive inputs from, for want of a generator that can be used */
} TextInputs;

static TextInputs *own(const Exercise *exercise) {
    return CONTAINER_OF(exercise->inputs, TextInputs, space);
}

static bool validate(const Exercise *exercise, const Question *question, const Worker *worker) {
    Question whole;
    return question_make_whole(question, worker, &whole) &&
           validation_check(&own(exercise)->validation, exercise, &whole, worker);
}

typedef struct {
    InputFilter filter;
    const Exercise *exercise;
    const Worker *worker;
    bool broken; /* the validator failed, and the worker's error says how */
} ValidInputFilter;

static bool validator_accepts(InputFilter *filter, Text input) {
    ValidInputFilter *validator = CONTAINER_OF(filter, ValidInputFilter, filter);
    if (validator->broken)
        return false;
    if (validate(validator->exercise, &(Question){.source = input}, validator->worker))
        return true;
    validator->broken = validator->worker->error->status != STATUS_INVALID;
    return false;
}

static bool derive(const Exercise *exercise, uint64_t seed, uint64_t index, const Worker *worker,
                   GeneratedInput *input) {
    const Examples *examples = &own(exercise)->examples;
    if (!exercise->inputs->checks_inputs)
        return fail(worker->error, STATUS_INVALID,
                    "the exercise has no generator; name one in " MANIFEST_FILE
                    ", as in `generator: generate.py`, or give a validator or an input-pattern");
    ValidInputFilter validator = {{validator_accepts}, exercise, worker, false};
    *input = (GeneratedInput){0};
    for (uint64_t tries = 0; tries < GENERATOR_TRIES && !input->text.data && !validator.broken; tries++)
        input->text = derive_input(examples, &validator.filter, seed + tries, index, worker->arena);
    if (validator.broken)
        return false;
    return input->text.data || fail(worker->error, STATUS_INVALID,
                                    "the exercise has no generator, and no short, valid and visible case to "
                                    "derive inputs from; add one, or name a generator in " MANIFEST_FILE);
}

static bool check_generator(const Exercise *exercise, const Worker *worker) {
    Generator *generator = own(exercise)->generator;
    return !generator || generator_repeats(generator, worker);
}

/* Every other input is small, since those are the ones that a student can follow. An invalid one is drawn again. */
static bool generate(const Exercise *exercise, uint64_t seed, uint64_t index, const Worker *worker,
                     GeneratedInput *input) {
    Generator *generator = own(exercise)->generator;
    if (!generator || !generator_repeats(generator, worker)) {
        if (generator && !atomic_exchange(&own(exercise)->has_noted_generator, true))
            console_note("%s does not follow its seed, and is not used; see `judge check`",
                         generator_label(generator));
        return derive(exercise, seed, index, worker, input);
    }
    Random random = random_stream(seed, index);
    *input = (GeneratedInput){0};
    for (int tries = 0; tries < GENERATOR_TRIES; tries++) {
        if (!generator_run(generator, &random, index % 2 == 0, worker, &input->text))
            return false;
        if (validate(exercise, &(Question){.source = input->text}, worker))
            return true;
        if (worker->error->status == STATUS_BROKEN)
            return false;
    }
    const Error reason = *worker->error;
    return fail(worker->error, STATUS_BROKEN, "%s gave %d invalid inputs in a row\nthe last was %s: %s",
                generator_label(generator), GENERATOR_TRIES, text_quoted(worker->arena, input->text),
                reason.message);
}

static void release(Exercise *exercise) {
    pattern_release(&own(exercise)->validation.pattern);
}

static Examples learn_from_visible_cases(const Exercise *exercise, const Strings *hide_globs, Arena *arena) {
    const Suite *suite = &exercise->suite;
    Texts inputs = {0};
    EACH_LISTED (Case, item, suite->cases)
        if (!exercise_hides_input(exercise, item, hide_globs) && case_is_plain(item) && item->input.text.data)
            LIST_PUSH(arena, &inputs, item->input.text);
    return examples_learn(arena, inputs.items, inputs.count);
}

const InputSpace *text_inputs(const Exercise *exercise, const InputPrograms *programs, const Strings *hide_globs,
                              Arena *arena) {
    TextInputs *made = ARENA_NEW(arena, TextInputs, 1);
    const bool can_check = programs->validation.pattern.source || programs->validation.validators.count;
    *made = (TextInputs){{.validate = validate,
                          .generate = generate,
                          .check_generator = check_generator,
                          .release = release,
                          .has_generator = programs->generator != NULL,
                          .checks_inputs = can_check && !programs->is_unreliable},
                         .generator = programs->generator,
                         .validation = programs->validation};
    if (made->space.checks_inputs)
        made->examples = learn_from_visible_cases(exercise, hide_globs, arena);
    return &made->space;
}
