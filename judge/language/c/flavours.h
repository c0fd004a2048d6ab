/* The builds of C and C++ that show where a program goes wrong. */
#pragma once

#include "judge/language/interface/language.h"

extern const FlavourRecipe c_checked, c_patterned, c_watched;
extern const CacheRecipe c_instruments;
