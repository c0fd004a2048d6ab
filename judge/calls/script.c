/* Reads and writes statements. What is not in the notation is kept as an expression, and as little of it as can be:
 *
 *     apply(lambda a, b: a + b, [1, 2])     a call, whose first argument is an expression
 *     sorted(f([1]))[0]                     an expression as a whole */
#include "judge/calls/script.h"

#include "judge/calls/literal_read.h"
#include "judge/calls/source_line.h"
#include "judge/support/grammar.h"
#include "judge/support/text.h"

#include <ctype.h>

/* Takes "NAME =" off the front; or gives NULL, and takes nothing. */
static const char *take_assigned_name(Text *code, Arena *arena) {
    Text rest = *code;
    const char *name = notation_take_name(&rest, arena);
    if (!name || !notation_take(&rest, "=") || text_starts_with(rest, "=") || text_starts_with(rest, ">"))
        return NULL;
    *code = rest;
    return name;
}

static Literal expression_of(Text code, Arena *arena) {
    notation_skip_spaces(&code);
    return (Literal){LITERAL_EXPRESSION, .text = text_copy(arena, text_trim(code))};
}

/* Up to the comma or the bracket after it. The commas between a lambda's parameters do not end it. */
static Text take_argument_text(Text *rest) {
    const Text start = *rest;
    bool awaits_colon = notation_take_word(rest, "lambda");
    while (rest->length && rest->data[0] != ')' && (awaits_colon || rest->data[0] != ',')) {
        awaits_colon &= rest->data[0] != ':';
        *rest = text_from(*rest, source_part_length(*rest));
    }
    return (Text){start.data, start.length - rest->length};
}

/* `*xs` and `...xs` stand for several arguments, and a generator may have commas of its own. */
static bool is_one_argument(Text code) {
    if (notation_take(&code, "*") || notation_take(&code, "..."))
        return false;
    for (; code.length; code = text_from(code, source_part_length(code)))
        if (text_starts_with(code, " for "))
            return false;
    return true;
}

/* `reader` has all of the text, and says afterwards whether that was too large. */
static Literal read_value(LiteralReader *reader, Text code) {
    Literal value;
    reader->rest = code;
    return literal_take(reader, &value) && notation_has_ended(reader->rest) ? value
                                                                            : expression_of(code, reader->arena);
}

static bool read_call(Text code, LiteralReader *reader, CallStatement *statement) {
    Arena *arena = reader->arena;
    notation_take_word(&code, "new");
    if (!(statement->name = notation_take_name(&code, arena)))
        return false;
    if (notation_take(&code, ".")) {
        statement->receiver = statement->name;
        statement->name = notation_take_name(&code, arena);
    }
    statement->form = notation_take(&code, "(") ? STATEMENT_CALL : STATEMENT_FIELD;
    while (statement->form == STATEMENT_CALL && !notation_take(&code, ")")) {
        const char *keyword = take_assigned_name(&code, arena);
        const Text argument = take_argument_text(&code);
        if (notation_has_ended(argument) || !is_one_argument(argument))
            return false;
        LIST_PUSH(arena, &statement->arguments, (CallArgument){keyword, read_value(reader, argument)});
        notation_take(&code, ",");
    }
    return statement->name && (statement->receiver || statement->form == STATEMENT_CALL) &&
           notation_has_ended(code);
}

#define STRING "(?:\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]++|\\\\.)*+'|`[^`]*+`)(*SKIP)(*FAIL)|"

/* What is an expression in neither language. */
static bool check_expression(Text code, Error *error) {
    enum { LONGEST_CHECKED = 4096 };
    static Pattern slips[] = {
        {.source = STRING "(?<![\\w.])\\d[\\w.]*+ ++\\d", 0},
        {.source = STRING "[,(\\[] *+,", 1},
        {.source = "^(?:for|while|if|with|try|def|class|async)\\b", 2},
        {.source = "(?:^|[-+*/%=,.<>:](?<!\\+\\+|--|import \\*|\\d\\.))$", 3},
    };
    static const char *const messages[] = {
        "expected a comma between two numbers", "expected a value before the comma",
        "expected a call, a field, a name or an assignment; a block belongs in a function of the `prelude`",
        "expected more of the statement"};
    Match match;
    return code.length > LONGEST_CHECKED || !GRAMMAR_MATCH(slips, code, &match) ||
           fail(error, STATUS_INVALID, "%s", messages[match.pattern->meaning]);
}

bool statement_parse(Text code, Arena *arena, CallStatement *statement, Error *error) {
    code = text_trim(code);
    code.length -= text_ends_with(code, ";");
    if (text_starts_with(code, ">"))
        return fail(error, STATUS_INVALID, "expected a statement after one >>>");
    Text declared = code;
    if (notation_take_word(&declared, "let") || notation_take_word(&declared, "const") ||
        notation_take_word(&declared, "var"))
        code = take_assigned_name(&(Text){declared.data, declared.length}, arena) ? declared : code;
    const char *target = take_assigned_name(&code, arena);
    LiteralReader reader = {.arena = arena, .takes_names = true};
    const Literal whole = read_value(&reader, code);
    *statement = (CallStatement){.target = target};
    if (whole.kind != LITERAL_EXPRESSION || !read_call(code, &reader, statement)) {
        *statement = (CallStatement){STATEMENT_VALUE, .target = target};
        LIST_PUSH(arena, &statement->arguments, (CallArgument){.value = whole});
    }
    if (reader.is_too_large)
        return literal_fail_too_large(error);
    EACH_LISTED (CallArgument, argument, statement->arguments)
        if (argument->value.kind == LITERAL_EXPRESSION && !check_expression(argument->value.text, error))
            return false;
    return true;
}

void statement_put(Buffer *out, const CallStatement *statement, const Dialect *dialect) {
    const bool is_call = statement->form == STATEMENT_CALL;
    if (statement->target)
        buffer_printf(out, "%s = ", statement->target);
    if (statement->receiver)
        buffer_printf(out, "%s.", statement->receiver);
    else if (is_call && dialect->before_class && isupper((uint8_t)statement->name[0]))
        buffer_put(out, dialect->before_class);
    buffer_printf(out, "%s%s", statement->name ? statement->name : "", is_call ? "(" : "");
    EACH_LISTED (CallArgument, argument, statement->arguments) {
        buffer_put(out, argument == statement->arguments.items ? "" : ", ");
        if (argument->keyword)
            buffer_printf(out, "%s=", argument->keyword);
        literal_put(out, &argument->value, dialect);
    }
    buffer_put(out, is_call ? ")" : "");
}

CallStatement statement_copy(const CallStatement *statement, Arena *arena) {
    CallStatement copy = {statement->form, statement->target, statement->receiver, .name = statement->name};
    LIST_APPEND(arena, &copy.arguments, &statement->arguments);
    return copy;
}

const Literal *statement_find_value(const CallStatement *statement, LiteralKind kind) {
    const Literal *found = NULL;
    for (size_t i = 0; !found && i < statement->arguments.count; i++)
        found = literal_find(&statement->arguments.items[i].value, kind);
    return found;
}

static bool value_uses(const Literal *value, const char *name) {
    const bool has_words = value->kind == LITERAL_NAME || value->kind == LITERAL_EXPRESSION;
    for (Text rest = value->text; has_words && rest.length;) {
        const Text here = rest;
        if (notation_take_word(&rest, name))
            return true;
        size_t word = 0;
        while (word < here.length && (isalnum((uint8_t)here.data[word]) || here.data[word] == '_'))
            word++;
        rest = text_from(here, word ? word : 1);
    }
    EACH_LISTED (Literal, item, value->items)
        if (value_uses(item, name))
            return true;
    return false;
}

bool statement_uses(const CallStatement *statement, const char *name) {
    EACH_LISTED (CallArgument, argument, statement->arguments)
        if (value_uses(&argument->value, name))
            return true;
    const char *first = statement->receiver ? statement->receiver : statement->name;
    return first && strcmp(first, name) == 0;
}

static bool add_line(Text line, Arena *arena, CallScript *script, Error *error) {
    JoinedLines joined = {0};
    Text code;
    CallStatement statement;
    const bool is_whole = joined_lines_add(&joined, line, error);
    if (!joined_lines_finish(&joined, arena, &code, is_whole ? error : &(Error){0}) || !is_whole)
        return false;
    if (!code.length)
        return true;
    if (script->count == MAX_STATEMENTS)
        return fail(error, STATUS_INVALID, "expected at most %d statements", MAX_STATEMENTS);
    if (!statement_parse(code, arena, &statement, error))
        return false;
    LIST_PUSH(arena, script, statement);
    return true;
}

bool script_read(Text text, Arena *arena, CallScript *script, Error *error) {
    *script = (CallScript){0};
    bool has_prompts = false;
    for (Text rest = text, line; text_next_line(&rest, &line);)
        has_prompts |= notation_take(&line, ">>>");
    size_t number = 1;
    for (Text line; text_next_line(&text, &line); number++)
        if (notation_take(&line, ">>>") == has_prompts && !add_line(line, arena, script, error))
            return error_locate(error, arena_printf(arena, "line %zu", number));
    return script->count || fail(error, STATUS_INVALID, "expected a statement, such as f(1)");
}

Text script_text(const CallScript *script, Arena *arena) {
    Buffer out = {0};
    EACH_LISTED (CallStatement, statement, *script) {
        statement_put(&out, statement, &notation_dialect);
        buffer_put_char(&out, '\n');
    }
    return buffer_finish_text(&out, arena);
}

const CallStatement *script_assignment(const CallScript *script, size_t before, const char *name) {
    while (before--)
        if (script->items[before].target && strcmp(script->items[before].target, name) == 0)
            return &script->items[before];
    return NULL;
}

bool script_uses_name(const CallScript *script, size_t at) {
    for (size_t i = 0; i < at; i++)
        if (script->items[i].target && statement_uses(&script->items[at], script->items[i].target))
            return true;
    return false;
}

const Literal *script_resolve(const CallScript *script, size_t before, const Literal *value) {
    const CallStatement *origin =
        value->kind == LITERAL_NAME ? script_assignment(script, before, value->text.data) : NULL;
    return origin && origin->form == STATEMENT_VALUE
               ? script_resolve(script, (size_t)(origin - script->items), &origin->arguments.items[0].value)
               : value;
}

/* _0 for what the first statement assigns, and so on. */
static const char *name_by_place(const CallScript *script, size_t before, const char *name, Arena *arena) {
    const CallStatement *origin = name ? script_assignment(script, before, name) : NULL;
    return origin ? arena_printf(arena, "_%td", origin - script->items) : name;
}

static CallStatement with_names_by_place(const CallScript *script, size_t at, Arena *arena) {
    CallStatement copy = statement_copy(&script->items[at], arena);
    copy.target = name_by_place(script, at + 1, copy.target, arena);
    copy.receiver = name_by_place(script, at, copy.receiver, arena);
    for (CallArgument *argument = copy.arguments.items; argument < copy.arguments.items + copy.arguments.count;
         argument++)
        if (argument->value.kind == LITERAL_NAME)
            argument->value.text = text_of(name_by_place(script, at, argument->value.text.data, arena));
    return copy;
}

/* f([1]) for `xs = [1]`, `f(xs)`, and also for `r = f([1])`, `r`. Absent if it cannot stand by itself. */
static Text standing_alone(const CallScript *script, size_t at, Arena *arena) {
    const CallStatement *statement = &script->items[at];
    const Literal *shown = statement->form == STATEMENT_VALUE ? &statement->arguments.items->value : NULL;
    const CallStatement *origin =
        shown && shown->kind == LITERAL_NAME ? script_assignment(script, at, shown->text.data) : NULL;
    if (origin)
        return origin->name ? standing_alone(script, (size_t)(origin - script->items), arena) : (Text){0};
    CallStatement alone = statement_copy(statement, arena);
    alone.target = NULL;
    for (size_t i = 0; i < alone.arguments.count; i++)
        alone.arguments.items[i].value = *script_resolve(script, at, &alone.arguments.items[i].value);
    for (size_t i = 0; i < at; i++)
        if (script->items[i].target && statement_uses(&alone, script->items[i].target))
            return (Text){0};
    return script_text(&(CallScript){&alone, 1, 1}, arena);
}

Texts script_parts(Text text, Arena *arena) {
    CallScript script, renamed = {0};
    Texts parts = {0};
    script_read(text, arena, &script, &(Error){0});
    for (size_t at = 0; at < script.count; at++)
        LIST_PUSH(arena, &renamed, with_names_by_place(&script, at, arena));
    const Text whole = script_text(&renamed, arena);
    Text rest = whole, line;
    for (size_t at = 0; at < script.count && text_next_line(&rest, &line); at++) {
        const Text alone = standing_alone(&script, at, arena);
        if (!renamed.items[at].target)
            LIST_PUSH(arena, &parts, alone.data ? alone : (Text){whole.data, whole.length - rest.length});
    }
    return parts;
}
