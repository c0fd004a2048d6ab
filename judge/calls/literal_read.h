/* Reading values: Python's literals, and JSON's. */
#pragma once

#include "judge/calls/literal.h"

typedef struct {
    Text rest;
    Arena *arena;
    bool takes_names;  /* any other word is a LITERAL_NAME */
    bool is_too_large; /* or too deep: why a value was refused */
    size_t size;
} LiteralReader;

/* Takes one value off the front. After a failure, `rest` is anywhere. */
bool literal_take(LiteralReader *reader, Literal *literal);
/* Whether all of the text is one value. */
bool literal_read(Text text, Arena *arena, Literal *literal);
/* The error for a reader that `is_too_large`. Returns false. */
bool literal_fail_too_large(Error *error);

/* A no-break space counts, since web pages and word processors put them in. */
void notation_skip_spaces(Text *rest);
/* Takes `mark` off the front, with the spaces before it. */
bool notation_take(Text *rest, const char *mark);
/* Likewise a name; NULL if there is none. */
const char *notation_take_name(Text *rest, Arena *arena);
/* Likewise `word`, unless it is only the start of a name. */
bool notation_take_word(Text *rest, const char *word);
/* Whether only spaces are left. */
bool notation_has_ended(Text rest);
