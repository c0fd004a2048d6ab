/* What confinement denies although an ordinary program may want it. A failure that follows is not the program's
 * fault. Reading other people's files, the network and other processes are not among these. */
#pragma once

#include "judge/sandbox/supervisor/execution.h"

/* What the run was refused, if that could be why it went wrong: "a file in /tmp". Otherwise NULL. */
const char *refusal_in(const Execution *run);
