/* The file of --results: a line is appended as each submission finishes, so a kill loses only work in progress. */
#pragma once

#include "judge/result/result.h"

#include <pthread.h>
#include <sys/stat.h>

typedef struct {
    const char *path, *label;
    int descriptor;
    pthread_mutex_t lock;
    struct stat seen; /* after this run's last write */
    bool disturbed;   /* something else has changed the file since it was read */
    Arena arena;
    LIST_OF(const Result *) owed; /* what the file must hold when this run ends */
} ResultsFile;

/* Creates the file, or reads all its results into `lines`. Close it only if this succeeds. */
bool results_file_open(ResultsFile *file, const char *path, Results *lines, Arena *arena, Error *error);
/* Of a scored result, from any thread. It must last until the file is closed. After a failure the file is as it
 * was. */
bool results_file_append(ResultsFile *file, const Result *result, Error *error);
/* The same for a result that the file had already, and that this run counts on. */
void results_file_rely_on(ResultsFile *file, const Result *result);
/* If the file was moved, removed, emptied or replaced meanwhile, whatever now has its path gets what it lacks. */
bool results_file_close(ResultsFile *file, Error *error);
