/* A submission's diagnosis in words: its findings, its named mistakes, and the inputs that show them. */
#pragma once

#include "judge/report/prose/phrases.h"

/* Whole lines, indented; none if there is nothing to say. A student gets no remedies. */
void explanation_put(const Prose *prose, Arena *arena);

/* "2 mistakes explain all 21 answers (3 cases crashed):", or why none is named, or nothing. No newline. */
const char *explanation_fit(Arena *arena, const Diagnosis *diagnosis);
/* The mistake's sentence, and how many answers it explains if some are left. No newline. */
const char *explanation_mistake(Arena *arena, const Diagnosis *diagnosis, const NamedMistake *mistake);
/* "list.c, line 17:  node = malloc(24);", or NULL. */
const char *explanation_place(Arena *arena, const Finding *finding);
/* "Smallest failing input", and "It is right on" */
const char *explanation_title(const Counterexample *example);
const char *explanation_passing_title(const Counterexample *example);
/* Safe to print and without its last line end: calls, a built-in exercise's JSON, or else the text that was fed. */
const char *explanation_input(Arena *arena, const Counterexample *example);
/* The same of the input that passes; NULL if there is none. */
const char *explanation_passing(Arena *arena, const Counterexample *example);
