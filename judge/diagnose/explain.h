/* What fresh inputs show of a program's answers: its named mistakes, and its smallest failing input. */
#pragma once

#include "judge/diagnose/probes.h"

/* Fills in the result's counterexample, and the counts, mistakes and note of its diagnosis. */
void explain_answers(Prober *prober);
