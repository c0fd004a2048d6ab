/* Gradescope's results.json, which the student reads. Its output is declared as text, never HTML or Markdown.
 *
 * Hidden cases and the total are shown only once the grades are published. Until then nothing that is visible may
 * depend on how they went, so the visible text is made from a result that has only the other cases. */
#include "judge/report/prose/prose.h"
#include "judge/report/writers.h"
#include "judge/result/parts.h"
#include "judge/support/json_write.h"

/* Finer than a score, so that the shares add up to it. */
enum { SHARE_DECIMALS = 6 };

/* The format has no way to give no score. */
#define NO_SCORE                                                                                                   \
    "This is a failure of the judge, not of the submission, and the 0 is not your grade. "                         \
    "Please ask your instructor to look into it.\n"

static size_t count_hidden(const Result *result, const Group *group) {
    size_t count = 0;
    EACH_LISTED (CaseResult, item, result->cases)
        count += item->hidden && (!group || result_listed_group(result, item) == group);
    return count;
}

/* The mistakes, but not how many answers they explain, and the findings that a visible case bears out. */
static Diagnosis without_counts(const Diagnosis *whole, Arena *arena) {
    Diagnosis part = {.ran = whole->ran, .wrong = 1, .unexplained_example = whole->unexplained_example};
    EACH_LISTED (NamedMistake, mistake, whole->mistakes)
        LIST_PUSH(arena, &part.mistakes, (NamedMistake){.id = mistake->id, .explanation = mistake->explanation});
    EACH_LISTED (Finding, finding, whole->findings)
        if (finding->visible_message)
            LIST_PUSH(arena, &part.findings,
                      (Finding){.id = finding->id, .message = finding->visible_message, .place = finding->place});
    return part;
}

static Result visible_part(const Result *whole, Arena *arena) {
    Result part = {.exercise = whole->exercise,
                   .submission = whole->submission,
                   .problem = whole->problem,
                   .entry = whole->entry,
                   .entry_chosen = whole->entry_chosen,
                   .other_entries = whole->other_entries,
                   .message = whole->message,
                   .groups = groups_copy(arena, &whole->groups)};
    EACH_LISTED (CaseResult, item, whole->cases)
        if (!item->hidden)
            LIST_PUSH(arena, &part.cases, *item);
    result_score(
        &part,
        &(Scoring){.points = whole->points, .pe_credit = whole->pe_credit, .memory_credit = whole->memory_credit});
    if (part.verdict != VERDICT_AC) {
        part.diagnosis = without_counts(&whole->diagnosis, arena);
        part.counterexample = whole->counterexample;
    }
    return part;
}

static void put_whole_summary(const Prose *prose) {
    prose_put_summary(prose);
    steps_put_lines(prose->out, "", prose->result);
}

static void put_visible_summary(const Prose *prose, Arena *arena) {
    const Result *result = prose->result;
    const size_t hidden = count_hidden(result, NULL);
    /* After a failed build the hidden cases went as the others did. */
    if (!hidden || result->message) {
        put_whole_summary(prose);
        return;
    }
    for (size_t i = 0; i < result_part_count(result); i++) {
        const Result whole = result_part(result, i);
        const Result part = whole.message || !count_hidden(&whole, NULL) ? whole : visible_part(&whole, arena);
        if (part.cases.count)
            prose_put_summary(&(Prose){.out = prose->out, .result = &part, .for_student = true});
    }
    buffer_printf(prose->out,
                  "%zu %scase%s hidden, and not counted here. You will see %s when the grades are published.\n",
                  hidden, hidden < result->cases.count ? "more " : "", hidden == 1 ? " is" : "s are",
                  hidden == 1 ? "it" : "them");
}

/* Whether what a visible case earns may depend on a hidden one. */
static bool depends_on_hidden(const Result *result, const CaseResult *item) {
    const Group *listed = result_listed_group(result, item), *groups = result->groups.items;
    if (!listed)
        return false;
    for (size_t at = item->group; at; at = groups[at].parent)
        if (groups[at].needs.count)
            return count_hidden(result, NULL) > 0;
    const bool is_own_share = listed->rule == GROUP_SHARED && listed == &groups[item->group];
    return !is_own_share && count_hidden(result, listed) > 0;
}

/* The hidden cases of a group take over the shares that its visible ones may not show. In an all-or-nothing group
 * of 60 points with one visible and two hidden cases, the first shows no score, and the others are out of 30. */
static void put_share(Buffer *out, const Result *whole, const CaseResult *item) {
    const Result part = result_part_with(whole, item), *result = &part;
    const Group *group = result_listed_group(result, item);
    const bool is_pooled = depends_on_hidden(result, item);
    if (whole->verdict == VERDICT_JE || (is_pooled && !item->hidden))
        return;
    const double sharers = is_pooled ? (double)count_hidden(result, group) : 0;
    json_put_real(out, "score", is_pooled ? group->score / sharers : item->score, SHARE_DECIMALS);
    json_put_real(out, "max_score", is_pooled ? group->points / sharers : item->points, SHARE_DECIMALS);
}

static void put_prose(Buffer *out, const char *key, const Prose *prose) {
    json_put_string(out, key, buffer_text(prose->out).data);
    buffer_truncate(prose->out, 0);
}

static void put_test(Buffer *out, const Prose *prose, const CaseResult *item, bool with_summary) {
    json_open_object(out, NULL);
    prose_put_case_name(prose, item);
    put_prose(out, "name", prose);
    put_share(out, prose->result, item);
    json_put_string(out, "status", result_case_passed(prose->result, item) ? "passed" : "failed");
    prose_put_case(prose, item);
    if (with_summary) {
        buffer_put(prose->out, "\nWith the hidden cases:\n");
        put_whole_summary(prose);
    }
    put_prose(out, "output", prose);
    json_put_string(out, "output_format", "text");
    json_put_string(out, "visibility", item->hidden ? "after_published" : "visible");
    json_close_object(out);
}

/* The hidden case under which the whole summary waits to be published, or NULL if nothing has to. */
static const CaseResult *case_for_summary(const Result *result) {
    const CaseResult *first = NULL;
    EACH_LISTED (CaseResult, item, result->cases) {
        if (item->hidden && !result_case_passed(result, item))
            return result->message ? NULL : item;
        if (item->hidden && !first)
            first = item;
    }
    return result->verdict != VERDICT_AC || result->steps.taken ? first : NULL;
}

static void open_report(Buffer *out, double score, const char *output) {
    json_open_object(out, NULL);
    json_put_real(out, "score", score, SCORE_DECIMALS);
    json_put_string(out, "output", output);
    json_put_string(out, "output_format", "text");
    json_put_string(out, "stdout_visibility", "hidden");
    json_open_array(out, "tests");
}

static void close_report(Buffer *out) {
    json_close_array(out);
    json_close_object(out);
    buffer_put_char(out, '\n');
}

void report_put_gradescope(Buffer *out, const Report *report, Arena *arena) {
    const Result *result = report->results;
    Buffer words = {0};
    const Prose prose = {.out = &words, .result = result, .for_student = true};
    put_visible_summary(&prose, arena);
    buffer_put(&words, result_has_score(result) ? "" : NO_SCORE);
    open_report(out, result_has_score(result) ? result->score : 0, buffer_finish(&words, arena));
    const CaseResult *with_summary = case_for_summary(result);
    EACH_LISTED (CaseResult, item, result->cases)
        put_test(out, &prose, item, item == with_summary);
    close_report(out);
    buffer_release(&words);
}

void report_put_gradescope_failure(Buffer *out) {
    open_report(out, 0, "Your submission could not be graded.\n" NO_SCORE);
    close_report(out);
}
