/* The "Feedback comments" of Moodle's worksheet, which the judge shares with people. */
#pragma once

#include "judge/result/result.h"

/* What the cell becomes: the judge's comment if it is blank, or else itself with the judge's earlier comment
 * brought up to date. NULL if all of it is a person's. */
const char *moodle_comment(const char *cell, const Result *result, Arena *arena);
