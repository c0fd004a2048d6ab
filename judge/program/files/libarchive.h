/* libarchive, which is loaded when an archive is met, since linking it would add 2 to 3 ms to every start. */
#pragma once

#include "judge/support/system/library.h"

#include <archive.h>
#include <archive_entry.h>

#define LIBARCHIVE_FILE "libarchive.so.13"
#define LIBARCHIVE(function) LIBRARY_FUNCTION(LIBARCHIVE_FILE, function)

/* Ask this before calling any of it. */
static inline bool libarchive_load(Error *error) {
    return library_load(LIBARCHIVE_FILE,
                        "archives need libarchive; install the package libarchive13, or libarchive on RHEL", error);
}
