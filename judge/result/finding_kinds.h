/* The kinds of finding, which a diagnosis makes and a report ranks. */
#pragma once

#include <stdbool.h>

/* In the order of the report: what keeps a program from answering comes before how it words the answer. */
typedef enum {
    FINDING_WRONG_VALUES, /* said only where the others would hide it */
    FINDING_MISSING_MODULE,
    FINDING_MISSING_FILE,
    FINDING_MISSING_FUNCTION,
    FINDING_WRONG_PARAMETERS,
    FINDING_INPUT_NOT_READ,
    FINDING_READS_PAST_INPUT,
    FINDING_MEMORY_ERROR,
    FINDING_UNINITIALISED,
    FINDING_CRASH,
    FINDING_ENDLESS,
    FINDING_OVERFLOW,
    FINDING_LEAK,
    FINDING_EXIT_STATUS,
    FINDING_NO_OUTPUT,
    FINDING_PRINTS_NOT_RETURNS,
    FINDING_RETURNS_NOTHING,
    FINDING_WRONG_TYPE,
    FINDING_CHANGES_ARGUMENT,
    FINDING_KEEPS_STATE,
    FINDING_SAME_OUTPUT,
    FINDING_ECHOES_INPUT,
    FINDING_VARIES,
    FINDING_EXTRA_TEXT,
    FINDING_MISSING_TEXT,
    FINDING_SPELLING,
    FINDING_OTHER_WORDS,
    FINDING_EXTRA_VALUES,
    FINDING_MISSING_VALUES,
    FINDING_ORDER,
    FINDING_OFF_BY_ONE,
    FINDING_ROUNDING,
    FINDING_NUMBER_FORMAT,
    FINDING_STRAY_BYTES,
    FINDING_LETTER_CASE,
    FINDING_PUNCTUATION,
    FINDING_SPACING,
    FINDING_KINDS
} FindingKind;

typedef struct {
    const char *id, *title;
    const char *remedy;     /* optional, and for an output that is text */
    const char *setting;    /* which that names. It is not offered to someone who has given it. */
    bool of_wording;        /* the values may be right all the same */
    bool may_misread_input; /* it is what a program does that expects its input in another form */
    bool may_be_wrong_file; /* or a file that is not the one to start */
} FindingType;

extern const FindingType finding_types[FINDING_KINDS];

/* A sentence that holds for everyone with this finding, whereas a message quotes one program. For an id that a
 * later release wrote, the id. */
const char *finding_title(const char *id);
