/* Warm starts. A server is an interpreter that has started, confined as its program is, and forks once for each
 * case. It runs nothing of the program's. Only a supervisor calls these. */
#pragma once

#include "judge/sandbox/supervisor/processes.h"
#include "judge/sandbox/supervisor/spawn.h"

/* Starts the job's server, in place of any that had its number. False if it does not become ready. */
bool server_start(const Connection *connection, Spawner *spawner);
/* As spawn, but the job's server makes the child. `start` is what a cold start would have used by this point. False
 * if the server is lost. */
bool server_spawn(const Connection *connection, const Spawner *spawner, const int streams[STREAM_COUNT],
                  Child *child, Usage *start);
void servers_stop(void);
