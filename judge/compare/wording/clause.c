/* Finds where the clause around a value starts and ends. */
#include "judge/compare/wording/clause.h"

#include "judge/compare/wording/vocabulary.h"

/* Tokens further from a value than this say nothing about it. */
enum { MAX_DISTANCE = 32 };

/* The point of "Rs.200" ends none. */
static bool ends_sentence(const Token *token) {
    return token_is_among(token, " . ! ") && (token->ends_line || token[1].spaces);
}

static bool parts_clauses(const Token *token) {
    return token_is_among(token, " , ; | ");
}

/* Whether another value stands on its line, near enough in that direction. */
static bool has_neighbour(const Values *values, const Token *value, const Token *(*step)(const Token *)) {
    const Token *token = step(value);
    for (int distance = 0; token && distance < MAX_DISTANCE; distance++, token = step(token))
        if (values_include(values, token))
            return true;
    return false;
}

/* The marks just before `end` belong to it, whatever they are. */
static TokenRange clause_before(const Values *values, const Token *end) {
    const bool shared = has_neighbour(values, end, token_before);
    TokenRange range = {end, end};
    bool worded = false;
    for (const Token *token; (token = token_before(range.first)) && end - token <= MAX_DISTANCE;
         range.first = token) {
        const bool is_border = token->ends_label || ends_sentence(token) || (shared && parts_clauses(token));
        if (values_include(values, token) || (worded && is_border))
            break;
        worded |= !token_is_mark(token);
    }
    return range;
}

static TokenRange clause_after(const Values *values, const Token *value) {
    const bool shared = has_neighbour(values, value, token_after);
    TokenRange range = {value + 1, value + 1};
    for (const Token *token; (token = token_after(range.end - 1)) && token - value <= MAX_DISTANCE; range.end++)
        if (values_include(values, token) || ends_sentence(token) || (shared && parts_clauses(token)) ||
            (token_is_word(token) && tokens_ask(token, token)))
            break;
    return range;
}

Clause clause_of(const Values *values, const Token *value) {
    const TokenRange lead = clause_before(values, value);
    return (Clause){value, lead, clause_after(values, value), clause_before(values, lead.first)};
}

bool range_asks(TokenRange range) {
    if (range.first == range.end)
        return false;
    const Token *last = range.end - 1;
    return tokens_ask(range.first, last > range.first && token_is_arrowhead(last) ? last - 1 : last);
}
