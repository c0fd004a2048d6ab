/* The deadlines of one student, of which the latest counts. Moodle's cells are those of its gradingtable.php. */
#include "judge/course/lateness.h"

#include "judge/course/site_time.h"
#include "judge/support/text.h"

#include <sys/param.h>

#define EXTENSION "Extension granted until:"

/* A status is a list: "Submitted for grading - Extension granted until: Friday, 2 October 2026, 9:00 AM". */
static const char *extension_in(const char *status, Arena *arena) {
    const char *start = strstr(status, EXTENSION);
    if (!start)
        return "";
    start += strlen(EXTENSION);
    const char *end = strstr(start, " -");
    return arena_copy(arena, start, end ? (size_t)(end - start) : strlen(start));
}

typedef struct {
    const char *cell;
    const char *(*read)(Arena *arena, const char *typed);
    const char **time;
} TimeCell;

bool lateness_read_row(const Course *course, const TableRow *row, Student *student, Arena *arena, Error *error) {
    const size_t sent = table_column(&course->roster->table, "Last modified (submission)");
    if (sent == NO_COLUMN)
        return true;
    const char *status = roster_cell(course->roster, row, "Status");
    const char *own_due = roster_cell(course->roster, row, "Due date");
    student->is_draft = text_starts_with(text_of(status), "Draft");
    student->own_due = student->extension = NULL;
    const TimeCell cells[] = {{table_cell(row, sent), site_time_read_sent, &student->sent},
                              {own_due, site_time_read, &student->own_due},
                              {extension_in(status, arena), site_time_read, &student->extension}};
    const bool times_count =
        course->due || student->class_due || (*own_due && MAX(course->late_penalty, student->late_penalty) > 0);
    for (const TimeCell *cell = cells; cell < cells + COUNT_OF(cells); cell++) {
        const char *typed = text_copy(arena, text_tidy(arena, text_of(cell->cell))).data;
        const char *time = cell->read(arena, typed);
        if (time)
            *cell->time = time;
        else if (times_count && *typed && strcmp(typed, "-") != 0)
            return fail(error, STATUS_INVALID,
                        "line %zu: expected a time such as %s, found %s; export the file again", row->line,
                        "\"Thursday, 1 October 2026, 9:14 PM\"", text_quoted(arena, text_of(typed)));
    }
    return true;
}

/* NULL if the row has none. */
static const char *due_in(const Roster *roster, const TableRow *row, Arena *arena) {
    const Text cell = text_tidy(arena, text_of(roster_cell(roster, row, "Due date")));
    return site_time_read(arena, arena_copy(arena, cell.data, cell.length));
}

const char *lateness_first_due(const Roster *roster, Arena *arena) {
    const char *first = NULL;
    for (size_t i = 0; i < roster->students.count; i++) {
        const char *due = due_in(roster, roster->students.items[i].row, arena);
        if (due && (!first || strcmp(due, first) < 0))
            first = due;
    }
    return first;
}

/* Moodle says "Assignment is overdue" once a student's own time has run out, so the judge needs no clock. */
bool lateness_may_have_time(const Roster *roster, const TableRow *row, const char *first_due, Arena *arena) {
    const char *status = roster_cell(roster, row, "Status"), *due = due_in(roster, row, arena);
    const bool has_more = strstr(status, EXTENSION) || (due && strcmp(due, first_due) > 0);
    return has_more && !strstr(status, "overdue");
}

/* An extension only ever forgives days: where nobody has a deadline, it is not the one student's. */
static int64_t days_late(const Student *student) {
    if (!student->sent)
        return student->late_days;
    int64_t days = student->class_due || student->own_due ? MAX_LATE_DAYS : student->late_days;
    const char *const deadlines[] = {student->class_due, student->own_due, student->extension};
    for (size_t i = 0; i < COUNT_OF(deadlines); i++)
        if (deadlines[i])
            days = MIN(days, site_time_days_late(student->sent, deadlines[i]));
    return days;
}

typedef struct {
    bool times, deadlines, late;
} Seen;

static void set_days(const Course *course, Student *student, Seen *seen) {
    if (course->due && student->sent)
        student->class_due = course->due;
    student->late_days = days_late(student);
    seen->times |= student->sent != NULL;
    seen->deadlines |= student->class_due || student->own_due;
    seen->late |= student->late_days > 0;
}

void lateness_set(const Course *course, Results class, Buffer *notes) {
    Seen seen = {0};
    for (Result *result = class.items; result < class.items + class.count; result++) {
        Student *student = &result->student;
        if (course->late_penalty != SCORING_UNCHANGED)
            student->late_penalty = course->late_penalty;
        set_days(course, student, &seen);
        for (size_t i = 0; i < student->members.count; i++)
            set_days(course, &student->members.items[i], &seen);
    }
    const Layout layout = class.items->student.layout;
    const bool lacks_deadline = !course->due && !seen.deadlines && !seen.late;
    if (course->due && !seen.times && layout != LAYOUT_ENTRIES)
        buffer_printf(notes, "warning: --due changes nothing, because the download has no times; %s\n",
                      layout == LAYOUT_MOODLE ? "Moodle's are in the worksheet that --roster takes"
                                              : "Canvas's LATE is one day, and --adjust can give more");
    else if (course->due && !seen.times)
        buffer_put(notes, "warning: --due changes nothing, because these submissions have no times\n");
    else if (course->late_penalty > 0 && lacks_deadline && (seen.times || layout == LAYOUT_MOODLE))
        buffer_put(notes, "warning: nobody is late; --due TIME says from when the days count\n");
}
