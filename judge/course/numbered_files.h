/* Canvas turns a second main.py into main-1.py, and a ninth into main-UUID.py, which nothing can import. */
#pragma once

#include "judge/support/buffer.h"

/* Gives the files in `folder` the names that the student had for them. `commands` are the exercise's, which may
 * name a file. */
bool numbered_files_restore(const char *folder, const Strings *commands, Error *error);
