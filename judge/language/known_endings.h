/* The languages that the Kattis format knows by a file's ending, whether or not the judge can run them. It tells a
 * program that nobody has set up a language for, which is no fault of the student's, from no program at all. */
#pragma once

typedef struct {
    const char *code; /* Kattis's, or NULL */
    const char *name;
    const char *endings; /* each followed by a space */
} KnownLanguage;

/* By the ending of a file's name, or NULL. */
const KnownLanguage *known_language_of(const char *path);
