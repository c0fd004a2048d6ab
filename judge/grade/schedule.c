#include "judge/grade/schedule.h"

#include "judge/grade/result_line.h"
#include "judge/support/console.h"
#include "judge/support/parallel.h"
#include "judge/support/progress.h"

/* The submission that a slot has built. */
typedef struct {
    Sitting *sitting; /* NULL once every case has been started */
    size_t next_case;
} Offer;

struct SharedWork {
    const Schedule *schedule;
    size_t case_count;
    Progress progress;
    _Atomic size_t *unfinished; /* the cases of each sitting */
    _Atomic size_t reused;

    pthread_mutex_t lock; /* for all that follows */
    pthread_cond_t built;
    Offer *offers; /* one for each slot */
    size_t next_sitting, building;
    bool failed;
    Error *error;
};

typedef struct {
    enum { TASK_NONE, TASK_BUILD, TASK_CASE } kind;
    Sitting *sitting;
    size_t index;
} Task;

static Task take_case(SharedWork *shared, Offer *offer) {
    const Task task = {TASK_CASE, offer->sitting, offer->next_case++};
    if (offer->next_case == shared->case_count)
        offer->sitting = NULL;
    return task;
}

static Task find_task(SharedWork *shared, size_t slot) {
    const Schedule *schedule = shared->schedule;
    if (shared->offers[slot].sitting)
        return take_case(shared, &shared->offers[slot]);
    if (shared->next_sitting < schedule->count && !shared->failed) {
        shared->building++;
        return (Task){TASK_BUILD, &schedule->sittings[shared->next_sitting++], 0};
    }
    for (size_t other = 0; other < schedule->hall->options->jobs; other++)
        if (shared->offers[other].sitting)
            return take_case(shared, &shared->offers[other]);
    return (Task){0};
}

static Task await_task(SharedWork *shared, size_t slot) {
    pthread_mutex_lock(&shared->lock);
    Task task;
    while ((task = find_task(shared, slot)).kind == TASK_NONE && shared->building)
        pthread_cond_wait(&shared->built, &shared->lock);
    pthread_mutex_unlock(&shared->lock);
    return task;
}

static void store(SharedWork *shared, const Result *result) {
    Error error;
    if (!shared->schedule->file || results_file_append(shared->schedule->file, result, &error))
        return;
    pthread_mutex_lock(&shared->lock);
    shared->failed = true;
    *shared->error = error;
    pthread_mutex_unlock(&shared->lock);
}

/* Other scoring needs no run, but it does need a new line, or `judge report` would give the old score. */
static void rescore(SharedWork *shared, Result *result) {
    Buffer before = {0}, after = {0};
    result_put_json(&before, result);
    result_score(result, &shared->schedule->hall->options->scoring);
    result_put_json(&after, result);
    if (!text_equal(buffer_text(&before), buffer_text(&after)))
        store(shared, result);
    buffer_release(&before);
    buffer_release(&after);
}

/* The fingerprint comes before the build: files that change in between then get graded again. */
static bool reuse_result(SharedWork *shared, Sitting *sitting, size_t slot) {
    const Schedule *schedule = shared->schedule;
    Result *result = sitting->result;
    if (!schedule->fingerprinter)
        return false;
    result->fingerprint = fingerprint_of(schedule->fingerprinter, sitting->entrant, result->options,
                                         &schedule->hall->result_arenas[slot]);
    const Result *earlier = results_find(schedule->earlier, result->exercise, result->submission);
    if (!earlier || earlier->verdict == VERDICT_JE || !earlier->fingerprint ||
        strcmp(earlier->fingerprint, result->fingerprint) != 0)
        return false;
    *result = *earlier;
    rescore(shared, result);
    shared->reused++;
    return true;
}

static void finish(SharedWork *shared, Sitting *sitting, size_t slot) {
    sitting_close(sitting, slot);
    store(shared, sitting->result);
}

static void build(SharedWork *shared, Sitting *sitting, size_t slot) {
    const bool reused = reuse_result(shared, sitting, slot);
    const bool ready = !reused && sitting_open(sitting, slot);
    if (!reused && !ready)
        finish(shared, sitting, slot);
    if (!ready)
        progress_advance(&shared->progress, shared->case_count);
    shared->unfinished[sitting - shared->schedule->sittings] = shared->case_count;
    pthread_mutex_lock(&shared->lock);
    shared->offers[slot] = (Offer){.sitting = ready ? sitting : NULL};
    shared->building--;
    pthread_cond_broadcast(&shared->built);
    pthread_mutex_unlock(&shared->lock);
}

static void work(SharedWork *shared, size_t slot) {
    Arena scratch = {0};
    for (Task task; (task = await_task(shared, slot)).kind != TASK_NONE;) {
        if (task.kind == TASK_BUILD) {
            build(shared, task.sitting, slot);
            continue;
        }
        sitting_run_case(task.sitting, slot, task.index, &scratch);
        if (--shared->unfinished[task.sitting - shared->schedule->sittings] == 0)
            finish(shared, task.sitting, slot);
        progress_advance(&shared->progress, 1);
    }
    arena_release(&scratch);
}

bool schedule_run(const Schedule *schedule, Error *error) {
    const size_t jobs = schedule->hall->options->jobs;
    Arena arena = {0};
    SharedWork shared = {.schedule = schedule,
                         .case_count = schedule->hall->exam->cases.count,
                         .unfinished = ARENA_NEW(&arena, _Atomic size_t, schedule->count),
                         .lock = PTHREAD_MUTEX_INITIALIZER,
                         .built = PTHREAD_COND_INITIALIZER,
                         .offers = ARENA_NEW(&arena, Offer, jobs),
                         .error = error};
    progress_init(&shared.progress, schedule->count * shared.case_count, "cases");
    parallel_run(jobs, work, &shared);
    progress_release(&shared.progress);
    if (shared.reused)
        console_note("%zu of %zu unchanged since the results in %s, and not run again", shared.reused,
                     schedule->count, schedule->file->path);
    arena_release(&arena);
    return !shared.failed;
}
