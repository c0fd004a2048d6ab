/* What every report is made from: scored Results, and nothing else but a gradebook's roster. */
#pragma once

#include "judge/course/grade_column.h"
#include "judge/result/scoring.h"

typedef struct {
    const Result *results;
    size_t count; /* at least one; for Gradescope, exactly one */
    bool colour;
    bool for_student;     /* made in a handout */
    bool of_goldens;      /* made by `check`: it is about exercises, not submissions */
    const Roster *roster; /* for a gradebook, which fills in `column` */
    GradeColumn column;
} Report;
