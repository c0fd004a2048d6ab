/* Warm starts. A server is an interpreter or a compiler that has started, confined as its jobs are. Only a
 * supervisor calls these. */
#pragma once

#include "judge/sandbox/supervisor/serving.h"
#include "judge/sandbox/supervisor/spawn.h"

/* Starts the job's server, in place of any that had its number. False if it does not become ready. */
bool server_start(const Connection *connection, Spawner *spawner);
/* As spawn, but the job's server makes the child, or is the child. False if the server is lost. */
bool server_spawn(const Connection *connection, const Spawner *spawner, const int streams[STREAM_COUNT],
                  Child *child, Serving *serving);
/* Once a resident has answered: the job's exit status, and all that its process has used. False if the job does not
 * stand, and then the child is still to be ended. */
bool server_take_answer(const Job *job, int *status, Usage *used);
/* Ends the job's server. */
void server_dismiss(const Job *job);
void servers_stop(void);
