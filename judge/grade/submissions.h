/* Who is graded: the submissions with their names, and the instructor's overrides for some of them. */
#pragma once

#include "judge/grade/options.h"
#include "judge/store/fingerprint.h"
#include "judge/store/remembered.h"

/* What `check` may grade in place of a program. Either also has each input validated. */
typedef enum { GRADES_PROGRAM, GRADES_SOLUTION, GRADES_INPUTS } Subject;

typedef struct {
    const char *name;           /* safe to print, and unique */
    const char *path;           /* of a submission; NULL for a command */
    Strings more_paths;         /* its other files, if several have one name */
    const char *const *command; /* ends with NULL; NULL for a submission */
    const char *named_after;    /* optional: for Result.path */
    const OwnTerms *terms;      /* optional: in place of the scoring of all */
    Recipe recipe;
    const BuildRequest *request; /* optional: the whole of how it is built, for a package's own submissions */
    Subject subject;
    /* Grading sets these. */
    Strings left_out;                  /* of its copy */
    struct UnpackedArchives *unpacked; /* optional */

    /* For one out of a course site's download. */
    Student student;
    const char *problem; /* optional: why there is nothing to build */
    bool is_blameless;   /* for that problem */
} Submission;

typedef LIST_OF(Submission) Submissions;

/* `name_pattern` may be NULL. Fails if a path does not exist or is given twice. */
bool submissions_of_paths(Submissions *submissions, const Strings *paths, const char *name_pattern, Arena *arena,
                          Error *error);
/* Applies the file of --overrides: a JSON object from a submission's name to its own build, run and inputTemplate.
 * A name that no submission has gets only a note, because one file may serve every part of a split class. */
bool submissions_override(Submissions *submissions, const char *path, Arena *arena, Error *error);
/* Whatever name tells one that has a path from its namesakes is a tail of this, with its ending or without. */
const char *submission_longest_name(const Submission *submission, bool with_ending, Arena *arena);
/* How one that has a path is built. */
BuildRequest submission_request(const Submission *submission, const Exercise *exercise);
/* For its fingerprints. */
GradedWork submission_work(const Submission *submission, const Fingerprinter *fingerprinter, Arena *arena);
/* It is named by its words. */
Submission submission_of_command(const Strings *words, Recipe recipe, Arena *arena);
