/* Calling a shared library that is loaded when it is first needed. Each that is linked adds to every start, and a
 * `judge run` reads no YAML, CSV or archive. */
#pragma once

#include "judge/support/error.h"

/* For a library that a machine may lack. The error begins with `advice`, and has STATUS_BROKEN. */
bool library_load(const char *library, const char *advice, Error *error);
/* If it is missing the judge dies, as it would for one that is linked. */
void *library_find(const char *library, const char *function);

/* The function with its own type, for any thread: LIBRARY_FUNCTION("libcsv.so.3", csv_free)(&parser). */
#define LIBRARY_FUNCTION(library, function)                                                                        \
    ({                                                                                                             \
        static __typeof__(function) *_Atomic found_;                                                               \
        if (!found_)                                                                                               \
            found_ = library_find(library, #function);                                                             \
        (__typeof__(function) *)found_;                                                                            \
    })
