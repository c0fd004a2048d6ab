/* Collects the remarks on a program's runs, and words those that enough runs show, each with its remedy. */
#include "judge/diagnose/findings/findings.h"

#include "judge/diagnose/findings/failure.h"
#include "judge/diagnose/findings/one_output.h"
#include "judge/diagnose/findings/several_runs.h"
#include "judge/exercise/wordings.h"
#include "judge/support/text.h"

typedef struct {
    const char *id, *title;
    const char *remedy;     /* optional */
    bool of_wording;        /* the values may be right all the same */
    bool may_misread_input; /* it is what a program does that expects its input in another form */
    bool may_be_wrong_file; /* or a file that is not the one to start */
} FindingType;

#define TOKENS_REMEDY "--compare tokens ignores spacing and letter case."
#define TOLERANCE_REMEDY "--compare tokens with --tolerance accepts numbers that are close."

static const FindingType types[FINDING_KINDS] = {
    [FINDING_MISSING_MODULE] = {"missing-module", "The program needs a module that is not there.",
                                .remedy = "If the module is yours to supply, add it with --include; "
                                          "a library must be installed where you grade."},
    [FINDING_MISSING_FILE] = {"missing-file", "The program cannot open a file.",
                              .remedy = "If the file is yours to supply, add it with --include.",
                              .may_misread_input = true},
    [FINDING_READS_PAST_INPUT] = {"reads-past-input", "The program waits for more input than there is.",
                                  .may_misread_input = true},
    [FINDING_CRASH] = {"crash", "The program crashes.", .may_misread_input = true},
    [FINDING_ENDLESS] = {"endless", "The program prints the same until it is stopped.", .may_misread_input = true},
    [FINDING_EXIT_STATUS] = {"exit-status", "The right answer comes with the wrong exit status.",
                             .remedy = "--ignore-status lets any exit status pass."},
    [FINDING_NO_OUTPUT] = {"no-output", "The program gives no answer on some or all cases.",
                           .may_misread_input = true, .may_be_wrong_file = true},
    [FINDING_SAME_OUTPUT] = {"same-output", "The program prints the same for cases whose answers differ.",
                             .may_misread_input = true, .may_be_wrong_file = true},
    [FINDING_ECHOES_INPUT] = {"echoes-input", .title = "The program prints its input back."},
    [FINDING_VARIES] = {"varies", "The program answers one input in two ways.",
                        .remedy = "If what varies is no part of the answer, take it out with --ignore."},
    [FINDING_EXTRA_TEXT] = {"extra-text", "The program prints prompts, labels or other text of its own.",
                            .of_wording = true, .may_misread_input = true},
    [FINDING_MISSING_TEXT] = {"missing-text", "The right values come without some of their wording.",
                              .of_wording = true},
    [FINDING_SPELLING] = {"spelling", .title = "The output has a misspelt word."},
    [FINDING_OTHER_WORDS] = {"other-words", .title = "The program prints one answer for another throughout."},
    [FINDING_EXTRA_VALUES] = {"extra-values", .title = "The expected values come with more before or after them."},
    [FINDING_MISSING_VALUES] = {"missing-values",
                                .title = "The first or last of the expected values are left out."},
    [FINDING_ORDER] = {"order", .title = "The right values come in another order."},
    [FINDING_OFF_BY_ONE] = {"off-by-one", .title = "The answer is out by one."},
    [FINDING_ROUNDING] = {"rounding", "Numbers are rounded differently.", .remedy = TOLERANCE_REMEDY},
    [FINDING_NUMBER_FORMAT] = {"number-format", "Numbers are written in another form.", .remedy = TOLERANCE_REMEDY,
                               .of_wording = true},
    [FINDING_STRAY_BYTES] = {"stray-bytes", "The output holds bytes that are not text.", .of_wording = true},
    [FINDING_LETTER_CASE] = {"letter-case", "The output has letters in the wrong case.", .remedy = TOKENS_REMEDY,
                             .of_wording = true},
    [FINDING_PUNCTUATION] = {"punctuation", "The output is punctuated differently.", .of_wording = true},
    [FINDING_SPACING] = {"spacing", "The output is spaced differently.", .of_wording = true},
};

const char *finding_title(const char *id) {
    for (FindingKind kind = 0; kind < FINDING_KINDS; kind++)
        if (strcmp(types[kind].id, id) == 0)
            return types[kind].title;
    return id;
}

/* What some of a program's runs show. */
typedef struct {
    Remarks remarks;
    size_t cases, failed, wrong_answers;
    bool never_right, input_is_json;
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
    if (shown->cases <= 1 || (runs == shown->cases && types[kind].of_wording))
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
    const FindingType *type = &types[counted->remark.kind];
    const bool in_half_of_failures = 2 * counted->runs >= shown->failed;
    const bool always = shown->never_right && (in_half_of_failures || counted->remark.shown_by == SHOWN_OUTRIGHT);
    Buffer remedy = {0};
    if (type->of_wording && counted->right_values)
        buffer_put(&remedy, " --pe-credit says what the right values in other words earn.");
    if (type->remedy)
        buffer_printf(&remedy, " %s", type->remedy);
    if (always && type->may_be_wrong_file)
        buffer_put(&remedy, " If the wrong file was run, name the right one with --entry.");
    if (always && type->may_misread_input && shown->input_is_json)
        buffer_put(&remedy, " If it reads another form of input than JSON, give it that with --input-template.");
    return remedy.length ? buffer_finish(&remedy, arena) + 1 : NULL;
}

/* Optional. One case cannot show what is said to hold throughout. */
static const char *visible_message_of(Arena *arena, const RunsShown *visible, FindingKind kind) {
    const CountedRemark *counted = strongest(visible, kind);
    if (!counted || (visible->cases <= 1 && counted->remark.shown_by != SHOWN_BY_ONE && !types[kind].of_wording))
        return NULL;
    return message_of(arena, counted, visible);
}

static RunsShown look_at_runs(const Evidence *evidence, Arena *arena) {
    RunsShown shown = {{.arena = arena},
                       evidence->runs.count,
                       .never_right = true,
                       .input_is_json = evidence->exercise->inputs->is_json};
    EACH_RUN (run, evidence) {
        arena_reset(evidence->scratch);
        const bool answered = observation_has_answer(evidence, run);
        shown.never_right &= !answered;
        if (observed_verdict(run) == VERDICT_AC)
            continue;
        shown.failed++;
        shown.wrong_answers += observation_finished(evidence, run) && !answered && text_trim(run->output).length;
        notice_failure(evidence, run, &shown.remarks);
        notice_differences(evidence, run, &shown.remarks);
    }
    notice_across_runs(evidence, &shown.remarks);
    return shown;
}

/* `visible` is worked out as if there were no hidden cases, so that nothing in it rests on them. It stays empty
 * unless there are cases of both kinds. Returns how many more times the program was run. */
static size_t look_at_transcript(const GradedSubmission *graded, Arena *arena, RunsShown *all, RunsShown *visible) {
    Transcript *transcript = graded->transcript;
    Arena scratch = {0};
    Evidence evidence = {graded->exercise,
                         transcript,
                         graded->slot,
                         .goldens = exercise_wording(graded->exercise),
                         .program = transcript_wording(transcript),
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
    const size_t reruns = notice_by_running_again(&evidence, &all->remarks);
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
    RunsShown all = {.remarks.arena = &own}, visible = {0};
    size_t reruns = 0;
    if (graded->transcript->count)
        reruns = look_at_transcript(graded, &own, &all, &visible);
    else if (result->message)
        notice_build_failure(text_of(result->message), &all.remarks);
    for (FindingKind kind = 0; kind < FINDING_KINDS; kind++) {
        const CountedRemark *counted = strongest(&all, kind);
        if (counted)
            LIST_PUSH(arena, &result->diagnosis.findings,
                      (Finding){.id = types[kind].id,
                                .message = message_of(arena, counted, &all),
                                .remedy = remedy_of(arena, counted, &all),
                                .visible_message = visible_message_of(arena, &visible, kind)});
    }
    arena_release(&own);
    return reruns;
}
