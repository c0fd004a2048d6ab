/* Finds the exercise that an operand names. Only here is there a registry to look a variant up in. */
#include "judge/cli/source.h"

#include "judge/cli/registry.h"
#include "judge/support/system/file.h"
#include "judge/support/system/parallel.h"

#include <sys/param.h>

bool source_is_folder(const char *name) {
    return !registry_find(name) && (strchr(name, '/') || folder_exists(name));
}

static bool find_variants(Arguments *arguments, ExerciseSource *source) {
    const Yaml *variant = source->manifest.variant;
    if (variant && !(source->variant = arguments_variant(arguments, variant->text)))
        return error_locate(&arguments->error, yaml_place(variant));
    for (size_t i = 0; i < source->manifest.problems.count; i++)
        if (!find_variants(arguments, &source->problems[i]))
            return false;
    return true;
}

static bool read_folder(Arguments *arguments, ExerciseSource *source) {
    if (!source_read(source, &arguments->arena, &arguments->error))
        return false;
    arguments->given = source_settings(source, &arguments->given, &arguments->arena);
    return find_variants(arguments, source);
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
        arguments->failed = !read_folder(arguments, source);
    return !arguments->failed;
}

void source_needs_variant(Arguments *arguments, const ExerciseSource *source, const Option *const *options) {
    for (; *options && !arguments->failed; options++)
        arguments->failed = !source_check_variant(source, given_last(&arguments->given, *options),
                                                  &arguments->arena, &arguments->error);
}

size_t source_jobs(Arguments *arguments) {
    const size_t jobs = arguments_jobs(arguments);
    if (option_given(arguments, &jobs_option))
        return jobs;
    const double usual_mib = setting_number(&(GivenOptions){0}, SETTING(MEMORY_LIMIT));
    const double mib = MAX(usual_mib, setting_number(&arguments->given, SETTING(MEMORY_LIMIT)));
    return MIN(jobs, parallel_jobs_within((size_t)mib << MIB_SHIFT));
}

Exercise *source_open(Arguments *arguments, const ExerciseSource *source, size_t slots) {
    /* A wrong -j is refused even by a command that runs one program at a time. */
    arguments_jobs(arguments);
    if (arguments->failed)
        return NULL;
    Exercise *exercise = exercise_open(source, &arguments->given, slots, &arguments->arena, &arguments->error);
    arguments->failed = !exercise;
    return exercise;
}

static bool allows(const Variant *variant, GameUse use) {
    return use == USE_PLAY ? variant->play != NULL : variant->simulate != NULL;
}

const Variant *source_game(Arguments *arguments, GameUse use) {
    ExerciseSource source;
    const bool found = source_find(arguments, arguments->operands.items[0], &source);
    const Variant *variant = source.variant;
    if (!found || (variant && allows(variant, use)))
        return found ? variant : NULL;
    Buffer names = {0};
    for (size_t i = 0; registry_at(i); i++)
        if (allows(registry_at(i), use))
            buffer_printf(&names, "%s%s", names.length ? " or " : "", registry_at(i)->name);
    arguments_fail(arguments, "%s cannot be %s; choose %s", variant ? variant->name : "a folder of cases",
                   use == USE_PLAY ? "played" : "simulated", buffer_finish(&names, &arguments->arena));
    return NULL;
}
