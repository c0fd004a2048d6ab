/* Python's unit tests: unittest, pytest and doctest. */
#pragma once

#include "judge/language/interface/language.h"

extern const TestDriver python_tester;
