/* What is at its default is left out, so a case that printed its golden takes a key and no more. */
#include "judge/store/kept_runs.h"

#include "judge/support/json.h"
#include "judge/support/json_write.h"
#include "judge/support/text.h"

#include <ctype.h>
#include <stdlib.h>

static const char *const form_names[] = {"golden", "whole", "end", "nothing"};

/* A JSON string cannot hold every byte, so the others are written as in a URL. */
static void put_bytes(Buffer *out, const char *key, Text bytes) {
    if (!bytes.length)
        return;
    Buffer escaped = {0};
    for (size_t i = 0; i < bytes.length; i++) {
        const uint8_t byte = (uint8_t)bytes.data[i];
        if (byte == '\n' || (isprint(byte) && byte != '%'))
            buffer_put_char(&escaped, (char)byte);
        else
            buffer_printf(&escaped, "%%%02X", byte);
    }
    json_put_string(out, key, escaped.data);
    buffer_release(&escaped);
}

static Text read_bytes(Json value, Arena *arena) {
    char *bytes = arena_string(arena, json_string_or(value, "")), *to = bytes;
    for (const char *from = bytes; *from;) {
        const bool is_escape = *from == '%' && isxdigit((uint8_t)from[1]) && isxdigit((uint8_t)from[2]);
        *to++ = (char)(is_escape ? strtol((char[]){from[1], from[2], '\0'}, NULL, 16) : *from);
        from += is_escape ? 3 : 1;
    }
    *to = '\0';
    return (Text){bytes, (size_t)(to - bytes)};
}

static void put_flag(Buffer *out, const char *key, bool flag) {
    if (flag)
        json_put_bool(out, key, true);
}

static void put_run(Buffer *out, const KeptRun *run) {
    json_open_object(out, NULL);
    json_put_string(out, "key", run->key);
    if (run->verdict != VERDICT_AC)
        json_put_string(out, "verdict", verdict_names[run->verdict]);
    if (run->message)
        json_put_string(out, "message", run->message);
    if (run->form != KEPT_GOLDEN)
        json_put_string(out, "kept", form_names[run->form]);
    put_bytes(out, "output", run->output);
    put_bytes(out, "errors", run->error_tail);
    if (run->status)
        json_put_int(out, "status", run->status);
    if (run->signal)
        json_put_int(out, "signal", run->signal);
    put_flag(out, "outputDiffers", run->output_differs);
    put_flag(out, "errorsDiffer", run->errors_differ);
    put_flag(out, "readable", run->readable);
    json_close_object(out);
}

const char *kept_runs_json(const KeptRuns *kept, Arena *arena) {
    Buffer out = {0};
    json_open_object(&out, NULL);
    json_put_string(&out, "program", kept->program);
    json_open_array(&out, "runs");
    for (const KeptRun *run = kept->runs.items; run < kept->runs.items + kept->runs.count; run++) {
        if (run->key)
            put_run(&out, run);
        else
            json_put_null(&out, NULL);
    }
    json_close_array(&out);
    json_close_object(&out);
    return buffer_finish(&out, arena);
}

static size_t read_choice(Json value, const char *const *names, size_t count) {
    return json_given(value) ? json_choice(value, "choice", names, count) : 0;
}

static KeptRun read_run(Json object, const CaseResult *item, Arena *arena) {
    if (!json_given(object))
        return (KeptRun){0};
    const Json message = json_member(object, "message");
    KeptRun run = {
        .key = json_string(json_member(object, "key")),
        /* A run can give neither CE nor what follows it. */
        .verdict = (Verdict)read_choice(json_member(object, "verdict"), verdict_names, VERDICT_CE),
        .message =
            json_given(message) ? text_shown(arena, text_of(json_string(message)), SHOW_LINES, SIZE_MAX) : NULL,
        .form = (KeptForm)read_choice(json_member(object, "kept"), form_names, COUNT_OF(form_names)),
        .output = read_bytes(json_member(object, "output"), arena),
        .error_tail = read_bytes(json_member(object, "errors"), arena),
        .status = (int)json_int_or(json_member(object, "status"), 0, UINT8_MAX, 0),
        .signal = (int)json_int_or(json_member(object, "signal"), 0, UINT8_MAX, 0),
        .output_differs = json_bool_or(json_member(object, "outputDiffers"), false),
        .errors_differ = json_bool_or(json_member(object, "errorsDiffer"), false),
        .readable = json_bool_or(json_member(object, "readable"), false),
    };
    const bool has_output = run.form == KEPT_WHOLE || run.form == KEPT_END;
    const bool has_verdict = item->verdict == run.verdict || (item->right_values && run.verdict == VERDICT_WA);
    if (!has_verdict || (run.verdict != VERDICT_AC && !(has_output && item->message)))
        run.key = NULL;
    return run;
}

bool kept_runs_read(const Result *result, Arena *arena, KeptRuns *kept) {
    *kept = (KeptRuns){0};
    if (!result->kept_runs)
        return false;
    Error unused;
    const Json root = json_parse(arena, text_of(result->kept_runs), 1, NULL, &unused);
    const Json runs = json_member(root, "runs");
    const size_t count = result->message ? 0 : result->cases.count;
    kept->program = json_string(json_member(root, "program"));
    json_array(runs, count, count, "runs");
    JSON_EACH (object, runs) {
        const KeptRun run = read_run(object, &result->cases.items[kept->runs.count], arena);
        LIST_PUSH(arena, &kept->runs, run);
    }
    return json_ok(root);
}
