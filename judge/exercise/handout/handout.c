/* Chooses what a handout holds. Only what is named is copied, so a file that the instructor keeps in the folder
 * cannot leak by default; and what is named is still screened, in handout_draft.c. */
#include "judge/exercise/handout/handout.h"

#include "judge/exercise/cases/calls_cases.h"
#include "judge/exercise/cases/golden.h"
#include "judge/exercise/handout/handout_package.h"
#include "judge/exercise/handout/handout_settings.h"
#include "judge/exercise/handout/handout_start.h"
#include "judge/exercise/handout/statement.h"
#include "judge/exercise/settings.h"
#include "judge/exercise/unit_tests/test_list.h"
#include "judge/support/system/console.h"
#include "judge/support/system/file.h"
#include "judge/variant/case.h"

static void withhold_secrets(Draft *draft) {
    Arena *arena = draft->arena;
    const Manifest *manifest = draft->manifest;
    const Suite *suite = &draft->exercise->suite;
    Strings *hide_globs = ARENA_NEW(arena, Strings, 1);
    *hide_globs = given_values(&draft->exercise->settings, SETTING(HIDE), arena);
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

static void add_tests(Draft *draft) {
    const Exercise *exercise = draft->exercise;
    EACH_LISTED (Case, item, exercise->suite.cases)
        if (!item->test.batch->is_secret)
            LIST_PUSH(draft->arena, &draft->visible, item->name);
    if (!draft->visible.count)
        return;
    EACH_LISTED (TestFile, file, exercise->building.tests->files)
        if (!file->is_secret)
            draft_add(draft, (DraftFile){file->name, .source = file->source});
    draft_add(draft, (DraftFile){TEST_LIST_FILE, .text = test_list_text(&exercise->suite, draft->arena)});
}

static void add_cases(Draft *draft, const char *top) {
    const Exercise *exercise = draft->exercise;
    if (exercise->building.tests) {
        add_tests(draft);
    } else if (exercise->suite.has_calls) {
        add_files_of_calls(draft, top);
    } else {
        EACH_LISTED (Case, item, exercise->suite.cases)
            if (!withheld_hides(draft->withheld, item))
                add_case(draft, item, top);
    }
}

static bool has_folder_of_its_own(const Draft *draft) {
    Arena *arena = draft->arena;
    const Exercise *exercise = draft->exercise;
    const char *dir = draft->dir;
    const char *target = path_resolve(arena, folder_exists(dir) ? dir : path_parent(arena, dir));
    const char *cases =
        draft->manifest->variant || exercise->building.tests || exercise_is_assignment(exercise)
            ? NULL
            : path_resolve(arena, path_join(arena, exercise->suite.folder, draft->package ? "data" : ""));
    EACH_LISTED (GivenOption, given, exercise->settings)
        if (target && given->option == SETTING(TESTS) && path_within(target, path_resolve(arena, given->value)))
            return false;
    return !(target && cases && path_within(target, cases)) && !path_same(arena, dir, draft->folder);
}

static const char *folder_of_cases(const Draft *draft) {
    const Manifest *manifest = draft->manifest;
    return manifest->variant ? "fixtures" : draft->package ? "data" : manifest->root ? CASES_FOLDER : "";
}

static bool start_draft(Draft *draft, const Exercise *exercise, const ExerciseSource *source, const char *dir,
                        Arena *arena, Error *error) {
    *draft =
        (Draft){exercise, &source->manifest, source->package, source->folder, dir, .arena = arena, .error = error};
    if (exercise->suite.fault)
        return suite_fail_faulty(&exercise->suite, error);
    if (!has_folder_of_its_own(draft))
        return fail(error, STATUS_INVALID, "the handout needs a folder of its own, away from the exercise's cases");
    withhold_secrets(draft);
    return true;
}

static void add_contents(Draft *draft) {
    const bool has_settings = draft->package ? handout_add_package(draft) : draft->manifest->root != NULL;
    if (!draft->package && !exercise_is_assignment(draft->exercise))
        add_cases(draft, folder_of_cases(draft));
    if (has_settings)
        handout_add_settings(draft);
}

static void note_given_programs(const Draft *draft) {
    const Exercise *exercise = draft->exercise;
    if (draft_has(draft, MANIFEST_FILE) && !exercise_compares(exercise))
        console_note("the handout holds the checker, since it cannot be graded without it");
    if (given_has(&exercise->settings, SETTING(PRELUDE)))
        console_note("the handout holds the prelude, since it cannot be graded without it; keep no secret in that");
}

/* Each gets a folder of its own in the handout. */
static bool draft_problems(Draft *whole, Draft *drafts) {
    Arena *arena = whole->arena;
    const Problems *problems = &whole->exercise->problems;
    for (size_t i = 0; i < problems->count; i++) {
        const Problem *problem = &problems->items[i];
        if (!start_draft(&drafts[i], problem->exercise, problem->source,
                         path_join(arena, whole->dir, problem->name), arena, whole->error))
            return error_locate(whole->error, problem->name);
        LIST_PUSH(arena, &whole->of_others, drafts[i].withheld);
    }
    for (size_t i = 0; i < problems->count; i++) {
        for (size_t other = 0; other < problems->count; other++)
            if (other != i)
                LIST_PUSH(arena, &drafts[i].of_others, drafts[other].withheld);
        add_contents(&drafts[i]);
        handout_add_statement(&drafts[i], NULL);
        for (size_t j = 0; j < drafts[i].visible.count; j++)
            LIST_PUSH(arena, &whole->visible,
                      problem_prefixed(&problems->items[i], drafts[i].visible.items[j], arena));
    }
    return true;
}

bool handout_write(const Exercise *exercise, const ExerciseSource *source, const char *dir, size_t *case_count,
                   Arena *arena, Error *error) {
    const size_t problems = exercise_is_assignment(exercise) ? exercise->problems.count : 0;
    Draft *const whole = ARENA_NEW(arena, Draft, 1 + problems), *const end = whole + 1 + problems;
    if (!start_draft(whole, exercise, source, dir, arena, error) || (problems && !draft_problems(whole, whole + 1)))
        return false;
    add_contents(whole);
    handout_add_start(whole, whole + 1, problems);
    *case_count = whole->visible.count;
    CaseFiles files = {0};
    for (Draft *draft = whole; draft < end; draft++)
        if (!draft_finish(draft, folder_of_cases(draft), &files))
            return false;
    if (!golden_write_new(files.items, files.count, error))
        return false;
    for (const Draft *draft = whole; draft < end; draft++)
        note_given_programs(draft);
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
