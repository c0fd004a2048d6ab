/* The tests are copied over the submission for each run. Here goes whatever else could stand in for them, and the
 * student's files get links where the tests expect them. With `submit: calc.py` and the tests in tests/:
 *
 *     hw1/calc (1).py             renamed, and linked as calc.py
 *     hw1/helpers.py              linked as helpers.py, since calc.py may import it
 *     hw1/tests/test_calc.py      removed
 *     hw1/conftest.py             removed
 *     tests.py                    removed, since `import tests.data` would find it */
#include "judge/program/project/tested.h"

#include "judge/language/interface/edit.h"
#include "judge/language/table.h"
#include "judge/program/project/place.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

static const TestDriver *tester_of(const TestRequest *tests) {
    return tests->command ? NULL : language_of_code(tests->language)->tester;
}

static bool is_among(const char *name, const char *const *names) {
    while (names && *names && strcasecmp(*names, name) != 0)
        names++;
    return names && *names;
}

/* Make takes the first that it finds of these. */
static bool is_makefile(const char *path) {
    return is_among(basename(path), WORDS("GNUmakefile", "Makefile"));
}

bool tested_is_rival(const Project *project, const char *path) {
    const TestRequest *tests = project->request->tests;
    const TestDriver *tester = tester_of(tests);
    const char *name = basename(path);
    if (request_asks_for_name(project->request, path))
        return false;
    if ((tester && is_among(name, tester->settings)) ||
        (tests->report && strcmp(name, basename(tests->report)) == 0))
        return true;
    const char *module = language_of(NULL, path) ? text_copy(project->arena, path_stem(name)).data : NULL;
    EACH_LISTED (TestFile, file, tests->files) {
        const bool is_test = file->holds_tests || place_is_named_as_test(file->name);
        if ((is_test && strcasecmp(name, basename(file->name)) == 0) ||
            (is_makefile(path) && is_makefile(file->name)) ||
            (tester && tester->package_mark && module && language_of(NULL, file->name) &&
             path_within(file->name, module)))
            return true;
    }
    return false;
}

static Strings names_in(const Project *project, const char *folder) {
    Strings names;
    folder_list(project->arena, project_path(project, folder), &names, &(Error){0});
    return names;
}

static void link_contents(const Project *project, const char *from, const char *into) {
    Arena *arena = project->arena;
    const Strings names = names_in(project, from);
    for (size_t i = 0; strcmp(from, into) != 0 && i < names.count; i++)
        edit_add_link(project, path_join(arena, into, names.items[i]), path_join(arena, from, names.items[i]),
                      arena);
}

static const char *folder_of(const Project *project, const char *path) {
    return text_copy(project->arena, project_folder_of(path)).data;
}

static bool link_asked(const Project *project, const char *asked, const char *found, Error *error) {
    Arena *arena = project->arena;
    const SourceLanguage *of_notebook = language_of_notebook(found);
    if (of_notebook && !language_of_notebook(asked))
        found = arena_printf(arena, "%s%s", found, of_notebook->endings[0]);
    if (language_of(NULL, found) != language_of(NULL, asked))
        return fail(error, STATUS_INVALID, "the tests use %s, and %s is in another language",
                    file_label(arena, asked), file_label(arena, found));
    edit_add_link(project, asked, found, arena);
    link_contents(project, folder_of(project, found), folder_of(project, asked));
    return true;
}

/* An archive often has one folder around everything. */
static void link_wrapped(const Project *project) {
    const char *folder = "";
    for (Strings names; (names = names_in(project, folder)).count == 1;) {
        const char *inner = path_join(project->arena, folder, names.items[0]);
        struct stat status;
        if (lstat(project_path(project, inner), &status) != 0 || !S_ISDIR(status.st_mode))
            break;
        link_contents(project, folder = inner, "");
    }
}

static bool holds_asked_file(const BuildRequest *request, const char *folder) {
    for (size_t i = 0; i < request->asked_files.count; i++)
        if (path_within(request->asked_files.items[i], folder))
            return true;
    return false;
}

/* The student's code would otherwise run as a part of the tests' package. No link is followed. */
static void remove_package_marks(const Project *project, const char *test, const char *mark) {
    unlink(project_path(project, mark));
    for (const char *slash = test; (slash = strchr(slash, '/')); slash++) {
        const char *folder = arena_copy(project->arena, test, (size_t)(slash - test));
        struct stat status;
        if (lstat(project_path(project, folder), &status) != 0 || !S_ISDIR(status.st_mode))
            return;
        if (!holds_asked_file(project->request, folder))
            unlink(project_path(project, path_join(project->arena, folder, mark)));
    }
}

bool tested_arrange(const Project *project, Error *error) {
    const BuildRequest *request = project->request;
    const TestDriver *tester = tester_of(request->tests);
    for (size_t i = 0; i < project->asked_for.count; i++)
        if (!link_asked(project, project->asked_as.items[i], project->asked_for.items[i], error))
            return false;
    if (!request->asked_files.count)
        link_wrapped(project);
    EACH_LISTED (TestFile, file, request->tests->files)
        if (tester && tester->package_mark && file->holds_tests)
            remove_package_marks(project, file->name, tester->package_mark);
    return true;
}
