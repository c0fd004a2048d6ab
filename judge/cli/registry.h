/* The only place that names the games. */
#pragma once

#include "judge/variant/variant.h"

/* In the order of `judge list`. NULL past the last. */
const Variant *registry_at(size_t index);
/* NULL if there is none of that name. */
const Variant *registry_find(const char *name);
