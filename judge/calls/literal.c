/* Making values, and looking into them. */
#include "judge/calls/literal.h"

#include "judge/support/number.h"
#include "judge/support/text.h"

#include <inttypes.h>
#include <stdlib.h>

Literal literal_of_whole(int64_t number, Arena *arena) {
    return (Literal){LITERAL_WHOLE, .real = (double)number,
                     .text = text_of(arena_printf(arena, "%" PRId64, number))};
}

bool literal_read_digits(Text digits, Arena *arena, Literal *literal) {
    const bool is_negative = text_take(&digits, "-");
    if (!digits.length || number_count_digits(digits) < digits.length)
        return false;
    while (digits.length > 1 && digits.data[0] == '0')
        digits = text_from(digits, 1);
    const char *plain =
        arena_printf(arena, "%s%.*s", is_negative && digits.data[0] != '0' ? "-" : "", TEXT_ARGS(digits));
    *literal = (Literal){LITERAL_WHOLE, .real = strtod(plain, NULL), .text = text_of(plain)};
    return true;
}

size_t literal_length(const Literal *literal) {
    return literal->kind == LITERAL_TEXT ? literal->text.length : literal->items.count / literal_stride(literal);
}

const Literal *literal_find(const Literal *literal, LiteralKind kind) {
    const Literal *found = literal->kind == kind ? literal : NULL;
    for (size_t i = 0; !found && i < literal->items.count; i++)
        found = literal_find(&literal->items.items[i], kind);
    return found;
}
