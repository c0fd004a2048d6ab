/* Marks a case of calls by its first statement that fails, and makes a golden of a run. */
#include "judge/exercise/marking/call_marker.h"

#include "judge/exercise/marking/by_values.h"
#include "judge/exercise/marking/call_words.h"
#include "judge/exercise/transcript.h"
#include "judge/support/hash.h"
#include "judge/support/text.h"

#include <inttypes.h>

/* Such an error comes from a mistyped name, and is never the answer that is meant. */
static bool is_error_of_name(const char *error) {
    return strcmp(error, "NameError") == 0 || strcmp(error, "UnboundLocalError") == 0 ||
           strcmp(error, "ReferenceError") == 0;
}

/* Makes the demand one that the reply meets. False where that would hide a fault: neither a crash nor None replaces
 * a value. But a doctest has what is printed where a value would stand. */
static bool answer_anew(const CallRun *run, const CallStatement *statement, const CallReply *reply,
                        Demand *demand) {
    if (demand->printed.data)
        demand->printed = reply->printed;
    if (call_run_fault(run, demand, reply) == CALL_IS_RIGHT)
        return true;
    if (reply->kind == REPLY_RAISED) {
        const bool had_value = demand->kind == DEMANDS_VALUE;
        *demand = (Demand){DEMANDS_ERROR, .error = call_reply_error(reply, run->arena), .printed = demand->printed};
        demand->error = strchr(demand->error, ' ') ? NULL : demand->error;
        return !had_value && !(demand->error && is_error_of_name(demand->error));
    }
    if (demand->kind == DEMANDS_VALUE && reply->value.kind == LITERAL_NONE) {
        *demand = (Demand){.printed = reply->printed};
        return reply->kind == REPLY_RETURNED && reply->printed.length;
    }
    demand->kind = statement->target ? DEMANDS_NOTHING : DEMANDS_VALUE;
    demand->value = literal_shaped_like(&reply->value, &demand->value, run->likeness.dialect, run->arena);
    return reply->kind == REPLY_RETURNED && (statement->target || !literal_find(&reply->value, LITERAL_OTHER));
}

/* A statement without an answer is there for its effect if a later one has an answer, or if it gives nothing. */
static void fill_last_blanks(const CallRun *run, Demands *answers) {
    size_t first = run->demands.count;
    while (first && demand_is_blank(&run->demands.items[first - 1]))
        first--;
    for (size_t at = first; at < answers->count; at++) {
        const CallReply *reply = &run->replies.items[at];
        Demand *answer = &answers->items[at];
        if (!demand_is_blank(answer) || run->script.items[at].target || literal_find(&reply->value, LITERAL_OTHER))
            continue;
        const bool is_all = at + 1 == answers->count && !demands_text(answers, run->arena).data;
        if (reply->value.kind == LITERAL_NONE && reply->printed.length)
            answer->printed = reply->printed;
        else if (reply->value.kind != LITERAL_NONE || is_all)
            *answer = (Demand){DEMANDS_VALUE, .value = reply->value};
    }
}

static Text answer_of_run(const CallRun *run, bool fills_blanks) {
    if (run->replies.count < run->script.count)
        return (Text){0};
    Demands answers = {0};
    LIST_APPEND(run->arena, &answers, &run->demands);
    for (size_t at = 0; at < answers.count; at++) {
        const CallReply *reply = &run->replies.items[at];
        if (call_run_fault(run, &answers.items[at], reply) != CALL_IS_RIGHT &&
            !answer_anew(run, &run->script.items[at], reply, &answers.items[at]))
            return (Text){0};
    }
    if (fills_blanks)
        fill_last_blanks(run, &answers);
    /* What is written must read back, and a value may be too large for that. */
    const Text golden = demands_text(&answers, run->arena);
    return demands_read(golden, answers.count, run->arena, &answers, &(Error){0}) ? golden : (Text){0};
}

static bool wants_answers(const Exercise *exercise, const Question *question) {
    return exercise->marking.writes_goldens || !question->expected.data;
}

static Text answer(const Exercise *exercise, const Attempt *attempt, Arena *arena) {
    const CallRun run = call_run_of(exercise, attempt, arena);
    return answer_of_run(&run, wants_answers(exercise, &attempt->question));
}

static Mark mark_of_fault(const CallRun *run, Text trace) {
    Arena *arena = run->arena;
    const CallReply *reply = call_run_reply(run);
    Mark mark = {.verdict = run->fault == CALL_RAISES ? VERDICT_RTE : VERDICT_WA,
                 .value_message = call_words_fault(run)};
    mark.message = arena_printf(arena, "%s %s", call_words_statement(run), mark.value_message);
    if (run->fault == CALL_IS_UNFIT)
        return (Mark){VERDICT_JE, "the exercise has a statement or a prelude that this language cannot run",
                      .judge_message = mark.message};
    if (run->fault == CALL_RAISES && text_trim(trace).length)
        mark.message = arena_printf(arena, "%s\n%s", mark.message, result_text(arena, text_trim(trace)));
    if (reply && run->fault == CALL_PRINTS_ANOTHER)
        mark.compared =
            (Compared){run->exercise->marking.comparison, run->demands.items[run->at].printed, reply->printed};
    return mark;
}

static Mark mark_calls(const Exercise *exercise, const Attempt *attempt, const Worker *worker) {
    const Question *question = &attempt->question;
    const CallRun run = call_run_of(exercise, attempt, worker->arena);
    const Mark mark = run.fault ? mark_of_fault(&run, attempt->run.error_tail) : (Mark){0};
    const bool fills_blanks = wants_answers(exercise, question);
    if (!fills_blanks && !(exercise->is_under_check && mark.verdict == VERDICT_WA))
        return mark;
    const Text given = answer_of_run(&run, fills_blanks);
    if (given.data && !text_equal(given, question->expected))
        return (Mark){VERDICT_WA, run.fault ? mark.message : "a statement has no answer yet",
                      .output_differs = true};
    if (run.fault || question->expected.data)
        return mark;
    return mark_of(
        VERDICT_WA,
        arena_printf(worker->arena,
                     "%s %s, which cannot be written as an answer; ask for a plain value, or an object's fields",
                     call_words_statement(&run), call_words_reply(&run)));
}

/* Fractions count by their first digits, as they are compared. */
static uint64_t hash_value(uint64_t hash, const Literal *value, Arena *arena) {
    if (value->kind == LITERAL_REAL)
        return hash_field(hash, text_of(arena_printf(arena, "%.9g", value->real)));
    if (value->kind != LITERAL_WHOLE)
        hash = hash_byte(hash_byte(hash, (char)value->kind), (char)value->truth);
    EACH_LISTED (Literal, item, value->items)
        hash = hash_value(hash, item, arena);
    return hash_field(hash, value->text);
}

static uint64_t hash_failure(const CallRun *run) {
    static const Dialect plainest = {.keys_are_text = true};
    const CallReply *reply = call_run_reply(run);
    const uint64_t hash =
        hash_field(hash_byte(HASH_START, (char)run->fault), (Text){(const char *)&run->at, sizeof run->at});
    if (run->fault == CALL_PRINTS_ANOTHER)
        return hash_field(hash, compare_visible_text(reply->printed));
    const Literal value = literal_normalised(&reply->value, &plainest, run->arena);
    return reply->kind == REPLY_RETURNED ? hash_value(hash, &value, run->arena) : hash;
}

static Facts facts_of(const CallRun *run, const Mark *mark) {
    const char *text = verdict_names[mark->verdict];
    if (mark->verdict == VERDICT_WA)
        text =
            arena_printf(run->arena, "%016" PRIx64,
                         call_run_reply(run) ? hash_failure(run) : hash_bytes(HASH_START, text_of(mark->message)));
    return by_values_one_fact(run->arena, text);
}

Facts call_facts(const Exercise *exercise, const Attempt *attempt, Arena *arena) {
    if (attempt->mark.verdict == VERDICT_AC)
        return by_values_right_facts();
    const CallRun run = call_run_of(exercise, attempt, arena);
    return facts_of(&run, &attempt->mark);
}

static uint64_t manner_of(const CallRun *run, const Attempt *attempt) {
    const CallReply *reply = call_run_reply(run);
    if (attempt->mark.verdict == VERDICT_RTE)
        return reply ? hash_bytes(HASH_START, text_of(call_reply_error(reply, run->arena)))
                     : hash_byte(HASH_START, (char)attempt->run.ending.signal);
    return reply && run->fault == CALL_GIVES_ANOTHER && reply->value.kind == LITERAL_NONE;
}

/* Of statement `at`, or with SIZE_MAX of all. A statement's subject is what stands before its arguments. */
static uint64_t subjects_of(Text statements, size_t at) {
    uint64_t subjects = 0;
    Text line;
    for (size_t i = 0; text_next_line(&statements, &line); i++) {
        const char *bracket = memchr(line.data, '(', line.length);
        const uint64_t hash =
            hash_bytes(HASH_START, (Text){line.data, bracket ? (size_t)(bracket - line.data) : line.length});
        subjects |= (uint64_t)(i == at || at == SIZE_MAX) << (hash >> 16) % 64;
    }
    return subjects;
}

/* Facts are left until now, since a stored run has none. */
static Mark review(Transcript *transcript, const Attempt *attempt, const Worker *worker) {
    Mark mark = attempt->mark;
    if (mark.verdict == VERDICT_AC) {
        mark.readable = true;
        mark.facts = by_values_right_facts();
        mark.subjects = subjects_of(attempt->question.source, SIZE_MAX);
    }
    if (mark.verdict == VERDICT_AC || mark.verdict == VERDICT_JE)
        return mark;
    const CallRun run = call_run_of(transcript->asker.exercise, attempt, worker->arena);
    mark.is_regardless = run.fault == CALL_IS_MISSING || run.fault == CALL_HAS_WRONG_PARAMETERS;
    mark.readable = mark.verdict == VERDICT_WA && !mark.is_regardless;
    mark.facts = facts_of(&run, &mark);
    mark.manner = manner_of(&run, attempt);
    mark.subjects = subjects_of(attempt->question.source, run.at);
    return mark;
}

static ShownCalls show(const Exercise *exercise, const Attempt *attempt, Arena *arena) {
    CallRun run = call_run_of(exercise, attempt, arena);
    const CallReply *reply = call_run_reply(&run);
    run.script.count = run.at + 1;
    Buffer expected = {0}, actual = {0};
    demand_put(&expected, &run.demands.items[run.at], " ");
    if (reply && reply->kind == REPLY_RAISED)
        demand_put(&actual, &(Demand){DEMANDS_ERROR, .error = call_reply_error(reply, arena)}, " ");
    else if (reply && run.fault == CALL_PRINTS_ANOTHER)
        demand_put(&actual, &(Demand){.printed = reply->printed}, " ");
    else if (reply && reply->kind == REPLY_RETURNED)
        literal_put(&actual, &reply->value, &notation_dialect);
    return (ShownCalls){script_text(&run.script, arena), text_of(call_run_spelled(&run, 0, run.at + 1, true)),
                        buffer_finish_text(&expected, arena), buffer_finish_text(&actual, arena)};
}

const Marker call_marker = {
    .mark = mark_calls, .review = review, .answer = answer, .show = show, .gives_values = true};
