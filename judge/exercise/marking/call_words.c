/* Words a reply. Its texts come from a student's process, so each is made safe and cut. */
#include "judge/exercise/marking/call_words.h"

#include "judge/support/names.h"
#include "judge/support/text.h"

enum { SHOWN_BYTES = 200, GLANCE_BYTES = 60, LEAD_BYTES = 10, EXCERPT_BYTES = 30 };

static const char *shown_value(const CallRun *run, const Literal *value) {
    return literal_shown(value, run->likeness.dialect, run->arena);
}

static const char *shown_string(const CallRun *run, Text text) {
    const Literal string = literal_of_text(text);
    return shown_value(run, &string);
}

static const char *shown_line(const CallRun *run, Text text) {
    return text_shown(run->arena, text_trim(text), SHOW_ONE_LINE, SHOWN_BYTES);
}

const char *call_words_statement(const CallRun *run) {
    return shown_line(run, text_of(call_run_spelled(run, run->at, run->at + 1, false)));
}

const char *call_words_missing(const CallRun *run) {
    const CallStatement *statement = &run->script.items[run->at];
    const Text named = call_run_reply(run)->message;
    const bool is_callee = statement->name && (!named.length || text_equal(named, text_of(statement->name)));
    const char *wanted = is_callee ? name_in_dialect(statement->name, run->likeness.dialect, run->arena)
                                   : result_name(run->arena, named);
    Strings names = {0};
    EACH_LISTED (Literal, there, call_run_reply(run)->value.items)
        LIST_PUSH(run->arena, &names, result_name(run->arena, there->text));
    const char *nearest = choices_nearest(run->arena, text_of(wanted), names.items, names.count);
    return nearest ? arena_printf(run->arena, "%s (the nearest name is %s)", wanted, nearest) : wanted;
}

const char *call_words_reply(const CallRun *run) {
    const CallReply *reply = call_run_reply(run);
    const CallStatement *statement = &run->script.items[run->at];
    const Dialect *dialect = run->likeness.dialect;
    Arena *arena = run->arena;
    if (reply->kind == REPLY_RAISED)
        return arena_printf(arena, "raised %s%s%s", call_reply_error(reply, arena),
                            reply->message.length ? ": " : "", shown_line(run, reply->message));
    if (reply->kind == REPLY_MISSING)
        return arena_printf(arena, "failed: there is no %s", call_words_missing(run));
    if (reply->kind != REPLY_RETURNED)
        return arena_printf(arena, "cannot be called so: %s", shown_line(run, reply->message));
    if (run->fault == CALL_PRINTS_ANOTHER)
        return arena_printf(arena, "printed %s",
                            reply->printed.length ? shown_string(run, reply->printed) : "nothing");
    if (statement->target)
        return "raised no error";
    const bool is_nothing = reply->value.kind == LITERAL_NONE && dialect->nothing;
    return arena_printf(arena, "%s %s", statement->form == STATEMENT_CALL ? "returned" : "is",
                        is_nothing ? dialect->nothing : shown_value(run, &reply->value));
}

static const char *where_strings_differ(const CallRun *run, Text expected, Text actual) {
    const size_t same = compare_common_start(expected, actual);
    const size_t start = text_prefix(expected, same > LEAD_BYTES ? same - LEAD_BYTES : 0).length;
    return arena_printf(run->arena, "from byte %zu on: %s for %s", start,
                        shown_string(run, text_prefix(text_from(actual, start), EXCERPT_BYTES)),
                        shown_string(run, text_prefix(text_from(expected, start), EXCERPT_BYTES)));
}

/* Nothing, where the two can be compared at a glance. */
static const char *where_they_differ(const CallRun *run, const Literal *expected, const Literal *actual) {
    if (strlen(shown_value(run, expected)) <= GLANCE_BYTES || strlen(shown_value(run, actual)) <= GLANCE_BYTES)
        return "";
    const char *place = expected->kind == LITERAL_TEXT && actual->kind == LITERAL_TEXT
                            ? where_strings_differ(run, expected->text, actual->text)
                            : literals_first_difference(expected, actual, run->likeness, run->arena);
    return place ? arena_printf(run->arena, "; they differ %s", place) : "";
}

const char *call_words_fault(const CallRun *run) {
    const Demand *demand = &run->demands.items[run->at];
    const char *did = call_words_reply(run);
    switch (run->fault) {
    case CALL_GIVES_ANOTHER:
        if (call_run_prints_instead(run, &demand->value, call_run_reply(run)))
            return arena_printf(run->arena, "%s, expected %s, which it only prints", did,
                                shown_value(run, &demand->value));
        return arena_printf(run->arena, "%s, expected %s%s", did, shown_value(run, &demand->value),
                            where_they_differ(run, &demand->value, &call_run_reply(run)->value));
    case CALL_PRINTS_ANOTHER:
        return arena_printf(run->arena, "%s, expected %s", did, shown_string(run, demand->printed));
    case CALL_RAISES_ANOTHER:
    case CALL_RAISES_NOTHING:
        return arena_printf(run->arena, "%s, expected it to raise %s", did,
                            call_run_wanted_error(run, demand->error));
    default:
        return did;
    }
}

const char *call_words_failure(const CallRun *run) {
    return arena_printf(run->arena, "%s %s", call_words_statement(run), call_words_fault(run));
}
