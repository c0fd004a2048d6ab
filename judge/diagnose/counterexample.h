/* The smallest game that a submission gets wrong. What is shown has always been run on the submission itself. */
#pragma once

#include "judge/diagnose/probes.h"

/* `model` is the set of mistakes that explains the submission, or 0. The `input` is NULL if nothing was found. */
Counterexample find_counterexample(Prober *prober, MistakeSet model);
