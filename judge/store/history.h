/* What a results file already has of the exercise that is being graded, and what a new run takes over from that. */
#pragma once

#include "judge/exercise/exercise.h"
#include "judge/store/grades.h"

/* What every result of a run says of its exercise. */
typedef struct {
    const char *name, *revision;
    ExerciseOrigin origin;
    const Suite *suite;
} ExerciseIdentity;

/* `folder` is optional, and is where the exercise is. One that states its name is known by that alone. */
ExerciseIdentity identity_of(const Exercise *exercise, const char *folder, bool states_name, Arena *arena);

/* The lines of this exercise alone, under its own name. `lines` are those of the file at `label`. */
Results history_of(const Results *lines, const ExerciseIdentity *identity, const char *label, Arena *arena);

/* A submission of the new run that is named after its path. */
typedef struct {
    const char **name;
    const char *path;       /* as in Result.path */
    const char *longest[2]; /* any name for it is a tail of one of these: with its ending, and without */
} NamedByPath;

typedef LIST_OF(NamedByPath) NamedByPaths;

/* The grades in those lines. The submissions get the names that they have among them: ada/main, if there is a
 * bob/main. */
StoredGrades history_with_names(const Results *lines, const char *exercise, const NamedByPaths *submissions,
                                Arena *arena);

/* Each gives what most grades have, or of those that tie the oldest, so that a regrade of one student does not move
 * the class. They are false, and change nothing, if no grade has one. */
bool history_seed(const StoredGrades *history, uint64_t *seed, Arena *arena);
/* Only grades on this revision count. */
bool history_time_limit(const StoredGrades *history, const char *revision, double *seconds, Arena *arena);
