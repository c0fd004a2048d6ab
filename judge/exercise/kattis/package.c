/* Reads problem.yaml, and gives an exercise the package's parts. One reader serves both formats and the drafts
 * between them, whose keys do not clash. */
#include "judge/exercise/kattis/package.h"

#include "judge/exercise/kattis/package_data.h"
#include "judge/exercise/kattis/package_names.h"
#include "judge/exercise/marking/checker.h"
#include "judge/exercise/marking/text_marker.h"
#include "judge/exercise/protocols/protocols.h"
#include "judge/exercise/settings.h"
#include "judge/language/table.h"
#include "judge/support/system/file.h"

enum { MAX_MIB = 1024 * 1024, MAX_OUTPUT_MIB = 1024, MAX_SECONDS = 1000000 };

/* The format's "typical system default". */
#define DEFAULT_MEMORY_MIB "2048"

static const char *const versions[] = {"legacy",  "legacy-icpc",   "2025-09", "2025-09-draft",
                                       "2023-07", "2023-07-draft", "draft"};
enum { FIRST_CURRENT_VERSION = 2, FIRST_DRAFT = 3 };

/* `type` and the legacy `validation` share these words. Returns whether one of them asks for a custom validator. */
static bool read_kind(Package *package, const Yaml *value) {
    enum { PASS_FAIL, DEFAULT, SCORING, CUSTOM, SCORE, INTERACTIVE, MULTI_PASS, SUBMIT_ANSWER };
    static const char *const kinds[] = {"pass-fail", "default",     "scoring",    "custom",
                                        "score",     "interactive", "multi-pass", "submit-answer"};
    const Strings words = package_words(value);
    bool custom = false;
    for (size_t i = 0; i < words.count; i++) {
        const Yaml word = {value->file, YAML_TEXT, value->line, value->key, words.items[i], .items = {0}};
        const size_t kind = yaml_choice(&word, kinds, COUNT_OF(kinds), PASS_FAIL);
        if (kind >= MULTI_PASS)
            yaml_fail(value, "%s problems are not supported", kinds[kind]);
        package->is_scoring |= kind == SCORING;
        package->has_own_scores |= kind == SCORE;
        package->is_interactive |= kind == INTERACTIVE;
        custom |= kind == CUSTOM;
    }
    return custom;
}

static void add_limit(Package *package, const Option *option, const Yaml *value) {
    if (yaml_text(value, NULL))
        LIST_PUSH(value->file->arena, &package->settings, (GivenOption){option, value->text, yaml_place(value)});
}

static size_t read_bytes(const Yaml *mib, int64_t most_mib, size_t fallback_bytes) {
    return (size_t)yaml_int(mib, 1, most_mib, (int64_t)(fallback_bytes >> 20)) << 20;
}

/* Those of a compiler or a validator, over the ones that `limits` has. */
static void read_tool_limits(Limits *limits, const Yaml *seconds, const Yaml *mib) {
    limits->cpu_seconds = yaml_real(seconds, 0.001, MAX_SECONDS, limits->cpu_seconds);
    limits->wall_seconds = WALL_TIME_FACTOR * limits->cpu_seconds;
    limits->memory_bytes = read_bytes(mib, MAX_MIB, limits->memory_bytes);
}

static void read_limits(Package *package, const Yaml *root) {
    const Yaml *limits = yaml_member(root, "limits"), *multipliers = yaml_member(limits, "time_multipliers");
    YAML_KEYS(limits, "time_limit", "time_multiplier", "time_multipliers", "time_safety_margin", "time_resolution",
              "memory", "output", "code", "compilation_time", "compilation_memory", "validation_time",
              "validation_memory", "validation_output", "validation_passes");
    YAML_KEYS(multipliers, "ac_to_time_limit", "time_limit_to_tle");
    LIST_PUSH(root->file->arena, &package->settings,
              (GivenOption){SETTING(MEMORY_LIMIT), DEFAULT_MEMORY_MIB, root->file->label});
    add_limit(package, SETTING(TIME_LIMIT), yaml_member(limits, "time_limit"));
    add_limit(package, SETTING(MEMORY_LIMIT), yaml_member(limits, "memory"));
    add_limit(package, SETTING(OUTPUT_LIMIT), yaml_member(limits, "output"));
    const double legacy_multiplier =
        yaml_real(yaml_member(limits, "time_multiplier"), 0, MAX_SECONDS, package->is_legacy ? 5 : 2);
    package->time_multiplier =
        yaml_real(yaml_member(multipliers, "ac_to_time_limit"), 1, MAX_SECONDS, legacy_multiplier);
    package->time_resolution = yaml_real(yaml_member(limits, "time_resolution"), 0.001, MAX_SECONDS, 1);
    package->code_kib = yaml_int(yaml_member(limits, "code"), 1, INT32_MAX, 0);
    read_tool_limits(&package->build_limits, yaml_member(limits, "compilation_time"),
                     yaml_member(limits, "compilation_memory"));
    Limits *own = &package->validator_limits;
    *own = checker_default_limits;
    read_tool_limits(own, yaml_member(limits, "validation_time"), yaml_member(limits, "validation_memory"));
    own->output_bytes = read_bytes(yaml_member(limits, "validation_output"), MAX_OUTPUT_MIB, own->output_bytes);
}

static void read_constants(Package *package, const Yaml *constants) {
    for (size_t i = 0; yaml_map(constants, NULL) && i < yaml_count(constants); i++) {
        const Yaml *constant = constants->items.items[i];
        Arena *arena = constant->file->arena;
        const bool has_variants = constant->kind == YAML_MAP;
        const char *value = yaml_text(has_variants ? yaml_member(constant, "value") : constant, NULL);
        if (!value)
            yaml_expected(constant, "a value");
        LIST_PUSH(arena, &package->constants, (Constant){constant->key, value});
        for (size_t j = 0; has_variants && j < constant->items.count; j++) {
            const Yaml *variant = constant->items.items[j];
            LIST_PUSH(
                arena, &package->constants,
                (Constant){arena_printf(arena, "%s.%s", constant->key, variant->key), yaml_text(variant, "")});
        }
    }
}

/* Each file or folder in `part` is one program. */
static Strings list_programs(Package *package, Arena *arena, const char *part) {
    const char *folder = path_join(arena, package->folder, part);
    Strings names, paths = {0};
    folder_list(arena, folder, &names, &(Error){0});
    for (size_t i = 0; i < names.count; i++) {
        if (package_ignores(names.items[i]))
            continue;
        const bool is_skipped = path_has_ending(names.items[i], (const char *const[]){".ctd", ".viva", NULL});
        package->skips_validator |= is_skipped;
        if (is_skipped)
            LIST_PUSH(arena, &package->skipped,
                      arena_printf(arena, "%s: Checktestdata and VIVA are not supported",
                                   file_label(arena, path_join(arena, part, names.items[i]))));
        else if (!path_has_ending(names.items[i],
                                  (const char *const[]){".md", ".txt", ".h", "README", "__pycache__", NULL}))
            LIST_PUSH(arena, &paths, path_join(arena, folder, names.items[i]));
    }
    return paths;
}

static void find_validators(Package *package, const Yaml *root, bool custom) {
    Arena *arena = root->file->arena;
    package->input_validators = list_programs(package, arena, "input_validators");
    if (!package->input_validators.count)
        package->input_validators = list_programs(package, arena, "input_format_validators");
    const Strings inside = list_programs(package, arena, "output_validator");
    if (package->is_legacy && !custom) {
        if (inside.count || list_programs(package, arena, "output_validators").count)
            LIST_PUSH(arena, &package->warnings,
                      "the package's output validator is not used: " PACKAGE_FILE
                      " has neither `validation: custom` nor a later problem_format_version");
        return;
    }
    const char *single = path_join(arena, package->folder, "output_validator");
    if (inside.count)
        LIST_PUSH(arena, &package->output_validators,
                  inside.count == 1 && folder_exists(inside.items[0]) ? inside.items[0] : single);
    else
        package->output_validators = list_programs(package, arena, "output_validators");
    if (!package->output_validators.count && (custom || package->is_interactive))
        yaml_fail(yaml_member(root, custom ? "validation" : "type"), "this needs a program in %s",
                  package->is_legacy ? "output_validators/" : "output_validator/");
}

static void refuse_unsupported(const Package *package, const Yaml *root) {
    Arena *arena = root->file->arena;
    const Yaml *grading = yaml_member(root, yaml_member(root, "grading") ? "grading" : "scoring");
    const Yaml *objective = yaml_member(grading, "objective");
    if (strcmp(yaml_text(objective, "max"), "max") != 0)
        yaml_fail(objective, "problems whose score is to be minimised are not supported");
    const char *validator = path_join(arena, package->folder, "static_validator");
    if (folder_exists(validator) && yaml_ok(root)) {
        fail(root->file->error, STATUS_INVALID, "%s: static validators are not supported",
             file_label(arena, validator));
        root->file->failed = true;
    }
}

/* The later format forbids other keys. Legacy packages carry those of many judging systems. */
static void check_keys(Package *package, const Yaml *root) {
    // clang-format off
    static const char *const keys[] = {
        "problem_format_version", "type", "name", "uuid", "version", "author", "credits", "source", "source_url",
        "license", "rights_owner", "embargo_until", "limits", "validation", "validator_flags", "grading", "scoring",
        "keywords", "languages", "libraries", "allow_file_writing", "constants", NULL};
    // clang-format on
    Yaml own = {root->file, YAML_MAP, .items = {0}};
    for (size_t i = 0; yaml_map(root, NULL) && i < root->items.count; i++) {
        const Yaml *member = root->items.items[i];
        if (!package->is_legacy || yaml_key_resembles(member, keys))
            LIST_PUSH(root->file->arena, &own.items, member);
        else
            LIST_PUSH(root->file->arena, &package->warnings,
                      arena_printf(root->file->arena, "%s: the format has no such key, and it is passed over",
                                   yaml_place(member)));
    }
    yaml_map(&own, keys);
}

Package *package_read(const Yaml *root, const char *folder) {
    Arena *arena = root->file->arena;
    Package *package = ARENA_NEW(arena, Package, 1);
    package->folder = folder;
    const size_t version =
        yaml_choice(yaml_member(root, "problem_format_version"), versions, COUNT_OF(versions), 0);
    package->is_legacy = version < FIRST_CURRENT_VERSION;
    check_keys(package, root);
    package->has_legacy_groups =
        package->is_legacy ||
        (version >= FIRST_DRAFT && file_exists(path_join(arena, folder, "data/secret/testdata.yaml")));
    read_kind(package, yaml_member(root, "type"));
    const bool custom = read_kind(package, yaml_member(root, "validation"));
    package->validator_flags = package_words(yaml_member(root, "validator_flags"));
    package->languages = package_words(yaml_member(root, "languages"));
    if (package->languages.count == 1 && strcmp(package->languages.items[0], "all") == 0)
        package->languages.count = 0;
    for (size_t i = 0; i < package->languages.count; i++)
        package->languages.items[i] = language_code_by_ending(package->languages.items[i]);
    read_limits(package, root);
    read_constants(package, yaml_member(root, "constants"));
    refuse_unsupported(package, root);
    find_validators(package, root, custom);
    return yaml_ok(root) && package_read_examples(package, arena, root->file->error) ? package : NULL;
}

static void add_checkers(const Package *package, Exercise *exercise, Arena *arena) {
    Checkers checkers = {.limits = package->validator_limits,
                         .golden =
                             package->output_validators.count ? GOLDEN_IS_FOR_VALIDATOR : GOLDEN_IS_THE_ANSWER,
                         .see_submission = !package->is_legacy};
    for (size_t i = 0; i < package->output_validators.count; i++) {
        const BuildRequest request = exercise_tool_request(exercise, package->output_validators.items[i]);
        LIST_PUSH(arena, &checkers.programs,
                  exercise_own_program(exercise, "the output validator", &request, arena));
    }
    exercise->protocol = package->is_interactive ? &interactive_protocol : &text_protocol;
    exercise->marker = package->is_interactive ? (Marker){.checkers = checkers} : text_marker(checkers);
}

bool package_apply(Package *package, Exercise *exercise, Arena *arena, Error *error) {
    package_pass_over_names(package->folder, exercise, arena);
    const char *includes = path_join(arena, package->folder, "include");
    exercise->building.language_includes = folder_exists(includes) ? includes : NULL;
    exercise->building.constants = package->constants;
    exercise->building.build_limits = package->build_limits;
    exercise->languages = package->languages;
    exercise->code_kib = package->code_kib;
    LIST_PUSH(arena, &exercise->fingerprinted, includes);
    LIST_PUSH(arena, &exercise->fingerprinted, path_join(arena, package->folder, PACKAGE_FILE));
    if (exercise->marking.is_chosen && package->is_interactive)
        return fail(error, STATUS_INVALID,
                    "an interactive problem is judged by its own validator alone; leave out --compare, --tolerance "
                    "and --checker");
    if (!exercise->marking.is_chosen) {
        exercise->marking.comparison.mode = COMPARE_TOKENS;
        add_checkers(package, exercise, arena);
    }
    exercise->deciding = exercise->fingerprinted;
    LIST_APPEND(arena, &exercise->suite.notes, &package->warnings);
    package->infers_time_limit &= package_model_solution(package) != NULL;
    if (package->infers_time_limit) {
        exercise->limits.cpu_seconds = UNINFERRED_SECONDS;
        exercise->limits.wall_seconds = WALL_TIME_FACTOR * UNINFERRED_SECONDS;
    }
    return package_apply_data(package, exercise, arena, error);
}
