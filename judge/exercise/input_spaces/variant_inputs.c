/* The InputSpace of a variant. */
#include "judge/exercise/input_spaces/input_spaces.h"
#include "judge/exercise/inputs/shrink_choices.h"
#include "judge/variant/case.h"

/* An invalid input is parsed a second time, for the reason. */
static bool validate(const Exercise *exercise, const Question *question, const Worker *worker) {
    return question->input || case_parse(exercise->suite.variant, question->source, worker->arena, worker->error);
}

static bool generate(const Exercise *exercise, uint64_t seed, uint64_t index, const Worker *worker,
                     GeneratedInput *input) {
    Choices choices = case_fresh_choices(seed, index, worker->arena);
    input->text = case_generate(exercise->suite.variant, &choices);
    input->choices = choices.made;
    return true;
}

static Text shrink(const Exercise *exercise, const GeneratedInput *start, InputFilter *test, size_t budget,
                   Arena *arena) {
    return shrink_choices(exercise->suite.variant, &start->choices, test, budget, arena);
}

const InputSpace variant_inputs = {.validate = validate,
                                   .generate = generate,
                                   .shrink = shrink,
                                   .has_generator = true,
                                   .checks_inputs = true,
                                   .is_json = true,
                                   .generator_suffices = true};
