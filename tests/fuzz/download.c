/* A download's table of contents, and the smaller zip that one student's files are cut into. */
#include "judge/program/files/zip_members.h"
#include "judge/support/text.h"
#include "tests/fuzz/fuzz.h"

#include <unistd.h>

/* The judge, too, refuses large members before it copies any. */
enum { MAX_STATED_BYTES = 1 << 20 };

static bool is_small(const ZipMembers *members) {
    for (size_t i = 0; i < members->count; i++)
        if (members->items[i].packed > MAX_STATED_BYTES || members->items[i].bytes > MAX_STATED_BYTES)
            return false;
    return true;
}

static void require_copy_reads_back(int zip, const ZipMembers *members, Arena *arena) {
    const int copy = file_in_memory(text_of(""));
    ZipMembers again;
    Error error = {0};
    if (zip_members_copy(zip, members, arena_printf(arena, "/proc/self/fd/%d", copy), &error)) {
        const bool is_read = zip_members_read(copy, &again, arena, &error);
        require(is_read && again.count == members->count, "a copy has every member", text_of(error.message));
        for (size_t i = 0; i < members->count; i++) {
            const ZipMember *old = &members->items[i], *new = &again.items[i];
            require_same("a member keeps its name", text_of(old->name), text_of(new->name));
            require(old->packed == new->packed && old->bytes == new->bytes && old->checksum == new->checksum &&
                        old->is_link == new->is_link,
                    "a member keeps its figures", text_of(old->name));
        }
    }
    close(copy);
}

void fuzz_download(const Variant *unused, Text bytes, Arena *arena) {
    (void)unused;
    const int zip = file_in_memory(bytes);
    ZipMembers members;
    Error error = {0};
    if (!zip_members_read(zip, &members, arena, &error))
        require_refusal(&error);
    else if (is_small(&members))
        require_copy_reads_back(zip, &members, arena);
    close(zip);
}
