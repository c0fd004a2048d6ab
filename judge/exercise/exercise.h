/* An exercise: its cases, and what it can say about any input. The built-in variants and folders are its two kinds,
 * and grading, checking and diagnosis know nothing else of them.
 *
 * A built-in exercise answers from pure rules, so its operations are free and fail only on an invalid input. A
 * folder's cost a process and can fail; that is STATUS_BROKEN, and never a student's verdict. Any thread may call
 * them. */
#pragma once

#include "judge/exercise/cases/stand_ins.h"
#include "judge/exercise/inputs/shrinking.h"
#include "judge/exercise/own_program.h"
#include "judge/exercise/question.h"
#include "judge/exercise/template.h"
#include "judge/program/program.h"
#include "judge/support/grammar.h"

typedef struct Exercise Exercise;
typedef struct Wordings Wordings;

/* What makes an output right. */
typedef struct {
    Comparison comparison;
    bool is_chosen;             /* by the user, who then overrules a package's validators */
    const char *checker;        /* optional: a command or a program, in place of the comparison */
    const char *checker_folder; /* of the exercise.yaml that names it; NULL if it was typed */
    LIST_OF(Pattern) ignored;   /* taken out of both outputs */
    bool ignores_status;
    bool writes_goldens; /* for --update: an output may stand in for a golden that is missing */
    bool trace;
    MistakeSet accepted;
} Marking;

/* What the flags and exercise.yaml decide. */
typedef struct {
    Marking marking;
    Limits limits;
    BuildRequest building;    /* what every submission is built with; it has no path */
    const Template *template; /* optional: how an input is fed */
    Sandbox *sandbox;         /* NULL if the command runs no program */
    Strings hide_globs;       /* no input is derived from these cases */
    const char *build, *run;  /* optional: the commands of every submission */
    bool states_output_limit; /* the user has given it */
} ExerciseTerms;

typedef struct {
    LIST_OF(OwnProgram *) programs; /* each must accept; none if outputs are compared */
    Limits limits;
    bool are_own; /* secret and confined, unlike the command of --checker */
    bool of_package, interact;
    bool see_submission; /* they work among its files */
} Checkers;

typedef struct {
    const char *glob;
    size_t group;
} GroupGlob;

typedef struct {
    /* A stored case, against its goldens. */
    Question (*pose_case)(const Exercise *exercise, const Case *item, Arena *arena);
    /* STATUS_INVALID says why the input is not valid. With no way to tell, every input is. */
    bool (*validate)(const Exercise *exercise, const Question *question, const Worker *worker);
    /* Optional: so that a solution that cannot be built is one error, and not one for each case. */
    bool (*build_solution)(const Exercise *exercise, const Worker *worker);
    /* Any other input, against the right answer. STATUS_INVALID says that the input is not valid. */
    bool (*pose_input)(const Exercise *exercise, Text input, const Worker *worker, Question *question);
    /* Runs a program on `request`, which holds the input of a whole question, and judges what it did. */
    Answer (*try_program)(const Exercise *exercise, const Question *question, const Program *program,
                          RunRequest request, const Worker *worker);
    /* For a kind whose answers come with facts: marks again one that has only its output. */
    void (*mark)(const Exercise *exercise, const Question *question, const Worker *worker, Answer *answer);
    /* How the solution, or a program with one mistake, would be judged. False if it could not be run at all. */
    bool (*try_own)(const Exercise *exercise, const Question *question, MistakeSet mistake, const Worker *worker,
                    Answer *answer);
    /* Optional: how the solution would be judged on a whole question, run afresh under a RunRequest's variation. */
    bool (*try_varied)(const Exercise *exercise, const Question *question, unsigned variation, const Worker *worker,
                       Answer *answer);
    /* The values that a program with these mistakes would give; with none, the right ones. */
    bool (*predict)(const Exercise *exercise, const Question *question, MistakeSet mistakes, const Worker *worker,
                    Facts *facts);
    /* Whether one program can have all of these mistakes. */
    bool (*combine)(const Exercise *exercise, MistakeSet mistakes);
    /* Optional: what happens on the way to the answer under these mistakes, as lines of text. */
    Text (*explain)(const Exercise *exercise, const Question *question, MistakeSet mistakes, Arena *arena);
    /* Valid input number `index` of a seed. */
    bool (*generate)(const Exercise *exercise, uint64_t seed, uint64_t index, const Worker *worker,
                     GeneratedInput *input);
    /* Optional: fails if the generator does not follow its seed. `generate` then does without it. */
    bool (*check_generator)(const Exercise *exercise, const Worker *worker);
    /* The smallest valid input found from `start`, which fails, in at most `budget` tests. */
    Text (*shrink)(const Exercise *exercise, const GeneratedInput *start, FailureTest *test, size_t budget,
                   Arena *arena);
    /* Optional. */
    void (*release)(Exercise *exercise);
} ExerciseKind;

/* The first member of each kind's own struct. */
struct Exercise {
    const ExerciseKind *kind;
    const char *name; /* its identity in results */
    Suite suite;
    CaseRules fresh_rules; /* for an input that no file holds */
    CasesWithStandIns stand_ins;
    Groups groups;
    LIST_OF(GroupGlob) group_globs; /* the first that matches a case gives its group */
    LIST_OF(NamedMistake) mistakes; /* bit i of a MistakeSet stands for item i; an explanation may be NULL */
    bool is_builtin;                /* its predictions are free, and combine */
    bool has_solution, has_generator, checks_inputs;
    bool is_under_check; /* by `judge check`, which is there to show its faults, and makes up for none */

    Marking marking;
    Wordings *wordings; /* see reading.h */
    Checkers checkers;
    Limits limits;
    bool states_output_limit;
    BuildRequest building;
    Strings languages; /* the Kattis codes of those that a submission may be in; none for all */
    int64_t code_kib;  /* the most that a submission may hold; 0 for no limit */
    const Template *template;

    Sandbox *sandbox;
    Strings secrets; /* the paths that no submission may read */
    /* The paths whose contents decide a result, besides the cases and what the options name; and the first of
     * them, which decide the verdict on a given case. */
    Strings fingerprinted, deciding;
};

/* For a kind's constructor. */
void exercise_init(Exercise *exercise, const ExerciseKind *kind, const ExerciseTerms *terms, Arena *arena);
/* How to build a generator, a validator or a checker. */
BuildRequest exercise_tool_request(const Exercise *exercise, const char *path);
/* Also keeps its files secret. The caller releases it. */
OwnProgram *exercise_own_program(Exercise *exercise, const char *role, const BuildRequest *request, Arena *arena);
/* NULL is allowed. Call it before the sandbox stops. */
void exercise_release(Exercise *exercise);

/* So that a broken checker stops the run at once, instead of giving the whole class JE. */
bool exercise_build_checkers(const Exercise *exercise, const Worker *worker);
/* Adds "ID,ID" to the set. */
bool exercise_read_mistakes(const Exercise *exercise, const char *ids, Arena *arena, MistakeSet *set, Error *error);
const CaseRules *exercise_case_rules(const Exercise *exercise, const Question *question);
/* For a submission on a whole question. Unless the user has given one, it leaves room for the answer. */
size_t exercise_output_limit(const Exercise *exercise, const Question *question);
Comparison exercise_comparison(const Exercise *exercise, const Question *question);
/* Its place in `groups`; 0 if it is in none. `item` is NULL for a generated case. */
size_t exercise_group_of(const Exercise *exercise, const char *name, const Case *item);
/* Whether students must not learn the case's input, where `hide_globs` hide more cases. */
bool exercise_hides_input(const Exercise *exercise, const Case *item, const Strings *hide_globs);
bool exercise_can_generate(const Exercise *exercise);
