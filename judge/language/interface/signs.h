/* What a language's tools say, and what its sources contain, as rows of patterns. A command after `--` may be in
 * any language, and a submission in several, so each sign is looked for by the rows of all: see
 * languages_find_sign. */
#pragma once

typedef enum {
    /* Why a run failed. Where standard error shows several causes, the first of these counts. */
    CAUSE_MODULE, /* the group `name`, if there is one, says which */
    CAUSE_FILE,   /* likewise */
    CAUSE_END_OF_INPUT,
    CAUSE_DIVISION,
    CAUSE_STACK,
    CAUSE_INDEX,
    CAUSE_KEY,
    CAUSE_NULL,
    CAUSE_NUMBER,
    CAUSE_UNPACKING,
    CAUSE_JSON,
    CAUSE_NAME,
    CAUSE_TYPE,
    CAUSE_OVERFLOW,
    CAUSE_OVERRUN,
    CAUSE_HEAP,
    CAUSE_ASSERTION,
    CAUSE_OTHER,
    CAUSE_DEEP, /* a trace so long that its first line, with the cause, has been cut off */
    CAUSES,

    RUN_CRASH = CAUSES, /* the line with the cause, which must stay when a long trace is cut */
    RUN_TRACE,          /* where the program was: a runtime shows that, and a program's own "Error: ..." does not */
    RUN_NEXT_TRACE,     /* the start of a trace, before which all errors were handled */
    RUN_FRAME,          /* a `file` and `line` of a trace that begins with its innermost, and any `package` */
    RUN_CALLER,         /* the same of a trace that ends with its innermost */
    RUN_NOTICE,         /* what a runtime says first of all about the judge's own settings */

    BUILD_ERROR,        /* the line that must stay when the messages are cut */
    BUILD_LACKS_MODULE, /* the group `name` says which */
    BUILD_UNSET,        /* the `name` of a variable that is unset at a `file` and `line`, or only `may` be */
    BUILD_NOTICE,       /* a remark on a flag of the judge's, with its line end */

    CODE_LOADS,          /* it may run a file whose name is not written out */
    CODE_TESTS,          /* it is a unit test, if its name or folder says so too */
    SCRIPT_SEARCHES_HERE /* a shell script starts a tool that looks for code in the working folder */
} Sign;

#define SIGN(sign, pattern)                                                                                        \
    { .source = "(?m)" pattern, .meaning = (sign) }
/* A whole line that has `pattern`. A tool's own line is not indented, unlike the source that it quotes. */
#define SIGN_LINE(sign, pattern) SIGN(sign, "^(?=\\S)[^\\n]{0,200}?(?:" pattern ")[^\\n]*")
#define SIGN_NAME "(?<name>[^\\n'\"]{1,200}?)"
#define SIGN_LINE_NUMBER "(?<line>\\d{1,9}+)"
