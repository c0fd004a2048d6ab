/* What passes between the judge and a driver. No expected value is part of it.
 *
 * Both ways it is words with spaces between them, so that a driver needs no parser. A value is a letter and its
 * contents, with text in hexadecimal, and "-" stands for no name:
 *
 *     n  t  f  i-12  d0.5  s6869                None, True, False, -12, 0.5, "hi"
 *     l2 i1 i2   u0   e1 i1   m1 s61 i1         [1, 2], (), {1}, {"a": 1}
 *     v6a6172  x312b31  o...                    the name jar; the expression 1+1; something else, in words
 *
 * The driver reads the statements from standard input, one to a line, and a dot after each case:
 *
 *     c|g|v TARGET RECEIVER NAME RESPELLED COUNT (KEYWORD VALUE)...
 *
 * Before each it prints STATEMENT_MARK, and after each it replies with a line on descriptor 3:
 *
 *     r|e|m|p|u NAME VALUE MESSAGE TRACE
 *
 * It ends with status 1 if any statement raised an error, whose trace it has also written to standard error. So the
 * judge looks for a missing package or an old toolchain as after any crash. */
#pragma once

#include "judge/calls/script.h"

#define STATEMENT_MARK "\x1e\x1f\x1e"
/* Optional, after a case: what is printed while the next is loaded belongs to no statement. */
#define CASE_END_MARK "\x1e\x1d\x1e"

/* A driver that can tell how an error came about lists one of these after the names of its classes. */
#define ON_PURPOSE "(on purpose)"
#define BY_A_SLIP "(by a slip)"

typedef enum {
    REPLY_RETURNED,         /* `message` may say that the function declares other parameters */
    REPLY_RAISED,           /* `value` lists the names of the error's class and of those above it */
    REPLY_MISSING,          /* `value` lists the names that there are; `message` may be the one that is not */
    REPLY_WRONG_PARAMETERS, /* `message` says what it takes */
    REPLY_UNFIT,            /* the statement cannot be made in this language, which is the exercise's fault */
} ReplyKind;

typedef struct {
    ReplyKind kind;
    const char *name; /* optional: as the program spells it */
    Literal value;
    Text message, trace;
    Text printed; /* from standard output, and not from the driver */
} CallReply;

typedef LIST_OF(CallReply) CallReplies;

void wire_put_script(Buffer *out, const CallScript *script, Arena *arena);

/* Takes up to `count` replies off `channel`, as far as they are whole and well formed, and what was printed for
 * each off `output`. */
CallReplies wire_take_replies(Text *channel, Text *output, size_t count, Arena *arena);
/* All that was printed from the first statement on. */
Text wire_printed(Text output, Arena *arena);

/* The replies as one text that can be stored, after the code of the program's language. Traces are left out. */
Text wire_record(const char *language, const CallReplies *replies, Arena *arena);
/* One that was cut gives the replies that are whole. */
CallReplies wire_read_record(Text record, Arena *arena, const char **language);
