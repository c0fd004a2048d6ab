/* Which inputs a student must not be shown: those that a hidden case has and no visible case has. */
#pragma once

#include "judge/exercise/cases/case_file.h"
#include "judge/exercise/template.h"

typedef struct {
    uint64_t key; /* the same for every spacing of an input */
    bool is_hidden;
} KnownInput;

/* A zeroed one knows no input. */
typedef struct {
    const Template *template;                 /* optional: two inputs that it feeds alike are one input */
    Texts (*parts)(Text input, Arena *arena); /* optional: see InputSpace. Then each part counts as an input. */
    LIST_OF(KnownInput) known;
    bool hides_any;
} HiddenInputs;

/* Takes in the input of one case. It fails as case_file_whole does. */
bool hidden_inputs_add(HiddenInputs *inputs, const CaseFile *input, bool is_hidden, Arena *arena, Error *error);
/* Whether only hidden cases have `source`, an input before any template, whatever its spacing, and in JSON whatever
 * its layout and the order of its keys. Any thread may ask, once all are added. */
bool hidden_inputs_include(const HiddenInputs *inputs, Text source);
