/* Numbers that change when the tools behind a submission do: a compiler or interpreter is installed, removed or
 * replaced, or a Python package or C library comes or goes. Fingerprints take them in, so that a stored result is
 * not reused across such a change. Nothing is built, and each tool is looked at once for a sandbox. */
#pragma once

#include "judge/program/program.h"

/* Of the languages among the request's files, and the tools that its commands name. An archive may hold any.
 * For a shell command alone, such as a checker, the request has only `run`. */
uint64_t stamp_of_tools(Sandbox *sandbox, size_t slot, const BuildRequest *request);
/* Of the user's `-- COMMAND`; `words` ends with NULL. */
uint64_t stamp_of_command(Sandbox *sandbox, size_t slot, const char *const *words);
