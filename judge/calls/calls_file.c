/* Reads a .calls file line by line. What a pasted doctest has either works, or is refused by its cause:
 *
 *     ... lines within brackets     are joined              ... lines of a block     refused
 *     a traceback                   is `raises`             print(f(1)) over 3       refused
 *     a name from the case above    refused                 printed text, or prose   refused */
#include "judge/calls/calls_file.h"

#include "judge/calls/literal_read.h"
#include "judge/calls/source_line.h"
#include "judge/support/distinct.h"
#include "judge/support/text.h"

#define PROMPT ">>>"

typedef struct {
    Text rest;                       /* after `line` */
    Text line;                       /* without its indent and its line end; absent at the end of the file */
    Text indent;                     /* of that line */
    const char *last_end, *code_end; /* of the line before; and the same less its comment */
    size_t number, blamed;           /* of `line`, and of the line that an error is about */
    Arena *arena;
    Error *error;
    Distinct labels, assigned; /* by the cases so far */
} CallsReader;

static void advance(CallsReader *reader) {
    Text *rest = &reader->rest;
    reader->last_end = reader->line.data ? reader->line.data + reader->line.length : rest->data;
    reader->code_end = reader->last_end;
    reader->number++;
    size_t length = 0;
    while (length < rest->length && rest->data[length] != '\n' && rest->data[length] != '\r')
        length++;
    Text line = {rest->data, length};
    notation_skip_spaces(&line);
    reader->indent = (Text){rest->data, length - line.length};
    reader->line = rest->length ? line : (Text){0};
    *rest = text_from(*rest, length);
    text_take(rest, "\r");
    text_take(rest, "\n");
}

static bool is_at(const CallsReader *reader, const char *start) {
    return reader->line.data && text_starts_with(reader->line, start);
}

static bool is_at_answer(const CallsReader *reader) {
    return reader->line.length && !is_at(reader, PROMPT) && !is_at(reader, "#");
}

/* Takes the line less its first `skipped` bytes, and those after it while a bracket is open. */
static bool take_code(CallsReader *reader, size_t skipped, Text *code) {
    JoinedLines joined = {0};
    const size_t first = reader->number;
    bool ok = true, goes_on = true;
    for (; ok && goes_on; skipped = is_at(reader, "...") ? strlen("...") : 0) {
        reader->blamed = reader->number;
        ok = joined_lines_add(&joined, text_from(reader->line, skipped), reader->error);
        advance(reader);
        reader->code_end = ok ? joined.last.data + joined.last.length : reader->code_end;
        goes_on = joined.open.length && reader->line.length && !is_at(reader, PROMPT);
    }
    reader->blamed = ok ? first : reader->blamed;
    return joined_lines_finish(&joined, reader->arena, code, ok ? reader->error : &(Error){0}) && ok;
}

/* Its frames are indented, or stand as "..."; then comes "ValueError: why". */
static bool take_traceback(CallsReader *reader, Demand *demand) {
    const size_t indent = reader->indent.length;
    reader->blamed = reader->number;
    do
        advance(reader);
    while (is_at_answer(reader) &&
           (reader->indent.length > indent || is_at(reader, "...") || is_at(reader, "File ")));
    if (!is_at_answer(reader))
        return fail(reader->error, STATUS_INVALID, "expected the error's name at the end of the traceback");
    const char *colon = memchr(reader->line.data, ':', reader->line.length);
    const Text name = {reader->line.data, colon ? (size_t)(colon - reader->line.data) : reader->line.length};
    while (is_at_answer(reader))
        advance(reader);
    return demand_read(text_of(arena_printf(reader->arena, "raises %.*s", TEXT_ARGS(name))), reader->arena, demand,
                       reader->error);
}

static bool take_answer_line(CallsReader *reader, Demand *demand) {
    if (is_at(reader, "Traceback ("))
        return take_traceback(reader, demand);
    reader->blamed = reader->number;
    if (is_at(reader, "..."))
        return fail(reader->error, STATUS_INVALID,
                    "expected an answer; ... goes on only with a statement whose bracket is open");
    Text code;
    return take_code(reader, 0, &code) && demand_read(code, reader->arena, demand, reader->error);
}

/* Comments may stand between a statement and its answer. */
static void skip_comments_before_answer(CallsReader *reader) {
    CallsReader ahead = *reader;
    while (is_at(&ahead, "#"))
        advance(&ahead);
    if (is_at_answer(&ahead))
        *reader = ahead;
}

static bool check_answer_fits(const CallStatement *statement, const Demand *demand, Error *error) {
    if (demand->kind != DEMANDS_VALUE)
        return true;
    if (statement->target)
        return fail(error, STATUS_INVALID, "expected no value under an assignment; ask for it with >>> %s",
                    statement->target);
    const bool is_print = statement->name && strcmp(statement->name, statement->receiver ? "log" : "print") == 0 &&
                          (!statement->receiver || strcmp(statement->receiver, "console") == 0);
    return !is_print || demand->value.kind == LITERAL_NONE ||
           fail(error, STATUS_INVALID,
                "expected `prints \"...\"` under a print, which returns nothing; or call the "
                "function without it");
}

static bool check_name_is_own(CallsReader *reader, const CallScript *script, const char *name) {
    return !name || script_assignment(script, script->count, name) ||
           names_find(&reader->assigned.places, text_of(name)) == NO_NAME ||
           fail(
               reader->error, STATUS_INVALID,
               "expected %s to be assigned in this case; an empty line starts a new case, with nothing of the last",
               name);
}

static bool check_names_are_own(CallsReader *reader, const CallScript *script, const CallStatement *statement) {
    bool ok = check_name_is_own(reader, script, statement->receiver);
    EACH_LISTED (CallArgument, argument, statement->arguments)
        ok = ok &&
             (argument->value.kind != LITERAL_NAME || check_name_is_own(reader, script, argument->value.text.data));
    return ok;
}

static bool take_statement(CallsReader *reader, TypedCase *item) {
    Arena *arena = reader->arena;
    TypedStatement place = {.indent = reader->indent};
    CallStatement statement;
    Demand demand = {0};
    Text code;
    if (!take_code(reader, strlen(PROMPT), &code) || !statement_parse(code, arena, &statement, reader->error) ||
        !check_names_are_own(reader, &item->script, &statement))
        return false;
    if (item->script.count == MAX_STATEMENTS)
        return fail(reader->error, STATUS_INVALID, "expected an empty line; a case has at most %d statements",
                    MAX_STATEMENTS);
    skip_comments_before_answer(reader);
    place.answer.data = reader->last_end;
    while (is_at_answer(reader)) {
        if (!take_answer_line(reader, &demand))
            return false;
        place.answer.length = (size_t)(reader->code_end - place.answer.data);
    }
    item->typed.length = (size_t)(reader->last_end - item->typed.data);
    LIST_PUSH(arena, &item->script, statement);
    LIST_PUSH(arena, &item->demands, demand);
    LIST_PUSH(arena, &item->places, place);
    return check_answer_fits(&statement, &demand, reader->error);
}

static bool take_case(CallsReader *reader, Text comment, TypedCases *cases) {
    Arena *arena = reader->arena;
    TypedCase item = {comment.length ? comment.data : arena_printf(arena, "%zu", cases->count + 1), reader->number,
                      .typed.data = reader->indent.data};
    reader->blamed = reader->number;
    const size_t namesake = distinct_place(&reader->labels, arena, text_of(item.label));
    if (namesake < cases->count)
        return fail(reader->error, STATUS_INVALID,
                    "expected another name than %s, which the case on line %zu has; a comment right above a case "
                    "names it",
                    text_quoted(arena, text_of(item.label)), cases->items[namesake].line);
    while (is_at(reader, PROMPT)) {
        if (!take_statement(reader, &item))
            return false;
        while (is_at(reader, "#"))
            advance(reader);
    }
    EACH_LISTED (CallStatement, statement, item.script)
        if (statement->target)
            distinct_place(&reader->assigned, arena, text_of(statement->target));
    LIST_PUSH(arena, cases, item);
    return true;
}

static Text comment_of(Text line, Arena *arena) {
    while (text_take(&line, "#"))
        continue;
    return text_copy(arena, text_tidy(arena, line));
}

static bool read_cases(CallsReader *reader, TypedCases *cases) {
    Text comment = {0};
    for (advance(reader); reader->line.data;) {
        reader->blamed = reader->number;
        if (is_at_answer(reader))
            return fail(reader->error, STATUS_INVALID,
                        "expected " PROMPT " before a statement, # before a comment or an empty line, and found %s",
                        text_quoted(reader->arena, reader->line));
        if (is_at(reader, PROMPT)) {
            if (!take_case(reader, comment, cases))
                return false;
            continue;
        }
        comment = comment_of(reader->line, reader->arena);
        advance(reader);
    }
    return true;
}

bool calls_file_read(Text text, Arena *arena, TypedCases *cases, Error *error) {
    CallsReader reader = {text_without_bom(text), .arena = arena, .error = error};
    reader.rest.length -= text_ends_with(reader.rest, "\x1a");
    *cases = (TypedCases){0};
    return read_cases(&reader, cases) || error_locate(error, arena_printf(arena, "line %zu", reader.blamed));
}

static const char *demand_spelled(const Demand *demand, const char *between, Arena *arena) {
    Buffer out = {0};
    demand_put(&out, demand, between);
    return buffer_finish(&out, arena);
}

Text calls_file_with_answers(Text text, const TypedCases *cases, const Demands *answers, Arena *arena) {
    const char *line_end = memmem(text.data, text.length, "\r\n", 2) ? "\r\n" : "\n", *copied = text.data;
    Buffer out = {0};
    for (size_t i = 0; i < cases->count; i++) {
        const TypedCase *item = &cases->items[i];
        for (size_t j = 0; j < answers[i].count; j++) {
            const TypedStatement *place = &item->places.items[j];
            const char *new_line = arena_printf(arena, "%s%.*s", line_end, TEXT_ARGS(place->indent));
            const char *answer = demand_spelled(&answers[i].items[j], new_line, arena);
            if (strcmp(answer, demand_spelled(&item->demands.items[j], new_line, arena)) == 0)
                continue;
            buffer_append(&out, (Text){copied, (size_t)(place->answer.data - copied)});
            buffer_printf(&out, "%s%s", *answer ? new_line : "", answer);
            copied = place->answer.data + place->answer.length;
        }
    }
    buffer_append(&out, text_from(text, (size_t)(copied - text.data)));
    return buffer_finish_text(&out, arena);
}

Text calls_file_case(Text input, Text golden, Arena *arena) {
    Buffer out = {0};
    for (Text statement, answer; text_next_line(&input, &statement);) {
        Demand demand = {0};
        if (text_next_line(&golden, &answer))
            demand_read(answer, arena, &demand, &(Error){0});
        buffer_printf(&out, PROMPT " %.*s\n", TEXT_ARGS(statement));
        demand_put(&out, &demand, "\n");
        buffer_put(&out, demand_is_blank(&demand) ? "" : "\n");
    }
    return buffer_finish_text(&out, arena);
}
