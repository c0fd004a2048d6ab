/* One lock guards the queue; building, running and storing all happen outside it. */
#include "judge/grade/schedule.h"

#include "judge/result/result_line.h"
#include "judge/support/system/console.h"
#include "judge/support/system/parallel.h"
#include "judge/support/system/progress.h"

/* The submission that a slot has built. */
typedef struct {
    SubmissionRun *run; /* NULL once every case has been started */
    size_t next_case;
} Offer;

typedef struct {
    Workers workers;
    const ClassRun *class_run;
    SubmissionRun *runs;
    size_t count, case_count;
    Progress progress;
    _Atomic size_t reused, reused_cases; /* whole results, and cases of the others */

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
    CaseTurn turn;
} Task;

static Task take_case(Scheduler *shared, Offer *offer) {
    const Task task = {TASK_CASE, offer->run, submission_run_take_turn(offer->run, offer->next_case++)};
    if (offer->next_case == shared->case_count)
        offer->run = NULL;
    return task;
}

static Task find_task(Scheduler *shared, size_t slot) {
    if (shared->offers[slot].run)
        return take_case(shared, &shared->offers[slot]);
    if (shared->next_run < shared->count && !shared->failed) {
        shared->building++;
        return (Task){TASK_BUILD, &shared->runs[shared->next_run++], {0}};
    }
    for (size_t other = 0; other < shared->class_run->options->jobs; other++)
        if (shared->offers[other].run)
            return take_case(shared, &shared->offers[other]);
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

static void store(Scheduler *shared, const Result *result) {
    Error error;
    if (!shared->class_run->file || results_file_append(shared->class_run->file, result, &error))
        return;
    pthread_mutex_lock(&shared->lock);
    shared->failed = true;
    *shared->error = error;
    pthread_mutex_unlock(&shared->lock);
}

/* Other scoring or a moved folder needs no run, but it does need a new line, or `judge report` would give the old.
 */
static void take_over(Scheduler *shared, const SubmissionRun *run, const Result *earlier, Arena *arena) {
    const ClassRun *class_run = shared->class_run;
    Result *result = run->result;
    const Result planned = *result;
    Buffer before = {0}, after = {0};
    result_put_json(&before, earlier);
    *result = *earlier;
    result->student = planned.student;
    result->origin = planned.origin;
    result->path = planned.path;
    result->revision = planned.revision;
    result->narrowed = planned.narrowed;
    result->options = planned.options;
    result->flags = planned.flags;
    selection_label(class_run->selection, result, arena);
    submission_run_score(run);
    result_put_json(&after, result);
    if (text_equal(buffer_text(&before), buffer_text(&after)))
        results_file_rely_on(class_run->file, result);
    else
        store(shared, result);
    buffer_release(&before);
    buffer_release(&after);
}

static bool differs_only_in_tools(const Result *earlier, uint64_t work, const GradeOptions *options, Arena *arena) {
    if (!earlier || earlier->verdict == VERDICT_JE || !earlier->fingerprint || !earlier->tools)
        return false;
    const uint64_t seed = options->seed_is_free && earlier->seeded ? earlier->seed : options->seed;
    return strcmp(earlier->fingerprint, fingerprint_key(work, earlier->tools, seed, arena)) == 0;
}

/* The fingerprint comes before the build: files that change in between then get graded again. */
static bool reuse_result(Scheduler *shared, SubmissionRun *run, const GradedWork *work, const StoredGrade *stored,
                         size_t slot) {
    const ClassRun *class_run = shared->class_run;
    const GradeOptions *options = class_run->options;
    Arena *arena = &class_run->result_arenas[slot];
    Result *result = run->result;
    const Fingerprint fingerprint = fingerprint_of(class_run->fingerprinter, work, slot);
    result->tools = fingerprint_tools(fingerprint, arena);
    result->fingerprint = fingerprint_key(fingerprint.work, result->tools, options->seed, arena);
    if (!stored)
        return false;
    const Result *earlier = stored->result;
    if (!differs_only_in_tools(earlier, fingerprint.work, options, arena))
        earlier = stored->partial_run;
    if (!differs_only_in_tools(earlier, fingerprint.work, options, arena))
        return false;
    run->fallback = earlier;
    if (options->reruns || strcmp(earlier->tools, result->tools) != 0)
        return false;
    take_over(shared, run, earlier, arena);
    shared->reused++;
    return true;
}

/* Takes the whole result from the file if it can, and then is true. Otherwise it takes what cases it can. */
static bool reuse(Scheduler *shared, SubmissionRun *run, size_t slot) {
    const ClassRun *class_run = shared->class_run;
    const GradeOptions *options = class_run->options;
    const GradedWork work =
        submission_work(run->submission, class_run->fingerprinter, &class_run->result_arenas[slot]);
    const StoredGrade *stored = grades_find(class_run->history, run->result->exercise, run->result->submission);
    if (reuse_result(shared, run, &work, stored, slot))
        return true;
    if (class_run->file)
        run->cache = (RunCache){.program = fingerprint_of_program(class_run->fingerprinter, &work, slot, &run->own),
                                .keys = class_run->fingerprinter->case_keys,
                                .count = shared->case_count,
                                .diagnoses = options->diagnose != NULL};
    if (stored && !options->reruns)
        run_cache_load(&run->cache, stored, run->result, &run->own);
    return false;
}

static void finish(Scheduler *shared, SubmissionRun *run, size_t slot) {
    submission_run_finish(run, slot);
    shared->reused_cases += run->reused_cases;
    const Result *result = run->result;
    if (result->verdict != VERDICT_JE || !run->fallback) {
        store(shared, result);
        return;
    }
    const char *why = result->message ? result->message : result_first_failure(result)->message;
    run->failure = why ? why : verdict_meanings[VERDICT_JE];
    take_over(shared, run, run->fallback, &shared->class_run->result_arenas[slot]);
}

static size_t note_kept_grades(const Scheduler *shared, Arena *arena) {
    Strings names = {0};
    const char *why = NULL;
    for (size_t i = 0; i < shared->count; i++) {
        if (!shared->runs[i].failure)
            continue;
        LIST_PUSH(arena, &names, shared->runs[i].result->submission);
        why = why ? why : shared->runs[i].failure;
    }
    if (why)
        console_note("the stored grade stands for %s, unchanged since then, because this run failed: %.*s",
                     result_names_listed(arena, &names), (int)strcspn(why, "\n"), why);
    return names.count;
}

static void build(Scheduler *shared, SubmissionRun *run, size_t slot) {
    const bool reused = shared->class_run->fingerprinter && reuse(shared, run, slot);
    const bool ready = !reused && submission_run_start(run, slot);
    if (!reused && !ready)
        finish(shared, run, slot);
    if (!ready)
        progress_advance(&shared->progress, shared->case_count);
    run->unfinished_cases = shared->case_count;
    pthread_mutex_lock(&shared->lock);
    shared->offers[slot] = (Offer){.run = ready ? run : NULL};
    shared->building--;
    pthread_cond_broadcast(&shared->built);
    pthread_mutex_unlock(&shared->lock);
}

static void work(Workers *workers, size_t slot) {
    Scheduler *shared = CONTAINER_OF(workers, Scheduler, workers);
    Arena scratch = {0};
    for (Task task; (task = await_task(shared, slot)).kind != TASK_NONE;) {
        if (task.kind == TASK_BUILD) {
            build(shared, task.run, slot);
            continue;
        }
        submission_run_case(task.run, slot, task.turn, &scratch);
        if (--task.run->unfinished_cases == 0)
            finish(shared, task.run, slot);
        progress_advance(&shared->progress, 1);
    }
    arena_release(&scratch);
}

bool schedule_run(const ClassRun *class_run, SubmissionRun *runs, size_t count, size_t *kept_grades, Error *error) {
    const size_t jobs = class_run->options->jobs;
    Arena arena = {0};
    Scheduler shared = {.workers = {work},
                        .class_run = class_run,
                        .runs = runs,
                        .count = count,
                        .case_count = class_run->selection->cases.count,
                        .lock = PTHREAD_MUTEX_INITIALIZER,
                        .built = PTHREAD_COND_INITIALIZER,
                        .offers = ARENA_NEW(&arena, Offer, jobs),
                        .error = error};
    progress_init(&shared.progress, count * shared.case_count, "cases");
    parallel_run(&shared.workers, jobs);
    progress_release(&shared.progress);
    if (shared.reused)
        console_note("%zu of %zu unchanged since the results in %s, and not run again", shared.reused, count,
                     class_run->file->label);
    if (shared.reused_cases)
        console_note("%zu of %s%zu cases reused from the results in %s", shared.reused_cases,
                     shared.reused ? "the other " : "", (count - shared.reused) * shared.case_count,
                     class_run->file->label);
    *kept_grades = note_kept_grades(&shared, &arena);
    arena_release(&arena);
    return !shared.failed;
}
