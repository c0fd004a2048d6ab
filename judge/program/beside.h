/* A validator that works among the files of the submission that it judges, as the Kattis format has it. */
#pragma once

#include "judge/program/program.h"

/* `validator`, to be run in a folder that holds the built files of `judged`, which may be NULL. `stage` is a new
 * folder that the run may read. The result belongs to the arena and is not released. NULL on an error. */
const Program *program_beside(const Program *validator, const Program *judged, const char *stage, Arena *arena,
                              Error *error);
