#include "judge/program/files/sift.h"
#include "tests/unit.h"

/* Of the example in sift.c, where build/a.o has that size. */
static const char *kept(uint32_t object_bytes) {
    ArchiveMember listed[] = {{.name = "e/lib/python3.9/a.py"},
                              {.name = "e/pyvenv.cfg"},
                              {.name = "e/sum.py"},
                              {.name = ".git/HEAD", .bytes = UINT32_MAX},
                              {.name = "build/a.o", .bytes = object_bytes}};
    ArchiveMembers members = {.items = listed, .count = COUNT_OF(listed)};
    ck_assert(sift_members(&members, test_arena, &(Error){0}));
    Buffer names = {0};
    for (size_t i = 0; i < members.count; i++)
        buffer_printf(&names, "%s ", members.items[i].name);
    return buffer_finish(&names, test_arena);
}

TEST(what_was_built_is_dropped_only_past_the_limit) {
    ck_assert_str_eq(kept(256 << 20), "e/pyvenv.cfg e/sum.py build/a.o ");
    ck_assert_str_eq(kept((256 << 20) + 1), "e/pyvenv.cfg e/sum.py ");
}
