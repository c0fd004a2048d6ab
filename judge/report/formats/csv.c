/* The class as a table. It has no times, so two runs of one class give the same bytes. */
#include "judge/report/prose/phrases.h"
#include "judge/report/summary.h"
#include "judge/report/writers.h"
#include "judge/result/parts.h"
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

static const char *cell_of(Arena *arena, const char *text) {
    const char *quote = strpbrk(text, ",;\"") ? "\"" : "";
    return arena_printf(arena, "%s%s%s%s", quote, starts_formula(text_of(text)) ? "'" : "",
                        text_replace_all(arena, text, "\"", "\"\""), quote);
}

/* The next cell, which is empty unless the figure is known. */
static void put_figure(Buffer *out, bool is_known, double figure) {
    buffer_printf(out, ",%s", is_known ? prose_score(figure).text : "");
}

static void put_group_score(Buffer *out, const Result *result, const char *name) {
    EACH_LISTED (Group, group, result->groups)
        if (group->listed && strcmp(group->name, name) == 0) {
            put_figure(out, result_group_has_score(result, group), group->score);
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

static void put_student_and_steps(Buffer *out, const Result *result, Arena *arena) {
    const Student *student = &result->student;
    const Steps *steps = &result->steps;
    buffer_printf(out, ",%s,%s", student->id ? cell_of(arena, student->id) : "",
                  student->id ? cell_of(arena, student->name) : "");
    put_figure(out, true, (double)student->late_days);
    put_figure(out, result->verdict != VERDICT_JE, steps->taken ? steps->graded : result->score);
    put_figure(out, result_has_score(result), steps->late);
    put_figure(out, result_has_score(result), steps->adjusted);
    put_figure(out, result_has_score(result), result->score);
    const char *usual_note = result->verdict == VERDICT_NS ? verdict_meanings[VERDICT_NS] : "";
    buffer_printf(out, ",%s", cell_of(arena, steps->note ? steps->note : usual_note));
}

void report_put_csv(Buffer *out, const Report *report, Arena *arena) {
    const Summary summary = summary_of(arena, report);
    buffer_put(out, HEADINGS);
    EACH_LISTED (GroupTally, group, summary.groups) {
        const bool is_taken = strstr("," HEADINGS ",", arena_printf(arena, ",%s,", group->name));
        buffer_printf(
            out, ",%s",
            cell_of(arena,
                    is_taken ? arena_printf(arena, "%s %s", summary.has_problems ? "problem" : "group", group->name)
                             : group->name));
    }
    const bool has_steps = has_students_or_steps(report);
    buffer_put(out, has_steps ? ",id,name,late days,graded,late,adjusted,final,note\n" : "\n");
    for (const Result *result = report->results; result < report->results + report->count; result++) {
        buffer_printf(out, "%s,%s,%s", cell_of(arena, result->submission), cell_of(arena, result->exercise),
                      verdict_names[result->verdict]);
        put_figure(out, result_has_score(result), result->score);
        put_figure(out, true, result->points);
        const Strings mistakes = result_diagnosed_ids(result, false, arena);
        buffer_printf(out, ",%zu,%zu,%s", result->passed, result->cases.count,
                      cell_of(arena, strings_join(arena, &mistakes, " ")));
        EACH_LISTED (GroupTally, group, summary.groups)
            put_group_score(out, result, group->name);
        if (has_steps)
            put_student_and_steps(out, result, arena);
        buffer_put_char(out, '\n');
    }
}

/* Without a byte order mark, Excel reads a CSV file in the machine's old code page. */
void report_put_excel(Buffer *out, const Report *report, Arena *arena) {
    buffer_put(out, "\xef\xbb\xbf");
    report_put_csv(out, report, arena);
}
