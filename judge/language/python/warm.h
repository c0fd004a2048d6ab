/* Which Python programs can start warm, and what makes their command a server. warm_start.py does the rest. */
#pragma once

#include "judge/language/interface/project.h"

#define SERVER_FOLDER "server"

/* Python's `plan_warm`, for a script that is no part of a package. */
WarmPlanner python_plan_warm;
