/* Finds out by running whether the solution or a mistake was written for the exercise's `build` and `run`.
 *
 * Under `run: python3 main.py && cat out.txt`, a solution.py that writes out.txt runs as main.py would. But under
 * `build: make` the solution may be a Python script that only prints, and a typed --run may be for one student. So
 * there are two ways, with the commands and alone. Each is tried on a few cases, and `choose_way` takes one. */
#include "judge/exercise/oracles/own_submission.h"

#include "judge/program/tools/shell.h"
#include "judge/support/system/console.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

/* Each way may cost a run of each, before the first submission is graded. */
enum { TRIAL_CASES = 8 };
/* A variation starts cold and with a slower allocator, and is not there to be measured. */
enum { VARIATION_LEEWAY = 3 };

struct OwnSubmission {
    const Exercise *exercise;
    OwnRole role;
    OwnProgram *alone, *with_commands; /* the second is NULL if the exercise has none */

    pthread_mutex_t lock; /* for the rest */
    OwnProgram *chosen;
    Error refusal; /* STATUS_OK if there is none */
};

static bool is_included(const BuildRequest *request, const char *name, Arena *arena) {
    for (size_t i = 0; i < request->includes.count; i++)
        if (file_exists(path_join(arena, request->includes.items[i], name)))
            return true;
    return false;
}

/* NULL, or the name that the commands have for a submission's file of the kind of `own`. */
static const char *name_in_commands(const BuildRequest *request, const char *own, Arena *arena) {
    const char *ending = strrchr(own, '.'), *found = NULL;
    const Strings paths =
        shell_possible_paths(arena, arena_printf(arena, "%s\n%s", request->build ? request->build : "",
                                                 request->run ? request->run : ""));
    for (size_t i = 0; ending && i < paths.count; i++) {
        const char *path = paths.items[i];
        if (strcmp(path, own) == 0)
            return NULL;
        if (!found && text_ends_with(text_of(path), ending) && path[0] != '/' && !strpbrk(path, " *?=:") &&
            !is_included(request, path, arena))
            found = path;
    }
    return found;
}

static BuildRequest with_own_name(BuildRequest request, Arena *arena) {
    const char *own = path_last_part(arena, request.path);
    const char *name = file_exists(request.path) ? name_in_commands(&request, own, arena) : NULL;
    const char *word = name ? shell_quote(arena, path_join(arena, ".", own)) : NULL;
    if (name && request.build)
        request.build = shell_replace_path(arena, request.build, name, word);
    if (name && request.run)
        request.run = shell_replace_path(arena, request.run, name, word);
    return request;
}

OwnSubmission *own_submission_new(Exercise *exercise, OwnRole role, const BuildRequest *request, Arena *arena) {
    const char *label = role == OWN_SOLUTION ? "the solution" : "the mistake";
    BuildRequest alone = *request;
    alone.build = alone.run = NULL;
    OwnSubmission *own = ARENA_NEW(arena, OwnSubmission, 1);
    *own = (OwnSubmission){exercise, role, exercise_own_program(exercise, label, &alone, arena),
                           .lock = PTHREAD_MUTEX_INITIALIZER};
    if ((request->build || request->run) && exercise->protocol->reads_and_prints) {
        const BuildRequest renamed = with_own_name(*request, arena);
        own->with_commands = own_program_new(exercise->sandbox, label, &renamed);
        LIST_PUSH(arena, &exercise->programs, own->with_commands);
    } else {
        own->chosen = own->alone;
    }
    return own;
}

const char *own_submission_label(const OwnSubmission *own) {
    return own_program_label(own->alone);
}

static bool run_one_way(const Exercise *exercise, OwnProgram *way, const Question *question, unsigned variation,
                        const Worker *worker, Attempt *attempt) {
    RunRequest request = {
        .limits = exercise->limits, .variation = variation, .needs_own_process = question->item != NULL};
    const bool makes_answer = !question->expected.data && !given_has(&exercise->settings, SETTING(OUTPUT_LIMIT));
    request.limits.output_bytes = makes_answer ? MAX_CASE_BYTES : exercise_output_limit(exercise, question);
    if (variation) {
        request.limits.cpu_seconds *= VARIATION_LEEWAY;
        request.limits.wall_seconds *= VARIATION_LEEWAY;
        request.limits.memory_bytes *= VARIATION_LEEWAY;
    }
    *attempt = (Attempt){.question = *question};
    return template_apply(exercise->template, question->source, worker->arena, &request.input, worker->error) &&
           (attempt->program = own_program_built(way, worker)) &&
           exercise->protocol->run(exercise, attempt, way, request, worker);
}

typedef struct {
    Question items[TRIAL_CASES];
    size_t count;
    bool have_answers;
} Trials;

/* Cases whose answers are not blank, since those tell the most; else any; else the question that is asked. */
static Trials choose_trials(const Exercise *exercise, const Question *asked, Arena *arena) {
    const Suite *suite = &exercise->suite;
    Trials trials = {0};
    for (size_t i = 0; i < suite->cases.count && trials.count < TRIAL_CASES; i++)
        if (text_trim(suite->cases.items[i].answer.text).length)
            trials.items[trials.count++] = exercise->oracle->pose_case(exercise, &suite->cases.items[i], arena);
    trials.have_answers = trials.count > 0;
    for (size_t i = 0; !trials.have_answers && i < suite->cases.count && i < TRIAL_CASES; i++)
        trials.items[trials.count++] = exercise->oracle->pose_case(exercise, &suite->cases.items[i], arena);
    if (!trials.count && asked)
        trials.items[trials.count++] = *asked;
    return trials;
}

typedef struct {
    size_t answered, right; /* of the trials: on how many it ended cleanly and printed something, and was right */
    Error failure;          /* the first; STATUS_OK if there is none */
} TrialRecord;

static TrialRecord try_way(const Exercise *exercise, OwnProgram *way, const Trials *trials, size_t slot) {
    TrialRecord record = {0};
    Arena scratch = {0};
    Error error;
    const Worker worker = {slot, &scratch, &error};
    for (size_t i = 0; i < trials->count; i++, arena_reset(&scratch)) {
        Question whole;
        Attempt attempt;
        const bool ran = question_make_whole(&trials->items[i], &worker, &whole) &&
                         run_one_way(exercise, way, &whole, 0, &worker, &attempt);
        const char *failure = ran ? attempt.mark.message : error.message;
        if (failure && record.failure.status == STATUS_OK)
            fail(&record.failure, STATUS_BROKEN, "%s", failure);
        if (failure || !text_trim(attempt.run.output).length)
            continue;
        record.answered++;
        record.right +=
            trials->have_answers && exercise->marker.mark(exercise, &attempt, &worker).verdict == VERDICT_AC;
    }
    arena_release(&scratch);
    return record;
}

static bool has_failed(const TrialRecord *record) {
    return record->failure.status != STATUS_OK;
}

static void refuse(OwnSubmission *own, const TrialRecord *commanded) {
    fail(&own->refusal, STATUS_BROKEN,
         "%s gives no answer under `build` and `run`, and none of the stored answers without them\nwrite it as a "
         "submission must be written, or delete the answers that are out of date; under the commands: %s",
         own_submission_label(own), has_failed(commanded) ? commanded->failure.message : "it prints nothing");
}

/* `check` takes the commands whenever they give an answer, since the goldens must be what a submission prints.
 * Elsewhere the goldens are the authority, and the way that fits more of them wins. A solution never runs alone
 * against all of them: what it prints then may be only its prompts. */
static void choose_way(OwnSubmission *own, const Trials *trials, size_t slot) {
    const bool is_checked = own->exercise->is_under_check, is_solution = own->role == OWN_SOLUTION;
    const TrialRecord commanded = try_way(own->exercise, own->with_commands, trials, slot);
    own->chosen = own->with_commands;
    if (commanded.right == trials->count || (commanded.answered && is_checked))
        return;
    const TrialRecord alone = try_way(own->exercise, own->alone, trials, slot);
    const bool only_runs_alone =
        alone.answered ? !commanded.answered : has_failed(&commanded) && !has_failed(&alone);
    if (alone.right <= commanded.right && !only_runs_alone)
        return;
    own->chosen = own->alone;
    if (is_solution && trials->have_answers && !alone.right)
        refuse(own, &commanded);
    else if (is_solution && is_checked)
        console_note("%s runs without `build` and `run`, under which it gives no answer; they are not checked",
                     own_submission_label(own));
}

/* With no case and no question there is nothing to try yet, and that is left for later. */
static OwnProgram *chosen_way(OwnSubmission *own, const Question *asked, const Worker *worker) {
    pthread_mutex_lock(&own->lock);
    const Trials trials = own->chosen ? (Trials){0} : choose_trials(own->exercise, asked, worker->arena);
    if (trials.count)
        choose_way(own, &trials, worker->slot);
    OwnProgram *way = own->chosen ? own->chosen : own->alone;
    if (own->refusal.status != STATUS_OK) {
        *worker->error = own->refusal;
        way = NULL;
    }
    pthread_mutex_unlock(&own->lock);
    return way;
}

const Program *own_submission_built(OwnSubmission *own, const Worker *worker) {
    OwnProgram *way = chosen_way(own, NULL, worker);
    return way ? own_program_built(way, worker) : NULL;
}

bool own_submission_run(OwnSubmission *own, const Question *question, unsigned variation, const Worker *worker,
                        Attempt *attempt) {
    OwnProgram *way = chosen_way(own, question, worker);
    return way && run_one_way(own->exercise, way, question, variation, worker, attempt);
}
