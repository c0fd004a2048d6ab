/* The id, title and remedy of each kind of finding. */
#include "judge/result/finding_kinds.h"

#include <string.h>

#define TOKENS_REMEDY .remedy = "--compare tokens ignores spacing and letter case.", .setting = "compare"
#define TOLERANCE_REMEDY                                                                                           \
    .remedy = "--compare tokens with --tolerance accepts numbers that are close.", .setting = "tolerance"

const FindingType finding_types[FINDING_KINDS] = {
    [FINDING_WRONG_VALUES] = {"wrong-values", .title = "The program gives wrong values, beside a lesser fault."},
    [FINDING_MISSING_MODULE] = {"missing-module", "The program needs a module that is not there.",
                                .remedy = "If the module is yours to supply, add it with --include; "
                                          "a library must be installed where you grade.",
                                .setting = "include"},
    [FINDING_MISSING_FILE] = {"missing-file", "The program cannot open a file.",
                              .remedy = "If the file is yours to supply, add it with --include.",
                              .setting = "include", .may_misread_input = true},
    [FINDING_MISSING_FUNCTION] = {"missing-function",
                                  .title = "A function or a class that is called is not there."},
    [FINDING_WRONG_PARAMETERS] = {"wrong-parameters",
                                  .title = "A function is declared otherwise than it is called."},
    [FINDING_INPUT_NOT_READ] = {"input-not-read", "The program does not read its input as it is given.",
                                .may_misread_input = true},
    [FINDING_UNINITIALISED] = {"uninitialised", .title = "The program uses a value that it never set."},
    [FINDING_MEMORY_ERROR] = {"memory-error", .title = "The program uses memory in a way that it must not."},
    [FINDING_OVERFLOW] = {"overflow", .title = "The program computes a number that does not fit its type."},
    [FINDING_LEAK] = {"leak", .title = "The program does not free memory that it allocates."},
    [FINDING_READS_PAST_INPUT] = {"reads-past-input", "The program waits for more input than there is.",
                                  .may_misread_input = true},
    [FINDING_CRASH] = {"crash", "The program crashes.", .may_misread_input = true},
    [FINDING_ENDLESS] = {"endless", "The program goes on until it is stopped.", .may_misread_input = true},
    [FINDING_EXIT_STATUS] = {"exit-status", "The right answer comes with the wrong exit status.",
                             .remedy = "--ignore-status lets any exit status pass.", .setting = "ignore-status"},
    [FINDING_NO_OUTPUT] = {"no-output", "The program gives no answer on some or all cases.",
                           .may_misread_input = true, .may_be_wrong_file = true},
    [FINDING_PRINTS_NOT_RETURNS] = {"prints-not-returns",
                                    .title = "A function prints the right value, and does not return it."},
    [FINDING_RETURNS_NOTHING] = {"returns-nothing", .title = "A function returns nothing for some or all calls."},
    [FINDING_WRONG_TYPE] = {"wrong-type", .title = "A function returns a value of the wrong type."},
    [FINDING_CHANGES_ARGUMENT] = {"changes-argument", .title = "A function changes what it is given."},
    [FINDING_KEEPS_STATE] = {"keeps-state",
                             .title = "A call is right the first time, and wrong when it is made again."},
    [FINDING_SAME_OUTPUT] = {"same-output", "The program gives the same answer for cases whose answers differ.",
                             .may_misread_input = true, .may_be_wrong_file = true},
    [FINDING_ECHOES_INPUT] = {"echoes-input", .title = "The program gives its input back."},
    [FINDING_VARIES] = {"varies", "The program answers one input in two ways.",
                        .remedy = "If what varies is no part of the answer, take it out with --ignore.",
                        .setting = "ignore"},
    [FINDING_EXTRA_TEXT] = {"extra-text", "The program prints prompts, labels or other text of its own.",
                            .of_wording = true, .may_misread_input = true},
    [FINDING_MISSING_TEXT] = {"missing-text", "The right values come without some of their wording.",
                              .of_wording = true},
    [FINDING_SPELLING] = {"spelling", .title = "The output has a misspelt word."},
    [FINDING_OTHER_WORDS] = {"other-words", .title = "The program prints one answer for another throughout."},
    [FINDING_EXTRA_VALUES] = {"extra-values", .title = "The expected values come with more before or after them."},
    [FINDING_MISSING_VALUES] = {"missing-values",
                                .title = "The first or last of the expected values are left out."},
    [FINDING_ORDER] = {"order", .title = "The right values come in another order."},
    [FINDING_OFF_BY_ONE] = {"off-by-one", .title = "The answer is out by one."},
    [FINDING_ROUNDING] = {"rounding", "Numbers are rounded differently.", TOLERANCE_REMEDY},
    [FINDING_NUMBER_FORMAT] = {"number-format", "Numbers are written in another form.", TOLERANCE_REMEDY,
                               .of_wording = true},
    [FINDING_STRAY_BYTES] = {"stray-bytes", "The output holds bytes that are not text.", .of_wording = true},
    [FINDING_LETTER_CASE] = {"letter-case", "The output has letters in the wrong case.", TOKENS_REMEDY,
                             .of_wording = true},
    [FINDING_PUNCTUATION] = {"punctuation", "The output is punctuated differently.", .of_wording = true},
    [FINDING_SPACING] = {"spacing", "The output is spaced differently.", .of_wording = true},
};

const char *finding_title(const char *id) {
    for (FindingKind kind = 0; kind < FINDING_KINDS; kind++)
        if (strcmp(finding_types[kind].id, id) == 0)
            return finding_types[kind].title;
    return id;
}
