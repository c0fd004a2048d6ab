/* Words the remarks that enough runs show, each with its count and its remedy. What shows in few of the failures
 * comes after the rest, and never stands alone: one case's brackets must not hide four cases' wrong lists. */
#include "judge/diagnose/findings/choice.h"

/* A finding is minor if fewer than one failure in so many shows it. */
enum { MINOR_BELOW_ONE_IN = 3 };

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

/* A line says most. Then what holds for half of the wrong values says more than what holds where they are right. */
static bool is_stronger(const CountedRemark *one, const CountedRemark *other) {
    if (!one->remark.place.file != !other->remark.place.file)
        return one->remark.place.file;
    if (one->is_pinned != other->is_pinned)
        return one->is_pinned;
    const bool a = one->remark.shown_by == SHOWN_BY_HALF, b = other->remark.shown_by == SHOWN_BY_HALF;
    return a == b ? one->runs > other->runs : a;
}

/* NULL if no remark of that kind is shown enough. */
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

static bool is_given(const RunsShown *shown, const char *setting) {
    return given_has(&shown->remarks.evidence->exercise->settings, &setting_named(setting)->option);
}

static const char *remedy_of(Arena *arena, const CountedRemark *counted, const RunsShown *shown) {
    const FindingType *type = &finding_types[counted->remark.kind];
    const bool in_half_of_failures = 2 * counted->runs >= shown->failed;
    const bool always = shown->never_right && (in_half_of_failures || counted->remark.shown_by == SHOWN_OUTRIGHT);
    Buffer remedy = {0};
    if (type->remedy && !is_given(shown, type->setting) &&
        (shown->is_of_text || counted->remark.kind <= FINDING_MISSING_FILE))
        buffer_printf(&remedy, " %s", type->remedy);
    if (counted->remark.kind == FINDING_NO_OUTPUT && shown->uncalled)
        buffer_printf(&remedy, " It defines %s, and prints nothing. To grade a function, %s.", shown->uncalled,
                      shown->input_is_json ? "name it with --call" : "write the cases as a .calls file");
    if (always && type->may_be_wrong_file && shown->is_of_text && !is_given(shown, "entry"))
        buffer_put(&remedy, " If the wrong file was run, name the right one with --entry.");
    if (always && type->may_misread_input && shown->input_is_json && shown->is_fed &&
        !shown->remarks.evidence->transcript->asker.template)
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

/* What a run of its own has proved is not counted, and so is never minor. */
static bool is_minor(const CountedRemark *counted, const RunsShown *shown) {
    const Remark *remark = &counted->remark;
    const bool is_counted = remark->shown_by != SHOWN_OUTRIGHT || finding_types[remark->kind].of_wording;
    return is_counted && counted->runs * MINOR_BELOW_ONE_IN < shown->failed;
}

/* "Your program reads too much" is not so of one that loses a part of what it reads. */
static bool is_explained_away(FindingKind kind, const RunsShown *shown) {
    const CountedRemark *misread = strongest(shown, FINDING_INPUT_NOT_READ), *own = strongest(shown, kind);
    return kind == FINDING_READS_PAST_INPUT && misread && (!own->remark.place.file || misread->remark.place.file);
}

typedef LIST_OF(const CountedRemark *) ChosenRemarks;

static ChosenRemarks choose_remarks(const RunsShown *all, Arena *arena) {
    ChosenRemarks major = {0}, minor = {0}, chosen = {0};
    for (FindingKind kind = FINDING_WRONG_VALUES + 1; kind < FINDING_KINDS; kind++) {
        const CountedRemark *counted = strongest(all, kind);
        if (!counted || is_explained_away(kind, all))
            continue;
        ChosenRemarks *list = is_minor(counted, all) ? &minor : &major;
        LIST_PUSH(arena, list, counted);
    }
    const CountedRemark *values = strongest(all, FINDING_WRONG_VALUES);
    const bool lacks_lead = !major.count && minor.count;
    const bool values_lead =
        values && ((lacks_lead && values->runs > minor.items[0]->runs) ||
                   (all->has_unseen_fault && major.count && finding_types[major.items[0]->remark.kind].of_wording));
    if (values_lead)
        LIST_PUSH(arena, &chosen, values);
    LIST_APPEND(arena, &chosen, &major);
    if (chosen.count || minor.count > 1 || (minor.count && minor.items[0]->remark.place.file))
        LIST_APPEND(arena, &chosen, &minor);
    return chosen;
}

void choice_word_findings(const RunsShown *all, const RunsShown *visible, Diagnosis *diagnosis, Arena *arena) {
    const ChosenRemarks chosen = choose_remarks(all, all->remarks.arena);
    for (size_t i = 0; i < chosen.count; i++) {
        const CountedRemark *counted = chosen.items[i];
        const FindingType *type = &finding_types[counted->remark.kind];
        Finding finding = {.id = type->id,
                           .message = message_of(arena, counted, all),
                           .remedy = remedy_of(arena, counted, all),
                           .visible_message = visible_message_of(arena, visible, counted->remark.kind),
                           .place = source_line_copy(counted->remark.place, arena),
                           .has_right_values = type->of_wording && counted->right_values};
        LIST_APPEND(arena, &finding.cases, &counted->cases);
        LIST_PUSH(arena, &diagnosis->findings, finding);
    }
}
