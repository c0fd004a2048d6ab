/* What a results file brings back of the flags that its class was graded with. A remembered flag ranks below those
 * that are typed and above the exercise's files, until those files say something new of that setting. */
#pragma once

#include "judge/cli/source.h"
#include "judge/grade/grading.h"

extern const Option forget_option;

typedef struct {
    /* Set by the caller; the rest starts as zero. */
    Arguments *arguments;
    const ExerciseSource *source;
    const char *label; /* of the results file */
    Results lines;     /* of this exercise, as they were stored */

    GivenOptions flags; /* typed, or remembered for the whole run */
    Strings hide_globs; /* that were remembered */
    Strings recalled;   /* for the note */
} Memory;

/* Checks the names of --forget. Errors stick to `arguments`. */
void remembered_check_forgotten(Arguments *arguments);
/* Adds to the arguments what holds for the whole run: --hide, --adjust and, if it is of a part of the class, the
 * flags that the class ran under. True if there was any, so that what was made from the arguments is out of date.
 */
bool remembered_recall(Memory *memory, const Grading *grading);
/* Then gives each submission its terms, with the scoring flags that it was last graded with. */
bool remembered_settle_terms(Memory *memory, Grading *grading);
/* For `report`, which reads no file that it is not given. */
void remembered_note_adjustments(const Arguments *arguments, const Results *results);
