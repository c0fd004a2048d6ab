/* Decides the system calls that the seccomp filter refers to the supervisor. */
#pragma once

#include "judge/sandbox/supervisor/call.h"

/* Call when the listener is readable. */
void system_call_answer(CallHandler *handler);
/* Whether a process is waiting for an answer, which is no fault of its own. */
bool system_call_is_waiting(const CallHandler *handler);
/* Gives the case that is held those of `streams` that are not -1, and lets it go on. */
bool system_call_release_case(const CallHandler *handler, const int streams[STREAM_COUNT]);
