/* Included before a student's source that uses, for something of its own, a name that only Linux's headers take.
 * The headers are read first, and from then on the name means the student's. */
#pragma once

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef OWN_RARE_NAMES
#ifdef __cplusplus
#include <unistd.h>
#endif
#define j0 own_j0
#define j1 own_j1
#define jn own_jn
#define y0 own_y0
#define y1 own_y1
#define yn own_yn
#define gamma own_gamma
#define index own_index
#define rindex own_rindex
#define link own_link
#endif

#ifdef OWN_GETLINE
#define getline own_getline
#endif

#ifdef OWN_RANDOM
#define random own_random
#endif

#ifdef OWN_STRDUP
#define strdup own_strdup
#endif
