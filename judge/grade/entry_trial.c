/* The trial of a submission's candidates. The first is graded as usual, and if it passes a visible case that is the
 * end of it. Otherwise, or on a tie, each is built and run on the visible cases, and the one of most merit is
 * graded.
 *
 *   main.py    prints "Hi, PyCharm" whatever it is fed    0 passed, inert
 *   plot.py    crashes                                    0 passed, fails
 *   sum.py     is right but for one case                  3 passed          <- graded
 *
 * The cases are taken from the exercise and not from the run, so --case cannot change the choice. Nothing that a
 * candidate prints here is kept. */
#include "judge/grade/entry_trial.h"

#include "judge/exercise/execution.h"
#include "judge/grade/admission.h"
#include "judge/grade/transcript.h"
#include "judge/support/hash.h"

#include <sys/param.h>

/* Where no case is visible. */
enum { FIRST_FEW = 5 };
/* A file that waits or loops, such as a game with a window, would otherwise cost the time limit on every case. */
enum { MOST_TIMEOUTS = 3 };

/* What tells apart candidates that pass equally few cases. */
typedef enum {
    CONDUCT_INERT,    /* it prints the same whatever it is fed, as an IDE's greeting does */
    CONDUCT_FAILS,    /* it does not build, or never ends well */
    CONDUCT_RESPONDS, /* its output depends on its input */
    CONDUCT_UNKNOWN,  /* the judge cannot run it, so it may be right */
} Conduct;

typedef struct {
    size_t passed;
    size_t right_in_value; /* of the others */
    Conduct conduct;
} Merit;

static bool is_better(Merit a, Merit b) {
    if (a.passed != b.passed)
        return a.passed > b.passed;
    return a.right_in_value != b.right_in_value ? a.right_in_value > b.right_in_value : a.conduct > b.conduct;
}

/* For each case of the suite, whether the trial uses it. */
static const bool *choose_cases(const EntryTrial *trial, Arena *arena) {
    const Exercise *exercise = trial->selection->exercise;
    const Suite *suite = &exercise->suite;
    bool *visible = ARENA_NEW(arena, bool, suite->cases.count), *first = ARENA_NEW(arena, bool, suite->cases.count);
    bool any_is_visible = false;
    for (size_t i = 0, usable = 0; i < suite->cases.count; i++) {
        const Case *item = &suite->cases.items[i];
        if (!suite_grades(suite, item) || !(item->answer.text.data || exercise->checkers.programs.count))
            continue;
        first[i] = usable++ < FIRST_FEW;
        any_is_visible |= visible[i] = !case_is_hidden(item, &trial->options->hide_globs);
    }
    return any_is_visible ? visible : first;
}

bool entry_trial_is_passed(const EntryTrial *trial, const Result *result) {
    const Selection *selection = trial->selection;
    Arena arena = {0};
    const bool *is_used = choose_cases(trial, &arena);
    bool is_passed = false;
    for (size_t i = 0; i < result->cases.count; i++) {
        const Case *item = selection->cases.items[i].question.item;
        is_passed |= item && is_used[item - selection->exercise->suite.cases.items] &&
                     result->cases.items[i].verdict == VERDICT_AC;
    }
    arena_release(&arena);
    return is_passed;
}

bool entry_trial_has_tie(const Program *first) {
    const EntryCandidates *candidates = program_candidates(first);
    return candidates->count > 1 && candidates->items[1].claim == CLAIM_EQUAL;
}

/* The trial's cases, and how they are fed. */
typedef struct {
    const EntryTrial *trial;
    Selection selection;
    const Feed *feeds;
} Paper;

/* For an exercise that stores no case. Any of these inputs may be a hidden case's. */
static void generate_cases(Paper *paper, const Worker *worker) {
    const Exercise *exercise = paper->selection.exercise;
    const GradeOptions *options = paper->trial->options;
    for (size_t i = 0; i < MIN(options->random_count, FIRST_FEW); i++) {
        GeneratedInput input;
        SelectedCase item = {.name = RANDOM_CASE_PREFIX, .hidden = true};
        if (!exercise->kind->generate(exercise, options->seed, i, worker, &input) ||
            !exercise->kind->pose_input(exercise, input.text, worker, &item.question))
            continue;
        item.question.is_hidden = true;
        LIST_PUSH(worker->arena, &paper->selection.cases, item);
    }
}

static bool set_paper(Paper *paper, const EntryTrial *trial, Arena *arena) {
    const Exercise *exercise = trial->selection->exercise;
    *paper = (Paper){trial, {.exercise = exercise, .name = trial->selection->name}, NULL};
    const bool *is_used = choose_cases(trial, arena);
    for (size_t i = 0; i < exercise->suite.cases.count; i++) {
        const Case *stored = &exercise->suite.cases.items[i];
        if (!is_used[i])
            continue;
        SelectedCase item = {.name = stored->name,
                             .hidden = case_is_hidden(stored, &trial->options->hide_globs),
                             .question = exercise->kind->pose_case(exercise, stored, arena)};
        item.question.is_hidden = item.hidden;
        LIST_PUSH(arena, &paper->selection.cases, item);
    }
    if (!paper->selection.cases.count)
        generate_cases(paper, &(Worker){trial->slot, arena, &(Error){0}});
    paper->feeds = selection_feeds(&paper->selection, trial->template, arena, &(Error){0});
    return paper->feeds && paper->selection.cases.count;
}

static bool has_ended_well(const Answer *answer) {
    return answer->verdict == VERDICT_AC || answer->verdict == VERDICT_PE || answer->verdict == VERDICT_WA;
}

/* What a candidate has done so far. */
typedef struct {
    size_t runs, good_ends, timeouts;
    uint64_t first_output;
    bool outputs_differ;
} Record;

static void note_run(Record *record, const Answer *answer) {
    const uint64_t output = hash_bytes(HASH_START, answer->output);
    if (!record->runs++)
        record->first_output = output;
    record->outputs_differ |= output != record->first_output;
    record->good_ends += has_ended_well(answer);
    record->timeouts += answer->verdict == VERDICT_TLE;
}

static Conduct conduct_of(const Exercise *exercise, const Program *program, Record record, const Worker *worker) {
    if (!record.good_ends)
        return CONDUCT_FAILS;
    if (exercise->checkers.interact || record.outputs_differ || record.good_ends < record.runs)
        return CONDUCT_RESPONDS;
    /* A wrong program may give the same answer to a few cases, but hardly to no input at all. */
    Answer answer;
    execution_run(exercise, &(Question){0}, program, (RunRequest){.input = text_of(""), .limits = exercise->limits},
                  worker, &answer);
    note_run(&record, &answer);
    return record.outputs_differ || record.good_ends < record.runs ? CONDUCT_RESPONDS : CONDUCT_INERT;
}

static Answer answer_case(const Paper *paper, const Program *program, size_t index, const Worker *worker,
                          Question *whole) {
    const Exercise *exercise = paper->selection.exercise;
    if (!question_make_whole(&paper->selection.cases.items[index].question, worker, whole))
        return execution_failure(worker);
    const Feed *feed = &paper->feeds[index];
    const RunRequest request = {.input = feed->is_partial ? whole->source : feed->text, .limits = exercise->limits};
    return execution_excuse(exercise->kind->try_program(exercise, whole, program, request, worker), worker->arena);
}

static Merit run_paper(const Paper *paper, const Program *program, size_t most_timeouts) {
    const size_t slot = paper->trial->slot, count = paper->selection.cases.count;
    Arena arena = {0}, scratch = {0};
    const Worker worker = {slot, &scratch, &(Error){0}};
    Result result = {.cases = {ARENA_NEW(&arena, CaseResult, count), count, count}};
    Transcript transcript;
    transcript_start(&transcript, &paper->selection, paper->feeds, slot + 1);
    Record record = {0};
    for (size_t i = 0; i < count; i++) {
        Question whole = paper->selection.cases.items[i].question;
        Answer answer = {.verdict = VERDICT_TLE};
        if (record.timeouts < most_timeouts || record.good_ends)
            answer = answer_case(paper, program, i, &worker, &whole);
        note_run(&record, &answer);
        result.cases.items[i].verdict = answer.verdict;
        answer.message = answer.message ? "" : NULL;
        transcript_keep(&transcript, slot, i, &answer, transcript_form_for(&whole, &answer));
        arena_reset(&scratch);
    }
    transcript_settle(&transcript, &result, &(Worker){slot, &arena, &(Error){0}});
    Merit merit = {.conduct = CONDUCT_RESPONDS};
    for (const CaseResult *item = result.cases.items; item < result.cases.items + count; item++) {
        merit.passed += item->verdict == VERDICT_AC;
        merit.right_in_value += item->verdict == VERDICT_PE || item->right_values;
        merit.conduct = item->verdict == VERDICT_JE ? CONDUCT_UNKNOWN : merit.conduct;
    }
    if (merit.conduct != CONDUCT_UNKNOWN && !merit.passed)
        merit.conduct = conduct_of(paper->selection.exercise, program, record, &worker);
    transcript_release(&transcript);
    arena_release(&scratch);
    arena_release(&arena);
    return merit;
}

static Merit assess(const Paper *paper, const Program *program, size_t most_timeouts) {
    if (program_state(program) != PROGRAM_READY)
        return (Merit){.conduct = program_state(program) == PROGRAM_REJECTED ? CONDUCT_FAILS : CONDUCT_UNKNOWN};
    Arena arena = {0};
    const bool is_refused = admission_refusal(paper->selection.exercise, program, &arena);
    arena_release(&arena);
    return is_refused ? (Merit){.conduct = CONDUCT_FAILS} : run_paper(paper, program, most_timeouts);
}

/* Without a right answer to show, a file with fewer signs displaces only an inert one. A module or a test does so
 * only if it responds, since it may well fail when it is run by itself. */
static Merit weighed(Merit merit, EntryClaim claim) {
    if (claim == CLAIM_SLIGHT && merit.conduct != CONDUCT_RESPONDS)
        merit.conduct = CONDUCT_INERT;
    else if (claim < CLAIM_UNKNOWN)
        merit.conduct = MIN(merit.conduct, CONDUCT_FAILS);
    return merit;
}

static bool displaces(const Paper *paper, Merit challenger, const Program *first) {
    /* It is never given up on, so that a case that it passes in a run it also passes here. */
    const Merit holder = assess(paper, first, SIZE_MAX);
    if (entry_trial_has_tie(first))
        return is_better(challenger, holder);
    if (holder.passed)
        return false;
    /* What the judge could not run may be right, and then only another right one does as well. */
    return holder.conduct == CONDUCT_UNKNOWN ? challenger.passed == paper->selection.cases.count
                                             : is_better(challenger, holder);
}

Program *entry_trial_hold(const EntryTrial *trial, const Program *first) {
    const EntryCandidates *candidates = program_candidates(first);
    Arena arena = {0};
    Paper paper;
    const bool has_cases = set_paper(&paper, trial, &arena);
    Program *best = NULL;
    Merit most = {0};
    for (size_t i = 1; has_cases && i < candidates->count && most.passed < paper.selection.cases.count; i++) {
        BuildRequest request = trial->request;
        request.chosen_entry = candidates->items[i].path;
        Program *program = program_build(paper.selection.exercise->sandbox, trial->slot, &request);
        const Merit merit = weighed(assess(&paper, program, MOST_TIMEOUTS), candidates->items[i].claim);
        const bool leads = is_better(merit, most);
        program_release(leads ? best : program);
        best = leads ? program : best;
        most = leads ? merit : most;
    }
    if (best && !displaces(&paper, most, first)) {
        program_release(best);
        best = NULL;
    }
    arena_release(&arena);
    return best;
}
