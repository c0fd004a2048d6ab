/* JSON Lines: one case a line in, one result a line out, in order, in constant memory. */
#pragma once

#include "judge/variant/case.h"

/* Reads `path` ("-" is standard input) and writes to standard output. A bad line gives an error object and the run
 * goes on; then the result is false, with a message that counts such lines. */
bool stream_run(const Variant *variant, const char *path, const CaseOptions *options, size_t jobs, Error *error);
