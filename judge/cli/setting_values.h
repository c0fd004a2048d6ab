/* The typed values of exercise/settings.h, whether they came as flags or from a file. Errors stick to `arguments`.
 */
#pragma once

#include "judge/cli/command.h"
#include "judge/exercise/settings.h"
#include "judge/grade/options.h"

/* Adds a file's settings to those that are given already. Those win, also over a setting that contradicts them. */
void settings_add(Arguments *arguments, const GivenOptions *from_file);

/* Within the range that the table gives it; `otherwise` if it is not given. */
double setting_number_or(Arguments *arguments, SettingId id, double otherwise);
/* What results store and are fingerprinted by. */
const SettingValues *settings_in_force(Arguments *arguments, const Exercise *exercise, const GradeOptions *options);

/* Without the sandbox, and without what `marking.accepted` and `marking.ignored` need to be looked up or compiled.
 */
ExerciseTerms settings_terms(Arguments *arguments);
/* False, with none left to release, on an error. */
bool settings_compile_ignored(Arguments *arguments, Marking *marking);
/* -j, or as many programs as the cores and the memory of this machine or container can run at once. */
size_t settings_jobs(Arguments *arguments);
/* Submissions are confined unless the user says otherwise, and a command is not. */
GradeOptions settings_grade_options(Arguments *arguments);
/* Points that are not given are SCORING_UNCHANGED. The rest is the default, or with `keep_stored` stays as each
 * result has it. */
Scoring settings_scoring(Arguments *arguments, bool keep_stored);
