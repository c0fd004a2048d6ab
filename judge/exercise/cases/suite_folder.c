/* The cases of any other exercise: inputs with their answers beside them, as Kattis and online-judge-tools have. */
#include "judge/exercise/cases/case_halves.h"
#include "judge/exercise/cases/listing.h"
#include "judge/exercise/kinds/hiding.h"
#include "judge/language/table.h"
#include "judge/result/result.h"
#include "judge/support/formats/yaml.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <stdlib.h>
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

typedef struct Place {
    const struct Place *parent;
    const char *path, *resolved;
    const char *prefix; /* of the names of the cases here */
    bool secret;
    const char *answers; /* optional: out/a for in/a */
    const FolderLayout *layout;
    struct Search *search;
} Place;

/* Paths, of which the halves are those that are left over. */
typedef struct Search {
    Strings loose, taken;
} Search;

static bool holds_cases_by_name(const Place *place) {
    return place->secret || path_within(place->prefix, "sample");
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

static bool read_settings(Suite *suite, Case *item, Arena *arena, Error *error) {
    const Yaml *root = yaml_read(arena, item->settings.path, error);
    if (yaml_ok(root) && yaml_given(root) && !is_meant_as_settings(root)) {
        if (!suite->has_foreign_yaml)
            LIST_PUSH(
                arena, &suite->notes,
                arena_printf(arena, "%s has none of args, status and hint, and is passed over", root->file->label));
        suite->has_foreign_yaml = true;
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
    if (!listing_load(listing, stem, ".yaml", &file, &unused) || !file.text.data ||
        file.text.length > MAX_YAML_BYTES)
        return false;
    const Yaml *root = yaml_parse(listing->arena, file.text, "", &unused);
    return yaml_member(root, "args") || text_starts_with(text_without_bom(file.text), "args:") ||
           strstr(file.text.data, "\nargs:");
}

/* The ending of the file that makes `stem` a case, or NULL. */
static const char *case_ending(const Place *place, const Listing *listing, const char *stem, bool has_in_files) {
    if (listing_has(listing, stem, ".in"))
        return ".in";
    if (place->layout->is_package || listing_is_pending(listing, stem))
        return NULL;
    if (has_arguments(listing, stem))
        return ".yaml";
    /* Among .in files, JSON without an answer is some tool's settings. */
    if (listing_has(listing, stem, ".json") && (!has_in_files || first_present(listing, stem, answer_endings)))
        return ".json";
    return listing_has(listing, stem, ".files") ? ".files" : NULL;
}

static bool check_input(Suite *suite, const Place *place, Case *item, Arena *arena, Error *error) {
    const CaseFile *input = &item->input;
    const bool is_utf16 = text_starts_with(input->text, "\xff\xfe") || text_starts_with(input->text, "\xfe\xff");
    if (place->layout->mends_inputs)
        return !is_utf16 || fail(error, STATUS_INVALID, "%s %s", file_label(arena, input->path),
                                 case_file_encoding_problem(input, arena));
    const char *blemish = case_file_blemish(input);
    item->has_blemished_input = blemish != NULL;
    if (suite->has_windows_inputs || path_has_ending(input->path, (const char *const[]){".json", NULL}))
        return true;
    suite->has_windows_inputs = blemish != NULL;
    if (blemish)
        LIST_PUSH(
            arena, &suite->notes,
            arena_printf(
                arena,
                "%s is saved with %s, which `check` and exact comparison feed as it is; save the inputs as plain "
                "UTF-8 with LF%s",
                file_label(arena, input->path), blemish,
                is_utf16 || place->layout->is_package ? "" : ", or add an exercise.yaml"));
    return true;
}

static bool load(const Listing *listing, const char *stem, const char *ending, bool mends, CaseFile *file,
                 Error *error) {
    return !listing_locate(listing, stem, ending, file) || case_file_load(file, mends, listing->arena, error);
}

/* Where a case's answer is, or belongs. */
typedef struct {
    const Listing *listing;
    const char *ending;
} AnswerPlace;

static bool add_case(Suite *suite, const Place *place, const Listing *listing, const char *stem,
                     const char *made_by, AnswerPlace answer, Error *error) {
    Arena *arena = listing->arena;
    const char *input = first_present(listing, stem, input_endings);
    Case item = {.name = path_join(arena, place->prefix, stem), .secret = place->secret};
    if (!load(listing, stem, input ? input : ".in", place->layout->mends_inputs, &item.input, error) ||
        !load(answer.listing, stem, answer.ending, suite->mends_goldens, &item.answer, error) ||
        !listing_load(listing, stem, ".stderr", &item.errors, error))
        return false;
    if (suite->mends_goldens)
        case_file_mend(&item.errors, arena);
    if (answer.listing != listing)
        LIST_PUSH(arena, &place->search->taken, item.answer.path);
    const bool has_settings = strcmp(made_by, ".in") == 0 || strcmp(made_by, ".yaml") == 0;
    if (has_settings && !listing_load(listing, stem, ".yaml", &item.settings, error))
        return false;
    if (!input)
        item.input = (CaseFile){
            .path = path_join(arena, listing->path, arena_printf(arena, "%s%s", stem, has_settings ? "" : made_by)),
            .text = text_of("")};
    const char *files = arena_printf(arena, "%s.files", path_join(arena, listing->path, stem));
    item.rules.files = listing_has(listing, stem, ".files") && folder_exists(files) ? files : NULL;
    if (listing_has(listing, stem, ".err") && !item.errors.text.data && !suite->has_err_files) {
        suite->has_err_files = true;
        LIST_PUSH(arena, &suite->notes,
                  arena_printf(arena, "%s.err is not read; the golden for standard error is NAME.stderr",
                               file_label(arena, path_join(arena, listing->path, stem))));
    }
    if (!check_input(suite, place, &item, arena, error) ||
        (item.settings.text.data && !place->layout->is_package && !read_settings(suite, &item, arena, error)))
        return false;
    LIST_PUSH(arena, &suite->cases, item);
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

static bool add_cases(Suite *suite, const Place *place, const Listing *listing, Error *error) {
    Listing apart = {0};
    if (place->answers && !listing_read(&apart, listing->arena, place->answers, false, error))
        return false;
    const bool has_in_files = first_used(listing, (const char *const[]){".in", NULL});
    const bool has_json_files = first_used(listing, (const char *const[]){".json", NULL});
    AnswerPlace usual = {listing, first_used(listing, sure_answer_endings)};
    if (!usual.ending && first_used(&apart, answer_endings))
        usual = (AnswerPlace){&apart, first_used(&apart, answer_endings)};
    if (!usual.ending)
        usual.ending = has_json_files && !has_in_files ? ".txt" : ".ans";
    for (size_t i = 0; i < listing->names.count; i++) {
        const SplitName name = listing_split(listing, i, case_endings);
        const char *made_by = name.stem ? case_ending(place, listing, name.stem, has_in_files) : NULL;
        if (!made_by || strcmp(name.ending, made_by) != 0)
            continue;
        AnswerPlace answer = {listing, first_present(listing, name.stem, answer_endings)};
        if (!answer.ending)
            answer = (AnswerPlace){&apart, first_present(&apart, name.stem, answer_endings)};
        if (!answer.ending)
            answer = usual;
        if (!check_one_spelling(listing, name.stem, made_by, error) ||
            !check_one_spelling(answer.listing, name.stem, answer.ending, error) ||
            !add_case(suite, place, listing, name.stem, made_by, answer, error))
            return false;
    }
    return true;
}

/* A slip in such a file would otherwise drop its case without a word. */
static void note_unread_settings(Suite *suite, const Place *place, const Listing *listing) {
    Arena *arena = listing->arena;
    for (size_t i = 0; !place->layout->is_package && i < listing->names.count; i++) {
        const char *stem = listing_split(listing, i, (const char *const[]){".yaml", NULL}).stem;
        const char *path = path_join(arena, listing->path, listing->names.items[i]);
        if (stem && !case_ending(place, listing, stem, false) &&
            is_meant_as_settings(yaml_read(arena, path, &(Error){0})) && strcmp(stem, "exercise") != 0)
            LIST_PUSH(arena, &suite->notes,
                      arena_printf(arena, "%s is not read: a case needs a NAME.in, or `args`, which may be []",
                                   file_label(arena, path)));
    }
}

/* A file belongs to the case that has its name, less the ending and any .txt after that. */
static bool belongs_to_a_case(const Place *place, const Listing *listing, const char *name, bool has_in_files) {
    Arena *arena = listing->arena;
    const char *stem = arena_copy(arena, name, path_stem(name).length);
    if (case_ending(place, listing, stem, has_in_files) || listing_is_pending(listing, stem))
        return true;
    return strcasecmp(name + strlen(stem), ".txt") == 0 && strchr(stem, '.') &&
           case_ending(place, listing, arena_copy(arena, stem, path_stem(stem).length), has_in_files);
}

static void add_loose_files(const Place *place, const Listing *listing) {
    const bool has_in_files = first_used(listing, (const char *const[]){".in", NULL});
    for (size_t i = 0; i < listing->names.count; i++)
        if (!belongs_to_a_case(place, listing, listing->names.items[i], has_in_files))
            LIST_PUSH(listing->arena, &place->search->loose,
                      path_join(listing->arena, listing->path, listing->names.items[i]));
}

/* A class may be kept in the exercise's folder, and a student's output1.txt must not stop its grading. */
static bool may_hold_a_program(const Place *place, const Listing *listing) {
    for (size_t i = 0; place->parent && !holds_cases_by_name(place) && i < listing->names.count; i++)
        if (language_of(NULL, listing->names.items[i]))
            return true;
    return false;
}

static int compare_paths(const void *one, const void *other) {
    return text_natural_order(*(const char *const *)one, *(const char *const *)other);
}

static Strings files_left_over(Search *found, Arena *arena) {
    if (!found->taken.count)
        return found->loose;
    strings_sort(&found->taken);
    Strings left = {0};
    for (size_t i = 0; i < found->loose.count; i++)
        if (!bsearch(&found->loose.items[i], found->taken.items, found->taken.count, sizeof *found->taken.items,
                     compare_paths))
            LIST_PUSH(arena, &left, found->loose.items[i]);
    return left;
}

static bool leads_back(const Place *place) {
    for (const Place *above = place->parent; above; above = above->parent)
        if (path_within(above->resolved, place->resolved))
            return true;
    return false;
}

/* To include a folder of cases in submissions does not take its cases out of the grade. */
static bool is_left_out(const Place *place, Arena *arena) {
    const Strings *left_out = &place->layout->left_out;
    if (holds_cases_by_name(place))
        return false;
    for (size_t i = 0; i < left_out->count; i++) {
        const char *resolved = path_resolve(arena, left_out->items[i]);
        if (resolved && strcmp(resolved, place->resolved) == 0)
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

static bool search(Suite *suite, Arena *arena, const Place *place, Error *error);

static bool search_subfolder(Suite *suite, Arena *arena, const Place *parent, const Listing *beside,
                             const char *name, Error *error) {
    Place place = {.parent = parent, .path = path_join(arena, parent->path, name), .layout = parent->layout};
    if (!folder_exists(place.path) || strcmp(name, "__MACOSX") == 0 || text_ends_with(text_of(name), ".files"))
        return true;
    place.resolved = path_resolve(arena, place.path);
    place.prefix = path_join(arena, parent->prefix, name);
    place.search = parent->search;
    place.answers = parent->answers ? path_join(arena, parent->answers, name) : find_answer_folder(beside, name);
    place.secret = parent->secret || strcasecmp(name, "secret") == 0;
    return !place.resolved || leads_back(&place) || is_left_out(&place, arena) ||
           search(suite, arena, &place, error);
}

static bool search(Suite *suite, Arena *arena, const Place *place, Error *error) {
    const size_t earlier_cases = suite->cases.count, earlier_loose = place->search->loose.count;
    Listing listing;
    if (!listing_read(&listing, arena, place->path, false, error) || !add_cases(suite, place, &listing, error))
        return false;
    add_loose_files(place, &listing);
    note_unread_settings(suite, place, &listing);
    for (size_t i = 0; i < listing.names.count; i++)
        if (!search_subfolder(suite, arena, place, &listing, listing.names.items[i], error))
            return false;
    if (suite->cases.count == earlier_cases && may_hold_a_program(place, &listing))
        place->search->loose.count = earlier_loose;
    return true;
}

bool suite_load_folder(Suite *suite, Arena *arena, const char *folder, const FolderLayout *layout, Error *error) {
    Search found = {0};
    Place top = {
        .path = folder, .resolved = path_resolve(arena, folder), .prefix = "", .layout = layout, .search = &found};
    if (!top.resolved || !folder_exists(folder))
        return fail(error, STATUS_INVALID, "there is no folder %s", file_label(arena, folder));
    *suite = (Suite){
        .name = path_last_part(arena, top.resolved), .folder = folder, .mends_goldens = layout->mends_goldens};
    top.secret = strcasecmp(suite->name, "secret") == 0;
    bool ok;
    /* The other folders of a Kattis package hold inputs that are no cases: invalid ones, and attachments. */
    if (folder_exists(path_join(arena, folder, "data/sample")) ||
        folder_exists(path_join(arena, folder, "data/secret"))) {
        top.path = path_join(arena, folder, "data");
        ok = search_subfolder(suite, arena, &top, &(Listing){0}, "sample", error) &&
             search_subfolder(suite, arena, &top, &(Listing){0}, "secret", error);
    } else {
        ok = search(suite, arena, &top, error);
    }
    suite_sort(suite);
    const Strings left_over = files_left_over(&found, arena);
    case_halves_find(suite, &left_over, layout->is_package, arena);
    hiding_apply(suite, arena);
    return ok;
}
