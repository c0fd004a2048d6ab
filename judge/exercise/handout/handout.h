/* What students get of a folder: the statement, the visible cases and the settings, as a folder that can be graded.
 */
#pragma once

#include "judge/exercise/kinds/folder.h"

/* `package` may be NULL. Overwrites nothing: if a file is there with other contents, none is written. The exercise
 * needs a sandbox. */
bool handout_write(const Exercise *exercise, const char *folder, const Manifest *manifest, const Package *package,
                   const char *dir, size_t *case_count, Arena *arena, Error *error);
