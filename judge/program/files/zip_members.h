/* A zip as a list of members that are still packed. That is enough to cut one student's files out of a download of
 * any size; only `unzip`, confined, ever unpacks them. */
#pragma once

#include "judge/support/buffer.h"

typedef struct {
    const char *name;       /* with slashes, and one at the end for a folder */
    uint64_t offset;        /* of its header */
    uint64_t packed, bytes; /* as the zip states them */
    uint32_t checksum;
    uint16_t method, flags;
    bool is_link;
} ZipMember;

typedef LIST_OF(ZipMember) ZipMembers;

/* Reads the table of contents of an open zip. */
bool zip_members_read(int zip, ZipMembers *members, Arena *arena, Error *error);
/* Writes a zip at `path` with those members of `zip`, under the names that they now have. Together they must be
 * smaller than 4 GiB, and fewer than MAX_ZIP_MEMBERS. */
bool zip_members_copy(int zip, const ZipMembers *members, const char *path, Error *error);

enum { MAX_ZIP_MEMBERS = 0xffff };

/* A new zip in memory, without compression or times. A zeroed one is empty. */
typedef struct {
    Buffer bytes, table;
    size_t count;
} NewZip;

/* CRC-32, as zip and gzip have it. */
uint32_t zip_checksum(Text text);
/* `name` is UTF-8. */
void new_zip_add(NewZip *zip, const char *name, Text contents);
/* Moves the whole zip into the arena. */
Text new_zip_finish(NewZip *zip, Arena *arena);
