/* An option as data, so that one table can give the flags, their help and the keys of a file. */
#pragma once

#include "judge/support/buffer.h"

/* Code refers to an option by its address, so a mistyped one does not compile. */
typedef struct {
    const char *name;  /* without the dashes */
    const char *value; /* its name in the help, or NULL for a plain flag */
    const char *help;
    char letter; /* the short form, if any */
} Option;

typedef struct {
    const Option *option;
    const char *value;
    const char *origin; /* "FILE: line N: KEY", or NULL if it was typed as a flag */
} GivenOption;

typedef LIST_OF(GivenOption) GivenOptions;

/* Of several values for one option, the last counts. These two give NULL if there is none. */
const GivenOption *given_last(const GivenOptions *options, const Option *option);
const char *given_text(const GivenOptions *options, const Option *option);
bool given_has(const GivenOptions *options, const Option *option);
/* As a flag, and not only in a file. */
bool given_as_flag(const GivenOptions *options, const Option *option);
/* Every value of an option that may repeat. */
GivenOptions given_all(const GivenOptions *options, const Option *option, Arena *arena);
Strings given_values(const GivenOptions *options, const Option *option, Arena *arena);
/* A new list, in which the option has this value alone, or for NULL none. */
GivenOptions given_with(const GivenOptions *options, const Option *option, const char *value, Arena *arena);

/* For messages: the flag, or the line of the file. */
const char *given_label(const GivenOption *given, Arena *arena);
/* Records "LABEL: expected WANTED, found ...". Returns false. */
bool given_expected(const GivenOption *given, const char *wanted, Error *error);

/* Typed values. Each leaves its result as it is if `given` is NULL or is wrong. */
bool given_int(const GivenOption *given, int64_t low, int64_t high, int64_t *number, Error *error);
bool given_choice(const GivenOption *given, const char *const *choices, size_t count, size_t *index, Error *error);
/* For NULL, this one makes up a seed that is short enough to type. */
bool given_seed(const GivenOption *given, uint64_t *seed, Error *error);
/* Fails, with "LABEL REASON", if any is given. `unfit` ends with NULL. */
bool given_refuse(const GivenOptions *options, const Option *const *unfit, const char *reason, Arena *arena,
                  Error *error);
/* Fails if both are given. */
bool given_exclude(const GivenOptions *options, const Option *one, const Option *other, Error *error);

enum { NEW_SEEDS_BELOW = 1000000000 };
