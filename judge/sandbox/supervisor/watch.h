/* One job, from its start until none of its processes is left. */
#pragma once

#include "judge/sandbox/supervisor/spawn.h"

/* Runs the connection's job and fills in its report. It gives up at once if the judge goes away.
 * A descriptor that it closes early becomes -1. */
bool watch_job(const Connection *connection, int descriptors[JOB_DESCRIPTORS], Spawner *spawner, Error *error);
