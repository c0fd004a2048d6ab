/* The list of an archive's members, as an unpacker that has been taken over might print it. */
#include "judge/program/files/members.h"
#include "judge/program/files/sift.h"
#include "tests/fuzz/fuzz.h"

static Text as_text(const ArchiveMembers *members, Arena *arena) {
    Buffer out = {0};
    for (size_t i = 0; i < members->count; i++)
        members_put(&out, &members->items[i]);
    return buffer_finish_text(&out, arena);
}

void fuzz_download(const Variant *unused, Text bytes, Arena *arena) {
    (void)unused;
    const ArchiveMembers members = members_read(bytes, arena);
    const Text text = as_text(&members, arena);
    ArchiveMembers again = members_read(text, arena);
    require(again.count == members.count, "a list keeps every member", bytes);
    require_same("a member keeps its name and figures", text, as_text(&again, arena));
    size_t certain = 0;
    for (size_t i = 0; i < members.count; i++)
        certain += !sift_may_drop(members.items[i].name);
    sift_members(&again, arena, &(Error){0});
    for (size_t i = 0; i < again.count; i++)
        certain -= !sift_may_drop(again.items[i].name);
    require(certain == 0, "what cannot be litter is kept", bytes);
}
