/* The folders under data/: what each tells its cases, and the tree of groups that scores them. A folder's settings
 * are its own file's over its parent's, and in the later format a case's own file comes last.
 *
 * In a scoring problem each group scores its cases and the groups under it. In the later format:
 *
 *     secret/        no test_group.yaml                                 the sum of its groups, at most 100
 *     secret/easy/   max_score: 30                                      30 if every case passes, else 0
 *     secret/hard/   max_score: 70, score_aggregation: sum; two cases   35 for each case
 *
 * so a program that fails one hard case scores 65. In the legacy format every folder is a group. */
#include "judge/exercise/kattis/package_data.h"

#include "judge/program/project/constants.h"
#include "judge/result/scoring.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <math.h>
#include <stdlib.h>

/* Thirds of 100 may add up to a little more. */
#define ROUNDING_SLACK 1e-9

typedef struct DataFolder {
    const struct DataFolder *parent;
    const char *name; /* from data/, which itself is "" */
    const Yaml *settings;
    bool has_file;
    size_t group; /* its own, or the nearest above it */
} DataFolder;

typedef struct {
    Package *package;
    Exercise *exercise;
    Arena *arena;
    Error *error;
    LIST_OF(DataFolder *) folders;
    bool legacy; /* its groups are those of the legacy format */
    bool is_scored, failed;
} DataReader;

/* The constants go in first, since a bare {{name}} would be read as a map. */
static const Yaml *read_settings(DataReader *data, const char *path) {
    Arena *arena = data->arena;
    Error *error = data->failed ? &(Error){0} : data->error;
    Text text = text_of("");
    data->failed |= file_exists(path) && !file_read(arena, path, MAX_YAML_BYTES, &text, error);
    text = data->failed ? text_of("") : constants_fill(&data->package->constants, text, arena);
    const Yaml *settings = yaml_parse(arena, text, file_label(arena, path), error);
    /* Only the first error is kept, whichever file it is in. */
    settings->file->failed |= data->failed;
    settings->file->error = data->error;
    return settings;
}

static const Yaml *inherited(const DataFolder *folder, const char *key) {
    while (folder && !yaml_member(folder->settings, key))
        folder = folder->parent;
    return folder ? yaml_member(folder->settings, key) : NULL;
}

/* Errors of inherited values are recorded in the file that they came from. */
static bool all_ok(DataReader *data, const DataFolder *folder) {
    for (; folder; folder = folder->parent)
        data->failed |= !yaml_ok(folder->settings);
    return !data->failed;
}

Strings package_words(const Yaml *value) {
    const Strings texts = yaml_texts(value);
    Strings words = {0};
    for (size_t i = 0; i < texts.count; i++)
        for (Text rest = text_of(texts.items[i]), word; text_next_word(&rest, &word);)
            LIST_PUSH(value->file->arena, &words, text_copy(value->file->arena, word).data);
    return words;
}

/* A list is taken as it is, and one text is split at its spaces. */
static Strings arguments_of(const Yaml *value) {
    return yaml_is(value, YAML_LIST) ? yaml_texts(value) : package_words(value);
}

static double number_of(const DataReader *data, const Yaml *value, double fallback) {
    return yaml_real(value, data->legacy ? -MAX_CREDIT : 0, MAX_CREDIT, fallback);
}

/* The legacy format. */

static void read_grader_flags(const Yaml *value, Group *group) {
    enum { SUM, MIN_, MAX_, AVG, FIRST, WORST, NO_ERRORS, ALWAYS, IF_ANY, IGNORE_SAMPLE };
    static const char *const flags[] = {"sum",          "min",           "max",
                                        "avg",          "first_error",   "worst_error",
                                        "no_errors",    "always_accept", "accept_if_any_accepted",
                                        "ignore_sample"};
    static const GroupRule rules[] = {GROUP_SUM, GROUP_LOWEST, GROUP_HIGHEST, GROUP_MEAN};
    static const GroupVerdictRule verdicts[] = {VERDICT_OF_FIRST, VERDICT_OF_WORST, VERDICT_OF_WORST,
                                                VERDICT_ALWAYS_AC};
    const Strings words = arguments_of(value);
    for (size_t i = 0; i < words.count; i++) {
        const Yaml word = {value->file, YAML_TEXT, value->line, value->key, words.items[i], .items = {0}};
        const size_t flag = yaml_choice(&word, flags, COUNT_OF(flags), IGNORE_SAMPLE);
        if (flag <= AVG)
            group->rule = rules[flag];
        else if (flag <= ALWAYS)
            group->verdict_rule = verdicts[flag - FIRST];
        group->passes_if_any |= flag == IF_ANY;
    }
}

/* The top of its own `range`, or 0 if that is not given or is infinite. */
static double stated_worth(const DataFolder *folder) {
    const Strings ends = arguments_of(yaml_member(folder->settings, "range"));
    const double top = ends.count == 2 ? strtod(ends.items[1], NULL) : 0;
    return top > 0 && top <= MAX_CREDIT ? top : 0;
}

static Group legacy_group(const DataReader *data, const DataFolder *folder) {
    static const char *const reactions[] = {"break", "continue"};
    Group group = {.rule = GROUP_SUM,
                   .verdict_rule = VERDICT_OF_WORST,
                   .worth = stated_worth(folder),
                   .accepted_case =
                       data->package->has_own_scores ? 1 : number_of(data, inherited(folder, "accept_score"), 1),
                   .failed_case = number_of(data, inherited(folder, "reject_score"), 0),
                   .stops = yaml_choice(inherited(folder, "on_reject"), reactions, COUNT_OF(reactions), 0) == 0,
                   .scores_if_passed = !folder->parent};
    read_grader_flags(inherited(folder, "grader_flags"), &group);
    const char *top_flags =
        folder->parent ? yaml_text(yaml_member(folder->parent->settings, "grader_flags"), "") : "";
    group.unscored = strcmp(folder->name, "sample") == 0 && strstr(top_flags, "ignore_sample");
    return group;
}

/* The later format. */

static void read_needs(const DataReader *data, const Yaml *value, Group *group) {
    const Groups *groups = &data->exercise->groups;
    const Strings names = yaml_texts(value);
    for (size_t i = 0; i < names.count; i++) {
        size_t needed = 0;
        while (needed < groups->count && strcmp(groups->items[needed].name, names.items[i]) != 0)
            needed++;
        if (needed < groups->count)
            LIST_PUSH(data->arena, &group->needs, needed);
        else if (strcmp(names.items[i], "sample") != 0)
            yaml_fail(value, "%s is not a group that comes before this one",
                      text_quoted(data->arena, text_of(names.items[i])));
    }
}

/* A worth of 0 with a case worth 1 is an unbounded group, whose cases score what the validator says. */
static Group current_group(const DataReader *data, const DataFolder *folder) {
    enum { PASS_FAIL, SUM, MIN_ };
    static const char *const aggregations[] = {"pass-fail", "sum", "min"};
    if (!folder->parent || strcmp(folder->name, "sample") == 0)
        return (Group){.rule = GROUP_SUM, .unscored = folder->parent != NULL};
    const bool is_secret = !folder->parent->parent;
    const Yaml *most = yaml_member(folder->settings, "max_score");
    const bool unbounded = yaml_given(most) ? strcmp(yaml_text(most, ""), "unbounded") == 0 : !is_secret;
    const size_t aggregation = yaml_choice(yaml_member(folder->settings, "score_aggregation"), aggregations,
                                           COUNT_OF(aggregations), is_secret ? SUM : PASS_FAIL);
    Group group = {.worth = unbounded ? 0 : number_of(data, most, 100)};
    group.accepted_case = unbounded ? 1 : group.worth;
    group.rule = aggregation == PASS_FAIL ? GROUP_ALL_OR_NOTHING
                 : aggregation == MIN_    ? GROUP_LOWEST
                 : unbounded              ? GROUP_SUM
                                          : GROUP_SHARED;
    if (unbounded && aggregation == PASS_FAIL)
        yaml_fail(most ? most : folder->settings, "a pass-fail group needs a max_score");
    read_needs(data, yaml_member(folder->settings, "require_pass"), &group);
    return group;
}

static void check_folder_settings(const DataReader *data, const Yaml *settings) {
    if (data->legacy)
        YAML_KEYS(settings, "on_reject", "grading", "grader_flags", "input_validator_flags",
                  "output_validator_flags", "accept_score", "reject_score", "range");
    else
        YAML_KEYS(settings, "max_score", "score_aggregation", "static_validation_score", "require_pass", "args",
                  "input_validator_args", "static_validator_args", "output_validator_args", "input_visualizer_args",
                  "output_visualizer_args", "full_feedback", "hint", "description");
    if (strcmp(yaml_text(yaml_member(settings, "grading"), "default"), "default") != 0)
        yaml_fail(yaml_member(settings, "grading"), "custom graders are not supported");
    if (yaml_member(settings, "static_validation_score"))
        yaml_fail(yaml_member(settings, "static_validation_score"), "static validators are not supported");
}

static bool is_group(const DataReader *data, const DataFolder *folder) {
    const DataFolder *parent = folder->parent;
    if (data->legacy || !parent || !parent->parent)
        return true;
    /* Under a pass-fail secret/ its groups score nothing of their own. */
    return folder->has_file && strcmp(parent->name, "secret") == 0 &&
           data->exercise->groups.items[parent->group].rule != GROUP_ALL_OR_NOTHING;
}

static void add_group(DataReader *data, DataFolder *folder) {
    Groups *groups = &data->exercise->groups;
    if (groups->count == MAX_GROUPS_OF_CASES) {
        yaml_fail(folder->settings, "a package may have 1,000 groups at most");
        return;
    }
    Group group = (data->legacy ? legacy_group : current_group)(data, folder);
    group.name = result_name(data->arena, text_of(folder->name));
    group.parent = folder->group;
    folder->group = groups->count;
    LIST_PUSH(data->arena, groups, group);
}

/* Cases come in order, so the folder is nearly always the newest. */
static const DataFolder *folder_named(DataReader *data, const char *name) {
    for (size_t i = data->folders.count; i--;)
        if (strcmp(data->folders.items[i]->name, name) == 0)
            return data->folders.items[i];
    Arena *arena = data->arena;
    const DataFolder *parent = *name ? folder_named(data, case_name_folder(name, arena)) : NULL;
    const char *path = path_join(arena, path_join(arena, data->package->folder, "data"), name);
    const char *own_name = package_group_file(data->legacy), *file = path_join(arena, path, own_name);
    DataFolder *folder = ARENA_NEW(arena, DataFolder, 1);
    *folder = (DataFolder){parent, name, read_settings(data, file), file_exists(file), parent ? parent->group : 0};
    const char *other = path_join(arena, path_parent(arena, file), package_group_file(!data->legacy));
    if (!folder->has_file && file_exists(other))
        SUITE_NOTE(&data->exercise->suite, arena, "%s is not read; in this version of the format it is called %s",
                   file_label(arena, other), own_name);
    check_folder_settings(data, folder->settings);
    if (data->is_scored && all_ok(data, folder) && is_group(data, folder))
        add_group(data, folder);
    all_ok(data, folder);
    LIST_PUSH(arena, &data->folders, folder);
    return folder;
}

/* The cases. */

static const Comparison *default_validator(DataReader *data, const Strings *flags, const char *name) {
    Comparison *comparison = ARENA_NEW(data->arena, Comparison, 1);
    comparison->mode = COMPARE_TOKENS;
    for (size_t i = 0; i < flags->count && !data->failed; i++) {
        const char *flag = flags->items[i];
        const bool both = strcmp(flag, "float_tolerance") == 0;
        const bool absolute = both || strcmp(flag, "float_absolute_tolerance") == 0,
                   relative = both || strcmp(flag, "float_relative_tolerance") == 0;
        char *end = NULL;
        const double tolerance =
            (absolute || relative) && i + 1 < flags->count ? strtod(flags->items[++i], &end) : 0;
        if (end && !*end && tolerance >= 0 && isfinite(tolerance)) {
            comparison->tolerant = true;
            comparison->absolute = absolute ? tolerance : comparison->absolute;
            comparison->relative = relative ? tolerance : comparison->relative;
        } else if (strcmp(flag, "case_sensitive") == 0) {
            comparison->minds_case = true;
        } else if (strcmp(flag, "space_change_sensitive") == 0) {
            comparison->minds_spacing = true;
        } else {
            data->failed = !fail(
                data->error, STATUS_INVALID,
                "%s: the default output validator cannot take %s; it takes case_sensitive, space_change_sensitive, "
                "and float_tolerance, float_absolute_tolerance or float_relative_tolerance with a number",
                file_label(data->arena, name), text_quoted(data->arena, text_of(flag)));
        }
    }
    return comparison;
}

static void add_validator_arguments(const DataReader *data, const Yaml *value, const char *validator,
                                    CaseRules *rules) {
    const Strings words = arguments_of(value);
    validator = validator ? text_copy(data->arena, path_stem(validator)).data : NULL;
    for (size_t i = 0; i < words.count; i++)
        LIST_PUSH(data->arena, &rules->validator_arguments, (ValidatorArgument){validator, words.items[i]});
}

static CaseRules rules_of(DataReader *data, const DataFolder *place) {
    const bool legacy = data->legacy;
    CaseRules rules = {0};
    const Yaml *for_input = inherited(place, legacy ? "input_validator_flags" : "input_validator_args");
    const Yaml *for_output = inherited(place, legacy ? "output_validator_flags" : "output_validator_args");
    if (!yaml_is(for_input, YAML_MAP))
        add_validator_arguments(data, for_input, NULL, &rules);
    else if (legacy && yaml_member(for_input, "flags"))
        add_validator_arguments(data, yaml_member(for_input, "flags"),
                                yaml_text(yaml_member(for_input, "name"), NULL), &rules);
    else
        for (size_t i = 0; i < for_input->items.count; i++)
            add_validator_arguments(data, for_input->items.items[i], for_input->items.items[i]->key, &rules);
    LIST_APPEND(data->arena, &rules.checker_arguments, &data->package->validator_flags);
    const Strings flags =
        arguments_of(legacy && yaml_is(for_output, YAML_MAP) ? yaml_member(for_output, "flags") : for_output);
    LIST_APPEND(data->arena, &rules.checker_arguments, &flags);
    rules.arguments = arguments_of(inherited(place, "args"));
    const Exercise *exercise = data->exercise;
    if (all_ok(data, place) && rules.checker_arguments.count && !exercise->marking.is_chosen &&
        exercise_compares(exercise))
        rules.comparison =
            default_validator(data, &rules.checker_arguments, path_join(data->arena, "data", place->name));
    return rules;
}

static const char *read_hint(const DataReader *data, const Case *item, const DataFolder *place) {
    const char *stated = yaml_text(inherited(place, "hint"), NULL);
    Text hint = stated ? text_of(stated) : (Text){0};
    const char *file = arena_printf(data->arena, "%.*s.hint", TEXT_ARGS(path_stem(item->input.path)));
    if (!stated && data->legacy && file_exists(file))
        file_read(data->arena, file, MAX_YAML_BYTES, &hint, &(Error){0});
    return hint.data ? result_text(data->arena, text_trim(hint)) : NULL;
}

/* Stored feedback shows them, so it is out of date when they change. */
static void add_stand_ins(DataReader *data, const Case *item) {
    Exercise *exercise = data->exercise;
    const bool all_are_private = data->package->is_legacy && data->package->is_interactive;
    data->failed = !stand_ins_add(&exercise->stand_ins, item, all_are_private, data->arena, data->error);
    const StandIns *found = stand_ins_of(&exercise->stand_ins, item);
    if (!found)
        return;
    const CaseFile *const shown[] = {&found->input.shown, &found->answer.shown, &found->interaction};
    for (size_t i = 0; i < COUNT_OF(shown); i++)
        if (shown[i]->text.data)
            LIST_PUSH(data->arena, &exercise->fingerprinted, shown[i]->path);
}

static void apply_to_case(DataReader *data, Case *item) {
    const DataFolder *folder = folder_named(data, case_name_folder(item->name, data->arena)), *place = folder;
    DataFolder own = {folder, item->name, .group = folder->group};
    if (item->settings.text.data && !data->legacy) {
        own.settings = read_settings(data, item->settings.path);
        YAML_KEYS(own.settings, "args", "input_validator_args", "output_validator_args", "input_visualizer_args",
                  "output_visualizer_args", "full_feedback", "hint", "description");
        place = &own;
    }
    const char *files = item->rules.files;
    item->rules = rules_of(data, place);
    item->rules.files = files;
    item->rules.hint = read_hint(data, item, place);
    item->secret = !yaml_bool(inherited(place, "full_feedback"), !item->secret);
    item->group = folder->group;
    if (data->is_scored && data->package->has_own_scores) {
        item->rules.credit_policy = CREDIT_OPTIONAL;
        item->rules.full_score = number_of(data, inherited(folder, "accept_score"), 1);
    }
    if (all_ok(data, place) && !item->secret)
        add_stand_ins(data, item);
}

/* A generated input is asked as the last plain case is: the later format keeps a tolerance in secret/ or below, and
 * the last group is commonly the one with no further constraints. */
static CaseRules rules_of_generated(DataReader *data) {
    const Suite *suite = &data->exercise->suite;
    for (size_t i = suite->cases.count; i--;) {
        const CaseRules *rules = &suite->cases.items[i].rules;
        if (!rules->arguments.count && !rules->files)
            return (CaseRules){.comparison = rules->comparison,
                               .checker_arguments = rules->checker_arguments,
                               .validator_arguments = rules->validator_arguments};
    }
    return rules_of(data, folder_named(data, ""));
}

/* The scores. */

static void set_credit_policies(const DataReader *data, const size_t *case_counts) {
    const Suite *suite = &data->exercise->suite;
    for (Case *item = suite->cases.items; item < suite->cases.items + suite->cases.count; item++) {
        const Group *group = &data->exercise->groups.items[item->group];
        if (!group->unscored && group->rule != GROUP_ALL_OR_NOTHING)
            item->rules.credit_policy =
                group->worth == 0 && group->accepted_case > 0 ? CREDIT_REQUIRED : CREDIT_BOUNDED;
        item->rules.full_score =
            group->rule == GROUP_SHARED ? group->worth / (double)case_counts[item->group] : group->worth;
    }
}

/* There the validator gives the scores, and nothing says how high they go. */
static void list_unbounded_groups(const DataReader *data) {
    Package *package = data->package;
    const Groups *groups = &data->exercise->groups;
    if (exercise_compares(data->exercise) || (package->has_legacy_groups && !package->has_own_scores))
        return;
    for (size_t i = 0; i < groups->count; i++) {
        const Group *group = &groups->items[i];
        if (group->worth > 0 || group->accepted_case == 0)
            continue;
        LIST_PUSH(data->arena, &package->unbounded_groups, i);
        if (!package->has_legacy_groups && strcmp(group->name, "secret") == 0)
            LIST_PUSH(data->arena, &package->unbounded_groups, 0);
    }
}

/* A group that states no worth is worth what a submission that passes everything gets from it. */
static void fill_in_worths(const DataReader *data) {
    const Suite *suite = &data->exercise->suite;
    Groups *groups = &data->exercise->groups;
    Result perfect = {.groups = *groups};
    for (size_t i = 0; i < suite->cases.count; i++)
        LIST_PUSH(data->arena, &perfect.cases,
                  (CaseResult){.name = "", .weight = 1, .group = suite->cases.items[i].group});
    result_score(&perfect, &(Scoring){.points = groups->items[0].worth});
    const bool stated_worth_counts = !data->legacy || data->package->has_own_scores;
    for (Group *group = groups->items; group < groups->items + groups->count; group++)
        if (group->worth == 0 || !stated_worth_counts)
            group->worth = group->score;
    for (size_t i = 1; !data->legacy && i < groups->count; i++)
        if (strcmp(groups->items[i].name, "secret") == 0)
            groups->items[0].worth = groups->items[i].worth;
}

/* Reports show the groups directly under secret/, or secret/ itself if it holds cases. */
static void list_groups(const DataReader *data, const size_t *case_counts) {
    Groups *groups = &data->exercise->groups;
    for (size_t i = 1; i < groups->count; i++) {
        Group *group = &groups->items[i];
        const Group *parent = &groups->items[group->parent];
        const bool is_under_secret = group->parent && !parent->parent && strcmp(parent->name, "secret") == 0;
        if (strcmp(group->name, "sample") == 0)
            group->listed = !group->unscored && group->worth > 0;
        else
            group->listed = is_under_secret ? !parent->listed : !group->parent && case_counts[i] > 0;
    }
}

/* The format makes it a judge error for a score to pass its max_score, and here it is known beforehand. */
static void check_secret_group(DataReader *data, const size_t *case_counts) {
    const Groups *groups = &data->exercise->groups;
    const DataFolder *folder = folder_named(data, "secret");
    const Group *secret = &groups->items[folder->group];
    if (case_counts[folder->group] && folder->group + 1 < groups->count)
        yaml_fail(folder->settings,
                  "secret/ has both groups and cases in none; each of its folders needs a test_group.yaml");
    else if (secret->score > secret->worth * (1 + ROUNDING_SLACK))
        yaml_fail(folder->settings, "the groups are worth %g together, which is more than the max_score of %g",
                  secret->score, secret->worth);
    all_ok(data, folder);
}

static void finish_groups(DataReader *data) {
    const Suite *suite = &data->exercise->suite;
    size_t *case_counts = ARENA_NEW(data->arena, size_t, data->exercise->groups.count);
    for (size_t i = 0; i < suite->cases.count; i++)
        case_counts[suite->cases.items[i].group]++;
    if (!data->legacy)
        set_credit_policies(data, case_counts);
    list_unbounded_groups(data);
    fill_in_worths(data);
    list_groups(data, case_counts);
    if (!data->legacy)
        check_secret_group(data, case_counts);
}

/* Part by part, so that a folder's cases stay together. */
static int compare_as_the_format_does(const void *a, const void *b) {
    const uint8_t *left = (const uint8_t *)((const Case *)a)->name,
                  *right = (const uint8_t *)((const Case *)b)->name;
    for (; *left && *left == *right; left++)
        right++;
    return (*left == '/' ? 1 : *left) - (*right == '/' ? 1 : *right);
}

bool package_apply_data(Package *package, Exercise *exercise, Arena *arena, Error *error) {
    DataReader data = {package, exercise, arena, error, .legacy = package->has_legacy_groups};
    Suite *suite = &exercise->suite;
    /* A handout has samples alone, and is then graded as pass-fail. */
    for (size_t i = 0; i < suite->cases.count; i++)
        data.is_scored |= package->is_scoring && text_starts_with(text_of(suite->cases.items[i].name), "secret/");
    /* The order matters only to a score: what follows a failure may not count, and a group may need another. */
    if (data.is_scored)
        qsort(suite->cases.items, suite->cases.count, sizeof(Case), compare_as_the_format_does);
    for (size_t i = 0; i < suite->cases.count && !data.failed; i++)
        apply_to_case(&data, &suite->cases.items[i]);
    if (!data.failed)
        exercise->fresh_rules = rules_of_generated(&data);
    if (data.is_scored && !data.failed)
        finish_groups(&data);
    return !data.failed;
}
