/* Collects the remarks on a program's runs, and words those that enough runs show, each with its remedy. */
#include "judge/diagnose/findings/findings.h"

#include "judge/diagnose/findings/calls_again.h"
#include "judge/diagnose/findings/failure.h"
#include "judge/diagnose/findings/one_call.h"
#include "judge/diagnose/findings/one_output.h"
#include "judge/diagnose/findings/several_runs.h"
#include "judge/exercise/wordings.h"
#include "judge/support/text.h"

/* What some of a program's runs show. */
typedef struct {
    Remarks remarks;
    size_t cases, failed, wrong_answers;
    bool never_right, input_is_json, is_of_text, is_fed;
    const char *uncalled; /* optional: a function of a program that never prints */
} RunsShown;

static bool is_shown_enough(const CountedRemark *counted, const RunsShown *shown) {
    switch (counted->remark.shown_by) {
    case SHOWN_BY_HALF:
        return 2 * counted->runs >= shown->wrong_answers;
    case SHOWN_BY_ALL:
        return counted->runs >= MIN_RUNS_BEYOND_CHANCE && counted->runs >= shown->wrong_answers;
    default:
        return true;
    }
}

/* What holds for half of the wrong values says more than what holds where the values are right. */
static bool is_stronger(const CountedRemark *one, const CountedRemark *other) {
    const bool a = one->remark.shown_by == SHOWN_BY_HALF, b = other->remark.shown_by == SHOWN_BY_HALF;
    return a == b ? one->runs > other->runs : a;
}

/* The one place that decides whether a remark is said. NULL if none of that kind is. */
static const CountedRemark *strongest(const RunsShown *shown, FindingKind kind) {
    const CountedRemark *best = NULL;
    EACH_LISTED (CountedRemark, counted, shown->remarks.list)
        if (counted->remark.kind == kind && is_shown_enough(counted, shown) &&
            (!best || is_stronger(counted, best)))
            best = counted;
    return best;
}

/* "Your program prints nothing" alone would be false of one that passes some cases, or some input that is no case.
 * Wording needs no such care, since it is quoted. */
static void put_count(Buffer *message, FindingKind kind, size_t runs, const RunsShown *shown) {
    if (shown->cases <= 1 || (runs == shown->cases && finding_types[kind].of_wording))
        return;
    if (runs == shown->cases)
        buffer_printf(message, ", in all %zu cases", runs);
    else if (runs < shown->failed)
        buffer_printf(message, ", in %zu of the %zu cases that it fails", runs, shown->failed);
    else if (shown->failed == 1)
        buffer_put(message, ", in the one case that it fails");
    else
        buffer_printf(message, ", in the %zu cases that it fails", shown->failed);
}

static const char *message_of(Arena *arena, const CountedRemark *counted, const RunsShown *shown) {
    Buffer message = {0};
    buffer_put(&message, counted->remark.statement);
    if (counted->remark.shown_by != SHOWN_OUTRIGHT)
        put_count(&message, counted->remark.kind, counted->runs, shown);
    if (counted->remark.detail)
        buffer_printf(&message, ": %s", counted->remark.detail);
    buffer_put_char(&message, '.');
    return buffer_finish(&message, arena);
}

static const char *remedy_of(Arena *arena, const CountedRemark *counted, const RunsShown *shown) {
    const FindingType *type = &finding_types[counted->remark.kind];
    const bool in_half_of_failures = 2 * counted->runs >= shown->failed;
    const bool always = shown->never_right && (in_half_of_failures || counted->remark.shown_by == SHOWN_OUTRIGHT);
    Buffer remedy = {0};
    if (type->of_wording && counted->right_values)
        buffer_put(&remedy, " --pe-credit says what the right values in other words earn.");
    if (type->remedy && (shown->is_of_text || counted->remark.kind <= FINDING_MISSING_FILE))
        buffer_printf(&remedy, " %s", type->remedy);
    if (counted->remark.kind == FINDING_NO_OUTPUT && shown->uncalled)
        buffer_printf(&remedy, " It defines %s, and prints nothing. To grade a function, %s.", shown->uncalled,
                      shown->input_is_json ? "name it with --call" : "write the cases as a .calls file");
    if (always && type->may_be_wrong_file && shown->is_of_text)
        buffer_put(&remedy, " If the wrong file was run, name the right one with --entry.");
    if (always && type->may_misread_input && shown->input_is_json && shown->is_fed)
        buffer_put(&remedy, " If it reads another form of input than JSON, give it that with --input-template.");
    return remedy.length ? buffer_finish(&remedy, arena) + 1 : NULL;
}

/* Optional. One case cannot show what is said to hold throughout. */
static const char *visible_message_of(Arena *arena, const RunsShown *visible, FindingKind kind) {
    const CountedRemark *counted = strongest(visible, kind);
    if (!counted ||
        (visible->cases <= 1 && counted->remark.shown_by != SHOWN_BY_ONE && !finding_types[kind].of_wording))
        return NULL;
    return message_of(arena, counted, visible);
}

static const char *uncalled_function(const Evidence *evidence) {
    const Program *program = evidence->transcript->asker.program;
    const char *function = program && !evidence->exercise->building.calls ? program_facts(program)->function : NULL;
    EACH_RUN (run, evidence)
        if (text_trim(run->output).length)
            return NULL;
    return function ? result_name(evidence->scratch, text_of(function)) : NULL;
}

static RunsShown look_at_calls(const Evidence *evidence, Arena *arena) {
    RunsShown shown = {{.arena = arena}, .cases = evidence->runs.count};
    EACH_RUN (run, evidence) {
        shown.failed += observed_verdict(run) != VERDICT_AC;
        shown.wrong_answers += observed_verdict(run) == VERDICT_WA && run->attempt->mark.readable;
    }
    if (!evidence->exercise->marker.has_no_answers) {
        notice_calls(evidence, &shown.remarks);
        return shown;
    }
    EACH_RUN (run, evidence)
        if (observed_verdict(run) != VERDICT_AC && observed_verdict(run) != VERDICT_CE)
            notice_failure(evidence, run, &shown.remarks);
    return shown;
}

static RunsShown look_at_runs(const Evidence *evidence, Arena *arena) {
    if (!exercise_expects_output(evidence->exercise))
        return look_at_calls(evidence, arena);
    RunsShown shown = {{.arena = arena},
                       evidence->runs.count,
                       .never_right = true,
                       .input_is_json = evidence->exercise->inputs->is_json,
                       .is_of_text = true,
                       .is_fed = !evidence->exercise->building.calls,
                       .uncalled = arena_optional_string(arena, uncalled_function(evidence))};
    EACH_RUN (run, evidence) {
        arena_reset(evidence->scratch);
        const bool answered = observation_has_answer(evidence, run);
        shown.never_right &= !answered;
        if (observed_verdict(run) == VERDICT_AC)
            continue;
        shown.failed++;
        shown.wrong_answers += observation_finished(evidence, run) && !answered && text_trim(run->output).length;
        notice_failure(evidence, run, &shown.remarks);
        if (run->attempt->run.reply.length)
            notice_function(evidence, run, &shown.remarks);
        else
            notice_differences(evidence, run, &shown.remarks);
    }
    if (shown.is_fed || shown.wrong_answers)
        notice_across_runs(evidence, &shown.remarks);
    return shown;
}

/* `visible` is worked out as if there were no hidden cases, so that nothing in it rests on them. It stays empty
 * unless there are cases of both kinds. Returns how many more times the program was run. */
static size_t look_at_transcript(const GradedSubmission *graded, Arena *arena, RunsShown *all, RunsShown *visible) {
    Transcript *transcript = graded->transcript;
    Arena scratch = {0};
    const bool is_of_text = exercise_expects_output(graded->exercise);
    Evidence evidence = {graded->exercise,
                         transcript,
                         graded->slot,
                         .goldens = is_of_text ? exercise_wording(graded->exercise) : NULL,
                         .program = is_of_text ? transcript_wording(transcript) : NULL,
                         .scratch = &scratch};
    Evidence visible_part = evidence;
    for (size_t i = 0; i < transcript->count; i++) {
        const Observation run = observe(&evidence, &transcript->attempts[i], arena);
        LIST_PUSH(arena, &evidence.runs, run);
        if (!observation_is_hidden(&run))
            LIST_PUSH(arena, &visible_part.runs, run);
    }
    *all = look_at_runs(&evidence, arena);
    if (visible_part.runs.count && visible_part.runs.count < transcript->count)
        *visible = look_at_runs(&visible_part, arena);
    const size_t first_of_reruns = all->remarks.list.count;
    const size_t reruns =
        graded->exercise->marker.has_no_answers
            ? 0
            : (is_of_text ? notice_by_running_again : notice_by_calling_again)(&evidence, &all->remarks);
    /* Each of those rests on one case. */
    for (size_t i = first_of_reruns; visible->cases && i < all->remarks.list.count; i++)
        if (all->remarks.list.items[i].visible_runs)
            LIST_PUSH(arena, &visible->remarks.list, all->remarks.list.items[i]);
    arena_release(&scratch);
    return reruns;
}

size_t findings_add(const GradedSubmission *graded) {
    Result *result = graded->result;
    Arena own = {0}, *arena = graded->result_arena;
    RunsShown all = {.remarks.arena = &own, .is_of_text = true}, visible = {0};
    size_t reruns = 0;
    if (graded->transcript->count)
        reruns = look_at_transcript(graded, &own, &all, &visible);
    else if (result->message)
        notice_build_failure(text_of(result->message), &all.remarks);
    for (FindingKind kind = 0; kind < FINDING_KINDS; kind++) {
        const CountedRemark *counted = strongest(&all, kind);
        if (counted)
            LIST_PUSH(arena, &result->diagnosis.findings,
                      (Finding){.id = finding_types[kind].id,
                                .message = message_of(arena, counted, &all),
                                .remedy = remedy_of(arena, counted, &all),
                                .visible_message = visible_message_of(arena, &visible, kind)});
    }
    arena_release(&own);
    return reruns;
}
