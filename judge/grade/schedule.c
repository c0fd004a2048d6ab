/* One lock guards the queue; building, running and storing all happen outside it. */
#include "judge/grade/schedule.h"

#include "judge/grade/reuse.h"
#include "judge/result/result_line.h"
#include "judge/support/system/console.h"
#include "judge/support/system/parallel.h"
#include "judge/support/system/progress.h"

/* The submission that a slot has built. */
typedef struct {
    SubmissionRun *run; /* NULL once every case has been started */
    Bundle *bundle;
    size_t next_case;
} Offer;

typedef struct {
    Workers workers;
    const Schedule *schedule;
    size_t jobs, problems;
    Progress progress;

    pthread_mutex_t lock; /* for all that follows */
    pthread_cond_t built;
    Offer *offers; /* one for each slot */
    size_t next_run, building;
    bool failed;
    Error *error;
} Scheduler;

typedef struct {
    enum { TASK_NONE, TASK_BUILD, TASK_CASE } kind;
    SubmissionRun *run;
    Bundle *bundle;
    CaseTurn turn;
} Task;

static size_t case_count(const SubmissionRun *run) {
    return run->class_run->selection->cases.count;
}

static Task take_case(Offer *offer) {
    const Task task = {TASK_CASE, offer->run, offer->bundle,
                       submission_run_take_turn(offer->run, offer->next_case++)};
    if (offer->next_case == case_count(offer->run))
        offer->run = NULL;
    return task;
}

static Task find_task(Scheduler *shared, size_t slot) {
    if (shared->offers[slot].run)
        return take_case(&shared->offers[slot]);
    if (shared->next_run < shared->schedule->count * shared->problems && !shared->failed) {
        shared->building++;
        Bundle *bundle = &shared->schedule->bundles[shared->next_run / shared->problems];
        return (Task){TASK_BUILD, bundle->runs.items[shared->next_run++ % shared->problems], bundle, {0}};
    }
    for (size_t other = 0; other < shared->jobs; other++)
        if (shared->offers[other].run)
            return take_case(&shared->offers[other]);
    return (Task){0};
}

static Task await_task(Scheduler *shared, size_t slot) {
    pthread_mutex_lock(&shared->lock);
    Task task;
    while ((task = find_task(shared, slot)).kind == TASK_NONE && shared->building)
        pthread_cond_wait(&shared->built, &shared->lock);
    pthread_mutex_unlock(&shared->lock);
    return task;
}

static bool have_one_line(const Result *earlier, const Result *result) {
    if (!earlier)
        return false;
    Buffer before = {0}, after = {0};
    result_put_json(&before, earlier);
    result_put_json(&after, result);
    const bool are_equal = text_equal(buffer_text(&before), buffer_text(&after));
    buffer_release(&before);
    buffer_release(&after);
    return are_equal;
}

/* Other scoring or a moved folder needs no run, but it does need a new line, or `judge report` would give the old.
 */
static bool is_stored_already(const Schedule *schedule, const Bundle *bundle) {
    const Result *result = bundle->result;
    const StoredGrade *stored = grades_find(schedule->history, result->exercise, result->submission);
    for (size_t i = 0; i < bundle->runs.count; i++)
        if (!bundle->runs.items[i]->is_taken_over)
            return false;
    return stored && (have_one_line(stored->result, result) || have_one_line(stored->partial_run, result));
}

static void conclude(Scheduler *shared, Bundle *bundle, Arena *arena) {
    ResultsFile *file = shared->schedule->file;
    Error error;
    if (++bundle->finished_runs < bundle->runs.count)
        return;
    unpacked_release(&bundle->unpacked);
    if (bundle->result->problems.count)
        result_score_joined(bundle->result, bundle->points, arena);
    if (file && is_stored_already(shared->schedule, bundle)) {
        results_file_rely_on(file, bundle->result);
    } else if (file && !results_file_append(file, bundle->result, &error)) {
        pthread_mutex_lock(&shared->lock);
        shared->failed = true;
        *shared->error = error;
        pthread_mutex_unlock(&shared->lock);
    }
}

static void finish(Scheduler *shared, const Task *task, size_t slot) {
    SubmissionRun *run = task->run;
    submission_run_finish(run, slot);
    reuse_after_failure(run, slot);
    conclude(shared, task->bundle, &run->class_run->result_arenas[slot]);
}

static void build(Scheduler *shared, const Task *task, size_t slot) {
    SubmissionRun *run = task->run;
    const bool reused = run->class_run->fingerprinter && reuse_before_run(run, slot);
    const bool ready = !reused && submission_run_start(run, slot);
    if (reused)
        conclude(shared, task->bundle, &run->class_run->result_arenas[slot]);
    else if (!ready)
        finish(shared, task, slot);
    if (!ready)
        progress_advance(&shared->progress, case_count(run));
    run->unfinished_cases = case_count(run);
    pthread_mutex_lock(&shared->lock);
    shared->offers[slot] = (Offer){ready ? run : NULL, .bundle = task->bundle};
    shared->building--;
    pthread_cond_broadcast(&shared->built);
    pthread_mutex_unlock(&shared->lock);
}

static void work(Workers *workers, size_t slot) {
    Scheduler *shared = CONTAINER_OF(workers, Scheduler, workers);
    Arena scratch = {0};
    for (Task task; (task = await_task(shared, slot)).kind != TASK_NONE;) {
        if (task.kind == TASK_BUILD) {
            build(shared, &task, slot);
            continue;
        }
        submission_run_case(task.run, slot, task.turn, &scratch);
        if (--task.run->unfinished_cases == 0)
            finish(shared, &task, slot);
        progress_advance(&shared->progress, 1);
    }
    arena_release(&scratch);
}

bool schedule_run(const Schedule *schedule, size_t *kept_grades, Error *error) {
    const Bundle *first = schedule->bundles;
    const size_t jobs = first->runs.items[0]->class_run->options->jobs;
    Arena arena = {0};
    Scheduler shared = {{work},
                        schedule,
                        jobs,
                        first->runs.count,
                        .lock = PTHREAD_MUTEX_INITIALIZER,
                        .built = PTHREAD_COND_INITIALIZER,
                        .offers = ARENA_NEW(&arena, Offer, jobs),
                        .error = error};
    size_t cases = 0;
    for (size_t i = 0; i < shared.problems; i++)
        cases += case_count(first->runs.items[i]);
    progress_init(&shared.progress, schedule->count * cases, "cases");
    parallel_run(&shared.workers, jobs);
    progress_release(&shared.progress);
    *kept_grades = 0;
    const SubmissionRun **runs = ARENA_NEW(&arena, const SubmissionRun *, schedule->count);
    for (size_t problem = 0; schedule->file && problem < shared.problems; problem++) {
        for (size_t i = 0; i < schedule->count; i++)
            runs[i] = schedule->bundles[i].runs.items[problem];
        const char *name = first->result->problems.count ? first->result->problems.items[problem].name : NULL;
        *kept_grades += reuse_note(runs, schedule->count, name, schedule->file->label);
    }
    arena_release(&arena);
    return !shared.failed;
}
