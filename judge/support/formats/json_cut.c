/* Tells JSON that stops early from JSON that is damaged, which a parser's error does not. */
#include "judge/support/json.h"

#include <ctype.h>

enum { MAX_DEPTH = 1000 };

typedef enum { WANTS_VALUE, WANTS_KEY, WANTS_COLON, WANTS_COMMA } Wanted;

typedef struct {
    Text rest;
    Wanted wanted;
    bool is_empty; /* a bracket has just been opened */
    char closers[MAX_DEPTH];
    size_t depth;
} Scanner;

static char take(Scanner *scanner) {
    if (!scanner->rest.length)
        return '\0';
    const char byte = scanner->rest.data[0];
    scanner->rest = text_from(scanner->rest, 1);
    return byte;
}

static bool skip_string(Scanner *scanner) {
    while (scanner->rest.length) {
        const char byte = take(scanner);
        if (byte == '"' || (uint8_t)byte < ' ')
            return byte == '"';
        if (byte == '\\')
            take(scanner);
    }
    return true;
}

static bool is_of_literal(char byte) {
    return isalnum((uint8_t)byte) || byte == '-' || byte == '+' || byte == '.';
}

static bool scan_value(Scanner *scanner, char first) {
    scanner->wanted = first == '{' ? WANTS_KEY : first == '[' ? WANTS_VALUE : WANTS_COMMA;
    if (first == '"')
        return skip_string(scanner);
    if (first != '{' && first != '[') {
        while (scanner->rest.length && is_of_literal(scanner->rest.data[0]))
            take(scanner);
        return is_of_literal(first);
    }
    if (scanner->depth == MAX_DEPTH)
        return false;
    scanner->closers[scanner->depth++] = first == '{' ? '}' : ']';
    scanner->is_empty = true;
    return true;
}

/* False if the token may not stand here, or completes the document. */
static bool scan_token(Scanner *scanner, char first) {
    const bool may_close = scanner->depth && (scanner->is_empty || scanner->wanted == WANTS_COMMA);
    scanner->is_empty = false;
    if (may_close && first == scanner->closers[scanner->depth - 1]) {
        scanner->wanted = WANTS_COMMA;
        return --scanner->depth > 0;
    }
    switch (scanner->wanted) {
    case WANTS_KEY:
        scanner->wanted = WANTS_COLON;
        return first == '"' && skip_string(scanner);
    case WANTS_COLON:
        scanner->wanted = WANTS_VALUE;
        return first == ':';
    case WANTS_COMMA:
        scanner->wanted = scanner->depth && scanner->closers[scanner->depth - 1] == '}' ? WANTS_KEY : WANTS_VALUE;
        return scanner->depth && first == ',';
    default:
        return scan_value(scanner, first);
    }
}

bool json_is_cut_short(Text text) {
    Scanner scanner = {.rest = text};
    while (scanner.rest.length) {
        const char first = take(&scanner);
        if (!isspace((uint8_t)first) && !scan_token(&scanner, first))
            return false;
    }
    return scanner.depth > 0;
}
