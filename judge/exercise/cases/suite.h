/* An exercise's cases with their goldens: those compiled in, a variant's under a folder, or those
 * of any other folder. Loading judges nothing; a missing or unreadable golden is for the caller to report. */
#pragma once

#include "judge/compare/compare.h"
#include "judge/exercise/cases/case_file.h"
#include "judge/language/interface/request.h"
#include "judge/variant/variant.h"

#define MANIFEST_FILE "exercise.yaml"
#define CASES_FOLDER "cases"
#define STARTER_FOLDER "starter"

typedef struct {
    const char *validator; /* NULL for all of them */
    const char *word;
} ValidatorArgument;

/* What becomes of a score that a package's output validator gives. */
typedef enum { CREDIT_IGNORED, CREDIT_BOUNDED, CREDIT_OPTIONAL, CREDIT_REQUIRED } CreditPolicy;

/* What a folder's case asks beyond its input and its answer. All of it is optional. */
typedef struct {
    Strings arguments;
    const char *files; /* NAME.files/ */
    Strings variables; /* of the environment: NAME=VALUE */
    int status;        /* or NONZERO_STATUS */
    bool states_status;
    const char *hint;
    /* In a Kattis package. */
    const Comparison *comparison;
    Strings checker_arguments;
    LIST_OF(ValidatorArgument) validator_arguments;
    CreditPolicy credit_policy;
    double full_score; /* of an accepted case that is given none */
} CaseRules;

#define WRITTEN_ENDING ".written"

/* The files that a run must leave in its working folder. */
typedef struct {
    const char *folder; /* NAME.written/, or NULL if the case has none */
    Strings names;      /* in either folder */
    CaseFile *goldens;  /* one for each name, and whole */
} WrittenGoldens;

/* Where a case stands in a .calls file. Its input is then its statements, and its answer what they demand. */
typedef struct {
    const char *file;  /* "sample", which its name begins with; NULL for any other case */
    const char *label; /* the rest of its name */
    size_t line;
    Text typed;
    bool has_new_answer; /* which is yet to be written */
} CallsPlace;

/* Where a case stands among an instructor's unit tests. Its input is then its file's name and its id. */
typedef struct {
    const TestBatch *batch;  /* NULL for any other case */
    size_t position;         /* among that one's ids */
    const char *description; /* optional, and safe to print */
    bool has_weight;
    double weight;
} TestPlace;

typedef struct {
    const char *name; /* "core-sample", or in a folder the path without its ending: "secret/01" */
    CaseFile input;
    CaseFile answer;
    CaseFile rejection, trace; /* NAME.err and NAME.trace: a variant's only */
    CaseFile errors, settings; /* NAME.stderr and NAME.yaml: a folder's only */
    WrittenGoldens written;
    CaseRules rules;
    CallsPlace calls;
    TestPlace test;
    bool has_blemished_input; /* which may be meant, and so is not mended: see asking.c */
    bool secret;              /* by where it lies: see hiding.h */
    size_t group;             /* of a package, in Exercise.groups */
} Case;

typedef struct {
    const char *name;       /* the variant's, or the folder's last part */
    const Variant *variant; /* NULL for any other folder */
    const char *folder;     /* NULL for the built-in cases */
    LIST_OF(Case) cases;    /* in natural order; may be empty */
    Strings orphans;        /* the paths of files that are half of a case, such as a golden with no input */
    Strings secret_folders; /* of the exercises that its cases belong to, even if none of those is loaded */
    Strings notes;          /* on files that are not what they seem to be meant as */
    const char *fault;      /* optional: why it can be checked, but nobody may be graded by it */
    bool mends_goldens;     /* unless bytes are compared: see case_file_mend */
    bool hides_by_place;    /* a case that is added to it may be hidden by where it lies */
    bool has_calls;         /* then every case is of calls */
} Suite;

#define SUITE_NOTE(suite, arena, ...) LIST_PUSH(arena, &(suite)->notes, arena_printf(arena, __VA_ARGS__))

/* DIR/fixtures/VARIANT and DIR/expected/VARIANT, or the built-in cases if `dir` is NULL. */
bool suite_load_variant(Suite *suite, Arena *arena, const Variant *variant, const char *dir, bool mends_goldens,
                        Error *error);

/* Whether something says what a run must do: its answer, or the files that it must write. */
static inline bool case_has_golden(const Case *item) {
    return item->answer.text.data || item->written.names.count;
}
/* Whether the input is all that it asks, so that another input can take its place. */
bool case_is_plain(const Case *item);
/* "secret/a" for "secret/a/1", and "" for "1". */
const char *case_name_folder(const char *name, Arena *arena);
bool case_name_matches(const Strings *globs, const char *name);
bool case_glob_matches_any(const char *glob, const Strings *names);
/* Fails, with a message that begins with `label`, if it matches none of the names. */
bool case_glob_check(const char *glob, const Strings *names, const char *label, Arena *arena, Error *error);
/* Adds the globs that together match NAME just where `glob` matches FOLDER/NAME. */
void case_glob_within(const char *glob, const char *folder, Strings *globs, Arena *arena);
bool case_is_hidden(const Case *item, const Strings *hide_globs);
/* Whether its tests say what each is worth. */
bool suite_has_weights(const Suite *suite);
void suite_sort(Suite *suite);
bool suite_has_plain_case(const Suite *suite);
Strings suite_case_names(const Suite *suite, Arena *arena);
/* False for a variant's extra-* cases and for those that must be rejected: `grade` skips them. */
bool suite_grades(const Suite *suite, const Case *item);
/* The errors of a suite with no case to grade, of one with orphans, and of one with a `fault`. All return false. */
bool suite_fail_empty(const Suite *suite, Arena *arena, Error *error);
bool suite_fail_halves(const Suite *suite, Arena *arena, Error *error);
bool suite_fail_faulty(const Suite *suite, Error *error);
