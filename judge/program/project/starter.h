/* Telling starter code, which would run in place of everybody's work, from a driver, which runs that work. */
#pragma once

#include "judge/language/interface/request.h"

/* Whether the request's `entry`, which is a file of the included `folder`, is a script that asks for no other file.
 * What a compiled program needs shows only when it is built. */
bool starter_is_entry(const BuildRequest *request, const char *folder);
