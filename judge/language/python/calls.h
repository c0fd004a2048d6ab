/* Calling the functions of a Python module. judge_calls.py is the driver. */
#pragma once

#include "judge/language/interface/project.h"

extern const CallDriver python_driver;
