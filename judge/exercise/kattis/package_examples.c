/* Reads the example submissions, and holds their results to what is expected. A submission's folder states its
 * verdicts, and submissions.yaml may add to that: in wrong_answer/, every case must get AC or WA, and one WA. */
#include "judge/exercise/kattis/package_examples.h"

#include "judge/exercise/kattis/package_names.h"
#include "judge/language/table.h"
#include "judge/result/scoring.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <ctype.h>

enum {
    AC = 1U << VERDICT_AC,
    WA = 1U << VERDICT_WA,
    TLE = 1U << VERDICT_TLE,
    RTE = 1U << VERDICT_RTE,
    ANY = AC | WA | TLE | RTE
};

typedef struct {
    const char *folder;
    VerdictSet permitted, permitted_in_legacy, required;
} FolderRule;

static const FolderRule folder_rules[] = {
    {"accepted", AC, AC, ANY},
    {"partially_accepted", ANY, ANY, ANY},
    {"wrong_answer", AC | WA, AC | WA, WA},
    {"time_limit_exceeded", AC | TLE, AC | WA | TLE, TLE},
    {"run_time_error", AC | RTE, ANY, RTE},
    {"rejected", ANY, ANY, WA | TLE | RTE},
    {"brute_force", AC | TLE | RTE, AC | TLE | RTE, TLE | RTE},
};

#define EXPECTATION_KEYS "permitted", "required", "score", "message", "use_for_time_limit"

static const char *const expectation_keys[] = {EXPECTATION_KEYS, NULL};
static const char *const submission_keys[] = {EXPECTATION_KEYS, "language",       "entrypoint",
                                              "authors",        "model_solution", NULL};

bool package_glob_matches(const char *glob, const char *name) {
    static const char special[] = "*{}, ", *const as_pattern[] = {"[^/]*", "(?:", ")", "|", ""};
    Buffer source = {0};
    int depth = 0;
    for (const char *c = glob; *c; c++) {
        depth += (*c == '{') - (*c == '}');
        const char *found = strchr(special, *c);
        if (found && (depth > 0 || !strchr(", ", *c)))
            buffer_put(&source, as_pattern[found - special]);
        else
            buffer_printf(&source, "%s%c", ispunct((uint8_t)*c) ? "\\" : "", *c);
    }
    buffer_put(&source, "(?:/.*)?");
    Pattern pattern = {.source = source.data};
    Match match;
    const bool matches = pattern_compile(&pattern, PATTERN_WHOLE, &(Error){0}) &&
                         pattern_search(&pattern, text_of(name), 0, &match) == SEARCH_FOUND;
    pattern_release(&pattern);
    buffer_release(&source);
    return matches;
}

static VerdictSet read_verdicts(const Yaml *value, VerdictSet fallback) {
    static const char *const names[] = {"AC", "WA", "TLE", "RTE"};
    static const VerdictSet sets[] = {AC, WA, TLE, RTE};
    if (!yaml_given(value))
        return fallback;
    if (value->kind != YAML_LIST)
        return yaml_expected(value, "a list, such as [AC, WA]");
    VerdictSet set = 0;
    for (size_t i = 0; i < value->items.count; i++)
        set |= sets[yaml_choice(value->items.items[i], names, COUNT_OF(names), 0)];
    return set;
}

static Expectation read_expectation(const Yaml *entry, Expectation expectation) {
    expectation.permitted = read_verdicts(yaml_member(entry, "permitted"), expectation.permitted);
    expectation.required = read_verdicts(yaml_member(entry, "required"), expectation.required);
    expectation.message = yaml_text(yaml_member(entry, "message"), NULL);
    const Yaml *score = yaml_member(entry, "score");
    if (yaml_given(score)) {
        const bool is_range = score->kind == YAML_LIST && score->items.count == 2;
        expectation.has_score = true;
        expectation.lowest_score = yaml_real(is_range ? score->items.items[0] : score, 0, MAX_CREDIT, 0);
        expectation.highest_score = yaml_real(is_range ? score->items.items[1] : score, 0, MAX_CREDIT, 0);
    }
    const Yaml *use = yaml_member(entry, "use_for_time_limit");
    const bool lower = strcmp(yaml_text(use, ""), "lower") == 0, upper = strcmp(yaml_text(use, ""), "upper") == 0;
    expectation.permitted &= lower ? ~(VerdictSet)TLE : ANY;
    expectation.required = upper ? TLE : expectation.required;
    expectation.bounds_time = !(expectation.permitted & TLE) && (lower || upper || yaml_bool(use, true));
    return expectation;
}

/* A key that is no setting is a glob of cases, with expectations of its own. */
static void apply_entry(ExampleSubmission *example, const Yaml *entry, const char *folder, Arena *arena) {
    const Expectation anything = {.permitted = ANY, .required = ANY};
    if (!yaml_map(entry, NULL))
        return;
    if (strcmp(entry->key, folder) == 0 && example->expectations.count)
        example->expectations.items[0] = read_expectation(entry, example->expectations.items[0]);
    else
        LIST_PUSH(arena, &example->expectations, read_expectation(entry, anything));
    example->entry = yaml_text(yaml_member(entry, "entrypoint"), example->entry);
    example->language = yaml_text(yaml_member(entry, "language"), example->language);
    example->is_model = yaml_bool(yaml_member(entry, "model_solution"), example->is_model);
    for (size_t i = 0; i < entry->items.count; i++) {
        const Yaml *member = entry->items.items[i];
        const bool is_glob = text_starts_with(text_of(member->key), "sample") ||
                             text_starts_with(text_of(member->key), "secret") || strpbrk(member->key, "*{");
        if (!is_glob) {
            yaml_map(&(Yaml){entry->file, YAML_MAP, .items = {.items = &member, .count = 1}}, submission_keys);
        } else if (yaml_map(member, expectation_keys)) {
            const Expectation of_cases = {.cases = member->key, .permitted = ANY, .required = ANY};
            LIST_PUSH(arena, &example->expectations, read_expectation(member, of_cases));
        }
    }
}

/* In Java the entry point is a class: "app.Solver" is in Solver.java. */
static const char *file_of_entry(const char *entry, Arena *arena) {
    const char *last = strrchr(entry, '.') ? strrchr(entry, '.') + 1 : entry;
    return isupper((uint8_t)*last) && !language_of(NULL, entry) ? arena_printf(arena, "%s.java", last) : entry;
}

static ExampleSubmission read_example(const Package *package, const Yaml *settings, const char *folder,
                                      const char *file, Arena *arena) {
    const char *name = path_join(arena, folder, file);
    ExampleSubmission example = {.name = result_name(arena, text_of(name)),
                                 .path = path_join(arena, path_join(arena, package->folder, "submissions"), name)};
    for (const FolderRule *rule = folder_rules; rule < folder_rules + COUNT_OF(folder_rules); rule++) {
        const VerdictSet permitted = package->is_legacy ? rule->permitted_in_legacy : rule->permitted;
        if (strcmp(rule->folder, folder) == 0)
            LIST_PUSH(arena, &example.expectations,
                      (Expectation){.permitted = permitted,
                                    .required = rule->required,
                                    .bounds_time = package->is_legacy ? permitted == AC : !(permitted & TLE)});
    }
    example.is_partial = strcmp(folder, "partially_accepted") == 0;
    for (size_t i = 0; i < settings->items.count; i++)
        if (package_glob_matches(settings->items.items[i]->key, name))
            apply_entry(&example, settings->items.items[i], folder, arena);
    if (text_ends_with(text_of(file), "disabled"))
        example.unused = "it is marked as disabled";
    else if (!example.expectations.count)
        example.unused = "the format states no verdict for its folder";
    else if (example.language && !language_of_code(example.language) && language_of(NULL, file))
        example.unused = arena_printf(arena, "the judge has no commands for its language, %s",
                                      text_quoted(arena, text_of(example.language)));
    example.entry = example.entry ? file_of_entry(example.entry, arena) : NULL;
    example.is_runnable =
        !example.unused && (example.language ? language_of_code(example.language) != NULL
                                             : folder_exists(example.path) || language_of(NULL, file));
    return example;
}

bool package_read_examples(Package *package, Arena *arena, Error *error) {
    const char *top = path_join(arena, package->folder, "submissions");
    const Yaml *settings = yaml_read(arena, path_join(arena, top, "submissions.yaml"), error);
    Strings folders, files;
    folder_list(arena, top, &folders, &(Error){0});
    for (size_t i = 0; yaml_map(settings, NULL) && i < folders.count; i++) {
        folder_list(arena, path_join(arena, top, folders.items[i]), &files, &(Error){0});
        for (size_t j = 0; j < files.count; j++)
            if (!package_ignores(path_join(arena, folders.items[i], files.items[j])) &&
                strcmp(files.items[j], "__pycache__") != 0)
                LIST_PUSH(arena, &package->examples,
                          read_example(package, settings, folders.items[i], files.items[j], arena));
    }
    for (size_t i = 0; yaml_ok(settings) && i < settings->items.count; i++) {
        const Yaml *entry = settings->items.items[i];
        size_t example = 0;
        while (example < package->examples.count &&
               !package_glob_matches(entry->key, package->examples.items[example].name))
            example++;
        if (example == package->examples.count)
            LIST_PUSH(arena, &package->skipped,
                      arena_printf(arena, "%s: it matches no submission", yaml_place(entry)));
    }
    return yaml_ok(settings);
}

/* The package's own choice, and else a language that is fast and likely to be installed. */
static int fitness(const ExampleSubmission *example) {
    if (!example->is_runnable || !text_starts_with(text_of(example->name), "accepted/"))
        return 0;
    if (example->is_model)
        return 4;
    if (path_has_ending(example->name, (const char *const[]){".c", ".cc", ".cpp", ".cxx", NULL}))
        return 3;
    return text_ends_with(text_of(example->name), ".py") ? 2 : 1;
}

const ExampleSubmission *package_model_solution(const Package *package) {
    const ExampleSubmission *best = NULL;
    for (size_t i = 0; i < package->examples.count; i++)
        if (fitness(&package->examples.items[i]) > (best ? fitness(best) : 0))
            best = &package->examples.items[i];
    return best;
}

BuildRequest package_build_request(const Exercise *exercise, const ExampleSubmission *example) {
    BuildRequest request = exercise->building;
    request.path = example->path;
    request.entry = example->entry;
    request.language = example->language;
    request.trusted = true;
    return request;
}

/* Kattis counts MLE as a run-time error. The format has no word for too much output, which fits any failure. */
static VerdictSet as_the_format_says(Verdict verdict) {
    static const VerdictSet sets[VERDICT_COUNT] = {
        [VERDICT_AC] = AC,   [VERDICT_PE] = WA,   [VERDICT_WA] = WA,
        [VERDICT_TLE] = TLE, [VERDICT_MLE] = RTE, [VERDICT_OLE] = WA | TLE | RTE,
        [VERDICT_RTE] = RTE};
    return sets[verdict];
}

static const char *listed(Arena *arena, VerdictSet set) {
    Buffer names = {0};
    for (Verdict verdict = 0; verdict < VERDICT_COUNT; verdict++)
        if (set >> verdict & 1)
            buffer_printf(&names, "%s%s", names.length ? " or " : "", verdict_names[verdict]);
    return buffer_finish(&names, arena);
}

static const char *unmet_score(const Expectation *expectation, const Result *result, Arena *arena) {
    for (size_t i = 0; expectation->has_score && i < result->groups.count; i++) {
        const Group *group = &result->groups.items[i];
        /* Stated scores are rounded. */
        const double slack = 0.005;
        const bool is_meant =
            expectation->cases
                ? package_glob_matches(expectation->cases, group->name) &&
                      !package_glob_matches(expectation->cases, result->groups.items[group->parent].name)
                : i == 0;
        if (is_meant &&
            (group->score < expectation->lowest_score - slack || group->score > expectation->highest_score + slack))
            return arena_printf(arena, "scored %g%s%s, and must score from %g to %g", group->score, i ? " in " : "",
                                group->name, expectation->lowest_score, expectation->highest_score);
    }
    return NULL;
}

static const char *unmet_on_cases(const Expectation *expectation, const Result *result, Arena *arena) {
    VerdictSet seen = 0;
    bool has_message = !expectation->message;
    EACH_LISTED (CaseResult, item, result->cases) {
        if (expectation->cases && !package_glob_matches(expectation->cases, item->name))
            continue;
        if (!(as_the_format_says(item->verdict) & expectation->permitted))
            return arena_printf(arena, "got %s on %s, where it may get only %s%s%s%s%s",
                                verdict_names[item->verdict], item->name, listed(arena, expectation->permitted),
                                item->message ? "\n" : "", item->message ? item->message : "",
                                item->judge_message ? "\n" : "", item->judge_message ? item->judge_message : "");
        seen |= as_the_format_says(item->verdict);
        has_message |=
            expectation->message && item->judge_message && strstr(item->judge_message, expectation->message);
    }
    if (seen && !(seen & expectation->required))
        return arena_printf(arena, "got only %s, and must get %s on some case%s%s", listed(arena, seen),
                            listed(arena, expectation->required), expectation->cases ? " of " : "",
                            expectation->cases ? file_label(arena, expectation->cases) : "");
    if (!has_message)
        return arena_printf(arena, "no judge's message holds %s",
                            text_quoted(arena, text_of(expectation->message)));
    return unmet_score(expectation, result, arena);
}

/* With a legacy score, the verdict that a folder states is the one that the groups arrive at. */
static const char *unmet_overall(const Expectation *expectation, const Result *result, Arena *arena) {
    const Verdict overall = result->groups.items[0].verdict;
    const VerdictSet wanted = expectation->required == ANY ? AC : expectation->required;
    return as_the_format_says(overall) & wanted
               ? NULL
               : arena_printf(arena, "got %s with %g of %g points, and must get %s", verdict_names[overall],
                              result->score, result->points, listed(arena, wanted));
}

const char *package_unmet(const Package *package, const ExampleSubmission *example, const Result *result,
                          Arena *arena) {
    const bool by_groups = package->is_legacy && result->groups.count;
    EACH_LISTED (Expectation, expectation, example->expectations) {
        const bool needs_every_case = expectation->permitted == AC && !package->has_own_scores;
        const char *unmet =
            (by_groups && !needs_every_case ? unmet_overall : unmet_on_cases)(expectation, result, arena);
        if (unmet)
            return unmet;
    }
    const bool is_partial =
        result->groups.count && result->score < result->points && (by_groups || result->score > 0);
    return example->is_partial && !is_partial
               ? arena_printf(arena, "scored %g of %g, and must score only a part", result->score, result->points)
               : NULL;
}
