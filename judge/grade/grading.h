/* Grading from start to end: submissions and an exercise in, scored results out. */
#pragma once

#include "judge/grade/selection.h"
#include "judge/grade/submission_run.h"
#include "judge/store/history.h"
#include "judge/store/results_file.h"

typedef struct Grading {
    /* Set by the caller; the rest starts as zero. */
    const Exercise *exercise;
    GradeOptions options;
    Submissions submissions;
    ExerciseIdentity identity; /* zero for results that are never stored */
    ResultsFile *file;         /* optional, with what it had in `history` */
    StoredGrades history;
    Strings written;          /* the files and folders that this command writes */
    Strings secrets;          /* what else no submission may read, besides the exercise and the other submissions */
    struct Grading *problems; /* of an assignment: the gradings of the same submissions that do its work */
    size_t problem_count;

    Selection selection;
    Result *results;             /* one for each submission */
    SubmissionOutcome *outcomes; /* likewise */
    size_t kept_grades;          /* the results that are stored ones, since this run gave JE */
    bool has_partial_run;        /* so the stored grade of some submission stays */
} Grading;

/* A failure of one submission is a verdict, not an error. The results last as long as `arena`. */
bool grading_run(Grading *grading, Arena *arena, Error *error);
