/* Gradescope's results.json, which the student reads. Its output is declared as text, never HTML or Markdown.
 *
 * Hidden cases and the total are shown only once the grades are published. Until then nothing that is visible may
 * depend on how they went, so the visible text is made from a result that has only the other cases. */
#include "judge/report/formats/writers.h"
#include "judge/report/prose/prose.h"
#include "judge/support/json_write.h"
#include "judge/support/text.h"

/* Finer than a score, so that the shares add up to it. */
enum { SHARE_DECIMALS = 6 };

#define NO_CASE SIZE_MAX

/* The format has no way to give no score. */
static const char no_score[] =
    "This is a failure of the judge, not of the submission, and the 0 is not your grade. "
    "Please ask your instructor to look into it.\n";

static size_t count_hidden(const Result *result, const Group *group) {
    size_t count = 0;
    for (const CaseResult *item = result->cases.items; item < result->cases.items + result->cases.count; item++)
        count += item->hidden && (!group || result_listed_group(result, item) == group);
    return count;
}

/* The mistakes, but not how many answers they explain, and the findings that a visible case bears out. */
static Diagnosis without_counts(const Diagnosis *whole, Arena *arena) {
    Diagnosis part = {.ran = whole->ran, .wrong = 1, .unexplained_example = whole->unexplained_example};
    for (size_t i = 0; i < whole->mistakes.count; i++) {
        const NamedMistake *mistake = &whole->mistakes.items[i];
        LIST_PUSH(arena, &part.mistakes, (NamedMistake){.id = mistake->id, .explanation = mistake->explanation});
    }
    for (size_t i = 0; i < whole->findings.count; i++) {
        const Finding *finding = &whole->findings.items[i];
        if (finding->visible_message)
            LIST_PUSH(arena, &part.findings, (Finding){.id = finding->id, .message = finding->visible_message});
    }
    return part;
}

static Result visible_part(const Result *whole, Arena *arena) {
    Result part = {.exercise = whole->exercise,
                   .submission = whole->submission,
                   .entry = whole->entry,
                   .entry_chosen = whole->entry_chosen,
                   .other_entries = whole->other_entries,
                   .message = whole->message,
                   .groups = groups_copy(arena, &whole->groups)};
    for (const CaseResult *item = whole->cases.items; item < whole->cases.items + whole->cases.count; item++)
        if (!item->hidden)
            LIST_PUSH(arena, &part.cases, *item);
    result_score(&part, &(Scoring){.points = whole->points, .pe_credit = whole->pe_credit});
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

static void put_visible_summary(const Prose *prose) {
    const Result *result = prose->result;
    const size_t hidden = count_hidden(result, NULL);
    /* After a failed build the hidden cases went as the others did. */
    if (!hidden || result->message) {
        put_whole_summary(prose);
        return;
    }
    Arena arena = {0};
    const Result part = visible_part(result, &arena);
    if (part.cases.count)
        prose_put_summary(&(Prose){.out = prose->out, .result = &part, .for_student = true});
    buffer_printf(
        prose->out, "%zu %scase%s hidden, and not counted here. You will see %s when the grades are published.\n",
        hidden, part.cases.count ? "more " : "", hidden == 1 ? " is" : "s are", hidden == 1 ? "it" : "them");
    arena_release(&arena);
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
static void put_share(Buffer *out, const Result *result, const CaseResult *item) {
    const Group *group = result_listed_group(result, item);
    const bool is_pooled = depends_on_hidden(result, item);
    if (result->verdict == VERDICT_JE || (is_pooled && !item->hidden))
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

/* The hidden case under which the whole summary waits to be published, or NO_CASE if nothing has to. */
static size_t case_for_summary(const Result *result) {
    size_t first = NO_CASE;
    for (size_t i = 0; i < result->cases.count; i++) {
        const CaseResult *item = &result->cases.items[i];
        if (!item->hidden)
            continue;
        if (!result_case_passed(result, item))
            return result->message ? NO_CASE : i;
        if (first == NO_CASE)
            first = i;
    }
    return result->verdict != VERDICT_AC || result->steps.taken ? first : NO_CASE;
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

void report_put_gradescope(Buffer *out, const Report *report) {
    const Result *result = report->results;
    Buffer words = {0};
    const Prose prose = {.out = &words, .result = result, .for_student = true};
    put_visible_summary(&prose);
    buffer_put(&words, result_has_score(result) ? "" : no_score);
    open_report(out, result_has_score(result) ? result->score : 0, buffer_text(&words).data);
    buffer_truncate(&words, 0);
    const size_t with_summary = case_for_summary(result);
    for (size_t i = 0; i < result->cases.count; i++)
        put_test(out, &prose, &result->cases.items[i], i == with_summary);
    close_report(out);
    buffer_release(&words);
}

void report_put_gradescope_failure(Buffer *out) {
    Arena arena = {0};
    open_report(out, 0, arena_printf(&arena, "Your submission could not be graded.\n%s", no_score));
    close_report(out);
    arena_release(&arena);
}
