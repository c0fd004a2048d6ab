/* Ranks a class's troubles. All mentions of them are sorted, so that those of one trouble lie side by side. */
#include "judge/report/ranking.h"

#include "judge/report/prose/explanation.h"
#include "judge/result/finding_kinds.h"
#include "judge/support/text.h"

#include <stdlib.h>

enum { GROUP_NAME_DIGITS = 6, NAMED_MEMBERS = 4, EXAMPLE_INPUT_BYTES = 60, EXAMPLE_REASON_BYTES = 200 };

const char ranking_naming_advice[] =
    "To name a group, copy one of its programs into the exercise's folder as\n"
    "mistakes/NAME, with its ending. Then, under mistakes: in exercise.yaml, write\n"
    "\"NAME: a sentence for the student\".";

typedef struct {
    TroubleKind kind;
    const char *id;
    const char *text, *remedy; /* optional: a mistake's explanation, or a finding's message and remedy */
    const Result *result;
} Mention;

typedef LIST_OF(Mention) Mentions;

static Mentions mentions_of(Arena *arena, const Report *report) {
    Mentions mentions = {0};
    for (const Result *result = report->results; result < report->results + report->count; result++) {
        const Diagnosis *diagnosis = &result->diagnosis;
        if (!student_counts(&result->student))
            continue;
        for (size_t i = 0; i < diagnosis->mistakes.count; i++) {
            const NamedMistake *mistake = &diagnosis->mistakes.items[i];
            LIST_PUSH(arena, &mentions,
                      (Mention){TROUBLE_MISTAKE, mistake->id, mistake->explanation, NULL, result});
        }
        for (size_t i = 0; i < diagnosis->findings.count; i++) {
            const Finding *finding = &diagnosis->findings.items[i];
            LIST_PUSH(arena, &mentions,
                      (Mention){TROUBLE_FINDING, finding->id, finding->message, finding->remedy, result});
        }
        if (result->behaviour)
            LIST_PUSH(arena, &mentions, (Mention){TROUBLE_GROUP, result->behaviour, NULL, NULL, result});
    }
    return mentions;
}

static int trouble_order(const Mention *a, const Mention *b) {
    if (a->kind != b->kind)
        return a->kind < b->kind ? -1 : 1;
    const int order = strcmp(a->id, b->id);
    return order ? order : strcmp(a->result->exercise, b->result->exercise);
}

static int compare_mentions(const void *left, const void *right) {
    const Mention *a = left, *b = right;
    const int order = trouble_order(a, b);
    return order ? order : (a->result > b->result) - (a->result < b->result);
}

static const char *example_of(Arena *arena, const Result *result, const char *input, Text reason) {
    const char *shown = text_shown(arena, text_trim(text_of(input)), SHOW_ONE_LINE, EXAMPLE_INPUT_BYTES);
    return arena_printf(arena, "%s, on \"%s\": %s", result->submission, shown,
                        text_shown(arena, reason, SHOW_ONE_LINE, EXAMPLE_REASON_BYTES));
}

/* The shortest case that it answered with wrong values: all of its group did the same there. */
static const char *case_example(Arena *arena, const Result *result) {
    const CaseResult *best = NULL;
    for (const CaseResult *item = result->cases.items; item < result->cases.items + result->cases.count; item++)
        if (item->verdict == VERDICT_WA && !item->right_values && item->input &&
            (!best || strlen(item->input) < strlen(best->input)))
            best = item;
    return best ? example_of(arena, result, best->input, prose_reason(best)) : NULL;
}

/* The fewer other things are wrong with a program, the surer it is that its failure shows this mistake. */
static const char *mistake_example(Arena *arena, const Mention *mentions, size_t count) {
    const Result *best = NULL;
    size_t least = SIZE_MAX;
    for (const Mention *mention = mentions; mention < mentions + count; mention++) {
        const Diagnosis *diagnosis = &mention->result->diagnosis;
        const size_t faults = diagnosis->mistakes.count + !diagnosis->explained;
        if (faults < least) {
            least = faults;
            best = mention->result;
        }
    }
    if (!best || !best->counterexample.input_text)
        return best ? case_example(arena, best) : NULL;
    const CaseResult failure = {.verdict = VERDICT_WA, .message = best->counterexample.message};
    return example_of(arena, best, explanation_input(arena, &best->counterexample), prose_reason(&failure));
}

static const char *list_members(Arena *arena, const Mention *mentions, size_t count) {
    Buffer list = {0};
    buffer_put(&list, "The same wrong values: ");
    for (size_t i = 0; i < count && i < NAMED_MEMBERS; i++)
        buffer_printf(&list, "%s%s", i ? ", " : "", mentions[i].result->submission);
    if (count > NAMED_MEMBERS)
        buffer_printf(&list, " and %zu more", count - NAMED_MEMBERS);
    return buffer_finish(&list, arena);
}

/* A group that named mistakes account for would only be listed twice. */
static bool is_worth_listing(const Mention *mentions, size_t count) {
    if (mentions->kind != TROUBLE_GROUP)
        return true;
    size_t explained = 0;
    for (size_t i = 0; i < count; i++)
        explained += mentions[i].result->diagnosis.explained && mentions[i].result->diagnosis.mistakes.count;
    return count >= 2 && explained < count;
}

static Trouble trouble_of(Arena *arena, const Report *report, const Mention *mentions, size_t count) {
    Trouble trouble = {mentions->kind, mentions->result->exercise, mentions->id, .explanation = mentions->text};
    for (size_t i = 0; i < count; i++) {
        if (!i || mentions[i].result != mentions[i - 1].result)
            LIST_PUSH(arena, &trouble.members, (size_t)(mentions[i].result - report->results));
        trouble.remedy = trouble.remedy ? trouble.remedy : mentions[i].remedy;
    }
    if (trouble.kind == TROUBLE_MISTAKE) {
        trouble.example = mistake_example(arena, mentions, count);
    } else if (trouble.kind == TROUBLE_FINDING) {
        trouble.explanation = finding_title(mentions->id);
        trouble.example = arena_printf(arena, "%s is told: %s", mentions->result->submission, mentions->text);
    } else {
        trouble.name =
            arena_printf(arena, "group-%.*s", TEXT_ARGS(text_prefix(text_of(mentions->id), GROUP_NAME_DIGITS)));
        trouble.explanation = list_members(arena, mentions, count);
        trouble.example = case_example(arena, mentions->result);
    }
    return trouble;
}

static int compare_troubles(const void *left, const void *right) {
    const Trouble *a = left, *b = right;
    if (a->members.count != b->members.count)
        return a->members.count > b->members.count ? -1 : 1;
    if (a->kind != b->kind)
        return a->kind < b->kind ? -1 : 1;
    const int order = strcmp(a->name, b->name);
    return order ? order : strcmp(a->exercise, b->exercise);
}

Troubles ranking_of(Arena *arena, const Report *report) {
    const Mentions mentions = mentions_of(arena, report);
    Troubles troubles = {0};
    if (mentions.count)
        qsort(mentions.items, mentions.count, sizeof(Mention), compare_mentions);
    for (size_t first = 0, end = 0; first < mentions.count; first = end) {
        while (end < mentions.count && trouble_order(&mentions.items[first], &mentions.items[end]) == 0)
            end++;
        if (!is_worth_listing(&mentions.items[first], end - first))
            continue;
        const Trouble trouble = trouble_of(arena, report, &mentions.items[first], end - first);
        LIST_PUSH(arena, &troubles, trouble);
    }
    if (troubles.count)
        qsort(troubles.items, troubles.count, sizeof(Trouble), compare_troubles);
    return troubles;
}
