/* A list of members as text. Each ends with a NUL, the one byte that no name has. */
#include "judge/program/files/members.h"

#include <inttypes.h>

void members_put(Buffer *out, const ArchiveMember *member) {
    buffer_printf(out, "%zu %" PRIu32 " %d %s", member->number, member->bytes, member->is_encrypted, member->name);
    buffer_put_char(out, '\0');
}

ArchiveMembers members_read(Text text, Arena *arena) {
    ArchiveMembers members = {0};
    for (; memchr(text.data, '\0', text.length); text = text_from(text, strlen(text.data) + 1)) {
        char *rest;
        ArchiveMember member = {.number = strtoumax(text.data, &rest, 10)};
        member.bytes = (uint32_t)strtoumax(rest, &rest, 10);
        member.is_encrypted = strtoumax(rest, &rest, 10);
        if (*rest != ' ')
            break;
        member.name = rest + 1;
        LIST_PUSH(arena, &members, member);
    }
    return members;
}
