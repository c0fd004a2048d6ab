/* The generated inputs of `grade --random` and of `gen`. */
#include "judge/grade/drawing.h"

/* Where nearly every input is a hidden case's, this many draws find another or show that there is none. */
enum { MOST_DRAWS = 200 };
/* More than a run has cases, and odd, so that a case's draws are small and large by turns. */
enum { REDRAW_STRIDE = 1000003 };

/* Further draws lie beyond the numbers of the run's cases, so that the other cases keep their inputs. */
bool drawing_draw(const Exercise *exercise, uint64_t seed, uint64_t index, const HiddenInputs *avoided,
                  const Worker *worker, Text *input) {
    if (exercise->inputs->check_generator && !exercise->inputs->check_generator(exercise, worker))
        return false;
    for (uint64_t draw = 0; draw < MOST_DRAWS; draw++) {
        GeneratedInput drawn;
        arena_reset(worker->arena);
        if (!exercise->inputs->generate(exercise, seed, index + draw * REDRAW_STRIDE, worker, &drawn))
            return false;
        *input = drawn.text;
        if (!avoided || !hidden_inputs_include(avoided, drawn.text))
            return true;
    }
    return fail(worker->error, STATUS_INVALID,
                "%d generated inputs in a row are those of hidden cases, which students must not see; hide the "
                "generated cases too, with grade --hide '" RANDOM_CASE_PREFIX "*' or gen --dir cases/secret",
                MOST_DRAWS);
}

static bool learn_stored(HiddenInputs *hidden, const Exercise *exercise, const Strings *globs, Arena *arena,
                         Error *error) {
    const Suite *suite = &exercise->suite;
    const Case *const end = suite->cases.items + suite->cases.count;
    bool hides_any = globs->count > 0;
    for (const Case *item = suite->cases.items; item < end; item++)
        hides_any |= exercise_hides_input(exercise, item, globs);
    for (const Case *item = suite->cases.items; hides_any && item < end; item++)
        if (!hidden_inputs_add(hidden, &item->input, exercise_hides_input(exercise, item, globs), arena, error))
            return false;
    return true;
}

bool drawing_learn_hidden(HiddenInputs *hidden, const Exercise *exercise, const GradeOptions *options, Arena *arena,
                          Error *error) {
    *hidden = (HiddenInputs){.template = exercise->template, .parts = exercise->inputs->parts};
    bool ok = learn_stored(hidden, exercise, &options->hide_globs, arena, error);
    Arena scratch = {0};
    for (size_t i = 0; ok && i < options->random_count; i++) {
        CaseFile input = {0};
        if (case_name_matches(&options->hide_globs, arena_printf(&scratch, RANDOM_CASE_PREFIX "%zu", i + 1)))
            ok = drawing_draw(exercise, options->seed, i, NULL, &(Worker){0, &scratch, error}, &input.text) &&
                 hidden_inputs_add(hidden, &input, true, arena, error);
    }
    arena_release(&scratch);
    return ok;
}
