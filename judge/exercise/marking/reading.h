/* The general reader of values, put to work on an exercise: it learns the goldens' wording, and tells a folder's
 * wrong answers from those that are only worded differently.
 *
 * A folder's answer has one fact. Its text is the same for all right answers, and for wrong ones it is a hash of
 * their values, so two programs' facts agree where they give the same values in whatever words. */
#pragma once

#include "judge/compare/wording/values.h"
#include "judge/exercise/exercise.h"

/* Nothing is learned until it is asked for, so that a class that passes does not pay for it. */
Wordings *wordings_new(void);
void wordings_release(Wordings *wordings);

const Wording *reading_of_goldens(const Exercise *exercise);
/* An answer as the reader should see it: with all that the program was given, and less what the exercise ignores.
 */
Sample reading_sample(const Exercise *exercise, const Question *question, Text output, Arena *arena);

Facts reading_right_facts(void);
/* Sets the facts of a folder's marked answer, whose program has this wording. A WA with the right values becomes
 * PE. True if the message now names a wrong value, and the output has wording that would have obscured it. */
bool reading_mark(const Exercise *exercise, const Wording *wording, const Question *question, const Worker *worker,
                  Answer *answer);
/* ExerciseKind.predict for a folder, which knows of one mistake at a time. */
bool reading_predict(const Exercise *exercise, const Question *question, MistakeSet mistake, const Worker *worker,
                     Facts *facts);
