/* The statements of one case. As text they stand one to a line, which is the input of a question about calls. */
#pragma once

#include "judge/calls/dialect.h"

/* docs/calls.md states it. Names are looked up by going back through the statements. */
enum { MAX_STATEMENTS = 1000 };

typedef enum {
    STATEMENT_CALL,  /* f(1), or jar.deposit(3) */
    STATEMENT_FIELD, /* jar.size */
    STATEMENT_VALUE, /* its one argument: [3, 1], xs, or any other expression */
} StatementForm;

typedef struct {
    const char *keyword; /* optional */
    Literal value;
} CallArgument;

typedef struct {
    StatementForm form;
    const char *target;   /* optional: the name that is assigned */
    const char *receiver; /* optional: what stands before the dot */
    const char *name;     /* NULL for a value */
    LIST_OF(CallArgument) arguments;
} CallStatement;

typedef LIST_OF(CallStatement) CallScript;

/* `code` is one line, whose brackets match. */
bool statement_parse(Text code, Arena *arena, CallStatement *statement, Error *error);
void statement_put(Buffer *out, const CallStatement *statement, const Dialect *dialect);
/* With arguments of its own, which can be replaced. */
CallStatement statement_copy(const CallStatement *statement, Arena *arena);
/* Its first value of that kind, at any depth; or NULL. */
const Literal *statement_find_value(const CallStatement *statement, LiteralKind kind);
/* An expression counts if the name is a word in it. */
bool statement_uses(const CallStatement *statement, const char *name);

/* A statement to a line. Where any line begins with ">>>", the others are passed over. */
bool script_read(Text text, Arena *arena, CallScript *script, Error *error);
/* In the notation, so two ways of typing one script give one text. */
Text script_text(const CallScript *script, Arena *arena);
/* The last statement before number `before` that assigns the name; or NULL. */
const CallStatement *script_assignment(const CallScript *script, size_t before, const char *name);
/* Whether statement number `at` uses a name that an earlier one assigned. */
bool script_uses_name(const CallScript *script, size_t at);
/* The value itself, or for a name the value that was written where it was assigned, if one was. */
const Literal *script_resolve(const CallScript *script, size_t before, const Literal *value);
/* For telling whether two scripts share a question, whatever names they use: each call that can stand by itself,
 * and for any other statement the script as far as that. */
Texts script_parts(Text text, Arena *arena);
