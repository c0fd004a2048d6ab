/* The roster given back: its column of scores filled in, and every other byte as it came. */
#include "judge/course/course.h"
#include "judge/report/formats/moodle_comment.h"
#include "judge/report/formats/writers.h"
#include "judge/report/prose/phrases.h"

static const char *score_cell(double score, char decimal_mark, Arena *arena) {
    char *cell = arena_string(arena, prose_score(score).text), *point = strchr(cell, '.');
    if (point)
        *point = decimal_mark;
    return cell;
}

void report_put_gradebook(Buffer *out, const Report *report) {
    Arena arena = {0};
    const Roster *roster = report->roster;
    const Table *table = &roster->table;
    const size_t scores = report->column.index;
    const size_t comments = roster->kind == ROSTER_MOODLE ? table_column(table, "Feedback comments") : NO_COLUMN;
    const char decimal_mark = table_decimal_mark(table);
    const Result **by_row = roster_results_by_row(roster, report->results, report->count, &arena);
    LIST_OF(CellChange) changes = {0};
    const bool is_new_column = scores == table->header.cells.count;
    if (is_new_column)
        LIST_PUSH(&arena, &changes, (CellChange){&table->header, scores, report->column.title});
    for (size_t i = 0; i < roster->students.count; i++) {
        const Enrolment *student = &roster->students.items[i];
        const Result *result = by_row[i];
        if (!result || !result_has_score(result) || grade_column_excuses(report->column, student)) {
            if (is_new_column)
                LIST_PUSH(&arena, &changes, (CellChange){student->row, scores, ""});
            continue;
        }
        const char *comment =
            comments == NO_COLUMN ? NULL : moodle_comment(table_cell(student->row, comments), result, &arena);
        if (comment && comments < scores)
            LIST_PUSH(&arena, &changes, (CellChange){student->row, comments, comment});
        LIST_PUSH(&arena, &changes,
                  (CellChange){student->row, scores, score_cell(result->score, decimal_mark, &arena)});
        if (comment && comments > scores)
            LIST_PUSH(&arena, &changes, (CellChange){student->row, comments, comment});
    }
    table_put_changed(out, table, changes.items, changes.count);
    arena_release(&arena);
}
