/* Which sources use which, as far as their text shows. */
#pragma once

#include "judge/language/interface/project.h"

typedef struct Uses Uses;

/* Also sets each source's `is_imported`. It holds until the list of sources changes. */
const Uses *uses_find(Project *project);
/* Imports by a source that is aside count only once it is known to be the entry point. */
void uses_mark_imports_of(const Uses *uses, const Source *source);

/* Each array has an item for each source. */

/* The roots, and all that they use, directly or not, but for the barred. */
const bool *uses_reach(const Uses *uses, const bool *is_root, const bool *is_barred);
/* Whether one of those sources uses `source` directly. */
bool uses_any(const Uses *uses, const bool *is_among, const Source *source);
