#include "judge/exercise/cases/suite.h"
#include "judge/support/random.h"
#include "tests/unit.h"

#include <fnmatch.h>

static const char *drawn(Random *random, const char *const *pieces, size_t count) {
    Buffer text = {0};
    for (uint64_t left = 1 + random_below(random, 5); left; left--)
        buffer_put(&text, pieces[random_below(random, count)]);
    return buffer_finish(&text, test_arena);
}

TEST(a_problems_globs_match_just_what_the_assignments_does) {
    static const char *const of_names[] = {"a", "b", "/"};
    static const char *const of_globs[] = {"a", "b", "/", "*", "?", "[ab]", "[!a]", "ab/", "\\a", "[a*]"};
    Random random = random_stream(1, 0);
    size_t matches = 0;
    for (int round = 0; round < 20000; round++) {
        const char *glob = drawn(&random, of_globs, COUNT_OF(of_globs));
        const char *name = drawn(&random, of_names, COUNT_OF(of_names));
        Strings own = {0};
        case_glob_within(glob, "ab", &own, test_arena);
        const bool is_matched = fnmatch(glob, arena_printf(test_arena, "ab/%s", name), 0) == 0;
        ck_assert_msg(case_name_matches(&own, name) == is_matched, "%s on ab/%s", glob, name);
        matches += is_matched;
    }
    ck_assert_uint_gt(matches, 500);
}
