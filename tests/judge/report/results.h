/* What the tests of reports share: small results, and a report of them as a string. */
#pragma once

#include "judge/report/formats/formats.h"
#include "judge/support/text.h"
#include "tests/unit.h"

#define ASSERT_LACKS(text, part)                                                                                   \
    do {                                                                                                           \
        const char *whole_ = (text);                                                                               \
        ck_assert_msg(!strstr(whole_, part), "\"%s\" is in \"%.2000s\"", part, whole_);                            \
    } while (0)

/* Out of 100 points, with nothing for PE. */
static inline Result scored(Result result) {
    result_score(&result, &(Scoring){.points = 100});
    return result;
}

/* On the exercise "sums", with the cases c1, c2 and so on. In "AC WA*" the second is hidden. */
static inline Result graded(const char *submission, const char *verdicts) {
    Result result = {.exercise = "sums", .submission = submission};
    for (Text rest = text_of(verdicts), word; text_next_word(&rest, &word);) {
        CaseResult item = {.name = arena_printf(test_arena, "c%zu", result.cases.count + 1),
                           .weight = 1,
                           .hidden = text_ends_with(word, "*")};
        while (!text_starts_with(word, verdict_names[item.verdict]))
            ck_assert_int_lt(++item.verdict, VERDICT_COUNT);
        LIST_PUSH(test_arena, &result.cases, item);
    }
    return scored(result);
}

/* The first case is the group "easy", of 40 points. The others are "hard", of 60, all or nothing. */
static inline Result grouped(Result result) {
    LIST_PUSH(test_arena, &result.groups, (Group){.name = "", .rule = GROUP_SUM, .worth = 100});
    LIST_PUSH(test_arena, &result.groups, (Group){"easy", .listed = true, .rule = GROUP_SHARED, .worth = 40});
    LIST_PUSH(test_arena, &result.groups,
              (Group){"hard", "Think of zero.", .listed = true, .rule = GROUP_ALL_OR_NOTHING, .worth = 60});
    for (size_t i = 0; i < result.cases.count; i++)
        result.cases.items[i].group = i ? 2 : 1;
    return scored(result);
}

/* One day late for 10 points, and then given 2.5. */
static inline Result late_and_adjusted(Result result) {
    result.student.late_days = 1;
    result.steps = (Steps){.taken = true, .graded = result.score, .late = -10, .adjusted = 2.5, .note = "Unclear."};
    result.score -= 7.5;
    return result;
}

static inline void add_mistake(Result *result, const char *id, const char *explanation, size_t explains) {
    LIST_PUSH(test_arena, &result->diagnosis.mistakes, (NamedMistake){id, explanation, explains});
}

static inline void add_finding(Result *result, Finding finding) {
    LIST_PUSH(test_arena, &result->diagnosis.findings, finding);
}

#define CLASS_OF(...) (&(Report){.results = (Result[]){__VA_ARGS__}, .count = COUNT_OF(((Result[]){__VA_ARGS__}))})

static inline const char *written(ReportFormat format, const Report *report) {
    Buffer out = {0};
    report_put(&out, format, report);
    return buffer_finish(&out, test_arena);
}
