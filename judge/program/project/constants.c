/* Fills in a package's constants. It makes one pass, so a value is never searched for further names. */
#include "judge/program/project/constants.h"

#include "judge/language/interface/edit.h"
#include "judge/support/text.h"

static const char *value_of(const Constants *constants, Text written) {
    for (size_t i = 0; i < constants->count; i++) {
        Text rest = written;
        if (text_take(&rest, constants->items[i].name) && (!rest.length || text_equal(rest, text_of(".value"))))
            return constants->items[i].value;
    }
    return NULL;
}

static Text fill(const Constants *constants, Pattern *reference, Text text, Arena *arena) {
    Edits edits = {0};
    EACH_MATCH (match, text.length ? reference : NULL, text) {
        const Edit edit = {match.groups[0], value_of(constants, match_group(&match, "name"))};
        if (edit.new)
            LIST_PUSH(arena, &edits, edit);
    }
    return edit_text(arena, text, text.data, &edits);
}

Text constants_fill(const Constants *constants, Text text, Arena *arena) {
    static Pattern reference = {.source = "\\{\\{(?<name>[^{}]*+)\\}\\}"};
    return fill(constants, &reference, text, arena);
}

Text constants_fill_latex(const Constants *constants, Text text, Arena *arena) {
    static Pattern reference = {.source = "\\\\constant\\{(?<name>[^{}]*+)\\}"};
    return fill(constants, &reference, text, arena);
}
