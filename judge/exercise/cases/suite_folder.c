/* Finds the cases of an exercise's folder. An input makes a case, and the files that share its stem join it. A file
 * that no case takes is loose, and case_halves.c says whether it was meant for one:
 *
 *     1.in  1.ans  1.stderr      the case 1
 *     2.IN.txt  2.out            the case 2, as Notepad saved it
 *     3.yaml  3.ans              the case 3, with an empty input, if 3.yaml has `args`
 *     4.in                       the case 4; its answer belongs in 4.ans, since the folder's first answer ends so
 *     in/5.in  out/5.txt         the case in/5
 *     more.calls                 the cases more/1, more/2 and so on
 *     6.ans  README.txt          loose, and the first is half of a case
 */
#include "judge/exercise/cases/suite_folder.h"

#include "judge/exercise/cases/calls_cases.h"
#include "judge/exercise/cases/case_halves.h"
#include "judge/exercise/cases/listing.h"
#include "judge/language/table.h"
#include "judge/result/result.h"
#include "judge/support/distinct.h"
#include "judge/support/formats/yaml.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <strings.h>

static const char *const input_endings[] = {".in", ".json", NULL};
static const char *const answer_endings[] = {".ans", ".out", ".txt", NULL};
/* Whatever may make a case; the first that does so counts. */
static const char *const case_endings[] = {".in", ".yaml", ".json", ".files", NULL};
/* A .txt may as well be a README. */
static const char *const sure_answer_endings[] = {".ans", ".out", NULL};
/* Where answers are kept apart from their inputs. */
static const char *const input_folders[] = {"in", "input", "inputs", NULL};
static const char *const answer_folders[] = {"out",    "output",  "outputs",  "ans",
                                             "answer", "answers", "expected", NULL};

typedef struct {
    Suite *suite;
    const FolderLayout *layout;
    Arena *arena;
    Error *error;
    Strings loose;         /* the paths that belong to no case of their own folder */
    Strings answers_apart; /* those of them that a case in another folder has taken */
    bool has_noted_blemish, has_noted_err_file, has_noted_foreign_yaml;
} CaseSearch;

typedef struct CaseFolder {
    const struct CaseFolder *parent;
    const char *path, *resolved;
    const char *prefix; /* of the names of the cases here */
    bool secret;
    const char *answers; /* optional: out/a for in/a */
    Listing listing;
    bool has_in_files;
} CaseFolder;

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

static const char *const settings_keys[] = {"args", "status", "hint", NULL};

/* Other tools keep their YAML among cases too. */
static bool is_meant_as_settings(const Yaml *root) {
    for (size_t i = 0; yaml_is(root, YAML_MAP) && i < root->items.count; i++)
        if (yaml_key_resembles(root->items.items[i], settings_keys))
            return true;
    return false;
}

static bool read_settings(CaseSearch *search, Case *item) {
    Arena *arena = search->arena;
    const Yaml *root = yaml_read(arena, item->settings.path, search->error);
    if (yaml_ok(root) && yaml_given(root) && !is_meant_as_settings(root)) {
        if (!search->has_noted_foreign_yaml)
            SUITE_NOTE(search->suite, arena, "%s has none of args, status and hint, and is passed over",
                       root->file->label);
        search->has_noted_foreign_yaml = true;
        item->settings.text = (Text){0};
        return true;
    }
    yaml_map(root, settings_keys);
    const Yaml *arguments = yaml_member(root, "args"), *status = yaml_member(root, "status");
    if (yaml_given(arguments) && arguments->kind != YAML_LIST)
        yaml_expected(arguments, "a list, such as [-n, 3]");
    const char *hint = yaml_text(yaml_member(root, "hint"), NULL);
    item->rules.arguments = yaml_texts(arguments);
    item->rules.status = (int)yaml_int(status, 0, UINT8_MAX, 0);
    item->rules.states_status = yaml_given(status);
    item->rules.hint = hint ? result_text(arena, text_trim(text_of(hint))) : NULL;
    return yaml_ok(root);
}

/* If the file is broken, a line that starts with `args` still makes it a case, so that the error is reported. */
static bool has_arguments(const Listing *listing, const char *stem) {
    CaseFile file;
    Error unused;
    if (!listing_load(listing, stem, ".yaml", false, &file, &unused) || !file.text.data ||
        file.text.length > MAX_YAML_BYTES)
        return false;
    const Yaml *root = yaml_parse(listing->arena, file.text, "", &unused);
    return yaml_member(root, "args") || text_starts_with(text_without_bom(file.text), "args:") ||
           strstr(file.text.data, "\nargs:");
}

/* The ending of the file that makes `stem` a case, or NULL. */
static const char *case_ending(const CaseSearch *search, const Listing *listing, const char *stem,
                               bool has_in_files) {
    if (listing_has(listing, stem, ".in"))
        return ".in";
    if (search->layout->is_package || listing_is_pending(listing, stem))
        return NULL;
    if (has_arguments(listing, stem))
        return ".yaml";
    /* Among .in files, JSON without an answer is some tool's settings. */
    if (listing_has(listing, stem, ".json") && (!has_in_files || first_present(listing, stem, answer_endings)))
        return ".json";
    return listing_has(listing, stem, ".files") ? ".files" : NULL;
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

/* Unlike listing_load, it leaves a large file on the disk. */
static bool load(const Listing *listing, const char *stem, const char *ending, bool mends, CaseFile *file,
                 Error *error) {
    return !listing_locate(listing, stem, ending, file) || case_file_load(file, mends, listing->arena, error);
}

/* Where a case's answer is, or belongs. */
typedef struct {
    const Listing *listing;
    const char *ending;
} AnswerPlace;

/* `made_by` is the ending of the file that makes it a case. */
static bool add_case(CaseSearch *search, const CaseFolder *folder, const char *stem, const char *made_by,
                     AnswerPlace answer) {
    Arena *arena = search->arena;
    Error *error = search->error;
    const FolderLayout *layout = search->layout;
    const Listing *listing = &folder->listing;
    const char *input = first_present(listing, stem, input_endings), *base = path_join(arena, folder->path, stem);
    const bool has_settings = strcmp(made_by, ".in") == 0 || strcmp(made_by, ".yaml") == 0;
    Case item = {.name = path_join(arena, folder->prefix, stem), .secret = folder->secret};
    if (!input)
        item.input =
            (CaseFile){arena_printf(arena, "%s%s", base, has_settings ? "" : made_by), .text = text_of("")};
    if ((input && !load(listing, stem, input, layout->mends_inputs, &item.input, error)) ||
        !load(answer.listing, stem, answer.ending, layout->mends_goldens, &item.answer, error) ||
        !listing_load(listing, stem, ".stderr", layout->mends_goldens, &item.errors, error) ||
        (has_settings && !listing_load(listing, stem, ".yaml", false, &item.settings, error)))
        return false;
    if (answer.listing != listing)
        LIST_PUSH(arena, &search->answers_apart, item.answer.path);
    const char *files = arena_printf(arena, "%s.files", base);
    item.rules.files = listing_has(listing, stem, ".files") && folder_exists(files) ? files : NULL;
    if (listing_has(listing, stem, ".err") && !item.errors.text.data && !search->has_noted_err_file) {
        search->has_noted_err_file = true;
        SUITE_NOTE(search->suite, arena, "%s.err is not read; the golden for standard error is NAME.stderr",
                   file_label(arena, base));
    }
    if (!check_input(search, &item) ||
        (item.settings.text.data && !layout->is_package && !read_settings(search, &item)))
        return false;
    LIST_PUSH(arena, &search->suite->cases, item);
    return true;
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

/* Where the folder's other answers are, and so where a missing one belongs. */
static AnswerPlace usual_answer_place(const CaseFolder *folder, const Listing *apart) {
    const Listing *listing = &folder->listing;
    if (first_used(listing, sure_answer_endings))
        return (AnswerPlace){listing, first_used(listing, sure_answer_endings)};
    if (first_used(apart, answer_endings))
        return (AnswerPlace){apart, first_used(apart, answer_endings)};
    return (AnswerPlace){listing, !folder->has_in_files && first_used(listing, input_endings) ? ".txt" : ".ans"};
}

static bool add_cases(CaseSearch *search, const CaseFolder *folder) {
    const Listing *listing = &folder->listing;
    Listing apart = {0};
    if (folder->answers && !listing_read(&apart, search->arena, folder->answers, false, search->error))
        return false;
    const AnswerPlace usual = usual_answer_place(folder, &apart);
    for (size_t i = 0; i < listing->names.count; i++) {
        const SplitName name = listing_split(listing, i, case_endings);
        const char *made_by = name.stem ? case_ending(search, listing, name.stem, folder->has_in_files) : NULL;
        if (!made_by || strcmp(name.ending, made_by) != 0)
            continue;
        AnswerPlace answer = {listing, first_present(listing, name.stem, answer_endings)};
        if (!answer.ending)
            answer = (AnswerPlace){&apart, first_present(&apart, name.stem, answer_endings)};
        if (!answer.ending)
            answer = usual;
        if (!check_one_spelling(listing, name.stem, made_by, search->error) ||
            !check_one_spelling(answer.listing, name.stem, answer.ending, search->error) ||
            !add_case(search, folder, name.stem, made_by, answer))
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

static void add_loose_files(CaseSearch *search, const CaseFolder *folder) {
    Arena *arena = search->arena;
    const Listing *listing = &folder->listing;
    for (size_t i = 0; i < listing->names.count; i++) {
        const char *path = path_join(arena, folder->path, listing->names.items[i]);
        if (!belongs_to_a_case(search, folder, listing->names.items[i]))
            LIST_PUSH(arena, &search->loose, path);
        const char *stem = listing_split(listing, i, (const char *const[]){".yaml", NULL}).stem;
        if (!stem || search->layout->is_package || strcmp(stem, "exercise") == 0)
            continue;
        /* A slip in such a file would otherwise drop its case without a word. */
        if (!case_ending(search, listing, stem, false) && is_meant_as_settings(yaml_read(arena, path, &(Error){0})))
            SUITE_NOTE(search->suite, arena, "%s is not read: a case needs a NAME.in, or `args`, which may be []",
                       file_label(arena, path));
    }
}

/* A class may be kept in the exercise's folder, and a student's output1.txt must not stop its grading. */
static bool may_hold_a_program(const CaseFolder *folder) {
    for (size_t i = 0; folder->parent && !holds_cases_by_name(folder) && i < folder->listing.names.count; i++)
        if (language_of(NULL, folder->listing.names.items[i]))
            return true;
    return false;
}

static Strings files_left_over(const CaseSearch *search) {
    Distinct taken = {0};
    for (size_t i = 0; i < search->answers_apart.count; i++)
        distinct_place(&taken, search->arena, text_of(search->answers_apart.items[i]));
    const size_t taken_count = taken.texts.count;
    Strings left = {0};
    for (size_t i = 0; i < search->loose.count; i++)
        if (distinct_place(&taken, search->arena, text_of(search->loose.items[i])) >= taken_count)
            LIST_PUSH(search->arena, &left, search->loose.items[i]);
    return left;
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

static bool is_among(const char *name, const char *const *names) {
    while (*names && strcasecmp(name, *names) != 0)
        names++;
    return *names != NULL;
}

/* NULL unless `name` is a folder of inputs, and the listing has one of answers too. */
static const char *find_answer_folder(const Listing *listing, const char *name) {
    for (size_t i = 0; is_among(name, input_folders) && i < listing->names.count; i++) {
        const char *path = path_join(listing->arena, listing->path, listing->names.items[i]);
        if (is_among(listing->names.items[i], answer_folders) && folder_exists(path))
            return path;
    }
    return NULL;
}

static bool search_folder(CaseSearch *search, CaseFolder *folder);

static bool search_subfolder(CaseSearch *search, const CaseFolder *parent, const char *name) {
    Arena *arena = search->arena;
    CaseFolder folder = {.parent = parent, .path = path_join(arena, parent->path, name)};
    if (!folder_exists(folder.path) || strcmp(name, "__MACOSX") == 0 || text_ends_with(text_of(name), ".files"))
        return true;
    folder.resolved = path_resolve(arena, folder.path);
    folder.prefix = path_join(arena, parent->prefix, name);
    folder.answers =
        parent->answers ? path_join(arena, parent->answers, name) : find_answer_folder(&parent->listing, name);
    folder.secret = parent->secret || strcasecmp(name, "secret") == 0;
    return !folder.resolved || is_passed_over(search, &folder) || search_folder(search, &folder);
}

static bool search_folder(CaseSearch *search, CaseFolder *folder) {
    const size_t earlier_cases = search->suite->cases.count, earlier_loose = search->loose.count;
    if (!listing_read(&folder->listing, search->arena, folder->path, false, search->error))
        return false;
    folder->has_in_files = first_used(&folder->listing, (const char *const[]){".in", NULL});
    if (!add_cases(search, folder) || !add_cases_of_calls(search, folder))
        return false;
    add_loose_files(search, folder);
    for (size_t i = 0; i < folder->listing.names.count; i++)
        if (!search_subfolder(search, folder, folder->listing.names.items[i]))
            return false;
    if (search->suite->cases.count == earlier_cases && may_hold_a_program(folder))
        search->loose.count = earlier_loose;
    return true;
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
    suite_sort(suite);
    const Strings left_over = files_left_over(&search);
    case_halves_find(suite, &left_over, layout->is_package, arena);
    return ok && check_one_kind(suite, arena, error);
}
