/* What a build is asked for. */
#pragma once

#include "judge/calls/header/prototypes.h"
#include "judge/sandbox/supervisor/execution.h"

/* Adds a row to the table of languages, or replaces one. The commands are the shell's, and `{main}` in them stands
 * for the entry point. */
typedef struct {
    const char *ending; /* such as ".rb" */
    const char *build;  /* or NULL */
    const char *run;    /* NULL for the program that the build has made */
} AddedLanguage;

typedef LIST_OF(AddedLanguage) AddedLanguages;

/* Each {{name}} becomes the value, in the text files that are included and in those of a trusted program. */
typedef struct {
    const char *name, *value;
} Constant;

typedef LIST_OF(Constant) Constants;

/* The third-party packages that an exercise allows. */
typedef struct {
    bool are_listed; /* then the use of any other is the student's failure, even if `names` is empty */
    Strings names;
} Packages;

/* How likely a file is to be the program, beside the one that the judge would choose unaided. */
typedef enum {
    ENTRY_UNLIKELY,    /* another file imports it, or it is named or placed as a test */
    ENTRY_LESS_LIKELY, /* it has fewer signs */
    ENTRY_FOREIGN,     /* it may have as many, but is in a language that the judge has no commands for */
    ENTRY_LIKELIEST,   /* it is that one, or has the same signs */
} EntryLikelihood;

typedef struct {
    const char *path; /* for BuildRequest.chosen_entry */
    const char *name; /* as the student knows it */
    EntryLikelihood likelihood;
} EntryCandidate;

/* Each may cost a build and a run of every visible case. */
enum { MAX_ENTRY_CANDIDATES = 8 };

/* The files that could start a program, the likeliest first. */
typedef LIST_OF(EntryCandidate) EntryCandidates;

/* A source that is not UTF-8 is tried against each of them, in every code page. */
enum { SAMPLE_ANSWERS = 8 };

/* A submission's answers are those of its plain build. The others show where it goes wrong: see flavour.h. */
typedef enum {
    FLAVOUR_PLAIN,
    FLAVOUR_CHECKED,   /* it says where it goes wrong or is stuck, and memory that was never set is zero */
    FLAVOUR_PATTERNED, /* the same, but such memory is a pattern of bits that is not zero */
    FLAVOUR_WATCHED,   /* a tool says where it first depends on such memory */
    FLAVOURS
} BuildFlavour;

/* For a program whose functions are called. It is built with its language's driver. */
typedef struct {
    Strings names;                /* of the functions and classes that are called */
    const ExerciseHeader *header; /* optional */
    const char *prelude_name;     /* optional: of a file, whose ending says which language it is for */
    Text prelude;
} CallRequest;

/* One of the files that the setting `tests` names. */
typedef struct {
    const char *name;      /* its path in the exercise, and so in a working folder */
    const char *source;    /* where it is */
    Text text;             /* as the clean file; empty for a library or a very large one */
    bool holds_tests;      /* by the look of it */
    bool is_library;       /* it goes into the kit */
    bool is_placed_secret; /* it lies in a folder named secret */
    bool is_secret;        /* for that, or because it has a hidden test */
} TestFile;

/* The tests that share a process: those of one file, or those that a command finds among some files. */
typedef struct {
    const TestFile *file; /* NULL for a command */
    const char *folder;   /* a copy of the files that are within its reach, which no program may read */
    const char *digest;   /* of those */
    bool is_secret;       /* so no text of its runs is shown to a student */
    Strings ids;          /* of its cases */
} TestBatch;

/* For a program that is run by an instructor's tests. Either a command or a language's driver runs them. */
typedef struct {
    const char *command, *report; /* the second is optional: the file that the first writes */
    const char *language;         /* its Kattis code */
    const char *kit;         /* the folder of the driver and the exercise's libraries, which any run may read */
    Strings package_folders; /* the exercise's own, such as node_modules: too large to copy, and so linked */
    LIST_OF(TestFile) files;
    LIST_OF(TestBatch) batches;
} TestRequest;

/* A file that another problem of the assignment asks for. */
typedef struct {
    const char *problem, *file;
} AskedElsewhere;

/* All but `path` may be zero. */
typedef struct {
    const char *path;       /* a source file, a folder or an archive; it is only read */
    Strings more_paths;     /* further parts of the same submission, put beside it */
    const char *build;      /* a shell command to use instead of the language's */
    const char *run;        /* likewise */
    const char *entry;      /* the file to run, if the submission has it at any depth */
    Strings asked_files;    /* of `submit` */
    Strings unwanted_files; /* a run is to write them, so any of these names that was handed in is removed */
    const char *problem;    /* its name, in an assignment of several */
    LIST_OF(AskedElsewhere) asked_elsewhere;
    struct UnpackedArchives *unpacked; /* optional: shared with the submission's other builds */
    const CallRequest *calls;
    const TestRequest *tests;
    const char *chosen_entry; /* the candidate to build, instead of the first */
    bool may_tie;             /* the caller will try equal candidates; otherwise they are refused */
    const char *language;     /* the Kattis code of the language that it is in, whatever its endings */
    Strings includes;         /* folders whose contents are copied over the submission's */
    /* A Kattis include/. Its folder for the submission's language, or else default/, is included too. */
    const char *language_includes;
    Strings left_out; /* files and folders that are never copied in, wherever they lie or are linked from */
    AddedLanguages languages;
    Constants constants;
    Packages packages;
    Text answers[SAMPLE_ANSWERS]; /* of visible cases, whose words show the code page of a source */
    const Limits *limits;         /* those that its runs will have, so that a warm start can be made ready */
    Limits build_limits;          /* what a package guarantees a build; a field that is zero has the default */
    BuildFlavour flavour;
    bool is_optimised; /* its flavour's build has failed without */
    bool confined;
    bool is_trial; /* a program that is known to be right, whose failure leads to no further trial of the tools */
    /* The exercise's own program: links are followed, and scripts called `build` and `run` are its commands. */
    bool trusted;
} BuildRequest;

/* Whether the program's functions are used, so that it needs no main. */
static inline bool request_is_for_library(const BuildRequest *request) {
    return request->calls || request->tests;
}

/* Whether `submit` names a file that has the last part of `path`. */
static inline bool request_asks_for_name(const BuildRequest *request, const char *path) {
    for (size_t i = 0; i < request->asked_files.count; i++)
        if (strcasecmp(basename(request->asked_files.items[i]), basename(path)) == 0)
            return true;
    return false;
}
