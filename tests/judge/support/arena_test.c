#include "judge/support/arena.h"
#include "tests/unit.h"

TEST(what_is_adopted_outlives_its_first_arena) {
    Arena parent = {0}, child = {0};
    const char *own = arena_string(&parent, "own");
    const char *texts[3];
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        texts[i] = arena_printf(&child, "%zu%50000s", i, "");
    arena_adopt(&parent, &child);
    ck_assert_ptr_null(child.blocks);
    arena_release(&child);
    arena_adopt(&parent, &child);
    ck_assert_str_eq(arena_string(&parent, "later"), "later");
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        ck_assert_str_eq(texts[i], arena_printf(test_arena, "%zu%50000s", i, ""));
    ck_assert_str_eq(own, "own");
    arena_release(&parent);
}
