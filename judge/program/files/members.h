/* The files in an archive, and the text in which the judge and its unpacker tell each other of them. */
#pragma once

#include "judge/support/buffer.h"

typedef struct {
    const char *name; /* a relative path, with a slash at its end for a folder; in any encoding */
    size_t number;    /* its place in the archive, from 0 */
    uint32_t bytes;   /* as the archive states them, or UINT32_MAX for more */
    bool is_encrypted;
} ArchiveMember;

typedef LIST_OF(ArchiveMember) ArchiveMembers;

/* Appends such as "3 120 0 src/main.c", and a NUL. */
void members_put(Buffer *out, const ArchiveMember *member);
/* As far as the text is whole. The names point into it. */
ArchiveMembers members_read(Text text, Arena *arena);
