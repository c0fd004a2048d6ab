/* Turns what the search found into what a student is shown, if running the program again bears it out. */
#pragma once

#include "judge/diagnose/neighbour.h"

enum { PASSING_REPEATS = 6 };
/* Runs that showing takes, which all searching must leave over. */
enum { RUNS_KEPT_TO_SHOW = PASSING_REPEATS + 5 };

/* It is in the result's arena, and empty unless the program fails in the same way again. `model` is the set of
 * mistakes that explains the failure, or 0. */
Counterexample confirm_contrast(Prober *prober, Contrast contrast, MistakeSet model);
Counterexample confirm_failure(Prober *prober, Probe *failing);
