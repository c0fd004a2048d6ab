/* Writes statements for a driver, and reads its replies. Those come from a student's process, so any bytes may. */
#include "judge/calls/wire.h"

#include "judge/calls/literal_read.h"
#include "judge/support/number.h"
#include "judge/support/text.h"

#include <stdlib.h>

/* By LiteralKind, where True is "t"; by StatementForm; and by ReplyKind. */
static const char value_letters[] = "nfidsluemvxo", form_letters[] = "cgv", reply_letters[] = "rempu";
static const char hex_digits[] = "0123456789abcdef";

static void put_value(Buffer *out, const Literal *value) {
    buffer_printf(out, " %c", value->truth ? 't' : value_letters[value->kind]);
    if (value->kind == LITERAL_WHOLE)
        buffer_append(out, value->text);
    else if (value->kind == LITERAL_REAL)
        buffer_printf(out, "%.17g", value->real);
    else if (literal_is_collection(value))
        buffer_put_int(out, (int64_t)literal_length(value));
    for (size_t i = 0; value->kind != LITERAL_WHOLE && i < value->text.length; i++) {
        const uint8_t byte = (uint8_t)value->text.data[i];
        buffer_append(out, (Text){(const char[]){hex_digits[byte >> 4], hex_digits[byte & 15]}, 2});
    }
    EACH_LISTED (Literal, item, value->items)
        put_value(out, item);
}

static void put_name(Buffer *out, const char *name) {
    buffer_printf(out, " %s", name ? name : "-");
}

void wire_put_script(Buffer *out, const CallScript *script, Arena *arena) {
    EACH_LISTED (CallStatement, statement, *script) {
        buffer_put_char(out, form_letters[statement->form]);
        put_name(out, statement->target);
        put_name(out, statement->receiver);
        put_name(out, statement->name);
        put_name(out, statement->name ? name_respelled(statement->name, arena) : NULL);
        buffer_printf(out, " %zu", statement->arguments.count);
        EACH_LISTED (CallArgument, argument, statement->arguments) {
            put_name(out, argument->keyword);
            put_value(out, &argument->value);
        }
        buffer_put_char(out, '\n');
    }
    buffer_put(out, ".\n");
}

static bool read_hex(Text hex, Arena *arena, Text *text) {
    char *bytes = ARENA_NEW(arena, char, hex.length / 2 + 2);
    for (size_t i = 0; i < hex.length; i++) {
        const char *digit = hex.data[i] ? strchr(hex_digits, hex.data[i]) : NULL;
        if (!digit)
            return false;
        bytes[i / 2] = (char)((uint8_t)bytes[i / 2] * 16 + (digit - hex_digits));
    }
    *text = (Text){bytes, hex.length / 2};
    return hex.length % 2 == 0;
}

static bool take_value(Text *line, size_t depth, Arena *arena, Literal *value);

static bool take_items(Text *line, Text count, size_t depth, Arena *arena, Literal *collection) {
    uint64_t length;
    if (!number_read_unsigned(count, &length) || length > line->length)
        return false;
    for (size_t i = 0; i < length * literal_stride(collection); i++) {
        Literal item;
        if (!take_value(line, depth + 1, arena, &item))
            return false;
        LIST_PUSH(arena, &collection->items, item);
    }
    return true;
}

static bool take_value(Text *line, size_t depth, Arena *arena, Literal *value) {
    Text word;
    if (depth > MAX_LITERAL_DEPTH || !text_next_word(line, &word) || !word.data[0])
        return false;
    const bool truth = word.data[0] == 't';
    const char *letter = strchr(value_letters, truth ? 'f' : word.data[0]);
    const Text contents = text_from(word, 1);
    *value = (Literal){letter ? (LiteralKind)(letter - value_letters) : LITERAL_KINDS, .truth = truth};
    char *end;
    switch (value->kind) {
    case LITERAL_NONE:
    case LITERAL_BOOL:
        return !contents.length;
    case LITERAL_WHOLE:
        return literal_read_digits(contents, arena, value);
    case LITERAL_REAL:
        value->real = strtod(text_copy(arena, contents).data, &end);
        return contents.length && !*end;
    case LITERAL_TEXT:
    case LITERAL_OTHER:
        return read_hex(contents, arena, &value->text);
    default:
        return literal_is_collection(value) && take_items(line, contents, depth, arena, value);
    }
}

static bool take_text(Text *line, Arena *arena, Text *text) {
    Literal value;
    if (!take_value(line, 0, arena, &value) || value.kind != LITERAL_TEXT)
        return false;
    *text = value.text;
    return true;
}

static bool lists_names(const Literal *value) {
    EACH_LISTED (Literal, item, value->items)
        if (item->kind != LITERAL_TEXT)
            return false;
    return true;
}

/* Its last text is `last`: the trace from a driver, and what was printed in a record. */
static bool take_reply(Text *lines, Arena *arena, CallReply *reply, Text *last) {
    Text line, kind, name;
    if (!lines->length || !memchr(lines->data, '\n', lines->length) || !text_next_line(lines, &line) ||
        !text_next_word(&line, &kind) || !text_next_word(&line, &name) || !kind.data[0] ||
        !strchr(reply_letters, kind.data[0]))
        return false;
    *reply = (CallReply){(ReplyKind)(strchr(reply_letters, kind.data[0]) - reply_letters),
                         .name = notation_take_name(&name, arena)};
    return take_value(&line, 0, arena, &reply->value) && take_text(&line, arena, &reply->message) &&
           take_text(&line, arena, last) && (reply->kind == REPLY_RETURNED || lists_names(&reply->value));
}

/* What stands between the next mark and the one after it. */
static Text take_printed(Text *output) {
    const size_t size = strlen(STATEMENT_MARK);
    const char *mark = output->length ? memmem(output->data, output->length, STATEMENT_MARK, size) : NULL;
    const Text after = mark ? text_from(*output, (size_t)(mark - output->data) + size) : text_of("");
    const char *next = memmem(after.data, after.length, STATEMENT_MARK, size);
    const size_t length = next ? (size_t)(next - after.data) : after.length;
    *output = text_from(after, length);
    const char *end = memmem(after.data, length, CASE_END_MARK, strlen(CASE_END_MARK));
    return (Text){after.data, end ? (size_t)(end - after.data) : length};
}

CallReplies wire_take_replies(Text *channel, Text *output, size_t count, Arena *arena) {
    CallReplies replies = {0};
    for (CallReply reply; replies.count < count && take_reply(channel, arena, &reply, &reply.trace);) {
        reply.printed = text_copy(arena, take_printed(output));
        LIST_PUSH(arena, &replies, reply);
    }
    return replies;
}

Text wire_printed(Text output, Arena *arena) {
    Buffer printed = {0};
    while (output.length)
        buffer_append(&printed, take_printed(&output));
    return buffer_finish_text(&printed, arena);
}

Text wire_record(const char *language, const CallReplies *replies, Arena *arena) {
    Buffer out = {0};
    buffer_printf(&out, "%s\n", language);
    EACH_LISTED (CallReply, reply, *replies) {
        const Literal parts[] = {reply->value, literal_of_text(reply->message), literal_of_text(reply->printed)};
        buffer_put_char(&out, reply_letters[reply->kind]);
        put_name(&out, reply->name);
        for (size_t i = 0; i < COUNT_OF(parts); i++)
            put_value(&out, &parts[i]);
        buffer_put_char(&out, '\n');
    }
    return buffer_finish_text(&out, arena);
}

CallReplies wire_read_record(Text record, Arena *arena, const char **language) {
    CallReplies replies = {0};
    Text first;
    *language = record.length && text_next_line(&record, &first) ? text_copy(arena, first).data : "";
    for (CallReply reply; take_reply(&record, arena, &reply, &reply.printed);)
        LIST_PUSH(arena, &replies, reply);
    return replies;
}
