/* Calling the functions and classes of C and C++, by the prototypes of the exercise's header. */
#pragma once

#include "judge/language/interface/project.h"

extern const CallDriver c_driver, cpp_driver;
