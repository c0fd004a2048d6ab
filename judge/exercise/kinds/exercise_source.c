/* Reads the files that say what an exercise is. */
#include "judge/exercise/kinds/exercise_source.h"

#include "judge/support/system/console.h"
#include "judge/support/system/file.h"

#include <strings.h>

/* Editors on Windows add .txt, and .yml is as common as .yaml; either would silently be a folder with no settings.
 */
static void note_misnamed_manifest(Arena *arena, const char *folder) {
    static const struct {
        const char *wrong, *right;
    } slips[] = {{MANIFEST_FILE, MANIFEST_FILE},
                 {"exercise.yml", MANIFEST_FILE},
                 {MANIFEST_FILE ".txt", MANIFEST_FILE},
                 {"problem.yml", PACKAGE_FILE}};
    Strings names;
    folder_list(arena, folder, &names, &(Error){0});
    for (size_t i = 0; i < names.count; i++)
        for (size_t j = 0; j < COUNT_OF(slips); j++)
            if (strcasecmp(names.items[i], slips[j].wrong) == 0)
                console_note("warning: %s is not read; rename it to %s",
                             file_label(arena, path_join(arena, folder, names.items[i])), slips[j].right);
}

static bool read_files(ExerciseSource *source, Arena *arena, Error *error) {
    const char *manifest = path_join(arena, source->folder, MANIFEST_FILE);
    const char *package = path_join(arena, source->folder, PACKAGE_FILE);
    if (!file_exists(manifest))
        note_misnamed_manifest(arena, source->folder);
    else if (!manifest_read(&source->manifest, yaml_read(arena, manifest, error), source->folder))
        return false;
    if (source->manifest.variant || !file_exists(package))
        return true;
    source->package = package_read(yaml_read(arena, package, error), source->folder);
    return source->package != NULL;
}

static bool read_problem(ExerciseSource *source, const ManifestProblem *listed, Arena *arena, Error *error) {
    ExerciseSource *own = &source->problems[listed - source->manifest.problems.items];
    own->folder = listed->folder;
    if (!read_files(own, arena, error))
        return false;
    const char *label = file_label(arena, path_join(arena, listed->folder, MANIFEST_FILE));
    if (own->manifest.problems.count)
        return yaml_fail(listed->entry, "%s has problems of its own; list those here instead", label);
    return given_has(&own->manifest.settings, SETTING(SUBMIT)) ||
           yaml_fail(listed->entry, "%s needs `submit`, to say which of a student's files are for this problem",
                     label);
}

/* A problem may be exported or graded by itself, and what its assignment hides must stay hidden. */
static void add_hidden_by(const char *above, const char *folder, Strings *globs, Arena *arena) {
    const char *path = path_join(arena, above, MANIFEST_FILE);
    Manifest assignment = {0};
    if (file_exists(path))
        manifest_read(&assignment, yaml_read(arena, path, ARENA_NEW(arena, Error, 1)), above);
    EACH_LISTED (ManifestProblem, problem, assignment.problems)
        EACH_LISTED (GivenOption, given, assignment.settings)
            if (given->option == SETTING(HIDE) && problem->name && path_same(arena, problem->folder, folder))
                case_glob_within(given->value, problem->name, globs, arena);
}

static Strings hidden_from_above(const char *folder, Arena *arena) {
    Strings globs = {0};
    for (const char *above = path_resolve(arena, folder); strcmp(above, path_parent(arena, above)) != 0;)
        add_hidden_by(above = path_parent(arena, above), folder, &globs, arena);
    return globs;
}

bool source_read(ExerciseSource *source, Arena *arena, Error *error) {
    if (!read_files(source, arena, error))
        return false;
    source->hidden_from_above = hidden_from_above(source->folder, arena);
    source->problems = ARENA_NEW(arena, ExerciseSource, source->manifest.problems.count);
    EACH_LISTED (ManifestProblem, listed, source->manifest.problems)
        if (!read_problem(source, listed, arena, error))
            return false;
    return true;
}

/* exercise.yaml outranks problem.yaml, so an instructor can adjust a package without editing it. */
GivenOptions source_settings(const ExerciseSource *source, const GivenOptions *flags, Arena *arena) {
    const GivenOptions settings = settings_merge(&source->manifest.settings, flags, arena);
    return source->package ? settings_merge(&source->package->settings, &settings, arena) : settings;
}

bool source_check_command(const ExerciseSource *source, const Strings *command, Error *error) {
    return !command->count || !source->manifest.problems.count ||
           fail(error, STATUS_INVALID, "a command answers one problem; name that problem's folder");
}

bool source_check_variant(const ExerciseSource *source, const GivenOption *given, Arena *arena, Error *error) {
    return source->variant || !given ||
           fail(error, STATUS_INVALID, "%s needs a variant, not a folder of cases", given_label(given, arena));
}
