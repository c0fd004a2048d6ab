/* Making an archive in memory. It has no times, so its bytes are the same in every run. */
#pragma once

#include "judge/program/files/libarchive.h"
#include "judge/support/buffer.h"

typedef enum { PACK_ZIP, PACK_TAR, PACK_TAR_GZ } PackFormat;

typedef struct {
    const char *name; /* in UTF-8 */
    Text contents;
} PackedFile;

Text pack_files(PackFormat format, const PackedFile *files, size_t count, Arena *arena);
