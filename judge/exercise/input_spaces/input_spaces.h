/* What can say of an exercise's inputs which are valid, and make more. */
#pragma once

#include "judge/exercise/call_inputs/habits.h"
#include "judge/exercise/input_spaces/generator.h"
#include "judge/exercise/input_spaces/validation.h"

/* The parser and the generator of the suite's variant. The generator's recorded choices are what is shrunk. */
extern const InputSpace variant_inputs;

/* A folder's. Each may be missing. */
typedef struct {
    Generator *generator;
    Validation validation;
    bool is_unreliable; /* a validator had to be left out, so an input that passes may be invalid */
} InputPrograms;

/* For want of a generator, it derives inputs from the cases that `hide_globs` leave visible. */
const InputSpace *text_inputs(const Exercise *exercise, const InputPrograms *programs, const Strings *hide_globs,
                              Arena *arena);

/* Calls like those of the visible cases, if the setting `valid-calls` allows any. `validator` is optional. */
const InputSpace *call_inputs(const Exercise *exercise, OwnProgram *validator, const Strings *hide_globs,
                              Arena *arena);
/* Of an exercise that has those inputs. */
const Habits *call_inputs_habits(const Exercise *exercise);

/* It refuses every input. */
extern const InputSpace test_inputs;
