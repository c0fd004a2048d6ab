/* Which of a submission's stored results is its grade: the last, unless that is a partial run. A partial run is one
 * that --case kept to fewer cases than the grade has, as when an appeal is looked into. */
#pragma once

#include "judge/result/result.h"

typedef struct {
    const Result *result;
    const Result *partial_run; /* optional: the last that came after it */
    const Student *student;    /* optional: from the last line that says whose it is, or of which part of a class */
} StoredGrade;

/* In result_order. */
typedef LIST_OF(StoredGrade) StoredGrades;

/* `lines` are in the order in which they were stored, and the grades point into them. */
StoredGrades grades_of(const Results *lines, Arena *arena);
/* NULL if there is none. */
const StoredGrade *grades_find(const StoredGrades *grades, const char *exercise, const char *submission);
/* From those of one assignment. Each has the problem for its exercise. */
StoredGrades grades_of_problem(const StoredGrades *grades, const char *problem, Arena *arena);
/* The grade that stays because `later` is a partial run; NULL if `later` is or becomes the grade. */
const Result *grades_kept_over(const StoredGrades *grades, const Result *later);

/* Names on standard error those of `results` that are partial runs. False if there is none. */
bool grades_note_partial_runs(const StoredGrades *grades, const Result *results, size_t count, Arena *arena);
/* Lists there those that replace a grade with another score, so that the instructor knows whom to tell. */
void grades_note_changes(const StoredGrades *grades, const Result *results, size_t count, Arena *arena);
