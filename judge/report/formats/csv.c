/* The class as a table. It has no times, so two runs of one class give the same bytes. */
#include "judge/report/formats/writers.h"
#include "judge/report/prose/phrases.h"
#include "judge/report/summary.h"
#include "judge/support/text.h"

#define HEADINGS "submission,exercise,verdict,score,points,passed,total,mistakes"

/* The last four are the full-width signs, which East Asian spreadsheets take for the others. */
static bool starts_formula(Text cell) {
    static const char *const signs[] = {"=", "+", "-", "@", "＝", "＋", "－", "＠"};
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (text_starts_with(text_trim(cell), signs[i]))
            return true;
    return false;
}

static void put_cell(Buffer *out, const char *separator, const char *cell) {
    const char *quote = strpbrk(cell, ",;\"") ? "\"" : "";
    buffer_printf(out, "%s%s%s", separator, quote, starts_formula(text_of(cell)) ? "'" : "");
    for (; *cell; cell++) {
        if (*cell == '"')
            buffer_put_char(out, '"');
        buffer_put_char(out, *cell);
    }
    buffer_put(out, quote);
}

static void put_mistakes(Buffer *out, const Diagnosis *diagnosis) {
    Buffer ids = {0};
    for (size_t i = 0; i < diagnosis->mistakes.count; i++)
        buffer_printf(&ids, "%s%s", i ? " " : "", diagnosis->mistakes.items[i].id);
    put_cell(out, ",", buffer_text(&ids).data);
    buffer_release(&ids);
}

/* The next cell, which is empty unless the figure is known. */
static void put_figure(Buffer *out, bool is_known, double figure) {
    buffer_printf(out, ",%s", is_known ? prose_score(figure).text : "");
}

static void put_group_score(Buffer *out, const Result *result, const char *name) {
    for (const Group *group = result->groups.items; group < result->groups.items + result->groups.count; group++)
        if (group->listed && strcmp(group->name, name) == 0) {
            put_figure(out, result->verdict != VERDICT_JE, group->score);
            return;
        }
    put_figure(out, false, 0);
}

static bool has_students_or_steps(const Report *report) {
    for (size_t i = 0; i < report->count; i++)
        if (report->results[i].student.id || report->results[i].steps.taken)
            return true;
    return false;
}

static void put_student_and_steps(Buffer *out, const Result *result) {
    const Student *student = &result->student;
    const Steps *steps = &result->steps;
    put_cell(out, ",", student->id ? student->id : "");
    put_cell(out, ",", student->id ? student->name : "");
    put_figure(out, true, (double)student->late_days);
    put_figure(out, result->verdict != VERDICT_JE, steps->taken ? steps->graded : result->score);
    put_figure(out, result_has_score(result), steps->late);
    put_figure(out, result_has_score(result), steps->adjusted);
    put_figure(out, result_has_score(result), result->score);
    put_cell(out, ",",
             steps->note                     ? steps->note
             : result->verdict == VERDICT_NS ? verdict_meanings[VERDICT_NS]
                                             : "");
}

void report_put_csv(Buffer *out, const Report *report) {
    Arena arena = {0};
    const Summary summary = summary_of(&arena, report);
    buffer_put(out, HEADINGS);
    for (size_t i = 0; i < summary.groups.count; i++) {
        const char *name = summary.groups.items[i].name;
        const bool is_taken = strstr("," HEADINGS ",", arena_printf(&arena, ",%s,", name));
        put_cell(out, ",", is_taken ? arena_printf(&arena, "group %s", name) : name);
    }
    const bool has_steps = has_students_or_steps(report);
    buffer_put(out, has_steps ? ",id,name,late days,graded,late,adjusted,final,note\n" : "\n");
    for (const Result *result = report->results; result < report->results + report->count; result++) {
        put_cell(out, "", result->submission);
        put_cell(out, ",", result->exercise);
        buffer_printf(out, ",%s", verdict_names[result->verdict]);
        put_figure(out, result_has_score(result), result->score);
        put_figure(out, true, result->points);
        buffer_printf(out, ",%zu,%zu", result->passed, result->cases.count);
        put_mistakes(out, &result->diagnosis);
        for (size_t i = 0; i < summary.groups.count; i++)
            put_group_score(out, result, summary.groups.items[i].name);
        if (has_steps)
            put_student_and_steps(out, result);
        buffer_put_char(out, '\n');
    }
    arena_release(&arena);
}

/* Without a byte order mark, Excel reads a CSV file in the machine's old code page. */
void report_put_excel(Buffer *out, const Report *report) {
    buffer_put(out, "\xef\xbb\xbf");
    report_put_csv(out, report);
}
