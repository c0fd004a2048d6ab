/* A file keeps the path that it has in the exercise, so that the tests find each other and their data as they do
 * there. One from elsewhere is known by the last part of what names it. */
#include "judge/exercise/unit_tests/test_files.h"

#include "judge/exercise/unit_tests/test_secrets.h"
#include "judge/language/interface/project.h"
#include "judge/language/table.h"
#include "judge/program/files/walk.h"
#include "judge/support/distinct.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

typedef struct {
    TestRequest *tests;
    Exercise *exercise;
    const char *folder;
    Distinct names;
    Arena *arena;
    Error *error;
} FileSearch;

/* Returns the first file that came under the name. One that is kept out takes no name, and gives NULL. */
static const TestFile *add_file(FileSearch *search, const char *name, const char *source) {
    Arena *arena = search->arena;
    const TestFile file = {name, source, .text = clean_text_of_file(arena, source, MAX_SOURCE_BYTES)};
    if (test_secrets_is_own_program(search->exercise, &file, arena) ||
        path_same(arena, source, path_join(arena, search->folder, MANIFEST_FILE))) {
        SUITE_NOTE(&search->exercise->suite, arena, "%s is kept from students, and so is not among the tests",
                   file_label(arena, source));
        return NULL;
    }
    const size_t place = distinct_place(&search->names, arena, text_of(name));
    if (place == search->tests->files.count)
        LIST_PUSH(arena, &search->tests->files, file);
    return &search->tests->files.items[place];
}

/* What `tests` names must not be lost behind another file. */
static bool add_named_file(FileSearch *search, const char *name, const char *source) {
    Arena *arena = search->arena;
    const TestFile *first = add_file(search, name, source);
    return !first || path_same(arena, first->source, source) ||
           fail(search->error, STATUS_INVALID, "%s and %s would both be %s among the tests; rename one",
                file_label(arena, first->source), file_label(arena, source), file_label(arena, name));
}

static bool add_folder(FileSearch *search, const char *name, const char *folder) {
    Arena *arena = search->arena;
    Walk walk = {
        .arena = arena, .error = search->error, .trusted = true, .left_out = &search->exercise->fingerprinted};
    if (!walk_folder(&walk, folder))
        return false;
    EACH_LISTED (WalkEntry, entry, walk.entries)
        if (S_ISREG(entry->status.st_mode) &&
            !add_named_file(search, path_join(arena, name, entry->name), path_join(arena, folder, entry->name)))
            return false;
    return true;
}

static bool add_named(FileSearch *search, const GivenOption *given) {
    Arena *arena = search->arena;
    const char *top = path_resolve(arena, search->folder), *path = given->value;
    if (path_within(top, path_resolve(arena, path)))
        return given_expected(given, "the files or folders of the tests, and not the whole exercise",
                              search->error);
    const char *place =
        path_join(arena, path_resolve(arena, path_parent(arena, path)), path_last_part(arena, path));
    const char *name = path_within(place, top) ? place + strlen(top) + 1 : path_last_part(arena, place);
    return folder_exists(path) ? add_folder(search, name, path) : add_named_file(search, name, path);
}

static bool choose_language(FileSearch *search, const GivenOption *given) {
    TestRequest *tests = search->tests;
    const SourceLanguage *chosen = NULL;
    for (TestFile *file = tests->files.items; file < tests->files.items + tests->files.count; file++) {
        EACH_LANGUAGE (language) {
            if (!language->tester || !language->tester->holds_tests(file->name, file->text))
                continue;
            if (chosen && chosen != language)
                return fail(search->error, STATUS_INVALID,
                            "%s: there are tests in both %s and %s; make each a problem",
                            given_label(given, search->arena), chosen->name, language->name);
            chosen = language;
            file->holds_tests = true;
        }
    }
    tests->language = chosen ? chosen->code : NULL;
    return chosen || fail(search->error, STATUS_INVALID,
                          "%s: none of these files has tests for unittest, pytest, doctest or JUnit; for another "
                          "framework, say how to run it in `test-command`",
                          given_label(given, search->arena));
}

static void add_companions(FileSearch *search, const char *test, const char *const *companions) {
    Arena *arena = search->arena;
    for (const char *end = test; end; end = strchr(end + 1, '/')) {
        for (const char *const *companion = companions; companion && *companion; companion++) {
            const char *name = path_join(arena, arena_copy(arena, test, (size_t)(end - test)), *companion);
            const char *source = path_join(arena, search->folder, name);
            if (file_exists(source) && !strings_contain(&search->exercise->building.asked_files, name))
                add_file(search, name, source);
        }
    }
}

static void add_libraries(FileSearch *search, const char *folder, const char *ending) {
    Arena *arena = search->arena;
    Walk walk = {.arena = arena, .error = &(Error){0}, .trusted = true};
    walk_folder(&walk, folder);
    EACH_LISTED (WalkEntry, entry, walk.entries)
        if (S_ISREG(entry->status.st_mode) && path_has_ending(entry->name, WORDS(ending)))
            add_file(search, path_join(arena, KIT_LIBRARIES, basename(entry->name)),
                     path_join(arena, folder, entry->name));
}

static void add_what_the_driver_needs(FileSearch *search) {
    TestRequest *tests = search->tests;
    const SourceLanguage *language = language_of_code(tests->language);
    for (size_t i = 0, named = tests->files.count; i < named; i++)
        if (tests->files.items[i].holds_tests)
            add_companions(search, tests->files.items[i].name, language->tester->companions);
    const char *ending = language->library_ending;
    if (!ending)
        return;
    add_libraries(search, path_join(search->arena, search->folder, KIT_LIBRARIES), ending);
    for (size_t i = 0; i < search->exercise->building.includes.count; i++)
        add_libraries(search, search->exercise->building.includes.items[i], ending);
    for (TestFile *file = tests->files.items; file < tests->files.items + tests->files.count; file++)
        file->is_library = path_has_ending(file->name, WORDS(ending));
}

static void add_package_folders(FileSearch *search) {
    Arena *arena = search->arena;
    EACH_LANGUAGE (language) {
        const char *name = language->ecosystem ? language->ecosystem->project_folder : NULL;
        const char *folder = name ? path_absolute(arena, path_join(arena, search->folder, name)) : NULL;
        if (folder && folder_exists(folder))
            LIST_PUSH(arena, &search->tests->package_folders, folder);
    }
}

/* Starter code that has examples is a file of tests, and is fine anywhere but in the student's own place. */
static bool check_none_stands_in(const FileSearch *search) {
    const Strings *asked = &search->exercise->building.asked_files;
    EACH_LISTED (TestFile, file, search->tests->files)
        for (size_t i = 0; i < asked->count; i++)
            if (strcmp(file->name, asked->items[i]) == 0 ||
                (!file->holds_tests && !search->tests->command &&
                 strcmp(basename(file->name), basename(asked->items[i])) == 0))
                return fail(
                    search->error, STATUS_INVALID,
                    "%s is among the tests, and would stand in for the %s that `submit` asks for; move it to "
                    "starter/",
                    file_label(search->arena, file->source), file_label(search->arena, asked->items[i]));
    return true;
}

bool test_files_read(TestRequest *tests, Exercise *exercise, const char *folder, Arena *arena, Error *error) {
    const GivenOptions named = given_all(&exercise->settings, SETTING(TESTS), arena);
    FileSearch search = {tests, exercise, folder, .arena = arena, .error = error};
    EACH_LISTED (GivenOption, given, named)
        if (!add_named(&search, given))
            return false;
    if (!tests->command && !choose_language(&search, named.items))
        return false;
    (tests->command ? add_package_folders : add_what_the_driver_needs)(&search);
    return check_none_stands_in(&search);
}
