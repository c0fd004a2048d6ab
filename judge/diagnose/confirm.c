/* Runs the program again on what is about to be shown.
 *
 * One wrong answer proves a program wrong, but one right answer may be luck: an uninitialised variable can hold
 * the right value, and the search has gone through many inputs to find one where it did. */
#include "judge/diagnose/confirm.h"

#include "judge/diagnose/events.h"
#include "judge/support/text.h"

/* A graded case has failed whatever it does now, so any failure of it may be shown. */
static bool fails_again(Prober *prober, const Probe *probe, Arena *arena, Attempt *attempt) {
    if (!prober_run(prober, &probe->question, arena, attempt))
        return false;
    const Symptom symptom = symptom_of(&attempt->mark);
    return symptoms_alike(symptom, probe->symptom) ||
           (probe->origin == ORIGIN_CASE && !symptom_is_right(symptom) && !symptom_is_right(probe->symptom));
}

static bool is_right_every_time(Prober *prober, const Probe *probe, Arena *arena, Attempt *attempt) {
    for (size_t repeat = 0; repeat < PASSING_REPEATS; repeat++) {
        arena_reset(arena);
        if (!prober_run(prober, &probe->question, arena, attempt) ||
            !symptoms_alike(symptom_of(&attempt->mark), probe->symptom))
            return false;
    }
    return true;
}

/* `right` is optional, here and below. */
static Counterexample example_of_calls(const Prober *prober, const Attempt *wrong, const Attempt *right,
                                       Arena *arena) {
    const Exercise *exercise = prober->exercise;
    Arena *kept = prober->graded->result_arena;
    const ShownCalls failing = exercise->marker.show(exercise, wrong, arena);
    Counterexample example = counterexample_of(kept, (Text){0}, failing.statements, failing.expected,
                                               failing.actual, (Text){0}, mark_short_message(&wrong->mark));
    example.calls = result_shown_input(kept, failing.spelled, RESULT_INPUT_BYTES);
    example.input_note = failing.spelled.length > RESULT_INPUT_BYTES ? example.input_note : NULL;
    if (right) {
        const ShownCalls passing = exercise->marker.show(exercise, right, arena);
        example.passing_text = result_input(kept, passing.statements);
        example.passing_calls = result_shown_input(kept, passing.spelled, RESULT_INPUT_BYTES);
        example.passing_output = result_text(kept, passing.expected);
    }
    return example;
}

static Counterexample example_of_text(const Prober *prober, Contrast contrast, const Attempt *wrong,
                                      const Attempt *right, MistakeSet model, Arena *arena) {
    const Question *question = &contrast.failing->question;
    const Text events =
        events_that_differ(prober->exercise, question, right ? &contrast.passing->question : NULL, model, arena);
    const bool is_json = prober->exercise->inputs->is_json;
    const bool as_it_is = is_json && text_equal(wrong->run.input, question->source);
    Arena *kept = prober->graded->result_arena;
    Counterexample example =
        counterexample_of(kept, is_json ? question->source : (Text){0}, as_it_is ? (Text){0} : wrong->run.input,
                          question->expected, wrong->run.output, events, mark_short_message(&wrong->mark));
    /* A page of one line, printed until the program was stopped, would bury the rest. */
    if (!verdict_is_on_output(wrong->mark.verdict) && text_trim(wrong->run.output).length)
        example.actual = result_output(kept, wrong->run.output);
    if (right) {
        example.passing_text = result_input(kept, right->run.input);
        example.passing_output = result_text(kept, contrast.passing->question.expected);
    }
    return example;
}

/* Any that is shown later is of what the named mistakes leave unexplained. */
static void keep_if_first(Prober *prober, const Attempt *wrong, Arena *arena) {
    if (prober->shown_failure)
        return;
    prober->shown_failure = memcpy(ARENA_NEW(arena, Attempt, 1), wrong, sizeof *wrong);
    arena_adopt(&prober->arena, arena);
}

Counterexample confirm_contrast(Prober *prober, Contrast contrast, MistakeSet model) {
    Arena arena = {0}, of_right = {0};
    Attempt wrong, passed;
    Counterexample example = {0};
    if (fails_again(prober, contrast.failing, &arena, &wrong)) {
        const Attempt *right =
            contrast.passing && is_right_every_time(prober, contrast.passing, &of_right, &passed) ? &passed : NULL;
        example = prober->exercise->marker.show ? example_of_calls(prober, &wrong, right, &arena)
                                                : example_of_text(prober, contrast, &wrong, right, model, &arena);
        example.passes_in_values = right && right->mark.verdict != VERDICT_AC;
        keep_if_first(prober, &wrong, &arena);
    }
    arena_release(&of_right);
    arena_release(&arena);
    return example;
}

Counterexample confirm_failure(Prober *prober, Probe *failing) {
    return confirm_contrast(prober, (Contrast){failing, NULL}, 0);
}
