/* The search goes up from a case's file, and stops at the top of its exercise: a whole course may be kept in a
 * folder that happens to be called secret. */
#include "judge/exercise/kinds/hiding.h"

#include "judge/exercise/kattis/package.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <strings.h>

/* What holds for every case in one folder. */
typedef struct {
    const char *folder; /* resolved */
    const char *secret; /* optional: the folder of that name at or above it */
    const char *top;    /* of its exercise, or the root */
    const char *cases;  /* optional: the folder from which its exercise names cases */
    Strings hide_globs;
} Surroundings;

static bool is_top_of_exercise(Arena *arena, const char *folder) {
    return file_exists(path_join(arena, folder, MANIFEST_FILE)) ||
           file_exists(path_join(arena, folder, PACKAGE_FILE)) ||
           folder_exists(path_join(arena, folder, "data/sample"));
}

static Surroundings surroundings_of(Arena *arena, const char *folder) {
    Surroundings found = {.folder = folder};
    const char *top = folder;
    for (; strcmp(top, path_parent(arena, top)) != 0 && !is_top_of_exercise(arena, top);
         top = path_parent(arena, top))
        if (strcasecmp(path_last_part(arena, top), "secret") == 0)
            found.secret = top;
    found.top = top;
    const char *manifest = path_join(arena, top, MANIFEST_FILE);
    if (!file_exists(manifest))
        return found;
    found.hide_globs = yaml_texts(yaml_member(yaml_read(arena, manifest, ARENA_NEW(arena, Error, 1)), "hide"));
    const char *cases =
        path_join(arena, top, file_exists(path_join(arena, top, PACKAGE_FILE)) ? "data" : CASES_FOLDER);
    found.cases = path_within(folder, cases) ? cases : top;
    return found;
}

/* `label` is optional: that of a case within the file. */
static bool is_hidden_by_glob(Arena *arena, const Surroundings *around, const char *file, const char *label) {
    if (!around->hide_globs.count)
        return false;
    const char *relative = file + strlen(around->cases);
    relative += *relative == '/';
    const char *ending = strrchr(relative, '.');
    const char *name = ending ? arena_copy(arena, relative, (size_t)(ending - relative)) : relative;
    return case_name_matches(&around->hide_globs, label ? path_join(arena, name, label) : name);
}

static void add_secret_folder(Suite *suite, const char *folder, Arena *arena) {
    if (folder && !strings_contain(&suite->secret_folders, folder) && folder_exists(folder))
        LIST_PUSH(arena, &suite->secret_folders, arena_string(arena, folder));
}

/* One group may be graded alone, and an included folder may still hold the others. */
static void add_secret_folders(Suite *suite, const Surroundings *around, Arena *scratch, Arena *arena) {
    static const char *const usual[] = {"data/secret", CASES_FOLDER "/secret"};
    add_secret_folder(suite, around->secret, arena);
    for (size_t i = 0; i < COUNT_OF(usual) && strcmp(around->top, "/") != 0; i++)
        add_secret_folder(suite, path_join(scratch, around->top, usual[i]), arena);
}

void hiding_apply(Suite *suite, Arena *arena) {
    Arena scratch = {0};
    Surroundings around = {.folder = ""};
    bool noted = false;
    suite->hides_by_place = true;
    for (Case *item = suite->cases.items; item < suite->cases.items + suite->cases.count; item++) {
        const char *own =
            item->settings.text.data && !item->input.text.length ? item->settings.path : item->input.path;
        const char *file = path_resolve(&scratch, own);
        if (!file)
            file = path_resolve(&scratch, item->answer.path);
        /* A sample is there to be seen, and packages often keep it as a link to a secret case. */
        if (item->secret || !file || text_starts_with(text_of(item->name), "sample/"))
            continue;
        const char *folder = path_parent(&scratch, file);
        if (strcmp(folder, around.folder) != 0) {
            around = surroundings_of(&scratch, folder);
            add_secret_folders(suite, &around, &scratch, arena);
        }
        const bool is_in_secret_file =
            item->calls.file && strncasecmp(basename(file), "secret.", strlen("secret.")) == 0;
        item->secret =
            around.secret || is_in_secret_file || is_hidden_by_glob(&scratch, &around, file, item->calls.label);
        if (around.secret && !noted)
            LIST_PUSH(arena, &suite->notes,
                      arena_printf(arena, "the cases that lie in %s are hidden from students",
                                   file_label(arena, around.secret)));
        noted |= around.secret != NULL;
    }
    arena_release(&scratch);
}

void hiding_apply_to_tests(TestRequest *tests, Arena *arena) {
    for (TestFile *file = tests->files.items; file < tests->files.items + tests->files.count; file++) {
        const char *path = path_resolve(arena, file->source);
        if (strcasestr(arena_printf(arena, "/%s", file->name), "/secret/") ||
            (path && surroundings_of(arena, path_parent(arena, path)).secret))
            file->is_secret = file->is_placed_secret = true;
    }
}

bool hiding_covers_generated(const Suite *suite, const char *dir, const char *name, Arena *arena) {
    if (!suite->hides_by_place)
        return false;
    const char *file = path_resolve_partly(arena, path_join(arena, dir, arena_printf(arena, "%s.in", name)));
    const Surroundings around = surroundings_of(arena, path_parent(arena, file));
    return !strstr(file, "/../") &&
           (around.secret || is_hidden_by_glob(arena, &around, file, suite->has_calls ? "1" : NULL));
}
