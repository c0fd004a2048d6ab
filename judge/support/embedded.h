/* Files compiled into the binary by embed.sh: statements, cases, editions and the parts of the HTML pages. */
#pragma once

#include "judge/support/buffer.h"

/* By its path in the source tree, which the build must have included. The text is followed by a NUL. */
Text embedded_required(const char *path);
/* The paths of the files at any depth under `folder`, from there, in natural order. */
Strings embedded_list(Arena *arena, const char *folder);
