/* What is graded when no submission is named: the files that `submit` asks for, where a student has written them.
 */
#pragma once

#include "judge/exercise/kinds/exercise_source.h"
#include "judge/grade/submissions.h"

/* Only in a handout that asks for files. */
bool own_work_is_meant(const ExerciseSource *source);
/* Adds a submission that holds copies of them alone. */
bool own_work_add(const ExerciseSource *source, const Exercise *exercise, Submissions *submissions, Arena *arena,
                  Error *error);
