/* Reads exercise.yaml. Every key becomes an option, so that the file and the flags cannot disagree on what a value
 * means. Those that are particular to a folder are also given their structure here. */
#include "judge/exercise/kinds/manifest.h"

#include "judge/exercise/settings.h"
#include "judge/program/project/survey.h"
#include "judge/sandbox/search_path.h"
#include "judge/support/json_write.h"
#include "judge/support/names.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <glob.h>
#include <strings.h>
#include <unistd.h>

#define MISTAKES_FOLDER "mistakes"

static void check_keys(const Yaml *root) {
    const char *keys[SETTING_COUNT + 1] = {0};
    for (size_t i = 0; i < SETTING_COUNT; i++)
        keys[i] = exercise_settings[i].option.name;
    yaml_map(root, keys);
    for (size_t i = 0; yaml_given(yaml_member(root, "variant")) && i < SETTING_COUNT; i++)
        if (exercise_settings[i].traits & NOT_WITH_VARIANT && yaml_given(yaml_member(root, keys[i])))
            yaml_fail(yaml_member(root, keys[i]), "a variant brings its own; take out this key or `variant`");
}

static const char *path_from(const Manifest *manifest, const char *written) {
    return written[0] == '/' ? written : path_join(manifest->root->file->arena, manifest->folder, written);
}

static const char *read_path(const Manifest *manifest, const Yaml *value) {
    const char *written = yaml_text(value, NULL);
    if (!written)
        return NULL;
    Arena *arena = value->file->arena;
    const char *path = path_from(manifest, written);
    if (!*written || access(path, F_OK) != 0) {
        Strings names;
        folder_list(arena, manifest->folder, &names, &(Error){0});
        yaml_fail(value, "there is no file or folder %s; %s", text_quoted(arena, text_of(written)),
                  choices_hint(arena, text_of(written), names.items, names.count));
    }
    return path;
}

static const char *read_program(const Manifest *manifest, const char *key) {
    return read_path(manifest, yaml_member(manifest->root, key));
}

static void add_setting(Manifest *manifest, const ExerciseSetting *setting, const Yaml *at, const char *text) {
    if (text)
        LIST_PUSH(at->file->arena, &manifest->settings,
                  (GivenOption){&setting->option, setting->type == TYPE_PATH ? path_from(manifest, text) : text,
                                yaml_place(at)});
}

static void add_test_paths(Manifest *manifest, const ExerciseSetting *setting, const Yaml *value) {
    Arena *arena = value->file->arena;
    const char *written = yaml_text(value, "");
    Buffer pattern = {0};
    for (const char *c = manifest->folder; *c && *written != '/'; c++)
        buffer_printf(&pattern, "%s%c%s", *c == '/' ? "" : "\\", *c, c[1] ? "" : "/");
    const size_t start = *written == '/' ? 0 : strlen(manifest->folder) + 1;
    buffer_put(&pattern, written);
    glob_t found = {0};
    const bool is_glob =
        access(path_from(manifest, written), F_OK) != 0 && glob(pattern.data, 0, NULL, &found) == 0;
    for (size_t i = 0; is_glob && i < found.gl_pathc; i++)
        add_setting(manifest, setting, value, arena_string(arena, found.gl_pathv[i] + start));
    if (!is_glob && read_path(manifest, value))
        add_setting(manifest, setting, value, written);
    globfree(&found);
    buffer_release(&pattern);
}

static void put_as_json(Buffer *out, const char *key, const Yaml *value) {
    if (value->kind != YAML_MAP && value->kind != YAML_LIST) {
        json_put_string(out, key, yaml_text(value, NULL));
        return;
    }
    const bool is_map = value->kind == YAML_MAP;
    (is_map ? json_open_object : json_open_array)(out, key);
    for (size_t i = 0; i < value->items.count; i++)
        put_as_json(out, is_map ? value->items.items[i]->key : NULL, value->items.items[i]);
    (is_map ? json_close_object : json_close_array)(out);
}

static const char *as_json(const Yaml *value) {
    Buffer json = {0};
    put_as_json(&json, NULL, value);
    return buffer_finish(&json, value->file->arena);
}

static void read_setting(Manifest *manifest, const ExerciseSetting *setting, const Yaml *value) {
    const Option *option = &setting->option;
    if (option == SETTING(NO_SANDBOX) && yaml_bool(value, false)) {
        yaml_fail(value, "a file cannot turn confinement off, since it may be a stranger's; pass --no-sandbox");
    } else if (setting->type == TYPE_SWITCH) {
        add_setting(manifest, setting, value, yaml_bool(value, false) ? "" : NULL);
    } else if (setting->type == TYPE_TABLE) {
        add_setting(manifest, setting, value, yaml_count(value) ? as_json(value) : NULL);
    } else if (setting->type == TYPE_WEIGHT && value->kind == YAML_MAP) {
        for (size_t i = 0; i < value->items.count; i++) {
            const Yaml *weight = value->items.items[i];
            add_setting(manifest, setting, weight,
                        arena_printf(value->file->arena, "%s=%s", weight->key, yaml_text(weight, "")));
        }
    } else if (option == SETTING(TESTS)) {
        for (size_t i = 0; i < (value->kind == YAML_LIST ? value->items.count : 1); i++)
            add_test_paths(manifest, setting, value->kind == YAML_LIST ? value->items.items[i] : value);
    } else if (setting->traits & IS_LIST && value->kind == YAML_LIST) {
        if (option == SETTING(PACKAGES) && !value->items.count)
            add_setting(manifest, setting, value, "");
        for (size_t i = 0; i < value->items.count; i++)
            add_setting(manifest, setting, value->items.items[i], yaml_text(value->items.items[i], NULL));
    } else {
        add_setting(manifest, setting, value, yaml_text(value, NULL));
    }
}

static void read_languages(Manifest *manifest, const Yaml *table) {
    static Pattern placeholder = {.source = "(?<![$@%])\\{(?!main\\}|print\\})[A-Za-z]{2,20}+\\}"};
    for (size_t i = 0; yaml_map(table, NULL) && i < yaml_count(table); i++) {
        const Yaml *row = table->items.items[i];
        YAML_KEYS(row, "build", "run");
        const AddedLanguage language = {.ending = row->key,
                                        .build = yaml_text(yaml_member(row, "build"), NULL),
                                        .run = yaml_text(yaml_member(row, "run"), NULL)};
        if (row->key[0] != '.' || !row->key[1] || strchr(row->key, '/'))
            yaml_fail(row, "expected a file ending with its dot, such as .rb");
        Match slip;
        if (pattern_find(&placeholder,
                         text_of(arena_printf(row->file->arena, "%s %s", language.build ? language.build : "",
                                              language.run ? language.run : "")),
                         0, &slip))
            yaml_fail(row, "%.*s stands for nothing; the entry point is {main}", TEXT_ARGS(slip.groups[0]));
        if (!language.run)
            yaml_fail(row, "it needs a command to run, such as {run: 'ruby {main}'}");
        LIST_PUSH(row->file->arena, &manifest->languages, language);
    }
}

static const char *read_words(const Yaml *value) {
    const char *text = yaml_text(value, NULL);
    return text ? result_text(value->file->arena, text_trim(text_of(text))) : NULL;
}

static const char *read_name(const Yaml *value) {
    const char *text = yaml_text(value, NULL);
    if (text && !text_trim(text_of(text)).length)
        yaml_expected(value, "a name");
    return text ? result_name(value->file->arena, text_trim(text_of(text))) : NULL;
}

static ManifestGroup read_group(const Yaml *entry) {
    YAML_KEYS(entry, "name", "cases", "points", "all-or-nothing", "hint");
    for (const char *const *key = (const char *const[]){"name", "cases", "points", NULL}; *key; key++)
        if (!yaml_given(yaml_member(entry, *key)))
            yaml_fail(entry, "this group needs `%s`, as in {name: basics, cases: 'sample/*', points: 5}", *key);
    return (ManifestGroup){.entry = entry,
                           .name = read_name(yaml_member(entry, "name")),
                           .hint = read_words(yaml_member(entry, "hint")),
                           .globs = yaml_texts(yaml_member(entry, "cases")),
                           .points = yaml_real(yaml_member(entry, "points"), 0, MAX_POINTS, 0),
                           .all_or_nothing = yaml_bool(yaml_member(entry, "all-or-nothing"), false)};
}

static void read_groups(Manifest *manifest, const Yaml *list) {
    if (!yaml_given(list))
        return;
    if (list->kind != YAML_LIST || list->items.count >= MAX_GROUPS_OF_CASES)
        yaml_expected(list, "a list of fewer than 1,000 groups, each after a dash");
    Names names = {0};
    for (size_t i = 0; yaml_ok(list) && i < list->items.count; i++) {
        const ManifestGroup group = read_group(list->items.items[i]);
        if (group.name && names_add(&names, list->file->arena, group.name, i) != NO_NAME)
            yaml_fail(group.entry, "two groups are named %s", text_quoted(list->file->arena, text_of(group.name)));
        LIST_PUSH(list->file->arena, &manifest->groups, group);
    }
}

static ManifestProblem read_problem(const Manifest *manifest, const Yaml *entry) {
    Arena *arena = entry->file->arena;
    const bool is_short = entry->kind == YAML_TEXT;
    if (!is_short)
        YAML_KEYS(entry, "exercise", "points", "name");
    const Yaml *exercise = is_short ? entry : yaml_member(entry, "exercise");
    if (!yaml_given(exercise))
        yaml_fail(entry, "this problem needs `exercise`, as in {exercise: coke, points: 10}");
    ManifestProblem problem = {
        entry, is_short ? NULL : read_name(yaml_member(entry, "name")), read_path(manifest, exercise),
        yaml_real(is_short ? NULL : yaml_member(entry, "points"), 0, MAX_POINTS, SCORING_UNCHANGED)};
    if (!yaml_ok(entry))
        return problem;
    if (!folder_exists(problem.folder))
        yaml_expected(exercise, "the folder of an exercise");
    else if (path_same(arena, problem.folder, manifest->folder))
        yaml_fail(exercise, "an assignment cannot be a problem of itself");
    else if (!problem.name)
        problem.name = result_name(arena, text_of(path_last_part(arena, path_resolve(arena, problem.folder))));
    else if (strchr(problem.name, '/') || *problem.name == '.')
        yaml_expected(yaml_member(entry, "name"), "a name that a folder could have");
    return problem;
}

static void read_problems(Manifest *manifest, const Yaml *list) {
    if (!list)
        return;
    if (list->kind != YAML_LIST || !list->items.count || list->items.count > MAX_PROBLEMS)
        yaml_expected(list, "a list of 1 to 100 problems, each after a dash");
    Names names = {0};
    for (size_t i = 0; yaml_ok(list) && i < list->items.count; i++) {
        const ManifestProblem problem = read_problem(manifest, list->items.items[i]);
        if (problem.name && names_add(&names, list->file->arena, problem.name, i) != NO_NAME)
            yaml_fail(problem.entry, "two problems are named %s; give one a `name`",
                      text_quoted(list->file->arena, text_of(problem.name)));
        LIST_PUSH(list->file->arena, &manifest->problems, problem);
    }
}

/* What editors and interpreters leave there is no program. */
static bool is_program_name(const char *name) {
    return name[0] != '.' && name[0] != '_' &&
           !path_has_ending(name, (const char *const[]){"~", ".md", ".txt", ".bak", "Thumbs.db", NULL});
}

static Strings list_mistake_files(const Manifest *manifest, Strings *ids) {
    Arena *arena = manifest->root->file->arena;
    const char *folder = path_join(arena, manifest->folder, MISTAKES_FOLDER);
    Strings names, paths = {0};
    folder_list(arena, folder, &names, &(Error){0});
    for (size_t i = 0; i < names.count; i++) {
        if (!is_program_name(names.items[i]))
            continue;
        const char *path = path_join(arena, folder, names.items[i]);
        LIST_PUSH(arena, &paths, path);
        LIST_PUSH(arena, ids,
                  result_name(arena, folder_exists(path) ? text_of(names.items[i]) : path_stem(names.items[i])));
    }
    return paths;
}

/* Those that the file explains come first, in its order. */
static void read_mistakes(Manifest *manifest, const Yaml *explained) {
    Arena *arena = manifest->root->file->arena;
    const Yaml *place = explained ? explained : manifest->root;
    Strings ids = {0};
    const Strings paths = list_mistake_files(manifest, &ids);
    Names known = {0};
    for (size_t i = 0; i < ids.count; i++)
        if (names_add(&known, arena, ids.items[i], i) != NO_NAME)
            yaml_fail(place, "two programs in " MISTAKES_FOLDER "/ are named %s; rename one",
                      text_quoted(arena, text_of(ids.items[i])));
    if (ids.count > MAX_MISTAKES)
        yaml_fail(place, MISTAKES_FOLDER "/ may hold %d programs, and holds %zu", MAX_MISTAKES, ids.count);
    bool *listed = ARENA_NEW(arena, bool, ids.count);
    for (size_t i = 0; yaml_map(explained, NULL) && i < yaml_count(explained); i++) {
        const Yaml *row = explained->items.items[i];
        const size_t file = names_find(&known, text_fold(arena, text_of(row->key)));
        if (file == NO_NAME || listed[file]) {
            yaml_fail(row, "this mistake has no program of its own in " MISTAKES_FOLDER "/; %s",
                      names_hint(arena, text_of(row->key), &known));
            return;
        }
        const Text sentence = text_tidy(arena, text_of(yaml_text(row, "")));
        const char *explanation =
            sentence.length ? text_shown(arena, sentence, SHOW_ONE_LINE, RESULT_TEXT_BYTES) : NULL;
        listed[file] = true;
        LIST_PUSH(arena, &manifest->mistakes,
                  (ManifestMistake){{.id = ids.items[file], .explanation = explanation}, paths.items[file]});
    }
    for (size_t i = 0; i < ids.count; i++)
        if (!listed[i])
            LIST_PUSH(arena, &manifest->mistakes, (ManifestMistake){{.id = ids.items[i]}, paths.items[i]});
}

/* One word that is no file here and no program on PATH is a slip, and not a command. */
static void check_checker(const Manifest *manifest) {
    const char *written = yaml_text(yaml_member(manifest->root, "checker"), NULL);
    if (written && !strpbrk(written, " \t;|&") && !search_path_find(manifest->root->file->arena, written))
        read_program(manifest, "checker");
}

static const char *read_call_validator(const Manifest *manifest) {
    const Yaml *value = yaml_member(manifest->root, "valid-calls");
    const char *written = yaml_text(value, NULL);
    if (!written || strcasecmp(written, "any") == 0)
        return NULL;
    if (!strchr(written, '.') && access(path_from(manifest, written), F_OK) != 0)
        yaml_expected(value, "`any`, or a source file whose functions return true for valid arguments");
    return read_program(manifest, "valid-calls");
}

static const Yaml *text_member(const Yaml *root, const char *key) {
    return yaml_text(yaml_member(root, key), NULL) ? yaml_member(root, key) : NULL;
}

bool manifest_read(Manifest *manifest, const Yaml *root, const char *folder) {
    *manifest = (Manifest){.root = root, .folder = folder};
    check_keys(root);
    if (!yaml_ok(root))
        return false;
    manifest->name = read_name(yaml_member(root, "name"));
    manifest->variant = text_member(root, "variant");
    manifest->input_pattern = text_member(root, "input-pattern");
    manifest->solution = read_program(manifest, "solution");
    manifest->generator = read_program(manifest, "generator");
    manifest->validator = read_program(manifest, "validator");
    manifest->call_validator = read_call_validator(manifest);
    read_program(manifest, "prelude");
    read_program(manifest, "header");
    read_program(manifest, "test-list");
    check_checker(manifest);
    read_languages(manifest, yaml_member(root, "languages"));
    read_groups(manifest, yaml_member(root, "groups"));
    read_problems(manifest, yaml_member(root, "problems"));
    if (!manifest->variant && !manifest->problems.count)
        read_mistakes(manifest, yaml_member(root, "mistakes"));
    for (size_t i = 0; i < root->items.count; i++) {
        const ExerciseSetting *setting = setting_named(root->items.items[i]->key);
        if (setting)
            read_setting(manifest, setting, root->items.items[i]);
    }
    return yaml_ok(root);
}

/* Generated cases are not there yet, but a glob may be meant for them. */
static bool check_glob(const Exercise *exercise, const Strings *names, const char *glob, const char *place,
                       Arena *arena, Error *error) {
    if (exercise_can_generate(exercise) && text_starts_with(text_of(glob), "random"))
        return true;
    return case_glob_check(glob, names, arena_printf(arena, "%s:", place), arena, error);
}

static bool add_group(Exercise *exercise, const Strings *names, const ManifestGroup *group, Arena *arena,
                      Error *error) {
    const Yaml *cases = yaml_member(group->entry, "cases");
    if (!group->globs.count)
        return yaml_expected(cases, "at least one glob");
    for (size_t i = 0; i < group->globs.count; i++) {
        if (!check_glob(exercise, names, group->globs.items[i], yaml_place(cases), arena, error))
            return false;
        LIST_PUSH(arena, &exercise->group_globs, (GroupGlob){group->globs.items[i], exercise->groups.count});
    }
    exercise->groups.items[0].worth += group->points;
    LIST_PUSH(arena, &exercise->groups,
              (Group){.name = group->name,
                      .hint = group->hint,
                      .listed = true,
                      .rule = group->all_or_nothing ? GROUP_ALL_OR_NOTHING : GROUP_SHARED,
                      .worth = group->points});
    return true;
}

/* Its points could never be earned, and would silently leave the total. */
static bool check_groups_have_cases(const Manifest *manifest, const Exercise *exercise, Arena *arena) {
    bool *filled = ARENA_NEW(arena, bool, exercise->groups.count);
    for (size_t i = 0; i < exercise->suite.cases.count; i++)
        filled[exercise_group_of(exercise, exercise->suite.cases.items[i].name, NULL)] = true;
    for (size_t i = 0; i < exercise->group_globs.count; i++)
        filled[exercise->group_globs.items[i].group] |=
            text_starts_with(text_of(exercise->group_globs.items[i].glob), "random");
    for (size_t i = 0; i < manifest->groups.count; i++)
        if (!filled[i + 1])
            return yaml_fail(yaml_member(manifest->groups.items[i].entry, "cases"),
                             "earlier groups take every case that this matches; put this group before them");
    return true;
}

/* Included files go over a program's own, so starter code among them would run in place of everybody's work. */
static bool check_includes(const Manifest *manifest, Exercise *exercise, Arena *arena) {
    const BuildRequest *building = &exercise->building;
    for (size_t i = 0; i < building->includes.count; i++) {
        const char *folder = building->includes.items[i];
        if (manifest->solution && file_exists(manifest->solution) &&
            file_exists(path_join(arena, folder, path_last_part(arena, manifest->solution))))
            return yaml_fail(yaml_member(manifest->root, "solution"),
                             "the file of this name in %s would replace it; rename one of them",
                             file_label(arena, folder));
        if (building->entry && file_exists(path_join(arena, folder, building->entry)) &&
            survey_finds_starter(building, folder))
            LIST_PUSH(arena, &exercise->suite.notes,
                      arena_printf(arena,
                                   "%s is the entry point of every submission and of the solution, and replaces "
                                   "their own file of that name; starter code does not belong in `include`",
                                   file_label(arena, path_join(arena, folder, building->entry))));
    }
    return true;
}

bool manifest_apply(const Manifest *manifest, Exercise *exercise, Arena *arena, Error *error) {
    if (manifest->name)
        exercise->name = manifest->name;
    else if (manifest->variant)
        exercise->name = path_last_part(arena, path_resolve(arena, manifest->folder));
    if (manifest->problems.count)
        return true;
    const Strings names = suite_case_names(&exercise->suite, arena);
    for (size_t i = 0; i < manifest->settings.count; i++) {
        const char *glob = setting_glob(&manifest->settings.items[i], arena);
        if (glob && !check_glob(exercise, &names, glob, manifest->settings.items[i].origin, arena, error))
            return false;
    }
    if (!check_includes(manifest, exercise, arena))
        return false;
    if (!manifest->groups.count)
        return true;
    exercise->groups = (Groups){0};
    LIST_PUSH(arena, &exercise->groups, (Group){.name = "", .rule = GROUP_SUM});
    for (size_t i = 0; i < manifest->groups.count; i++)
        if (!add_group(exercise, &names, &manifest->groups.items[i], arena, error))
            return false;
    return check_groups_have_cases(manifest, exercise, arena);
}
