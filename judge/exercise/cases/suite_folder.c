/* Finds the cases of an exercise's folder. An input makes a case, and the files that share its stem join it. A file
 * that no case takes is loose, and case_halves.c says whether it was meant for one:
 *
 *     1.in  1.ans  1.stderr      the case 1
 *     2.IN.txt  2.out            the case 2, as Notepad saved it
 *     3.yaml  3.ans              the case 3, with an empty input, if 3.yaml has `args`
 *     4.in                       the case 4; its answer belongs in 4.ans, since the folder's first answer ends so
 *     input5.txt  output5.txt    the case input5, by the rule of pairing.h
 *     more.calls                 the cases more/1, more/2 and so on
 *     6.ans  README.txt          loose, and the first is half of a case
 */
#include "judge/exercise/cases/suite_folder.h"

#include "judge/exercise/cases/calls_cases.h"
#include "judge/exercise/cases/case_halves.h"
#include "judge/exercise/cases/case_pairs.h"
#include "judge/exercise/cases/case_settings.h"
#include "judge/language/table.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <strings.h>

static const char *const input_endings[] = {".in", ".json", NULL};
static const char *const answer_endings[] = {".ans", ".out", ".txt", NULL};
/* Whatever may make a case; the first that does so counts. */
static const char *const case_endings[] = {".in", ".yaml", ".json", ".files", WRITTEN_ENDING, NULL};
/* A .txt may as well be a README. */
static const char *const sure_answer_endings[] = {".ans", ".out", NULL};

static bool holds_cases_by_name(const CaseFolder *folder) {
    return folder->secret || path_within(folder->prefix, "sample");
}

static const char *first_present(const Listing *listing, const char *stem, const char *const *endings) {
    while (*endings && !listing_has(listing, stem, *endings))
        endings++;
    return *endings;
}

static const char *first_used(const Listing *listing, const char *const *endings) {
    for (size_t i = 0; i < listing->names.count; i++)
        if (listing_split(listing, i, endings).stem)
            return listing_split(listing, i, endings).ending;
    return NULL;
}

/* The ending of the file that makes `stem` a case, or NULL. */
static const char *case_ending(const CaseSearch *search, const Listing *listing, const char *stem,
                               bool has_in_files) {
    if (listing_has(listing, stem, ".in"))
        return ".in";
    if (search->layout->is_package || listing_is_pending(listing, stem))
        return NULL;
    if (case_settings_have_arguments(listing, stem))
        return ".yaml";
    /* Among .in files, JSON without an answer is some tool's settings. */
    if (listing_has(listing, stem, ".json") && (!has_in_files || first_present(listing, stem, answer_endings)))
        return ".json";
    return first_present(listing, stem, (const char *const[]){".files", WRITTEN_ENDING, NULL});
}

/* Two files for one part of a case: an editor has saved a change under another name, or has not. */
static bool check_one_spelling(const Listing *listing, const char *stem, const char *ending, Error *error) {
    Arena *arena = listing->arena;
    CaseFile plain, doubled;
    if (!listing_locate(listing, stem, ending, &plain) ||
        !listing_locate(listing, stem, arena_printf(arena, "%s.txt", ending), &doubled) ||
        strcmp(plain.path, doubled.path) == 0)
        return true;
    return case_file_load(&plain, true, arena, error) && case_file_load(&doubled, true, arena, error) &&
           (text_equal(case_file_identity(&plain), case_file_identity(&doubled)) ||
            fail(error, STATUS_INVALID, "%s and %s differ; keep the one that is meant",
                 file_label(arena, plain.path), file_label(arena, doubled.path)));
}

/* That of the folder's other answers, and so of one that is missing. */
static const char *usual_answer_ending(const CaseFolder *folder) {
    const Listing *listing = &folder->listing;
    if (first_used(listing, sure_answer_endings))
        return first_used(listing, sure_answer_endings);
    return !folder->has_in_files && first_used(listing, input_endings) ? ".txt" : ".ans";
}

/* `made_by` is the ending of the file that makes it a case. */
static bool add_case_by_name(CaseSearch *search, const CaseFolder *folder, const char *stem, const char *made_by,
                             const char *answer_ending) {
    const Listing *listing = &folder->listing;
    const char *input_ending = first_present(listing, stem, input_endings);
    CasePlace place = {folder, stem, .has_input = input_ending != NULL,
                       .has_settings = strcmp(made_by, ".json") != 0};
    CaseFile input, answer;
    const bool has_answer = listing_locate(listing, stem, answer_ending, &answer);
    if (input_ending || strcmp(made_by, ".yaml") != 0)
        listing_locate(listing, stem, input_ending ? input_ending : made_by, &input);
    else
        input.path = path_join(search->arena, folder->path, stem);
    place.input = input.path;
    place.answer = answer.path;
    return check_one_spelling(listing, stem, made_by, search->error) &&
           check_one_spelling(listing, stem, answer_ending, search->error) &&
           case_search_add(search, &place, has_answer);
}

static bool add_cases(CaseSearch *search, const CaseFolder *folder) {
    const Listing *listing = &folder->listing;
    const char *usual = usual_answer_ending(folder);
    for (size_t i = 0; i < listing->names.count; i++) {
        const SplitName name = listing_split(listing, i, case_endings);
        const char *made_by = name.stem ? case_ending(search, listing, name.stem, folder->has_in_files) : NULL;
        if (!made_by || strcmp(name.ending, made_by) != 0)
            continue;
        const char *own = first_present(listing, name.stem, answer_endings);
        if (!add_case_by_name(search, folder, name.stem, made_by, own ? own : usual))
            return false;
    }
    return true;
}

static bool add_cases_of_calls(CaseSearch *search, const CaseFolder *folder) {
    const Listing *listing = &folder->listing;
    for (size_t i = 0; !search->layout->is_package && i < listing->names.count; i++) {
        const char *stem = listing_split(listing, i, (const char *const[]){CALLS_ENDING, NULL}).stem;
        CaseFile file;
        if (stem && listing_locate(listing, stem, CALLS_ENDING, &file) && !folder_exists(file.path) &&
            !(check_one_spelling(listing, stem, CALLS_ENDING, search->error) &&
              calls_cases_load(search->suite, file.path, path_join(search->arena, folder->prefix, stem),
                               folder->secret || strcasecmp(stem, "secret") == 0, search->arena, search->error)))
            return false;
    }
    return true;
}

/* A file belongs to the case that has its name, less the ending and any .txt after that. */
static bool belongs_to_a_case(const CaseSearch *search, const CaseFolder *folder, const char *name) {
    const Listing *listing = &folder->listing;
    const char *stem = text_copy(search->arena, path_stem(name)).data;
    if (case_ending(search, listing, stem, folder->has_in_files) || listing_is_pending(listing, stem))
        return true;
    return strcasecmp(name + strlen(stem), ".txt") == 0 && strchr(stem, '.') &&
           case_ending(search, listing, text_copy(search->arena, path_stem(stem)).data, folder->has_in_files);
}

static void note_files(CaseSearch *search, const CaseFolder *folder) {
    Arena *arena = search->arena;
    const Listing *listing = &folder->listing;
    for (size_t i = 0; i < listing->names.count; i++) {
        const char *name = listing->names.items[i];
        LIST_PUSH(arena, &search->files,
                  (FoundFile){folder, name, path_join(arena, folder->path, name),
                              !belongs_to_a_case(search, folder, name)});
    }
}

/* A class may be kept in the exercise's folder, and a student's output1.txt must not stop its grading. */
static bool may_hold_a_program(const CaseFolder *folder) {
    for (size_t i = 0; folder->parent && !holds_cases_by_name(folder) && i < folder->listing.names.count; i++)
        if (language_of(NULL, folder->listing.names.items[i]))
            return true;
    return false;
}

static bool is_passed_over(const CaseSearch *search, const CaseFolder *folder) {
    /* A link back up would be followed for ever. */
    for (const CaseFolder *above = folder->parent; above; above = above->parent)
        if (path_within(above->resolved, folder->resolved))
            return true;
    /* To include a folder of cases in submissions does not take its cases out of the grade. */
    const Strings *left_out = &search->layout->left_out;
    for (size_t i = 0; !holds_cases_by_name(folder) && i < left_out->count; i++) {
        const char *resolved = path_resolve(search->arena, left_out->items[i]);
        if (resolved && strcmp(resolved, folder->resolved) == 0)
            return true;
    }
    return false;
}

static bool search_folder(CaseSearch *search, CaseFolder *folder);

static bool search_subfolder(CaseSearch *search, const CaseFolder *parent, const char *name) {
    Arena *arena = search->arena;
    const char *path = path_join(arena, parent->path, name);
    if (!folder_exists(path) || strcmp(name, "__MACOSX") == 0 || text_ends_with(text_of(name), ".files") ||
        text_ends_with(text_of(name), WRITTEN_ENDING))
        return true;
    CaseFolder *folder = ARENA_NEW(arena, CaseFolder, 1);
    *folder = (CaseFolder){parent, path, path_resolve(arena, path), path_join(arena, parent->prefix, name),
                           .secret = parent->secret || strcasecmp(name, "secret") == 0};
    return !folder->resolved || is_passed_over(search, folder) || search_folder(search, folder);
}

static bool search_folder(CaseSearch *search, CaseFolder *folder) {
    const size_t earlier_cases = search->suite->cases.count;
    if (!listing_read(&folder->listing, search->arena, folder->path, false, search->error))
        return false;
    folder->has_in_files = first_used(&folder->listing, (const char *const[]){".in", NULL});
    if (!add_cases(search, folder) || !add_cases_of_calls(search, folder))
        return false;
    note_files(search, folder);
    for (size_t i = 0; i < folder->listing.names.count; i++)
        if (!search_subfolder(search, folder, folder->listing.names.items[i]))
            return false;
    folder->is_a_program = search->suite->cases.count == earlier_cases && may_hold_a_program(folder);
    return true;
}

static void account_for_loose_files(CaseSearch *search) {
    Arena *arena = search->arena;
    Strings loose = {0};
    EACH_LISTED (FoundFile, file, search->files) {
        if (!file->is_loose)
            continue;
        if (!case_folder_is_of_program(file->folder))
            LIST_PUSH(arena, &loose, file->path);
        const bool may_be_settings =
            !search->layout->is_package && strcmp(file->name, MANIFEST_FILE) != 0 &&
            path_has_ending(file->name, (const char *const[]){".yaml", ".yml", ".yaml.txt", NULL});
        /* A slip in such a file would otherwise drop its case without a word. */
        if (may_be_settings && case_settings_are_meant(yaml_read(arena, file->path, &(Error){0})))
            SUITE_NOTE(search->suite, arena, "%s is not read: a case needs a NAME.in, or `args`, which may be []",
                       file_label(arena, file->path));
    }
    case_halves_find(search->suite, &loose, search->layout->is_package, arena);
}

/* A program is built either to be run or to be called. */
static bool check_one_kind(const Suite *suite, Arena *arena, Error *error) {
    EACH_LISTED (Case, item, suite->cases)
        if (suite->has_calls && !item->calls.file)
            return fail(error, STATUS_INVALID,
                        "%s is an input for a whole program, and other cases are in " CALLS_ENDING
                        " files; an exercise "
                        "has cases of one kind, so move either to another",
                        file_label(arena, item->input.path));
    return true;
}

bool suite_load_folder(Suite *suite, Arena *arena, const char *folder, const FolderLayout *layout, Error *error) {
    CaseSearch search = {suite, layout, arena, .error = error};
    CaseFolder top = {.path = folder, .resolved = path_resolve(arena, folder), .prefix = ""};
    if (!top.resolved || !folder_exists(folder))
        return fail(error, STATUS_INVALID, "there is no folder %s", file_label(arena, folder));
    *suite = (Suite){
        .name = path_last_part(arena, top.resolved), .folder = folder, .mends_goldens = layout->mends_goldens};
    top.secret = strcasecmp(suite->name, "secret") == 0;
    /* The other folders of a Kattis package hold inputs that are no cases: invalid ones, and attachments. */
    const bool has_data = folder_exists(path_join(arena, folder, "data/sample")) ||
                          folder_exists(path_join(arena, folder, "data/secret"));
    if (has_data)
        top.path = path_join(arena, folder, "data");
    const bool ok = has_data
                        ? search_subfolder(&search, &top, "sample") && search_subfolder(&search, &top, "secret")
                        : search_folder(&search, &top);
    if (!ok || (!layout->is_package && !suite->has_calls && !case_pairs_add(&search)))
        return false;
    suite_sort(suite);
    account_for_loose_files(&search);
    return check_one_kind(suite, arena, error);
}
