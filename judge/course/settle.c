/* The class is completed from the roster first, so that an adjustment can be about a student who sent nothing. */
#include "judge/course/course.h"

#include "judge/course/roll.h"
#include "judge/support/text.h"

#include <strings.h>

const Result **course_results_by_row(const Roster *roster, const Result *results, size_t count, Arena *arena) {
    const Result **by_row = ARENA_NEW(arena, const Result *, roster->students.count);
    for (const Result *result = results; result < results + count; result++) {
        const Enrolment *row = result->student.id ? roster_find(roster, result->student.id, arena) : NULL;
        if (row)
            by_row[row - roster->students.items] = result;
    }
    return by_row;
}

static void add_absent(const Course *course, ClassResults *class, Buffer *notes, Arena *arena) {
    const Roster *roster = course->roster;
    const Result **by_row = course_results_by_row(roster, class->results, class->count, arena);
    Result *all = ARENA_NEW(arena, Result, class->count + roster->students.count);
    memcpy(all, class->results, class->count * sizeof *all);
    const Layout layout = roster->kind == ROSTER_PLAIN ? all->student.layout : roster_layout(roster);
    size_t count = class->count;
    Buffer names = {0};
    for (size_t i = 0; i < roster->students.count; i++) {
        const Enrolment *row = &roster->students.items[i];
        if (by_row[i] || grade_column_excuses(course->column, row))
            continue;
        const Student student = {row->id, row->name, layout, .late_penalty = all->student.late_penalty};
        all[count] = result_of_no_submission(arena, all, roll_submission_name(&student, arena), student);
        buffer_printf(&names, "%s%s", names.length ? "; " : "", all[count++].submission);
    }
    if (names.length)
        buffer_printf(notes, "no submission from %zu of the %zu in %s: %s\n", count - class->count,
                      roster->students.count, course->roster_label, names.data);
    buffer_release(&names);
    *class = (ClassResults){all, count};
}

/* Moodle's importer passes over these grades without a word. NULL if it takes this one. */
static const char *moodle_objection(const Roster *roster, const Enrolment *row, const Result *result) {
    if (roster->kind != ROSTER_MOODLE)
        return NULL;
    if (strcasecmp(table_cell(row->row, table_column(&roster->table, "Grade can be changed")), "No") == 0)
        return "it is locked or overridden there";
    return result->score > result->points ? "it is above the maximum" : NULL;
}

static bool roster_says_sent(const Course *course, const Enrolment *row) {
    const Roster *roster = course->roster;
    if (roster->kind == ROSTER_MOODLE)
        return text_starts_with(text_of(table_cell(row->row, table_column(&roster->table, "Status"))), "Submitted");
    return roster->kind == ROSTER_BLACKBOARD &&
           text_starts_with(text_of(table_cell(row->row, course->column.index)), "Needs ");
}

static void note_row(const Course *course, const Enrolment *row, const Result *result, Buffer *notes,
                     Arena *arena) {
    const char *objection = result ? moodle_objection(course->roster, row, result) : NULL;
    if (grade_column_excuses(course->column, row))
        buffer_printf(notes, "%s is excused, so that cell of the gradebook stays\n",
                      result ? result->submission : row->name);
    else if (result && !result_has_score(result))
        buffer_printf(notes, "warning: %s has no score (JE), so that cell of the gradebook stays\n",
                      result->submission);
    else if (result && result->verdict == VERDICT_NS && !result->steps.replaced && roster_says_sent(course, row))
        buffer_printf(notes,
                      "warning: %s gets 0, but has handed in by the roster; download the submissions again\n",
                      result->submission);
    else if (objection)
        buffer_printf(notes, "warning: Moodle will not take the grade of %s, because %s\n", result->submission,
                      objection);
    else if (course->for_gradebook && result &&
             grade_column_loses(course->roster, course->column, row,
                                result->verdict == VERDICT_NS && !result->steps.taken))
        buffer_printf(notes, "warning: the cell of %s held %s, and now holds %.10g\n", result->submission,
                      text_quoted(arena, text_of(table_cell(row->row, course->column.index))), result->score);
}

static void note_rows(const Course *course, ClassResults class, Buffer *notes, Arena *arena) {
    const Roster *roster = course->roster;
    const Result **by_row = course_results_by_row(roster, class.results, class.count, arena);
    for (size_t i = 0; i < roster->lines_without_id.count; i++)
        buffer_printf(notes, "warning: %s: line %zu has no id, and stays as it is\n", course->roster_label,
                      roster->lines_without_id.items[i]);
    for (size_t i = 0; i < roster->students.count; i++)
        note_row(course, &roster->students.items[i], by_row[i], notes, arena);
}

/* The gradebook will not have an excused student's score, so whatever shows it must say so. */
static Adjustment with_excuse(const Course *course, const Result *result, Adjustment adjustment, Arena *arena) {
    const char *id = result->student.id, *note = adjustment.note;
    const Enrolment *row = course->roster && id ? roster_find(course->roster, id, arena) : NULL;
    if (row && grade_column_excuses(course->column, row))
        adjustment.note =
            arena_printf(arena, "Excused, so this score does not count.%s%s", note ? " " : "", note ? note : "");
    return adjustment;
}

static bool take_steps(const Course *course, ClassResults class, Buffer *notes, Arena *arena, Error *error) {
    const Adjustments *file = course->adjustments ? course->adjustments : &(Adjustments){0};
    const char *left_out = course->is_part || course->may_adjust_others ? NULL
                           : course->roster ? "The excused who sent nothing cannot be adjusted"
                                            : "Only --roster knows those who sent nothing";
    const Adjustment *adjustments = adjustments_assign(file, class.results, class.count, left_out, arena, error);
    if (!adjustments || (course->roster && !adjustments_check_names(file, course->roster, arena, error)))
        return error_locate(error, course->adjustments_label);
    for (size_t i = 0; i < file->unknown_columns.count; i++)
        buffer_printf(notes,
                      "warning: %s: the column %s is none of score, add, late days and note, and is not read\n",
                      course->adjustments_label, file->unknown_columns.items[i]);
    for (size_t i = 0; i < class.count; i++) {
        Result *result = &class.results[i];
        const Adjustment adjustment = with_excuse(course, result, adjustments[i], arena);
        result_take_steps(result, &adjustment);
        if (adjustment.add != 0 && !result_has_score(result))
            buffer_printf(notes, "warning: %s has no score (JE) to add to; give a score\n", result->submission);
        if (result_has_score(result) && result->steps.adjusted > 0 && result->score > result->points)
            buffer_printf(notes, "warning: %s now has %.10g of %.10g points\n", result->submission, result->score,
                          result->points);
        if (adjustment.late_days && result->student.late_penalty == 0)
            buffer_printf(notes, "warning: the late days of %s cost nothing without --late-penalty\n",
                          result->submission);
    }
    return true;
}

bool course_settle(const Course *course, ClassResults *class, Buffer *notes, Arena *arena, Error *error) {
    if (course->roster && !course->is_part)
        add_absent(course, class, notes, arena);
    if (!take_steps(course, *class, notes, arena, error))
        return false;
    if (course->roster)
        note_rows(course, *class, notes, arena);
    return true;
}
