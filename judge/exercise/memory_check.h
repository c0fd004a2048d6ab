/* --memory-check: a case that a program has answered is run again in a build that finds leaks and invalid accesses.
 */
#pragma once

#include "judge/exercise/asking.h"
#include "judge/program/places/reports.h"

/* Changes the mark of a new attempt if the exercise asks for the check and the program fails it. If the check
 * cannot be made, that is JE. */
void memory_check(const Asker *asker, Attempt *attempt, const Worker *worker);

/* The exercise's, with room for what the checks cost. */
Limits memory_check_limits(const Exercise *exercise);
/* Those of an attempt in a build that is not plain. Of a run of several tests, those that are held against its own.
 */
RunReports memory_check_reports(const Attempt *checked, Arena *arena);
/* The one that fails the check, or NULL. */
const RunReport *memory_check_first_fault(const RunReports *reports, const OwnSources *sources);
