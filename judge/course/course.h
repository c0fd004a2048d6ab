/* What a course makes of graded results: who is who, who sent nothing, who was late, and what was decided since.
 * `grade` and `report` both come through here, and every report is made from what it leaves. */
#pragma once

#include "judge/course/adjustments.h"
#include "judge/course/grade_column.h"

typedef struct {
    const Roster *roster; /* optional */
    const char *roster_label;
    GradeColumn column;
    const Adjustments *adjustments; /* optional */
    const char *adjustments_label;
    double late_penalty;    /* or SCORING_UNCHANGED */
    const char *due;        /* optional, from site_time_read */
    bool for_gradebook;     /* it goes back to the site, so some warnings become errors */
    bool is_part;           /* of a class, so those who are missing may have sent something */
    bool may_adjust_others; /* than those who are here */
} Course;

/* Gives each result its row of the roster, and its lateness. For a gradebook, the column must have the result's
 * points. Warnings go to `notes`, a line each. */
bool course_enrol(const Course *course, Results class, Buffer *notes, Arena *arena, Error *error);
/* Then, for scored results: gives each member of a group its result, adds those who sent nothing, and takes each
 * result's steps. */
bool course_settle(const Course *course, Results *class, Buffer *notes, Arena *arena, Error *error);
