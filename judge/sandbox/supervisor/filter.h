/* The seccomp filter, for what Landlock lets through. It refuses some calls and refers others to system_calls.c. */
#pragma once

#include "judge/support/error.h"

#include <linux/filter.h>

/* The same number on every architecture, and newer than Debian 12's headers. */
enum { CALL_FCHMODAT2 = 452 };

typedef struct {
    unsigned short length;
    struct sock_filter code[512];
} Filter;

/* Each refers all that the one before it does. */
typedef enum {
    FILTER_PLAIN,
    FILTER_ALL_OPENS, /* every opening of a file, and what may be a sanitizer's shadow memory */
    FILTER_OF_SERVER, /* every call by which a case could reach its server */
    FILTER_KINDS
} FilterKind;

bool filter_build(Filter *filter, int landlock_abi, FilterKind kind, Error *error);
