/* Counts the claims that single runs bear out, and words those that enough runs do, each with its remedy. */
#include "judge/diagnose/findings/findings.h"

#include "judge/support/text.h"

enum { MAX_QUOTE_BYTES = 100 };

typedef struct {
    const char *id, *title;
    const char *remedy;     /* optional */
    bool of_wording;        /* the values may be right all the same */
    bool may_misread_input; /* it is what a program does that expects its input in another form */
} FindingType;

#define TOKENS_REMEDY "--compare tokens ignores spacing and letter case."
#define TOLERANCE_REMEDY "--compare tokens with --tolerance accepts numbers that are close."

static const FindingType types[FINDING_KINDS] = {
    [FINDING_MISSING_MODULE] = {"missing-module", "The program needs a module that is not there.",
                                .remedy = "If the module is yours to supply, add it with --include; "
                                          "a library must be installed where you grade."},
    [FINDING_MISSING_FILE] = {"missing-file", "The program cannot open a file.",
                              .remedy = "If the file is yours to supply, add it with --include."},
    [FINDING_READS_PAST_INPUT] = {"reads-past-input", "The program waits for more input than there is.",
                                  .may_misread_input = true},
    [FINDING_CRASH] = {"crash", "The program crashes.", .may_misread_input = true},
    [FINDING_ENDLESS] = {"endless", "The program prints the same until it is stopped.", .may_misread_input = true},
    [FINDING_EXIT_STATUS] = {"exit-status", "The right answer comes with the wrong exit status.",
                             .remedy = "--ignore-status lets any exit status pass."},
    [FINDING_NO_OUTPUT] = {"no-output", "The program gives no answer on some or all cases.",
                           .may_misread_input = true},
    [FINDING_SAME_OUTPUT] = {"same-output", "The program prints the same for cases whose answers differ.",
                             .may_misread_input = true},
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

const char *finding_quote(Arena *arena, Text text) {
    return arena_printf(arena, "\"%s\"", text_shown(arena, text, SHOW_ONE_LINE, MAX_QUOTE_BYTES));
}

void claims_add(Claims *claims, const Observation *run, Claim claim) {
    size_t at = 0;
    while (at < claims->list.count && (claims->list.items[at].claim.kind != claim.kind ||
                                       strcmp(claims->list.items[at].claim.statement, claim.statement) != 0))
        at++;
    if (at == claims->list.count) {
        const Claim bare = {claim.kind, arena_string(claims->arena, claim.statement), NULL, claim.threshold};
        LIST_PUSH(claims->arena, &claims->list, (TalliedClaim){.claim = bare});
    }
    TalliedClaim *tallied = &claims->list.items[at];
    tallied->runs++;
    tallied->visible_runs += !run->hidden;
    tallied->right_values += run->right_values;
    if (!tallied->claim.detail && !run->hidden)
        tallied->claim.detail = arena_optional_string(claims->arena, claim.detail);
}

typedef struct {
    size_t cases, failed;
} Scope;

typedef struct {
    Scope all;
    size_t wrong_answers;
    bool never_right, input_is_json;
} Failures;

/* What some of a program's runs show. */
typedef struct {
    Claims claims;
    Failures failures;
} Survey;

static bool is_borne_out(const TalliedClaim *tallied, Failures failures) {
    switch (tallied->claim.threshold) {
    case SHOWN_BY_HALF:
        return 2 * tallied->runs >= failures.wrong_answers;
    case SHOWN_BY_ALL:
        return tallied->runs >= 2 && tallied->runs >= failures.wrong_answers;
    default:
        return true;
    }
}

/* What holds for half of the wrong values says more than what holds where the values are right. */
static bool is_stronger(const TalliedClaim *one, const TalliedClaim *other) {
    const bool a = one->claim.threshold == SHOWN_BY_HALF, b = other->claim.threshold == SHOWN_BY_HALF;
    return a == b ? one->runs > other->runs : a;
}

static const TalliedClaim *strongest(const Claims *claims, FindingKind kind, Failures failures) {
    const TalliedClaim *best = NULL;
    for (size_t i = 0; i < claims->list.count; i++) {
        const TalliedClaim *tallied = &claims->list.items[i];
        if (tallied->claim.kind == kind && is_borne_out(tallied, failures) && (!best || is_stronger(tallied, best)))
            best = tallied;
    }
    return best;
}

/* "Your program prints nothing" alone would be false of one that passes some cases, or some input that is no case.
 * Wording needs no such care, since it is quoted. */
static void put_scope(Buffer *message, FindingKind kind, size_t runs, Scope scope) {
    if (scope.cases < 2 || (runs == scope.cases && types[kind].of_wording))
        return;
    if (runs == scope.cases)
        buffer_printf(message, ", in all %zu cases", runs);
    else if (runs < scope.failed)
        buffer_printf(message, ", in %zu of the %zu cases that it fails", runs, scope.failed);
    else if (scope.failed == 1)
        buffer_put(message, ", in the one case that it fails");
    else
        buffer_printf(message, ", in the %zu cases that it fails", scope.failed);
}

static const char *message_of(Arena *arena, const TalliedClaim *tallied, Scope scope) {
    Buffer message = {0};
    buffer_put(&message, tallied->claim.statement);
    if (tallied->claim.threshold != SHOWN_OUTRIGHT)
        put_scope(&message, tallied->claim.kind, tallied->runs, scope);
    if (tallied->claim.detail)
        buffer_printf(&message, ": %s", tallied->claim.detail);
    buffer_put_char(&message, '.');
    return buffer_finish(&message, arena);
}

static const char *remedy_of(Arena *arena, const TalliedClaim *tallied, Failures failures) {
    const FindingType *type = &types[tallied->claim.kind];
    const bool always = failures.never_right &&
                        (2 * tallied->runs >= failures.all.failed || tallied->claim.threshold == SHOWN_OUTRIGHT);
    Buffer remedy = {0};
    if (type->of_wording && tallied->right_values)
        buffer_put(&remedy, " --pe-credit says what the right values in other words earn.");
    if (type->remedy)
        buffer_printf(&remedy, " %s", type->remedy);
    if (always && (tallied->claim.kind == FINDING_NO_OUTPUT || tallied->claim.kind == FINDING_SAME_OUTPUT))
        buffer_put(&remedy, " If the wrong file was run, name the right one with --entry.");
    if (failures.input_is_json && always &&
        (type->may_misread_input || tallied->claim.kind == FINDING_MISSING_FILE))
        buffer_put(&remedy, " If it reads another form of input than JSON, give it that with --input-template.");
    return remedy.length ? buffer_finish(&remedy, arena) + 1 : NULL;
}

/* Optional. One case cannot show what is said to be a habit. */
static const char *visible_message_of(Arena *arena, const Survey *visible, FindingKind kind) {
    const TalliedClaim *tallied = strongest(&visible->claims, kind, visible->failures);
    const bool is_shown = tallied && (tallied->claim.threshold == SHOWN_BY_ONE || types[kind].of_wording ||
                                      visible->failures.all.cases > 1);
    return is_shown ? message_of(arena, tallied, visible->failures.all) : NULL;
}

/* `visible` has no claims unless some cases are hidden. */
static void word_findings(const Survey *all, const Survey *visible, Arena *arena, Diagnosis *diagnosis) {
    for (FindingKind kind = 0; kind < FINDING_KINDS; kind++) {
        const TalliedClaim *tallied = strongest(&all->claims, kind, all->failures);
        if (tallied)
            LIST_PUSH(arena, &diagnosis->findings,
                      (Finding){.id = types[kind].id,
                                .message = message_of(arena, tallied, all->failures.all),
                                .remedy = remedy_of(arena, tallied, all->failures),
                                .visible_message = visible_message_of(arena, visible, kind)});
    }
}

static Survey survey_runs(const Evidence *evidence, Arena *arena, Arena *scratch) {
    Claims claims = {.arena = arena};
    Failures failures = {
        .all.cases = evidence->count, .never_right = true, .input_is_json = evidence->input_is_json};
    for (const Observation *run = evidence->runs; run < evidence->runs + evidence->count; run++) {
        arena_reset(scratch);
        const bool answered = run->verdict == VERDICT_AC || observation_has_answer(evidence, run, scratch);
        failures.never_right &= !answered;
        if (run->verdict == VERDICT_AC)
            continue;
        failures.all.failed++;
        failures.wrong_answers += observation_finished(run) && !answered && text_trim(run->output).length;
        claim_failure(evidence, run, scratch, &claims);
        claim_differences(evidence, run, scratch, &claims);
    }
    claim_habits(evidence, scratch, &claims);
    return (Survey){claims, failures};
}

/* As if there were no hidden cases, so that nothing in it rests on them. */
static Survey survey_visible_runs(const Evidence *evidence, Arena *arena, Arena *scratch) {
    Observation *runs = ARENA_NEW(arena, Observation, evidence->count);
    Evidence visible = *evidence;
    visible.runs = runs;
    visible.count = 0;
    for (size_t i = 0; i < evidence->count; i++)
        if (!evidence->runs[i].hidden)
            runs[visible.count++] = evidence->runs[i];
    return visible.count && visible.count < evidence->count ? survey_runs(&visible, arena, scratch) : (Survey){0};
}

void findings_from_runs(const Evidence *evidence, Arena *arena, Diagnosis *diagnosis) {
    Arena own = {0}, scratch = {0};
    Survey all = survey_runs(evidence, &own, &scratch), visible = survey_visible_runs(evidence, &own, &scratch);
    const size_t first_of_repeats = all.claims.list.count;
    claim_by_running_again(evidence, &scratch, &all.claims);
    /* Each of those rests on one case. */
    for (size_t i = first_of_repeats; visible.failures.all.cases && i < all.claims.list.count; i++)
        if (all.claims.list.items[i].visible_runs)
            LIST_PUSH(&own, &visible.claims.list, all.claims.list.items[i]);
    word_findings(&all, &visible, arena, diagnosis);
    arena_release(&scratch);
    arena_release(&own);
}

void findings_from_build(Text messages, Arena *arena, Diagnosis *diagnosis) {
    Arena own = {0};
    Survey all = {.claims = {.arena = &own}};
    claim_build_failure(messages, &own, &all.claims);
    word_findings(&all, &(Survey){0}, arena, diagnosis);
    arena_release(&own);
}
