/* A command is one constant descriptor. Its option table drives both the parsing and --help. */
#pragma once

#include "judge/exercise/settings.h"
#include "judge/support/system/console.h"
#include "judge/variant/variant.h"

/* Like the JSON reader's, errors stick: read every option, then look at `failed` once. */
typedef struct {
    Arena arena;        /* lasts as long as the command */
    GivenOptions given; /* a file's, and then the flags in the order typed */
    Strings operands;
    Strings command; /* the words after "--", for a command that takes one */
    bool failed;
    Error error;
} Arguments;

/* In --help, the options from `first` on stand under `title`. */
typedef struct {
    const Option *first;
    const char *title;
} OptionGroup;

/* For the table of groups of a command that takes the settings of `grade`. */
#define SETTING_HEADINGS                                                                                           \
    {SETTING(CASE), "Cases"}, {SETTING(TIME_LIMIT), "Limits"}, {SETTING(COMPARE), "Marking"},                      \
        {SETTING(NAME_PATTERN), "Building and running"}, {                                                         \
        SETTING(POINTS), "Scoring"                                                                                 \
    }

typedef struct {
    const char *name;
    const char *summary;          /* one line */
    const char *usage;            /* lines, each without the leading "judge " */
    const char *details;          /* optional paragraph */
    const char *example;          /* lines, as typed in a shell */
    const Option *const *options; /* ends with NULL; --help and --color are implied */
    SettingTraits settings;       /* it also takes those that have one of these traits */
    const OptionGroup *groups;    /* optional; ends with a zeroed one */
    size_t min_operands, max_operands;
    bool takes_command;
    /* Returns arguments_error(arguments) if that has failed. */
    Status (*run)(Arguments *arguments);
    /* Optional: called in place of arguments_error if the command line cannot be parsed. */
    Status (*refuse)(Arguments *arguments);
} Command;

static inline bool option_given(const Arguments *arguments, const Option *option) {
    return given_has(&arguments->given, option);
}

/* The last value given, or NULL. */
static inline const char *option_text(const Arguments *arguments, const Option *option) {
    return given_text(&arguments->given, option);
}

int64_t option_int(Arguments *arguments, const Option *option, int64_t low, int64_t high, int64_t fallback);
/* The index of the choice; 0 if the option is not given. */
size_t option_choice(Arguments *arguments, const Option *option, const char *const *choices, size_t count);
/* Its comma-separated parts, trimmed. */
Strings option_list(Arguments *arguments, const Option *option);
/* The seed given, or else a new one that is short enough to type. */
uint64_t option_seed(Arguments *arguments, const Option *option);
/* Fails if both are given. */
void options_exclude(Arguments *arguments, const Option *one, const Option *other);

/* Records a usage error, unless there is one already. Returns false. */
bool arguments_fail(Arguments *arguments, const char *format, ...) PRINTF_LIKE(2);
/* Prints the recorded error and returns its status. */
Status arguments_error(const Arguments *arguments);

/* Options that several commands share. */
extern const Option help_option, colour_option, jobs_option, output_option, edition_option, language_option,
    players_option, short_option;

/* -j, or all cores. */
size_t arguments_jobs(Arguments *arguments);
/* Whether to colour what goes to standard output, or to the file of -o: --color, NO_COLOR and the terminal decide.
 */
bool arguments_colour(const Arguments *arguments);
/* NULL, with a hint in the error, if there is no such variant. */
const Variant *arguments_variant(Arguments *arguments, const char *name);
/* The file of --edition, read and checked. NULL if it is not given, or on an error. */
const Edition *arguments_edition(Arguments *arguments, const Variant *variant);
Language arguments_language(Arguments *arguments, const Variant *variant);
/* Fails if the option is given although `applies` is false. */
void option_needs(Arguments *arguments, const Option *option, bool applies, const Variant *variant);

/* Whether `path`, which may be NULL or "-", could be written. For asking before the work is done. */
bool arguments_check_writable(Arguments *arguments, const char *path);
/* Writes `out` to the file of -o or to standard output, and releases it. Returns `status` if that worked. */
Status arguments_finish(Arguments *arguments, Buffer *out, Status status);
