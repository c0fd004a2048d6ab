/* The one scanner of JSON. cJSON builds the tree, but forgets where each value stood and how a number was spelt;
 * whoever needs either steps through the tokens here. Any bytes may be scanned: nothing is checked or allocated. */
#pragma once

#include "judge/support/buffer.h"

typedef enum {
    JSON_END,
    JSON_STRING, /* with its quotes */
    JSON_NUMBER, /* a run of letters, digits and "+-." that starts with a digit or a minus sign */
    JSON_WORD,   /* any other such run: true, false and null are the valid ones */
    JSON_STRAY,  /* one byte that starts no token */
    JSON_OPEN_ARRAY = '[',
    JSON_CLOSE_ARRAY = ']',
    JSON_OPEN_OBJECT = '{',
    JSON_CLOSE_OBJECT = '}',
    JSON_COMMA = ',',
    JSON_COLON = ':',
} JsonTokenKind;

/* The present token, and what is left after it. All its texts point into the scanned one. */
typedef struct {
    JsonTokenKind kind;
    Text space; /* before the token. As for cJSON, every control character counts as white space. */
    Text text;
    const char *control; /* the first control character of a string that has no backslash before it, or NULL */
    bool is_unclosed;    /* a string that runs to the end */
    Text rest;
} JsonScanner;

/* Stands at the first token. */
JsonScanner json_scan(Text text);
void json_advance(JsonScanner *scanner);
#define JSON_EACH_TOKEN(token, text)                                                                               \
    for (JsonScanner token = json_scan(text); (token).kind != JSON_END; json_advance(&(token)))

/* Steps over the present token if it is of this kind. */
bool json_skip(JsonScanner *scanner, JsonTokenKind kind);
/* Steps over a whole value, and returns it as it was written. */
Text json_skip_value(JsonScanner *scanner);

/* 1 at an opening bracket, -1 at a closing one, and otherwise 0. */
static inline int json_depth_change(JsonTokenKind kind) {
    return (kind == JSON_OPEN_ARRAY || kind == JSON_OPEN_OBJECT) -
           (kind == JSON_CLOSE_ARRAY || kind == JSON_CLOSE_OBJECT);
}
