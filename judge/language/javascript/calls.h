/* Calling the functions of a JavaScript file. judge_calls.cjs is the driver. */
#pragma once

#include "judge/language/interface/project.h"

/* Node's own limit is about 10,000 calls, whatever the system's stack. */
#define NODE_COMMAND "node", "--stack-size=131072"

extern const CallDriver javascript_driver;
