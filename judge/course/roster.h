/* A course site's list of its students, as the site exports it. */
#pragma once

#include "judge/result/result.h"
#include "judge/support/formats/table.h"
#include "judge/support/names.h"

typedef enum { ROSTER_PLAIN, ROSTER_CANVAS, ROSTER_MOODLE, ROSTER_BLACKBOARD, ROSTER_CLASSROOM } RosterKind;

/* Its strings are as in a Result. */
typedef struct {
    const TableRow *row;
    const char *id, *name;
    const char *group; /* optional */
    bool is_test;      /* Canvas's Test Student */
} Enrolment;

typedef struct {
    RosterKind kind;
    Table table;
    LIST_OF(Enrolment) students; /* in the order of the file */
    Names ids;
    size_t id_column;
    const TableRow *points_row; /* optional: Canvas's "Points Possible" */
    LIST_OF(size_t) lines_without_id;
} Roster;

/* Fails if a student has two rows. */
bool roster_read(Roster *roster, Text source, Arena *arena, Error *error);
/* A number without the zeros in front, which a spreadsheet drops, or the ".0" that it adds. Any other id as it is.
 */
const char *roster_id_key(const char *id, Arena *arena);
/* NULL if no row has an id with this one's key. Case does not matter. */
const Enrolment *roster_find(const Roster *roster, const char *id, Arena *arena);
/* The same, where `roster` is optional. */
const Enrolment *roster_find_text(const Roster *roster, Text id, Arena *arena);
/* The row of an enrolled student. NULL if there is none, and for a group. */
const Enrolment *roster_row_of(const Roster *roster, const Student *student, Arena *arena);
/* For each student of the roster, the enrolled result or NULL. A group's is that of each member. */
const Result **roster_results_by_row(const Roster *roster, const Result *results, size_t count, Arena *arena);
/* "" if there is no such column. */
const char *roster_cell(const Roster *roster, const TableRow *row, const char *title);
/* That of the same site's downloads. */
Layout roster_layout(const Roster *roster);
