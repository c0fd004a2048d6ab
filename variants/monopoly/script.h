/* Playing a case: its commands in order, and between them whatever the bots have to do. */
#pragma once

#include "variants/monopoly/input.h"

struct Outcome {
    Game game; /* with no observers */
};

const Outcome *script_run(const Input *input, const Run *run);
