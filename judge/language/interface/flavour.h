/* What a language adds to a build, and to its runs, so that they show where a program goes wrong.
 *
 * Such a run reports on standard error. A report is a line that says what has happened, and then a stack, with the
 * innermost frame first. A frame is FRAME_MARK, its depth, its line, its file and its function, with a tab between:
 *
 *     @judge sample
 *     @judge	0	12	list.c	length
 *     @judge	1	31	main.c	main
 *
 * program/places/reports.c reads them. */
#pragma once

#define FRAME_MARK "@judge"
/* A checked build of C or C++ begins with this line, so that one which a user's command has made can be trusted. */
#define CHECKED_MARK "@judge checked"

/* In the words below, for the folder that the language's `instruments` have made. */
#define INSTRUMENTS "{instruments}"
/* For 1 if a run is to end at its first error, and for 0 among unit tests, of which the later ones must still run.
 */
#define HALTS "{halts}"

/* What a run of a checked build is to look for besides. It finds the name in the variable JUDGE_SEEKS. */
typedef enum {
    SEEKS_NO_MORE,
    SEEKS_LEAKS,   /* "leaks", as it ends */
    SEEKS_SAMPLES, /* "samples": its stack, every few milliseconds */
} Seeking;

/* Each list is optional, and ends with NULL. */
typedef struct {
    const char *const *flags;      /* for the end of any compiler's command */
    const char *const *own_flags;  /* and after those, if that is the language's own `build` */
    const char *const *optimising; /* and last, for a program that does not build without */
    const char *const *variables;  /* of its runs */
    const char *const *runner;     /* the words that go before its command */
} FlavourRecipe;
