/* docs/large-classes.md. */
#include "judge/course/shard.h"
#include "tests/judge/course/classes.h"

static const char *const *const seven = NAMES("a", "b", "c", "d", "e", "f", "g");

static Results with_part(Results results, const char *typed, const char *const *class) {
    Split split;
    ck_assert(split_read(typed, &split));
    Strings names = {0};
    strings_append(test_arena, &names, class);
    for (size_t i = 0; i < names.count; i++) {
        Result result = {.exercise = "parking", .submission = names.items[i]};
        if (split_assign(split, split_digest(split, &names), i, names.count, &result.student.shard, test_arena))
            LIST_PUSH(test_arena, &results, result);
    }
    return results;
}

static const char *objection_to(Results results) {
    Error error;
    return shards_are_whole(results.items, results.count, test_arena, &error)
               ? ""
               : arena_string(test_arena, error.message);
}

TEST(a_part_is_k_of_n_from_1) {
    for (const char *const *typed = NAMES("0/2", "3/2", "1/0", "1", "1/", "-1/2", "1/2/3"); *typed; typed++)
        ck_assert_msg(!split_read(*typed, &(Split){0}), "%s", *typed);
    const Results second = with_part((Results){0}, "2/3", seven);
    ck_assert_uint_eq(second.count, 2);
    ck_assert_str_eq(second.items[0].submission, "b");
    ck_assert_str_eq(second.items[1].submission, "e");
}

TEST(the_results_show_which_parts_are_missing) {
    Results results = with_part((Results){0}, "2/3", seven);
    ASSERT_CONTAINS(objection_to(results), "5 of 7 students have no result, because parts 1/3, 3/3 are");
    results = with_part(with_part(results, "3/3", seven), "1/3", seven);
    ck_assert_str_eq(objection_to(results), "");
    results.count--;
    ASSERT_CONTAINS(objection_to(results), "1 of 7 students have no result, because part 1/3 is");
}

TEST(parts_of_different_splits_do_not_join) {
    const Results first = with_part((Results){0}, "1/2", NAMES("a", "b"));
    ASSERT_CONTAINS(objection_to(with_part(first, "2/2", NAMES("a", "c"))), "different downloads");
    ASSERT_CONTAINS(objection_to(with_part(with_part((Results){0}, "1/2", seven), "2/3", seven)),
                    "different numbers");
}
