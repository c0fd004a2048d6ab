/* Students who hand in as a group, and the names that each site gives their work. */
#pragma once

#include "judge/course/course.h"

typedef struct {
    LIST_OF(const Enrolment *) members; /* at least one */
    bool is_ambiguous;                  /* they are of several groups, whose work would have the same name */
    size_t result_count;                /* that have its name; the caller's to count */
    const char *submission;             /* optional: one of those */
} Team;

typedef struct {
    const Roster *roster;
    LIST_OF(Team) list;
    Names keys;
    const char *clone_prefix; /* "hw1-" of Classroom's hw1-ann-lee; "" if there is none, or it is in doubt */
} Teams;

Teams teams_of(const Roster *roster, Results class, Arena *arena);
/* The one that a Moodle folder or a Classroom clone is named after, or NULL. */
Team *teams_find(const Teams *teams, const char *name, Arena *arena);

/* What the download calls a result of Canvas's or Moodle's, whatever a roster has called it since. */
const char *teams_name_in_download(const Result *result, Arena *arena);
/* Whether Moodle would so name this one student's folder. Before 4.1 each member had one: "Team A-Ann Lee". */
bool teams_moodle_names_student(const char *name, const Enrolment *student, Arena *arena);
/* Whether Canvas would so name this student's files. A group's have its own name, and one member's id. */
bool teams_canvas_names_student(const char *name, const Enrolment *student, Arena *arena);
