/* What any suite can be asked, and the loader of a variant's: fixtures/VARIANT/NAME.json with
 * expected/VARIANT/NAME.txt, .err and .trace. */
#include "judge/exercise/cases/suite.h"

#include "judge/exercise/cases/listing.h"
#include "judge/support/names.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <fnmatch.h>
#include <stdlib.h>

static const char *const fixture_endings[] = {".json", NULL};
static const char *const golden_endings[] = {".txt", ".err", ".trace", NULL};

/* Those of one file keep their order. */
static int compare_cases(const void *one, const void *other) {
    const Case *a = one, *b = other;
    const int order =
        text_natural_order(a->calls.file ? a->calls.file : a->name, b->calls.file ? b->calls.file : b->name);
    return order ? order : (a->calls.line > b->calls.line) - (a->calls.line < b->calls.line);
}

void suite_sort(Suite *suite) {
    if (suite->cases.count)
        qsort(suite->cases.items, suite->cases.count, sizeof(Case), compare_cases);
}

static bool list_part(Listing *listing, Arena *arena, const Suite *suite, const char *part, Error *error) {
    const char *dir = suite->folder && strcmp(suite->folder, ".") != 0 ? suite->folder : "";
    const char *path = path_join(arena, dir, path_join(arena, part, suite->name));
    return listing_read(listing, arena, path, !suite->folder, error);
}

static bool add_case(Suite *suite, const Listing *fixtures, const Listing *goldens, const char *name,
                     Error *error) {
    Case item = {.name = name};
    const bool mends = suite->mends_goldens;
    if (!listing_load(fixtures, name, ".json", false, &item.input, error) ||
        !listing_load(goldens, name, ".txt", mends, &item.answer, error) ||
        !listing_load(goldens, name, ".err", mends, &item.rejection, error) ||
        !listing_load(goldens, name, ".trace", mends, &item.trace, error))
        return false;
    if (text_ends_with(item.input.text, CTRL_Z))
        case_file_mend(&item.input, fixtures->arena);
    LIST_PUSH(fixtures->arena, &suite->cases, item);
    return true;
}

bool suite_load_variant(Suite *suite, Arena *arena, const Variant *variant, const char *dir, bool mends_goldens,
                        Error *error) {
    *suite =
        (Suite){.name = variant->name, .variant = variant, .folder = dir, .mends_goldens = dir && mends_goldens};
    if (dir && !folder_exists(dir))
        return fail(error, STATUS_INVALID, "there is no folder %s", file_label(arena, dir));
    Listing fixtures, goldens;
    if (!list_part(&fixtures, arena, suite, "fixtures", error) ||
        !list_part(&goldens, arena, suite, "expected", error))
        return false;
    for (size_t i = 0; i < fixtures.names.count; i++) {
        const char *name = listing_split(&fixtures, i, fixture_endings).stem;
        if (name && !add_case(suite, &fixtures, &goldens, name, error))
            return false;
    }
    for (size_t i = 0; i < goldens.names.count; i++) {
        const char *name = listing_split(&goldens, i, golden_endings).stem;
        if (name && !listing_has(&fixtures, name, ".json") && !listing_is_pending(&fixtures, name))
            LIST_PUSH(arena, &suite->orphans, path_join(arena, goldens.path, goldens.names.items[i]));
    }
    suite_sort(suite);
    return true;
}

bool suite_grades(const Suite *suite, const Case *item) {
    return !suite->variant || !(item->rejection.text.data || text_starts_with(text_of(item->name), "extra-"));
}

Strings suite_case_names(const Suite *suite, Arena *arena) {
    Strings names = {0};
    for (size_t i = 0; i < suite->cases.count; i++)
        LIST_PUSH(arena, &names, suite->cases.items[i].name);
    return names;
}

bool case_is_plain(const Case *item) {
    const CaseRules *rules = &item->rules;
    return !rules->arguments.count && !rules->variables.count && !rules->files && !rules->status &&
           !item->written.folder && !item->test.batch;
}

const char *case_name_folder(const char *name, Arena *arena) {
    return strchr(name, '/') ? path_parent(arena, name) : "";
}

bool case_name_matches(const Strings *globs, const char *name) {
    for (size_t i = 0; i < globs->count; i++)
        if (fnmatch(globs->items[i], name, 0) == 0)
            return true;
    return false;
}

bool case_glob_matches_any(const char *glob, const Strings *names) {
    for (size_t i = 0; i < names->count; i++)
        if (fnmatch(glob, names->items[i], 0) == 0)
            return true;
    return false;
}

bool case_glob_check(const char *glob, const Strings *names, const char *label, Arena *arena, Error *error) {
    return case_glob_matches_any(glob, names) ||
           fail(error, STATUS_INVALID, "%s %s matches no case; %s", label, text_quoted(arena, text_of(glob)),
                choices_hint(arena, text_of(glob), names->items, names->count));
}

/* Wherever the start of the glob matches "coke/", the rest is one of them, and a star at the cut may go on
 * matching. So "c*1" gives "*1", and "*e/a" gives "*e/a" and "a". */
void case_glob_within(const char *glob, const char *folder, Strings *globs, Arena *arena) {
    const char *prefix = arena_printf(arena, "%s/", folder);
    for (size_t cut = 1; cut <= strlen(glob); cut++) {
        const bool is_star = glob[cut - 1] == '*' && (cut < 2 || glob[cut - 2] != '\\');
        const char *rest = glob + cut - is_star;
        if (*rest && fnmatch(arena_copy(arena, glob, cut), prefix, 0) == 0 && !strings_contain(globs, rest))
            LIST_PUSH(arena, globs, rest);
    }
}

bool case_is_hidden(const Case *item, const Strings *hide_globs) {
    return item->secret || case_name_matches(hide_globs, item->name);
}

bool suite_has_weights(const Suite *suite) {
    return suite->cases.count && suite->cases.items->test.has_weight;
}

bool suite_has_plain_case(const Suite *suite) {
    for (size_t i = 0; i < suite->cases.count; i++)
        if (case_is_plain(&suite->cases.items[i]))
            return true;
    return false;
}

bool suite_fail_empty(const Suite *suite, Arena *arena, Error *error) {
    if (!suite->variant)
        return fail(error, STATUS_INVALID,
                    "no cases in %s; expected NAME.in or NAME.json, with NAME.ans, NAME.out or NAME.txt; pairs "
                    "such as input1.txt and output1.txt; or NAME.calls",
                    file_label(arena, suite->folder));
    return fail(error, STATUS_INVALID,
                "no cases of %s to grade; invalid inputs never are, and extra-* only with --case 'extra-*'",
                suite->name);
}

bool suite_fail_halves(const Suite *suite, Arena *arena, Error *error) {
    const size_t more = suite->orphans.count - 1;
    return fail(
        error, STATUS_INVALID, "%s looks like half of a case%s; %s, or else remove it",
        file_label(arena, suite->orphans.items[0]),
        more ? arena_printf(arena, ", and so do%s %zu more", more == 1 ? "es" : "", more) : "",
        suite->variant
            ? "give it a fixture"
            : "a case is NAME.in with NAME.ans, or a pair such as input1.txt and output1.txt, so make it one");
}

bool suite_fail_faulty(const Suite *suite, Error *error) {
    return fail(
        error, STATUS_BROKEN,
        "%s\nMend the test or the solution, or list it in `skip-tests`; `judge check` shows each that fails.",
        suite->fault);
}
