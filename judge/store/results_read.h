/* The reader of results files, which a kill may have cut and `cat` may have joined. */
#pragma once

#include "judge/result/result.h"

/* Adds every result of the file ("-" is standard input), in its order. A line that was cut short is passed over
 * with a note on standard error; any other that is no result is an error. */
bool results_read_lines(Results *lines, Arena *arena, const char *path, Error *error);

/* The grades that stand after these files, read in turn: one for each submission of an exercise, in result_order.
 */
bool results_read(Results *results, Arena *arena, const char *const *paths, size_t count, Error *error);
