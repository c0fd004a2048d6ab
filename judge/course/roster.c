/* Reading a roster, whose header tells the site. Canvas's rows are those of its gradebook_importer.rb, and Moodle's
 * those of its importgradeslib.php. */
#include "judge/course/roster.h"

#include "judge/support/grammar.h"
#include "judge/support/text.h"

/* The first whose two columns are there. */
static const struct {
    RosterKind kind;
    const char *id_title, *other_title;
} kinds[] = {
    {ROSTER_CLASSROOM, "github_username", "identifier"},
    {ROSTER_MOODLE, "Identifier", "Grade"},
    {ROSTER_CANVAS, "ID", "SIS Login ID"},
    {ROSTER_CANVAS, "ID", "SIS User ID"},
    {ROSTER_PLAIN, "id", "id"},
    {ROSTER_BLACKBOARD, "Username", "Username"},
};

static const TableHeader header = {
    (const char *const[]){"id", "Identifier", "Username", NULL},
    "a header with an id column, or the English one of Canvas's gradebook, Moodle's grading worksheet, "
    "Blackboard's Grade Center or GitHub Classroom's roster"};

static bool has_column(const Table *table, const char *title) {
    return table_column(table, title) != NO_COLUMN;
}

static bool find_kind(Roster *roster, Error *error) {
    const Table *table = &roster->table;
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (!has_column(table, kinds[i].id_title) || !has_column(table, kinds[i].other_title))
            continue;
        roster->kind = kinds[i].kind;
        roster->id_column = table_column(table, kinds[i].id_title);
        /* Not every teacher may see the SIS columns. */
        const bool has_canvas_titles = strcmp(table_cell(&table->header, roster->id_column), "ID") == 0 &&
                                       has_column(table, "Section") &&
                                       (has_column(table, "Student") || has_column(table, "LastName"));
        if (roster->kind == ROSTER_PLAIN && has_canvas_titles)
            roster->kind = ROSTER_CANVAS;
        return true;
    }
    return fail(error, STATUS_INVALID, "line %zu: expected %s", table->header.line, header.wanted);
}

const char *roster_id_key(const char *id, Arena *arena) {
    static Pattern number = {.source = "^0*(?<digits>\\d+?)(?:[.,]0{1,2})?$"};
    Match match;
    const bool is_number = pattern_search(&number, text_of(id), 0, &match) == SEARCH_FOUND;
    return is_number ? text_copy(arena, match_group(&match, "digits")).data : id;
}

const Enrolment *roster_find(const Roster *roster, const char *id, Arena *arena) {
    const size_t index = names_find(&roster->ids, text_fold(arena, text_of(roster_id_key(id, arena))));
    return index == NO_NAME ? NULL : &roster->students.items[index];
}

const Enrolment *roster_find_text(const Roster *roster, Text id, Arena *arena) {
    return roster ? roster_find(roster, text_copy(arena, id).data, arena) : NULL;
}

const Enrolment *roster_row_of(const Roster *roster, const Student *student, Arena *arena) {
    return student->id && !student->is_group ? roster_find(roster, student->id, arena) : NULL;
}

const Result **roster_results_by_row(const Roster *roster, const Result *results, size_t count, Arena *arena) {
    const Result **by_row = ARENA_NEW(arena, const Result *, roster->students.count);
    for (const Result *result = results; result < results + count; result++) {
        const Student *student = &result->student;
        const Student *people = student->is_group ? student->members.items : student;
        for (size_t i = 0; i < (student->is_group ? student->members.count : 1); i++) {
            const Enrolment *row = roster_row_of(roster, &people[i], arena);
            if (row)
                by_row[row - roster->students.items] = result;
        }
    }
    return by_row;
}

const char *roster_cell(const Roster *roster, const TableRow *row, const char *title) {
    return table_cell(row, table_column(&roster->table, title));
}

static const char *name_in(const Roster *roster, const TableRow *row, Arena *arena) {
    static const char *const titles[] = {"Full name", "Student", "name"};
    for (size_t i = 0; i < COUNT_OF(titles); i++)
        if (*roster_cell(roster, row, titles[i]))
            return roster_cell(roster, row, titles[i]);
    const char *first = roster_cell(roster, row, "First Name"), *last = roster_cell(roster, row, "Last Name");
    if (*first || *last)
        return arena_printf(arena, "%s%s%s", first, *first && *last ? " " : "", last);
    return roster->kind == ROSTER_CLASSROOM ? roster_cell(roster, row, "identifier") : "";
}

/* NULL if the site's ids are numbers and this is none. */
static const char *id_in(const Roster *roster, const char *cell, Arena *arena) {
    if (roster->kind != ROSTER_MOODLE && roster->kind != ROSTER_CANVAS)
        return cell;
    /* "Participant 112345" */
    const char *digits = roster->kind == ROSTER_MOODLE ? cell + strcspn(cell, "0123456789") : cell;
    const char *key = roster_id_key(digits, arena);
    return *key && !key[strspn(key, "0123456789")] ? key : NULL;
}

/* Canvas exports it last. Its name is in the language of whoever made it, and its login is a SHA-1. */
static bool is_test_student(const Roster *roster, const TableRow *row, const char *name) {
    static Pattern login = {.source = "^[0-9a-f]{40}$"};
    if (roster->kind != ROSTER_CANVAS)
        return false;
    if (strcmp(name, "Student, Test") == 0 || strcmp(name, "Test Student") == 0)
        return true;
    const bool is_last = row == &roster->table.rows.items[roster->table.rows.count - 1];
    return is_last && !*roster_cell(roster, row, "SIS User ID") &&
           pattern_occurs(&login, text_of(roster_cell(roster, row, "SIS Login ID")));
}

static void pass_over(Roster *roster, const TableRow *row, Arena *arena) {
    const bool is_canvas = roster->kind == ROSTER_CANVAS;
    if (is_canvas && strstr(table_cell(row, 0), "Points Possible"))
        roster->points_row = row;
    else if (!is_canvas || *table_cell(row, 0)) /* Canvas has a row that says which grades are posted by hand. */
        LIST_PUSH(arena, &roster->lines_without_id, row->line);
}

static bool add_row(Roster *roster, const TableRow *row, Arena *arena, Error *error) {
    const char *cell = table_cell(row, roster->id_column);
    /* A student who has not joined the classroom yet. */
    if (!*cell && roster->kind == ROSTER_CLASSROOM)
        cell = roster_cell(roster, row, "identifier");
    if (!*cell) {
        pass_over(roster, row, arena);
        return true;
    }
    const char *id = id_in(roster, cell, arena);
    if (!id)
        return fail(error, STATUS_INVALID, "line %zu: expected a student's number, found %s; export the file again",
                    row->line, text_quoted(arena, text_of(cell)));
    id = result_name(arena, text_of(id));
    const size_t earlier = names_add(&roster->ids, arena, roster_id_key(id, arena), roster->students.count);
    if (earlier != NO_NAME)
        return fail(error, STATUS_INVALID, "lines %zu and %zu are both the student %s; remove one",
                    roster->students.items[earlier].row->line, row->line, text_quoted(arena, text_of(id)));
    const char *name = name_in(roster, row, arena);
    const char *group = roster_cell(roster, row, roster->kind == ROSTER_CLASSROOM ? "group_name" : "Group");
    const Enrolment student = {row, id, *name ? result_name(arena, text_of(name)) : id,
                               *group ? result_name(arena, text_of(group)) : NULL,
                               is_test_student(roster, row, name)};
    LIST_PUSH(arena, &roster->students, student);
    return true;
}

bool roster_read(Roster *roster, Text source, Arena *arena, Error *error) {
    *roster = (Roster){0};
    if (!table_read(&roster->table, source, header, arena, error) || !find_kind(roster, error))
        return false;
    for (size_t i = 0; i < roster->table.rows.count; i++)
        if (!add_row(roster, &roster->table.rows.items[i], arena, error))
            return false;
    return roster->students.count || fail(error, STATUS_INVALID, "there is no student under the header");
}

Layout roster_layout(const Roster *roster) {
    static const Layout layouts[] = {[ROSTER_CANVAS] = LAYOUT_CANVAS,
                                     [ROSTER_MOODLE] = LAYOUT_MOODLE,
                                     [ROSTER_BLACKBOARD] = LAYOUT_BLACKBOARD,
                                     [ROSTER_CLASSROOM] = LAYOUT_ENTRIES};
    return layouts[roster->kind];
}
