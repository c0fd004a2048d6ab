/* Poses inputs and runs the program on them, within a budget.
 *
 * The budget has several parts, because a program can be costly in several ways: by being slow, by hanging on small
 * inputs, or by leading the search through inputs that only the exercise's own programs have to work on. */
#include "judge/diagnose/probes.h"

#include "judge/exercise/inputs/edits.h"
#include "judge/support/text.h"

#include <sys/param.h>

enum {
    MOST_GOLDENS_VERIFIED = 32, /* a solution that gives so many can be trusted, however large the suite */
    GENERATED_EXAMPLES = 16,    /* enough to learn the shape of inputs from */
    QUESTIONS_TO_A_RUN = 8,     /* most edits are invalid, and never reach the program */
    MOST_TROUBLES = 8,          /* then the exercise's own programs are left alone */
    TIMEOUTS_TO_A_CASE = 3,     /* for each graded case that timed out, and once more */
    MOST_TIMEOUTS = 24,
    TIMEOUTS_WITHOUT_AN_END = 8,      /* of a program that has not been seen to end on anything */
    LONGEST_ANSWER_BYTES = 64 * 1024, /* no student could use a longer one */
};

#define MAX_EXTRA_SECONDS 60.0
/* Where a case has been stopped, many probes will be, and each costs the whole of its limit. */
enum { QUICK_FACTOR = 10, QUICK_FACTOR_IF_STOPPED = 3 };

Text probe_compact_text(Prober *prober, Probe *probe) {
    if (probe->origin != ORIGIN_CASE || !prober->exercise->inputs->is_json || !probe->question.input)
        return probe->input.text;
    if (!probe->compact.data)
        probe->compact = text_of(result_json(&prober->arena, probe->input.text));
    return probe->compact;
}

Shape probe_shape(Prober *prober, Probe *probe, Arena *arena) {
    return shape_read(arena, &prober->examples, probe_compact_text(prober, probe));
}

void probe_offer_neighbours(Prober *prober, Probe *probe, InputFilter *filter) {
    const Exercise *exercise = prober->exercise;
    if (exercise->inputs->offer_edits) {
        exercise->inputs->offer_edits(exercise, probe->input.text, TO_NEIGHBOUR, filter);
        return;
    }
    Arena arena = {0};
    const Shape shape = probe_shape(prober, probe, &arena);
    const InputEdits edits = edits_to_neighbours(&shape);
    for (size_t i = 0; i < edits.count && !filter->accepts(filter, edit_apply(&shape, &edits.items[i], &arena));)
        i++;
    arena_release(&arena);
}

bool probe_is_simpler(Prober *prober, Probe *one, Probe *other) {
    if (one->question.is_partial || other->question.is_partial) {
        const size_t a = question_source_length(&one->question), b = question_source_length(&other->question);
        if (a != b)
            return a < b;
    }
    return input_is_simpler(probe_compact_text(prober, one), probe_compact_text(prober, other));
}

Worker prober_worker(Prober *prober, Arena *arena) {
    return (Worker){prober->graded->slot, arena, &prober->error};
}

/* A student gets only the first line: the rest may quote the source of the exercise's program. */
static void note_trouble(Prober *prober, const char *message) {
    Text rest = text_of(message), line;
    if (!prober->troubles++ && text_next_line(&rest, &line))
        prober->trouble = result_text(&prober->arena, prober->audience == FOR_STUDENT ? line : text_of(message));
}

bool prober_succeeded(Prober *prober, bool outcome) {
    if (!outcome && prober->error.status != STATUS_INVALID)
        note_trouble(prober, prober->error.message);
    return outcome;
}

bool prober_may_consult(Prober *prober) {
    if (prober->exercise->oracle->is_free)
        return true;
    return prober->troubles < prober->most_troubles && prober->questions++ < prober->most_runs * QUESTIONS_TO_A_RUN;
}

bool prober_may_edit(const Prober *prober) {
    return prober->has_answers && (prober->exercise->inputs->checks_inputs || prober->audience == FOR_INSTRUCTOR);
}

static bool accepts(InputFilter *filter, Text input) {
    Prober *prober = CONTAINER_OF(filter, Prober, filter);
    if (!prober->exercise->inputs->checks_inputs)
        return prober->audience == FOR_INSTRUCTOR;
    if (!prober_may_consult(prober))
        return false;
    Arena arena = {0};
    const Worker worker = prober_worker(prober, &arena);
    const bool valid = prober->exercise->inputs->validate(prober->exercise, &(Question){.source = input}, &worker);
    arena_release(&arena);
    return prober_succeeded(prober, valid);
}

static void add_graded_cases(Prober *prober) {
    const Transcript *transcript = prober->graded->transcript;
    prober->most_timeouts = TIMEOUTS_TO_A_CASE;
    for (size_t i = 0; i < transcript->count; i++) {
        const Attempt *attempt = &transcript->attempts[i];
        const Question *question = &attempt->question;
        Probe *probe = ARENA_NEW(&prober->arena, Probe, 1);
        *probe = (Probe){.input = {.text = question->source},
                         .question = *question,
                         .origin = ORIGIN_CASE,
                         .hidden = !question_is_quotable(question) && prober->audience == FOR_STUDENT,
                         .asked = true,
                         .symptom = symptom_of(&attempt->mark),
                         .mark = attempt->mark};
        probe->stands_alone = !probe->hidden && (!question->item || case_is_plain(question->item));
        LIST_PUSH(&prober->arena, &prober->all, probe);
        prober->has_ended |= probe->symptom.fault != FAULT_LIMIT;
        /* To run out of memory, a probe needs as long as a case did. */
        if (attempt->mark.verdict != VERDICT_TLE)
            prober->slowest_seconds = MAX(prober->slowest_seconds, attempt->run.ending.cpu_seconds);
        if (probe->symptom.fault == FAULT_LIMIT && prober->most_timeouts < MOST_TIMEOUTS)
            prober->most_timeouts += TIMEOUTS_TO_A_CASE;
        prober->has_stopped_case |= probe->symptom.fault == FAULT_LIMIT;
    }
}

/* A probe is stopped at a multiple of the slowest case's time, the program's or else the solution's, after the time
 * that a program in its language may take to start. */
static double quick_seconds(const Prober *prober) {
    const double slowest = prober->slowest_seconds > 0 ? prober->slowest_seconds : prober->solution_seconds;
    return program_start_seconds(prober->graded->transcript->asker.program) +
           (prober->has_stopped_case ? QUICK_FACTOR_IF_STOPPED : QUICK_FACTOR) * slowest;
}

static void learn_examples(Prober *prober) {
    const Exercise *exercise = prober->exercise;
    Texts inputs = {0};
    for (size_t i = 0; i < prober->all.count; i++)
        if (prober->all.items[i]->stands_alone)
            LIST_PUSH(&prober->arena, &inputs, probe_compact_text(prober, prober->all.items[i]));
    for (size_t index = 0;
         exercise->inputs->has_generator && !exercise->inputs->derive && index < GENERATED_EXAMPLES; index++) {
        GeneratedInput input = {0};
        const Worker worker = prober_worker(prober, &prober->arena);
        if (!exercise->inputs->generate(exercise, prober->graded->seed, index, &worker, &input))
            break;
        LIST_PUSH(&prober->arena, &inputs, input.text);
    }
    prober->examples = examples_learn(&prober->arena, inputs.items, inputs.count);
    prober->examples.stays_like_examples = exercise->inputs->generator_suffices || !exercise->inputs->checks_inputs;
    prober->examples.goes_to_extremes = prober->audience == FOR_INSTRUCTOR;
}

/* A student must not be shown an answer from a solution that the goldens contradict. */
static bool solution_gives_goldens(Prober *prober) {
    const Exercise *exercise = prober->exercise;
    for (size_t i = 0, verified = 0; i < prober->all.count && verified < MOST_GOLDENS_VERIFIED; i++) {
        const Question *question = &prober->all.items[i]->question;
        if (!question->item || question->source.length + question->expected.length > LONGEST_ANSWER_BYTES)
            continue;
        verified++;
        Attempt attempt;
        const Worker worker = prober_worker(prober, &prober->scratch);
        const bool has_run =
            prober_succeeded(prober, exercise->oracle->attempt(exercise, question, 0, 0, &worker, &attempt));
        prober->solution_seconds = MAX(prober->solution_seconds, has_run ? attempt.run.ending.cpu_seconds : 0);
        if (has_run && attempt.mark.verdict == VERDICT_WA)
            prober->solution_disputed = true;
        else if (has_run && !verdict_has_right_values(attempt.mark.verdict))
            note_trouble(prober, "the solution failed on a case");
        arena_reset(&prober->scratch);
        if (prober->troubles || prober->solution_disputed)
            return false;
    }
    return true;
}

/* A validator with a fault of its own, such as a mistyped name, just refuses everything. */
static void check_validator(Prober *prober) {
    const Examples *examples = &prober->examples;
    for (size_t i = 0; i < examples->inputs.count; i++)
        if (accepts(&prober->filter, examples->inputs.items[i].text))
            return;
    if (examples->inputs.count)
        note_trouble(prober, prober->exercise->suite.has_calls
                                 ? "`valid-calls` refuses every visible case"
                                 : "the validator or input-pattern refuses every visible case");
}

void prober_start(Prober *prober, const GradedSubmission *graded, size_t most_runs, Audience audience) {
    *prober = (Prober){.graded = graded,
                       .exercise = graded->exercise,
                       .filter = {accepts},
                       .audience = audience,
                       .most_troubles = MOST_TROUBLES,
                       .most_runs = most_runs,
                       .runs_allowed = most_runs};
    add_graded_cases(prober);
    const Exercise *exercise = graded->exercise;
    prober->has_answers =
        exercise->oracle->has_solution && (!exercise->suite.cases.count || suite_has_plain_case(&exercise->suite));
    if (prober->has_answers && audience == FOR_STUDENT && !exercise->oracle->is_free &&
        exercise_can_generate(exercise))
        prober->has_answers = solution_gives_goldens(prober);
    if (prober->has_answers)
        learn_examples(prober);
    if (prober->has_answers && exercise->inputs->checks_inputs)
        check_validator(prober);
}

void prober_release(Prober *prober) {
    arena_release(&prober->arena);
    arena_release(&prober->scratch);
}

void prober_allow(Prober *prober, size_t runs, size_t reserved) {
    const size_t most = prober->most_runs > reserved ? prober->most_runs - reserved : 0;
    prober->runs_allowed = MIN(prober->runs + runs, most);
}

size_t prober_ration(Prober *prober, size_t runs) {
    const size_t allowed = prober->runs_allowed;
    prober->runs_allowed = MIN(prober->runs + runs, allowed);
    return allowed;
}

bool prober_may_run(const Prober *prober) {
    const size_t most_timeouts = MIN(prober->most_timeouts, prober->has_ended ? SIZE_MAX : TIMEOUTS_WITHOUT_AN_END);
    return !prober->exhausted && prober->runs < prober->runs_allowed && prober->timeouts < most_timeouts &&
           prober->seconds <= MAX_EXTRA_SECONDS;
}

/* A hidden case is never found, so that nothing can tell a student what is in it. */
static Probe *find_probe(const Prober *prober, Text input) {
    for (size_t i = 0; i < prober->all.count; i++)
        if (prober->all.items[i]->stands_alone && text_equal(prober->all.items[i]->input.text, input))
            return prober->all.items[i];
    return NULL;
}

static bool pose(Prober *prober, Text input, Arena *arena, Question *question) {
    const Worker worker = prober_worker(prober, arena);
    return prober_succeeded(prober,
                            prober->exercise->oracle->pose_input(prober->exercise, input, &worker, question));
}

bool prober_must_hide(const Prober *prober, Text input) {
    return prober->audience == FOR_STUDENT && hidden_inputs_include(&prober->graded->hidden_inputs, input);
}

Probe *prober_pose(Prober *prober, GeneratedInput input, Origin origin) {
    Probe *probe = find_probe(prober, input.text);
    if (probe || !prober->has_answers || prober_must_hide(prober, input.text) || !prober_may_consult(prober))
        return probe;
    /* Most edits are invalid, and some answers are huge. Neither should stay in memory. */
    Question question;
    const bool usable =
        pose(prober, input.text, &prober->scratch, &question) && question.expected.length <= LONGEST_ANSWER_BYTES;
    arena_reset(&prober->scratch);
    if (!usable)
        return NULL;
    input.text.data = arena_copy(&prober->arena, input.text.data, input.text.length);
    if (!pose(prober, input.text, &prober->arena, &question))
        return NULL;
    probe = ARENA_NEW(&prober->arena, Probe, 1);
    *probe = (Probe){.input = input, .question = question, .origin = origin, .stands_alone = true};
    LIST_PUSH(&prober->arena, &prober->all, probe);
    return probe;
}

static bool run(Prober *prober, const Question *question, RunTerms terms, Arena *arena, Attempt *attempt) {
    const Worker worker = prober_worker(prober, arena);
    prober->exhausted = prober->exhausted || prober->runs == prober->most_runs ||
                        !transcript_ask_more(prober->graded->transcript, question, terms, &worker, attempt);
    if (prober->exhausted)
        return false;
    prober->runs++;
    prober->seconds += attempt->run.ending.wall_seconds;
    return true;
}

bool prober_run(Prober *prober, const Question *question, Arena *arena, Attempt *attempt) {
    return run(prober, question, (RunTerms){0}, arena, attempt);
}

bool prober_ask(Prober *prober, Probe *probe) {
    Attempt attempt;
    if (probe->asked || !prober_may_run(prober) ||
        !run(prober, &probe->question, (RunTerms){.cpu_seconds = quick_seconds(prober), .is_tentative = true},
             &prober->scratch, &attempt))
        return probe->asked;
    probe->asked = true;
    probe->symptom = symptom_of(&attempt.mark);
    probe->mark = (Mark){.verdict = attempt.mark.verdict,
                         .readable = attempt.mark.readable,
                         .is_regardless = attempt.mark.is_regardless};
    if (attempt.mark.readable)
        probe->mark.facts = facts_copy(&attempt.mark.facts, &prober->arena);
    prober->timeouts += probe->symptom.fault == FAULT_LIMIT;
    prober->has_ended |= probe->symptom.fault != FAULT_LIMIT;
    arena_reset(&prober->scratch);
    return true;
}

Probe *prober_try_edit(Prober *prober, Text input) {
    Probe *probe = prober_pose(prober, (GeneratedInput){.text = input}, ORIGIN_EDIT);
    return probe && prober_ask(prober, probe) ? probe : NULL;
}
