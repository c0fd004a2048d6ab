/* Telling a toolchain that is too old from a program that is wrong.
 *
 * A message alone rarely says which it is: "undefined: min" is what Go 1.20 says of a right program, and what any
 * Go says of some wrong ones. So each Feature has a right program that needs the same version. If that works here,
 * the failure is the student's. */
#include "judge/program/features.h"

#include "judge/program/prepared.h"
#include "judge/program/trial.h"

static bool works_here(const Feature *feature, const Program *program, size_t slot) {
    SourceLanguage newer = *program->tabled;
    newer.name = feature->needs;
    newer.sample = feature->sample;
    return feature->sample && trial_of_language(program->sandbox, slot, &newer, FLAVOUR_PLAIN, program->confined,
                                                &(Error){0}) == PROGRAM_READY;
}

bool features_are_present(const Program *program, size_t slot, const Project *project, Text messages,
                          Error *error) {
    if (!program->tabled || program->is_trial || !messages.length)
        return true;
    for (const Feature *feature = program->tabled->features; feature && feature->needs; feature++) {
        const bool is_shown =
            pattern_occurs(feature->symptom, messages) && (!feature->is_in || (project && feature->is_in(project)));
        if (!is_shown || works_here(feature, program, slot))
            continue;
        return trial_clears_tools(program, slot, error) &&
               fail(error, STATUS_BROKEN,
                    "the program needs %s, and this machine's %s is older. Put a newer one first on PATH. If the "
                    "course allows only this one, give its command with --build or --run",
                    feature->needs, program->tabled->tools[0]);
    }
    return true;
}
