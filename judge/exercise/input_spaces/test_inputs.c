/* The InputSpace of unit tests, which have no inputs that the judge could see or make. */
#include "judge/exercise/input_spaces/input_spaces.h"

static const char refusal[] = "the exercise's cases are unit tests, so it has no inputs to take or to make";

static bool validate(const Exercise *exercise, const Question *question, const Worker *worker) {
    (void)exercise;
    return question->item || fail(worker->error, STATUS_INVALID, "%s", refusal);
}

static bool generate(const Exercise *exercise, uint64_t seed, uint64_t index, const Worker *worker,
                     GeneratedInput *input) {
    (void)exercise, (void)seed, (void)index, (void)input;
    return fail(worker->error, STATUS_INVALID, "%s", refusal);
}

const InputSpace test_inputs = {.validate = validate, .generate = generate};
