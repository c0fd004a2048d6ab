/* The cases of one run of `grade`: chosen from a suite or generated, and each with what is expected of it. */
#pragma once

#include "judge/exercise/exercise.h"
#include "judge/exercise/hidden_inputs.h"
#include "judge/grade/options.h"

typedef struct {
    const Exercise *exercise;
    Questions cases;            /* never empty */
    Groups groups;              /* the exercise's, less those that have no case here */
    double points;              /* unless the user says otherwise */
    const Json *documents;      /* the parsed inputs, once a template has needed them */
    HiddenInputs hidden_inputs; /* of all the cases, also those that this run leaves out */
} Selection;

/* Fails if a glob matches nothing, a golden is missing or there is no case. */
bool selection_make(Selection *selection, const Exercise *exercise, const GradeOptions *options, Arena *arena,
                    Error *error);

/* For BuildRequest.answers. They are the exercise's and not the run's, so that --case changes no grade. */
void selection_sample_answers(const Exercise *exercise, const Strings *hide_globs, Text answers[SAMPLE_ANSWERS]);

/* Gives a result of these cases what may change without a new run: the groups, the hints, and what tests say of
 * themselves. */
void selection_label(const Selection *selection, Result *result, Arena *arena);

/* A case's input as a report shows it: one copy serves the whole class. */
typedef struct {
    const char *text, *note; /* for CaseResult.input and input_note */
} ShownInput;

/* One for each case. `template` may be NULL. Returns NULL if the template does not fit the cases. */
const ShownInput *selection_shown_inputs(Selection *selection, const Template *template, Arena *arena,
                                         Error *error);
