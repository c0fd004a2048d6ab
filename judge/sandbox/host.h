/* Whether this machine can confine a program. Version numbers mislead, so it is found out by doing it. */
#pragma once

#include "judge/support/error.h"

/* False, with the cause and a remedy that names --no-sandbox. The trial is made once. */
bool sandbox_can_confine(Error *error);
