#include "tests/unit.h"

static Arena arena;
Arena *const test_arena = &arena;

static CheckSuite *suite;

static void release_arena(void) {
    arena_release(&arena);
}

/* Each file is a test case, so CK_RUN_CASE=tests/judge/support/text_test.c runs one file. */
void unit_register(const char *file, const TTest *test) {
    static const char *current_file;
    static TCase *current;
    if (!suite)
        suite = suite_create("judge");
    if (!current_file || strcmp(current_file, file) != 0) {
        current_file = file;
        current = tcase_create(file);
        tcase_set_timeout(current, 600);
        tcase_add_checked_fixture(current, NULL, release_arena);
        suite_add_tcase(suite, current);
    }
    tcase_add_test(current, test);
}

Text test_json(const char *text) {
    char *json = arena_string(&arena, text);
    for (char *quote = json; (quote = strchr(quote, '\''));)
        *quote = '"';
    return text_of(json);
}

const char *test_run(const Variant *variant, const char *json, CaseOptions options) {
    Buffer out = {0};
    Error error;
    if (!case_run(variant, test_json(json), &options, &arena, &out, NULL, NULL, &error))
        buffer_printf(&out, "error: %s", error.message);
    return buffer_finish(&out, &arena);
}

int main(void) {
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    /* Check counts a mistyped CK_RUN_CASE, which runs nothing, as a success. */
    const bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? 0 : 1;
}
