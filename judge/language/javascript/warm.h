/* What JavaScript can save without a server for its cases. */
#pragma once

#include "judge/language/interface/project.h"

extern const ResidentCompiler javascript_resident_checker;
WarmPlanner javascript_plan_warm;
