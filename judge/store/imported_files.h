/* The files beside a script that it may import, so that a change to one of them counts as a change to the script.
 */
#pragma once

#include "judge/support/buffer.h"

/* The script, and then each file with its ending, or Python package, that lies beside it and whose name it or
 * another of these has as a word. Naming too many costs only a run. */
Strings imported_files_of(const char *script, Arena *arena);
