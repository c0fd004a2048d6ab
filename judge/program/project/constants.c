/* Fills in a package's constants. It makes one pass, so a value is never searched for further names. */
#include "judge/program/project/constants.h"

#include "judge/language/interface/scan.h"
#include "judge/support/text.h"

/* What stands around a name. */
typedef struct {
    const char *open, *close;
} Brackets;

/* The value of the constant that starts `rest`, which then moves past it; or NULL. */
static const char *take_constant(const Constants *constants, Brackets brackets, Text *rest) {
    Text inside = *rest;
    if (!scan_take(&inside, brackets.open))
        return NULL;
    for (size_t i = 0; i < constants->count; i++) {
        Text after = inside;
        if (!scan_take(&after, constants->items[i].name))
            continue;
        scan_take(&after, ".value");
        if (scan_take(&after, brackets.close)) {
            *rest = after;
            return constants->items[i].value;
        }
    }
    return NULL;
}

static Text fill(const Constants *constants, Brackets brackets, Text text, Arena *arena) {
    Buffer filled = {0};
    while (text.length) {
        const char *value = take_constant(constants, brackets, &text);
        buffer_append(&filled, value ? text_of(value) : (Text){text.data, 1});
        text = text_from(text, value ? 0 : 1);
    }
    const size_t length = filled.length;
    return (Text){buffer_finish(&filled, arena), length};
}

Text constants_fill(const Constants *constants, Text text, Arena *arena) {
    return fill(constants, (Brackets){"{{", "}}"}, text, arena);
}

Text constants_fill_latex(const Constants *constants, Text text, Arena *arena) {
    return fill(constants, (Brackets){"\\constant{", "}"}, text, arena);
}
