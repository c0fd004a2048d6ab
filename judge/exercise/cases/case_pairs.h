/* The cases whose inputs and answers do not share a name, such as input/input00.txt and output/output00.txt. */
#pragma once

#include "judge/exercise/cases/case_search.h"

/* Call it once the others are found. It also finds the answers that those lack. */
bool case_pairs_add(CaseSearch *search);
