/* Flags outrank exercise.yaml, which outranks problem.yaml, so an instructor can adjust a package without editing
 * it.
 */
#include "judge/cli/source.h"

#include "judge/cli/registry.h"
#include "judge/exercise/kinds/builtin.h"
#include "judge/support/system/file.h"

#include <strings.h>

bool source_is_folder(const char *name) {
    return !registry_find(name) && (strchr(name, '/') || folder_exists(name));
}

/* Editors on Windows add .txt, and .yml is as common as .yaml; either would silently be a folder with no settings.
 */
static void note_misnamed_manifest(Arena *arena, const char *folder) {
    Strings names;
    folder_list(arena, folder, &names, &(Error){0});
    for (size_t i = 0; i < names.count; i++)
        for (const char *const *wrong =
                 (const char *const[]){MANIFEST_FILE, "exercise.yml", "problem.yml", (MANIFEST_FILE ".txt"), NULL};
             *wrong; wrong++)
            if (strcasecmp(names.items[i], *wrong) == 0)
                console_note("warning: %s is not read; rename it to %s",
                             file_label(arena, path_join(arena, folder, names.items[i])),
                             **wrong == 'p' ? PACKAGE_FILE : MANIFEST_FILE);
}

static bool read_manifest(Arguments *arguments, ExerciseSource *source) {
    Arena *arena = &arguments->arena;
    const char *path = path_join(arena, source->folder, MANIFEST_FILE);
    if (!file_exists(path)) {
        note_misnamed_manifest(arena, source->folder);
        return true;
    }
    Manifest *manifest = &source->manifest;
    if (!manifest_read(manifest, yaml_read(arena, path, &arguments->error), source->folder))
        return false;
    if (!manifest->variant)
        return true;
    source->variant = arguments_variant(arguments, manifest->variant->text);
    return source->variant || error_locate(&arguments->error, yaml_place(manifest->variant));
}

static bool read_package(Arguments *arguments, ExerciseSource *source) {
    const char *path = path_join(&arguments->arena, source->folder, PACKAGE_FILE);
    if (source->variant || !file_exists(path))
        return true;
    source->package = package_read(yaml_read(&arguments->arena, path, &arguments->error), source->folder);
    return source->package != NULL;
}

void source_add_settings(Arguments *arguments, const ExerciseSource *source) {
    settings_add(arguments, &source->manifest.settings);
    if (source->package)
        settings_add(arguments, &source->package->settings);
}

bool source_find(Arguments *arguments, const char *name, ExerciseSource *source) {
    *source = (ExerciseSource){.folder = source_is_folder(name) ? name : NULL};
    if (arguments->failed)
        return false;
    if (!source->folder)
        source->variant = arguments_variant(arguments, name);
    else if (!folder_exists(name))
        arguments_fail(arguments, "there is no folder %s%s", file_label(&arguments->arena, name),
                       file_exists(name) ? "; name the exercise's folder, not a file in it" : "");
    else
        arguments->failed = !read_manifest(arguments, source) || !read_package(arguments, source);
    if (!arguments->failed)
        source_add_settings(arguments, source);
    return !arguments->failed;
}

void source_needs_variant(Arguments *arguments, const ExerciseSource *source, const Option *const *options) {
    for (; !source->variant && *options; options++)
        if (option_given(arguments, *options))
            arguments_fail(arguments, "%s needs a variant, not a folder of cases",
                           option_label(arguments, *options));
}

static bool read_accepted(Arguments *arguments, Exercise *exercise) {
    for (const GivenOption *given = arguments->given.items; given < arguments->given.items + arguments->given.count;
         given++)
        if (given->option == SETTING(ACCEPT) &&
            !exercise_read_mistakes(exercise, given->value, &arguments->arena, &exercise->marking.accepted,
                                    &arguments->error))
            return error_locate(&arguments->error, given_label(arguments, given));
    return true;
}

static Exercise *open_kind(Arguments *arguments, const ExerciseSource *source, const ExerciseTerms *terms) {
    Arena *arena = &arguments->arena;
    Error *error = &arguments->error;
    const char *dir = source->dir ? source->dir : option_text(arguments, SETTING(DIR));
    Exercise *exercise = source->variant
                             ? builtin_open(source->variant, dir, terms, arena, error)
                             : folder_open(source->folder, &source->manifest, source->package, terms, arena, error);
    if (!exercise)
        return NULL;
    if (source->variant && source->folder)
        LIST_PUSH(arena, &exercise->secrets, source->folder);
    if ((source->manifest.root && !manifest_apply(&source->manifest, exercise, arena, error)) ||
        !read_accepted(arguments, exercise)) {
        exercise_release(exercise);
        return NULL;
    }
    for (size_t i = 0; terms->sandbox && i < exercise->secrets.count; i++)
        sandbox_keep_secret(terms->sandbox, exercise->secrets.items[i]);
    return exercise;
}

static ExerciseTerms read_terms(Arguments *arguments, const ExerciseSource *source) {
    ExerciseTerms terms = settings_terms(arguments);
    /* Read for their errors, so that whatever command is tried first finds a wrong value in the file. */
    settings_grade_options(arguments);
    source_needs_variant(arguments, source, (const Option *const[]){SETTING(DIR), SETTING(TRACE), NULL});
    if (source->package)
        source->package->infers_time_limit = !option_given(arguments, SETTING(TIME_LIMIT));
    terms.hide_globs = option_values(arguments, SETTING(HIDE));
    terms.building.languages = source->manifest.languages;
    if (terms.marking.checker && !option_typed(arguments, SETTING(CHECKER)))
        terms.marking.checker_folder = source->folder;
    return terms;
}

/* Stops the sandbox if it fails. */
static Exercise *open_on_terms(Arguments *arguments, const ExerciseSource *source, ExerciseTerms *terms) {
    Exercise *exercise =
        settings_compile_ignored(arguments, &terms->marking) ? open_kind(arguments, source, terms) : NULL;
    if (!exercise)
        sandbox_stop(terms->sandbox);
    arguments->failed = !exercise;
    return exercise;
}

Exercise *source_open(Arguments *arguments, const ExerciseSource *source, size_t slots) {
    ExerciseTerms terms = read_terms(arguments, source);
    if (arguments->failed)
        return NULL;
    if (slots && !(terms.sandbox = sandbox_start(slots, source->package && source->package->is_interactive,
                                                 &arguments->error))) {
        arguments->failed = true;
        return NULL;
    }
    if (slots)
        terms.sandbox->is_cold = option_given(arguments, SETTING(COLD));
    Exercise *exercise = open_on_terms(arguments, source, &terms);
    for (size_t i = 0; exercise && i < exercise->suite.notes.count; i++)
        console_note("%s", exercise->suite.notes.items[i]);
    return exercise;
}

Exercise *source_reopen(Arguments *arguments, const ExerciseSource *source, Exercise *exercise) {
    ExerciseTerms terms = read_terms(arguments, source);
    terms.sandbox = exercise->sandbox;
    exercise_release(exercise);
    return open_on_terms(arguments, source, &terms);
}

void source_close(Exercise *exercise) {
    Sandbox *sandbox = exercise ? exercise->sandbox : NULL;
    exercise_release(exercise);
    sandbox_stop(sandbox);
}
