/* Reads and writes what stands under a statement. */
#include "judge/calls/demand.h"

#include "judge/calls/dialect.h"
#include "judge/calls/literal_read.h"
#include "judge/support/text.h"

static bool read_printed(LiteralReader *reader, Demand *demand, Error *error) {
    Literal printed;
    if (!demand_is_blank(demand))
        return fail(error, STATUS_INVALID, "expected one `prints`, before any value");
    if (!literal_take(reader, &printed) || printed.kind != LITERAL_TEXT)
        return reader->is_too_large
                   ? literal_fail_too_large(error)
                   : fail(error, STATUS_INVALID, "expected a string after `prints`, as in prints \"a\\nb\\n\"");
    demand->printed = printed.text;
    return true;
}

/* Of json.JSONDecodeError or std::range_error, the last part counts. */
static bool read_error(Text rest, Arena *arena, Demand *demand, Error *error) {
    demand->kind = DEMANDS_ERROR;
    do
        demand->error = notation_take_name(&rest, arena);
    while (text_take(&rest, ".") || text_take(&rest, "::"));
    return notation_has_ended(rest) ||
           fail(error, STATUS_INVALID,
                "expected only the error's name after `raises`; its message is not compared");
}

bool demand_read(Text line, Arena *arena, Demand *demand, Error *error) {
    LiteralReader reader = {line, .arena = arena};
    if (notation_take_word(&reader.rest, "prints") && !read_printed(&reader, demand, error))
        return false;
    if (notation_has_ended(reader.rest))
        return true;
    if (demand->kind != DEMANDS_NOTHING)
        return fail(error, STATUS_INVALID, "expected >>> or an empty line, since the statement has its answer");
    if (notation_take_word(&reader.rest, "raises"))
        return read_error(reader.rest, arena, demand, error);
    demand->kind = DEMANDS_VALUE;
    if (literal_take(&reader, &demand->value) && notation_has_ended(reader.rest))
        return true;
    return reader.is_too_large
               ? literal_fail_too_large(error)
               : fail(
                     error, STATUS_INVALID,
                     "expected a value, `raises` or `prints`, and found %s; a string needs quotes, printed text is "
                     "written prints \"a\\n\", and an object is tested through its fields",
                     text_quoted(arena, line));
}

void demand_put(Buffer *out, const Demand *demand, const char *between) {
    if (demand->printed.data) {
        const Literal printed = literal_of_text(demand->printed);
        buffer_put(out, "prints ");
        literal_put(out, &printed, &notation_dialect);
        buffer_put(out, demand->kind == DEMANDS_NOTHING ? "" : between);
    }
    if (demand->kind == DEMANDS_VALUE)
        literal_put(out, &demand->value, &notation_dialect);
    else if (demand->kind == DEMANDS_ERROR)
        buffer_printf(out, "raises%s%s", demand->error ? " " : "", demand->error ? demand->error : "");
}

bool demands_read(Text golden, size_t count, Arena *arena, Demands *demands, Error *error) {
    *demands = (Demands){ARENA_NEW(arena, Demand, count), count, count};
    Text line;
    for (size_t i = 0; i < count && golden.data && text_next_line(&golden, &line); i++)
        if (!demand_read(line, arena, &demands->items[i], error))
            return false;
    return true;
}

Text demands_text(const Demands *demands, Arena *arena) {
    Buffer out = {0};
    EACH_LISTED (Demand, demand, *demands) {
        demand_put(&out, demand, " ");
        buffer_put_char(&out, '\n');
    }
    const Text golden = buffer_finish_text(&out, arena);
    return golden.length > demands->count ? golden : (Text){0};
}
