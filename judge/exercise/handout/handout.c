/* Chooses what a handout holds. Only what is named is copied, so a file that the instructor keeps in the folder
 * cannot leak by default; and what is named is still screened, in handout_draft.c. */
#include "judge/exercise/handout/handout.h"

#include "judge/exercise/cases/calls_cases.h"
#include "judge/exercise/cases/golden.h"
#include "judge/exercise/handout/handout_package.h"
#include "judge/exercise/handout/handout_settings.h"
#include "judge/exercise/handout/statement.h"
#include "judge/exercise/settings.h"
#include "judge/support/system/console.h"
#include "judge/support/system/file.h"
#include "judge/variant/case.h"

static void withhold_secrets(Draft *draft) {
    Arena *arena = draft->arena;
    const Manifest *manifest = draft->manifest;
    const Suite *suite = &draft->exercise->suite;
    Strings *hide_globs = ARENA_NEW(arena, Strings, 1);
    *hide_globs = given_values(&manifest->settings, SETTING(HIDE), arena);
    Withheld *withheld = draft->withheld = withheld_of(draft->exercise, hide_globs, arena);
    if (suite->folder)
        withheld_add_place(withheld, path_join(arena, suite->folder, "secret"), "kept from students");
    for (size_t i = 0; i < suite->secret_folders.count; i++)
        withheld_add_place(withheld, suite->secret_folders.items[i], "kept from students");
    if (manifest->solution)
        withheld_add_solution(withheld, manifest->solution);
    withheld_add_place(withheld, manifest->generator, "the generator");
    withheld_add_place(withheld, manifest->validator, "the validator");
    withheld_add_place(withheld, manifest->call_validator, "the validator");
    for (size_t i = 0; i < manifest->mistakes.count; i++)
        withheld_add_place(withheld, manifest->mistakes.items[i].path, "a mistake");
    /* Its comments and globs may tell of the hidden cases. */
    withheld_add_place(withheld, path_join(arena, draft->folder, MANIFEST_FILE), "kept from students");
    if (draft->package)
        handout_withhold_package(draft);
}

static void add_beside(Draft *draft, const char *folder, const CaseFile *file) {
    if (file->text.data)
        draft_add_case_file(draft, path_join(draft->arena, folder, path_last_part(draft->arena, file->path)), file);
}

/* An answer may lie in another folder than its input, and then keeps its place. */
static const char *folder_of_answer(const Case *item, const char *folder, const char *top, Arena *arena) {
    const char *own = case_name_folder(item->name, arena);
    const size_t above =
        strlen(item->input.path) - strlen(basename(item->input.path)) - (*own ? strlen(own) + 1 : 0);
    return *own ? path_join(arena, top, case_name_folder(item->answer.path + above, arena)) : folder;
}

static void add_case(Draft *draft, const Case *item, const char *top) {
    Arena *arena = draft->arena;
    const Variant *variant = draft->exercise->suite.variant;
    const char *folder = path_join(arena, top, case_name_folder(item->name, arena));
    add_beside(draft, variant ? path_join(arena, "fixtures", variant->name) : folder, &item->input);
    const char *goldens = variant ? path_join(arena, "expected", variant->name) : folder;
    add_beside(draft, variant ? goldens : folder_of_answer(item, folder, top, arena), &item->answer);
    const CaseFile *const others[] = {&item->rejection, &item->trace, &item->errors, &item->settings};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        add_beside(draft, goldens, others[i]);
    const char *const trees[] = {item->rules.files, item->written.folder};
    for (size_t i = 0; i < COUNT_OF(trees); i++)
        if (trees[i])
            draft_add_tree(
                draft, (DraftFile){path_join(arena, folder, path_last_part(arena, trees[i])), .source = trees[i]});
    LIST_PUSH(arena, &draft->visible, item->name);
}

/* A file may have hidden cases too, and comments on them, so each is written anew. */
static void add_files_of_calls(Draft *draft, const char *top) {
    Arena *arena = draft->arena;
    const Suite *suite = &draft->exercise->suite;
    const Case *const last = suite->cases.items + suite->cases.count;
    for (const Case *first = suite->cases.items, *item = first; first < last; first = item) {
        Buffer file = {0};
        for (size_t count = 0; item < last && item->input.path == first->input.path; item++) {
            if (withheld_hides(draft->withheld, item))
                continue;
            calls_case_put(&file, ++count, item);
            LIST_PUSH(arena, &draft->visible, item->name);
        }
        const char *name = path_join(arena, top, arena_printf(arena, "%s" CALLS_ENDING, first->calls.file));
        if (file.length)
            draft_add(draft, (DraftFile){name, .text = buffer_finish_text(&file, arena)});
    }
}

static void add_statement(Draft *draft) {
    const char *path = statement_find(draft->folder, draft->arena);
    Buffer statement = {0};
    if (path) {
        draft_add(draft, (DraftFile){path_last_part(draft->arena, path), .source = path});
    } else if (draft->manifest->variant) {
        variant_put_statement(draft->exercise->suite.variant, &statement);
        draft_add(draft, (DraftFile){"README.md", .text = text_of(buffer_finish(&statement, draft->arena))});
    }
}

static bool has_folder_of_its_own(const Draft *draft, const char *top) {
    Arena *arena = draft->arena;
    const Exercise *exercise = draft->exercise;
    const char *dir = draft->dir;
    const char *target = path_resolve(arena, folder_exists(dir) ? dir : path_parent(arena, dir));
    const char *cases =
        draft->manifest->variant
            ? NULL
            : path_resolve(arena, path_join(arena, exercise->suite.folder, draft->package ? top : ""));
    return !(target && cases && path_within(target, cases)) && !path_same(arena, dir, draft->folder);
}

bool handout_write(const Exercise *exercise, const char *folder, const Manifest *manifest, const Package *package,
                   const char *dir, size_t *case_count, Arena *arena, Error *error) {
    Draft draft = {exercise, manifest, package, folder, dir, .arena = arena, .error = error};
    const char *top = manifest->variant ? "fixtures" : package ? "data" : manifest->root ? CASES_FOLDER : "";
    if (!has_folder_of_its_own(&draft, top))
        return fail(error, STATUS_INVALID, "the handout needs a folder of its own, away from the exercise's cases");
    withhold_secrets(&draft);
    if (exercise->suite.has_calls)
        add_files_of_calls(&draft, top);
    for (size_t i = 0; !package && !exercise->suite.has_calls && i < exercise->suite.cases.count; i++)
        if (!withheld_hides(draft.withheld, &exercise->suite.cases.items[i]))
            add_case(&draft, &exercise->suite.cases.items[i], top);
    if (!package)
        add_statement(&draft);
    const bool has_settings = package ? handout_add_package(&draft) : manifest->root != NULL;
    if (has_settings)
        handout_add_settings(&draft);
    *case_count = draft.visible.count;
    if (!draft_write(&draft, top))
        return false;
    if (has_settings && !exercise_compares(exercise))
        console_note("the handout holds the checker, since it cannot be graded without it");
    if (given_has(&exercise->settings, SETTING(PRELUDE)))
        console_note("the handout holds the prelude, since it cannot be graded without it; keep no secret in that");
    return true;
}

bool handout_write_variant(const Variant *variant, const char *dir, size_t *case_count, Arena *arena,
                           Error *error) {
    Buffer statement = {0};
    CaseFiles files = {0};
    Suite suite;
    variant_put_statement(variant, &statement);
    LIST_PUSH(arena, &files,
              (CaseFile){path_join(arena, dir, "README.md"), .text = buffer_finish_text(&statement, arena)});
    const bool ok = suite_load_variant(&suite, arena, variant, NULL, false, error);
    EACH_LISTED (Case, item, suite.cases) {
        const CaseFile own[] = {item->input, item->answer, item->rejection, item->trace};
        for (size_t i = 0; i < COUNT_OF(own); i++)
            if (own[i].text.data)
                LIST_PUSH(arena, &files, (CaseFile){path_join(arena, dir, own[i].path), .text = own[i].text});
    }
    *case_count = suite.cases.count;
    return ok && golden_write_new(files.items, files.count, error);
}
