/* Knows a program by its place or its text, and a copy of a secret file by its name or its text. */
#include "judge/exercise/unit_tests/test_secrets.h"

#include "judge/language/interface/project.h"
#include "judge/language/table.h"
#include "judge/program/files/walk.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

static Pattern for_testing = {.source = "(?i)test|spec|check"};

static Text text_to_compare(const char *path, Arena *arena) {
    return text_trim(clean_text_of_file(arena, path, MAX_SOURCE_BYTES));
}

/* A folder may have its own copy, under the same name, of a file that everybody gets. */
static bool is_copy_of_program(const char *path, Text text, const char *program, Arena *scratch) {
    if (!text.length || !folder_exists(program))
        return text.length && text_equal(text, text_to_compare(program, scratch));
    Walk walk = {.arena = scratch, .error = &(Error){0}, .trusted = true};
    walk_folder(&walk, program);
    EACH_LISTED (WalkEntry, entry, walk.entries)
        if (language_of(NULL, entry->name) && strcmp(basename(entry->name), basename(path)) != 0 &&
            text_equal(text, text_to_compare(path_join(scratch, program, entry->name), scratch)))
            return true;
    return false;
}

/* A solution's folder may hold the tests, and their data. */
static bool is_part_of_program(const BuildRequest *building, const char *path, const char *program) {
    return path_within(path, program) && language_of(NULL, path) &&
           (request_asks_for_name(building, path) ||
            !pattern_occurs(&for_testing, text_of(path + strlen(program))));
}

bool test_secrets_is_own_program(const Exercise *exercise, const TestFile *file, Arena *arena) {
    Arena scratch = {0};
    bool is_own = false;
    const char *path = path_resolve(arena, file->source);
    for (size_t i = 0; path && !is_own && i < exercise->fingerprinted.count; i++, arena_reset(&scratch)) {
        const char *program = path_resolve(&scratch, exercise->fingerprinted.items[i]);
        is_own = program && (is_part_of_program(&exercise->building, path, program) ||
                             is_copy_of_program(path, text_trim(file->text), program, &scratch));
    }
    arena_release(&scratch);
    return is_own;
}

/* As test_sum.py.bak or .#test_sum.py is of test_sum.py, or any file with the text of a file of tests. */
static bool is_copy_of(const TestFile *copy, const TestFile *file) {
    const char *own = basename(copy->name), *name = basename(file->name);
    const bool is_named_after =
        strchr(name, '.') && strcmp(own, name) != 0 && text_starts_with(text_of(own + strspn(own, ".#")), name);
    return !copy->holds_tests && (is_named_after || (file->holds_tests && text_equal(copy->text, file->text)));
}

void test_secrets_spread(TestRequest *tests) {
    EACH_LISTED (TestFile, file, tests->files)
        for (size_t i = 0; file->is_secret && i < tests->files.count; i++)
            tests->files.items[i].is_secret |= is_copy_of(&tests->files.items[i], file);
}
