/* When "no submission" is in doubt. A 0 that is uploaded replaces a grade, so it is given only where no rule here
 * applies. */
#include "judge/course/absence.h"

#include "judge/course/lateness.h"
#include "judge/course/teams.h"
#include "judge/support/text.h"

#include <ctype.h>

/* What the rules go by. */
typedef struct {
    const Course *course;
    Teams teams;
    Strings unmatched;        /* submissions that no row has */
    const char *canvas_group; /* optional: a submission that is not named after the student whose id it has */
    const char *first_due;    /* optional: the earliest of a worksheet's due dates */
    Arena *arena;
} ClassSigns;

/* team1_101_5001_main.py, where 101 is "Lee, Ann". Canvas would give a teammate's 0 to all of them. */
static const char *may_be_teammate(const ClassSigns *signs, const Enrolment *row) {
    (void)row;
    if (!signs->canvas_group)
        return NULL;
    return arena_printf(signs->arena,
                        "%s is named as a group's work, and Canvas lists only one member of a group; it gives that "
                        "member's grade to the others",
                        signs->canvas_group);
}

/* The groups "A/B" and "AB", and a folder "AB". */
static const char *has_group_in_doubt(const ClassSigns *signs, const Enrolment *row) {
    const Team *team = row->group ? teams_find(&signs->teams, row->group, signs->arena) : NULL;
    return team && team->submission ? arena_printf(signs->arena, "%s may be their group's work", team->submission)
                                    : NULL;
}

/* "Submitted for grading" or "Needs Grading", after the download was made. */
static const char *has_handed_in(const ClassSigns *signs, const Enrolment *row) {
    const Roster *roster = signs->course->roster;
    const bool says_so =
        roster->kind == ROSTER_MOODLE
            ? text_starts_with(text_of(roster_cell(roster, row->row, "Status")), "Submitted")
            : text_starts_with(text_of(table_cell(row->row, signs->course->column.index)), "Needs ");
    return says_so ? "the roster says that they have handed in; download the submissions again" : NULL;
}

/* "No submission - Extension granted until: Friday, 9 October 2026, 9:00 AM". */
static const char *may_have_time(const ClassSigns *signs, const Enrolment *row) {
    const bool may_have = lateness_may_have_time(signs->course->roster, row->row, signs->first_due, signs->arena);
    return may_have ? "they were given more time, and the worksheet does not call them overdue" : NULL;
}

/* 8 points for work on paper, or "Excused" in another language. */
static const char *has_grade(const ClassSigns *signs, const Enrolment *row) {
    const Course *course = signs->course;
    return grade_column_loses(course->roster, course->column, row, true) ? "their cell is filled in already" : NULL;
}

/* EX under one of several assignments. */
static const char *may_be_excused(const ClassSigns *signs, const Enrolment *row) {
    const Course *course = signs->course;
    const bool may_be = course->column.index == NO_COLUMN && grade_column_any_excuses(course->roster, row);
    return may_be ? "they are excused from some assignment; --column says which is this one" : NULL;
}

static bool has_word(const char *name, const char *word) {
    for (const char *at = name; *word && (at = strcasestr(at, word)); at++)
        if ((at == name || !isalnum((uint8_t)at[-1])) && !isalnum((uint8_t)at[strlen(word)]))
            return true;
    return false;
}

/* alee_hw1.py, where the roster has alee; or a clone, where Classroom has no user name for the student. */
static const char *may_be_unmatched(const ClassSigns *signs, const Enrolment *row) {
    const Roster *roster = signs->course->roster;
    const char *prefix = signs->teams.clone_prefix;
    const bool is_unlinked = roster->kind == ROSTER_CLASSROOM && !*table_cell(row->row, roster->id_column);
    for (size_t i = 0; i < signs->unmatched.count; i++) {
        const char *name = signs->unmatched.items[i];
        const bool is_anothers_clone = *prefix && text_starts_with(text_of(name), prefix);
        if (is_unlinked || (!is_anothers_clone && has_word(name, row->id)))
            return arena_printf(signs->arena, "%s is in no row, and may be theirs", name);
    }
    return NULL;
}

/* The first that applies is the reason given. */
static const char *(*const doubts[])(const ClassSigns *, const Enrolment *) = {
    may_be_teammate, has_group_in_doubt, has_handed_in, may_have_time, has_grade, may_be_excused, may_be_unmatched,
};

static void note_result(ClassSigns *signs, const Result *result) {
    const Roster *roster = signs->course->roster;
    const Student *student = &result->student;
    Arena *arena = signs->arena;
    const Enrolment *row = roster_row_of(roster, student, arena);
    const bool is_canvas = student->layout == LAYOUT_CANVAS && roster->kind == ROSTER_CANVAS;
    if (student->is_group) {
        Team *team = teams_find(&signs->teams, student->name, arena);
        if (team)
            team->submission = result->submission;
    } else if (!row && student->layout == LAYOUT_ENTRIES) {
        LIST_PUSH(arena, &signs->unmatched, result->submission);
    } else if (row && is_canvas && !signs->canvas_group) {
        const char *name = teams_name_in_download(result, arena);
        if (strcmp(name, student->id) != 0 && !teams_canvas_names_student(name, row, arena))
            signs->canvas_group = result->submission;
    }
}

Absences absences_of(const Course *course, Results class, Arena *arena) {
    const Roster *roster = course->roster;
    ClassSigns signs = {course, teams_of(roster, class, arena), .arena = arena};
    signs.first_due = lateness_first_due(roster, arena);
    EACH_LISTED (Result, result, class)
        note_result(&signs, result);
    const Result **by_row = roster_results_by_row(roster, class.items, class.count, arena);
    Absences absences = {0};
    for (size_t i = 0; i < roster->students.count; i++) {
        Absence absence = {&roster->students.items[i], NULL};
        if (by_row[i] || absence.row->is_test || grade_column_excuses(course->column, absence.row))
            continue;
        for (size_t rule = 0; !absence.doubt && rule < COUNT_OF(doubts); rule++)
            absence.doubt = doubts[rule](&signs, absence.row);
        LIST_PUSH(arena, &absences, absence);
    }
    return absences;
}
