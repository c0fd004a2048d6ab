/* Writes events. Sentences are filled in only here, so the text and the JSON of an event cannot disagree. */
#include "judge/variant/trace.h"

#include "judge/support/json_write.h"

const char *const language_codes[] = {[LANGUAGE_ENGLISH] = "en", [LANGUAGE_DANISH] = "da"};

enum { MAX_HELD_BYTES = 1024 * 1024 };

static const EventField *field_named(Text key, const EventField *fields, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (text_equal(text_of(fields[i].key), key))
            return &fields[i];
    die("a sentence has the hole {%.*s}, which no field fills", TEXT_ARGS(key));
}

/* Takes the text before the next hole, and the hole, off the front of a sentence. NULL if there is no hole left. */
static const EventField *next_hole(const char **sentence, Text *before, const EventField *fields, size_t count) {
    const char *open = strchrnul(*sentence, '{');
    *before = (Text){*sentence, (size_t)(open - *sentence)};
    if (!*open)
        return NULL;
    const Text key = {open + 1, strcspn(open + 1, "}")};
    *sentence = key.data + key.length + 1;
    return field_named(key, fields, count);
}

void sentence_put(Buffer *out, const char *sentence, const EventField *fields, size_t count) {
    Text before;
    for (const EventField *field; (field = next_hole(&sentence, &before, fields, count));) {
        buffer_append(out, before);
        if (field->text)
            buffer_put(out, field->text);
        else
            buffer_put_int(out, field->number);
    }
    buffer_append(out, before);
}

static void put_json_event(Buffer *out, const char *type, const char *sentence, const EventField *fields,
                           size_t count) {
    Buffer text = {0};
    buffer_reserve(&text, strlen(sentence));
    sentence_put(&text, sentence, fields, count);
    json_open_object(out, NULL);
    json_put_string(out, "type", type);
    uint64_t written = 0;
    Text before;
    for (const EventField *field; (field = next_hole(&sentence, &before, fields, count));) {
        const uint64_t bit = UINT64_C(1) << (field - fields);
        if (!(written & bit) && field->text)
            json_put_string(out, field->key, field->text);
        else if (!(written & bit))
            json_put_int(out, field->key, field->number);
        written |= bit;
    }
    json_put_string(out, "text", buffer_text(&text).data);
    json_close_object(out);
    buffer_release(&text);
}

void trace_event(Trace *trace, const char *type, const char *sentence, const EventField *fields, size_t count) {
    if (trace->drain && trace->events->length > MAX_HELD_BYTES) {
        /* The last byte stays, because it tells the JSON writer whether a comma is due. */
        Buffer *events = trace->events;
        trace->drain((Text){events->data, events->length - 1});
        events->data[0] = events->data[events->length - 1];
        buffer_truncate(events, 1);
    }
    if (trace->format == EVENTS_JSON) {
        put_json_event(trace->events, type, sentence, fields, count);
    } else if (trace->format == EVENTS_TEXT) {
        sentence_put(trace->events, sentence, fields, count);
        buffer_put_char(trace->events, '\n');
    }
}

void trace_refusal(Trace *trace, size_t index, const char *line, const char *reason) {
    if (!trace)
        return;
    if (trace->notes)
        buffer_printf(trace->notes, "input[%zu]: refused \"%s\": %s\n", index, line, reason);
    const EventField fields[] = {{.key = "line", .text = line}, {.key = "reason", .text = reason}};
    const char *sentence =
        trace->language == LANGUAGE_DANISH ? "Afvist \"{line}\": {reason}." : "Refused \"{line}\": {reason}.";
    trace_event(trace, "refused", sentence, fields, COUNT_OF(fields));
}
