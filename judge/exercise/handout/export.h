/* A variant's statement and built-in cases as files, to hand out or to pin a term's suite. */
#pragma once

#include "judge/variant/variant.h"

/* Overwrites nothing: if a file is there with other contents, that is an error and no file is written. */
bool suite_export(const Variant *variant, const char *dir, size_t *case_count, Error *error);
