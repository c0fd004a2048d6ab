/* Running a tool on a submission's files: a compiler, or the user's build command. */
#pragma once

#include "judge/program/tools/invocation.h"

/* No one file may take more than this share of `folder_bytes`. */
enum { FILES_TO_FILL_FOLDER = 4 };

typedef struct {
    const char *name; /* for messages: "the build" */
    Invocation invocation;
    const char *folder;   /* to run in */
    const char *writable; /* holds `folder` and `home` */
    const char *home;
    size_t folder_bytes;
    Limits promised; /* raises its limits; may be zero */
    bool confined;
    bool keeps_warnings;
} Step;

/* Of all the steps of one submission. */
typedef struct {
    Text messages;  /* of the one that failed, cut so as to keep the error */
    Text warnings;  /* all that the last one said, if it kept them */
    double seconds; /* of wall time */
} StepReport;

/* If the tool fails, the error is STATUS_INVALID. */
bool step_run(const Step *step, const Workbench *bench, StepReport *report);
/* The job that runs it, whose texts belong to `arena`. */
Job step_job(const Step *step, Arena *arena);
/* Runs a job that is no Step. If it is confined, it may read the system's files and `readable`. */
bool step_run_job(const Job *job, const Strings *readable, Text input, const Workbench *bench, Execution *run);
/* Says what ended a tool that failed. Always false. */
bool step_explain_failure(const Step *step, const Ending *ending, Error *error);
