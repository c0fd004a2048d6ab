/* Java's unit tests: JUnit 4 and 5. */
#pragma once

#include "judge/language/interface/language.h"

extern const TestDriver java_tester;
