/* Which of a submission's stored results is its grade: the last, unless that only looked into some of the cases. */
#pragma once

#include "judge/result/result.h"

typedef struct {
    const Result *grade;
    const Result *look;  /* optional: the last later result that was set aside */
    const Result *known; /* optional: the last that says whose it is, or of which part of a class */
} Standing;

/* In result_order. */
typedef LIST_OF(Standing) Standings;

/* `lines` are in the order in which they were stored, and the standings point into them. */
Standings standings_of(const Results *lines, Arena *arena);
/* NULL if there is none. */
const Standing *standings_find(const Standings *standings, const char *exercise, const char *submission);

/* Whether `later` leaves `grade` standing. */
bool standing_sets_aside(const Result *grade, const Result *later);
/* Says so on standard error, if any has a look. */
void standings_note_looks(const Standings *standings);
