/* Loads the files of one case. */
#include "judge/exercise/cases/case_search.h"

#include "judge/exercise/cases/case_settings.h"
#include "judge/support/system/file.h"

static bool read_settings(CaseSearch *search, Case *item) {
    const Yaml *root = yaml_read(search->arena, item->settings.path, search->error);
    if (!yaml_ok(root) || !yaml_given(root) || case_settings_are_meant(root))
        return case_settings_read(root, &item->rules);
    if (!search->has_noted_foreign_yaml)
        SUITE_NOTE(search->suite, search->arena, "%s has none of args, env, status and hint, and is passed over",
                   root->file->label);
    search->has_noted_foreign_yaml = true;
    item->settings.text = (Text){0};
    return true;
}

static bool check_input(CaseSearch *search, Case *item) {
    Arena *arena = search->arena;
    const CaseFile *input = &item->input;
    const bool is_utf16 = case_file_is_utf16(input);
    if (search->layout->mends_inputs)
        return !is_utf16 || fail(search->error, STATUS_INVALID, "%s %s", file_label(arena, input->path),
                                 case_file_encoding_problem(input, arena));
    const char *blemish = case_file_blemish(input);
    item->has_blemished_input = blemish != NULL;
    if (!blemish || search->has_noted_blemish || path_has_ending(input->path, (const char *const[]){".json", NULL}))
        return true;
    search->has_noted_blemish = true;
    SUITE_NOTE(search->suite, arena,
               "%s is saved with %s, which `check` and exact comparison feed as it is; save the inputs as plain "
               "UTF-8 with LF%s",
               file_label(arena, input->path), blemish,
               is_utf16 || search->layout->is_package ? "" : ", or add an exercise.yaml");
    return true;
}

static const char *folder_beside(const CasePlace *place, const char *ending, Arena *arena) {
    const char *path = path_join(arena, place->folder->path, arena_printf(arena, "%s%s", place->stem, ending));
    return listing_has(&place->folder->listing, place->stem, ending) && folder_exists(path) ? path : NULL;
}

bool case_search_load_answer(const CaseSearch *search, const char *path, Case *item) {
    item->answer = (CaseFile){.path = path};
    return case_file_load(&item->answer, search->layout->mends_goldens, search->arena, search->error);
}

bool case_search_add(CaseSearch *search, const CasePlace *place, bool has_answer) {
    Arena *arena = search->arena;
    Error *error = search->error;
    const FolderLayout *layout = search->layout;
    const Listing *listing = &place->folder->listing;
    const char *stem = place->stem,
               *written = layout->is_package ? NULL : folder_beside(place, WRITTEN_ENDING, arena);
    Case item = {.name = path_join(arena, place->folder->prefix, stem),
                 .input = {place->input, .text = text_of("")},
                 .answer = {.path = place->answer},
                 .rules.files = folder_beside(place, ".files", arena),
                 .secret = place->folder->secret};
    if ((place->has_input && !case_file_load(&item.input, layout->mends_inputs, arena, error)) ||
        (has_answer && !case_search_load_answer(search, place->answer, &item)) ||
        !listing_load(listing, stem, ".stderr", layout->mends_goldens, &item.errors, error) ||
        (place->has_settings && !listing_load(listing, stem, ".yaml", false, &item.settings, error)) ||
        (written && !case_written_load(&item.written, written, layout->mends_goldens, arena, error)))
        return false;
    if (listing_has(listing, stem, ".err") && !item.errors.text.data && !search->has_noted_err_file) {
        search->has_noted_err_file = true;
        SUITE_NOTE(search->suite, arena, "%s.err is not read; the golden for standard error is NAME.stderr",
                   file_label(arena, path_join(arena, place->folder->path, stem)));
    }
    if (!check_input(search, &item) ||
        (item.settings.text.data && !layout->is_package && !read_settings(search, &item)))
        return false;
    LIST_PUSH(arena, &search->suite->cases, item);
    return true;
}

bool case_folder_is_of_program(const CaseFolder *folder) {
    while (folder && !folder->is_a_program)
        folder = folder->parent;
    return folder != NULL;
}
