/* What the two loaders of suites share: the names in one folder, and the files that they stand for. A file is found
 * however its ending was saved: 2.in may be 2.IN, or 2.in.txt. */
#pragma once

#include "judge/exercise/cases/case_file.h"

typedef struct {
    Arena *arena;
    const char *path;
    bool builtin;
    Strings names;   /* in natural order, without dot files */
    Strings pending; /* the stems of the files that were being written when the judge was killed */
} Listing;

/* A folder that is not there has no names. */
bool listing_read(Listing *listing, Arena *arena, const char *path, bool builtin, Error *error);
bool listing_has(const Listing *listing, const char *stem, const char *ending);
bool listing_is_pending(const Listing *listing, const char *stem);
/* Sets the path, and says whether the file is there. */
bool listing_locate(const Listing *listing, const char *stem, const char *ending, CaseFile *file);
/* Sets the path, and the whole text if the file is there. With `mends` that is the clean file. */
bool listing_load(const Listing *listing, const char *stem, const char *ending, bool mends, CaseFile *file,
                  Error *error);

typedef struct {
    const char *stem;   /* NULL if the name has none of the endings */
    const char *ending; /* as the caller spells it */
} SplitName;

/* `endings` ends with NULL. Of several spellings of one name, only the one that is loaded has a stem. */
SplitName listing_split(const Listing *listing, size_t index, const char *const *endings);
