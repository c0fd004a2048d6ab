/* Tells wrong answers from those that are only worded differently, with the general reader of values.
 *
 * That reader cannot say what a value stands for, so an answer has one fact. Its text is the same for all right
 * answers, and for wrong ones it is a hash of their values. Two programs' facts then agree where they give the same
 * values in whatever words. */
#pragma once

#include "judge/exercise/exercise.h"

/* Marker.review: gives an answer its facts, and makes PE of a WA with the right values. */
Mark by_values_review(Transcript *transcript, const Attempt *attempt, const Worker *worker);

/* Those of a right answer. */
Facts by_values_right_facts(void);
/* Those of any other. `text` must last as long as the arena. */
Facts by_values_one_fact(Arena *arena, const char *text);
/* Those of any attempt of a program with this wording. One that did not end well has its verdict as its fact. */
Facts by_values_facts(const Exercise *exercise, const Wording *wording, const Attempt *attempt, Arena *arena);
