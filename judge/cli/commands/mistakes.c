/* `judge mistakes`: what an exercise knows that students get wrong, and whether its cases would notice. */
#include "judge/cli/source.h"
#include "judge/diagnose/audit.h"
#include "judge/support/text.h"

#include <sys/param.h>

static const Option dir_option = {"dir", "DIR", "Audit the cases under DIR/fixtures instead of the built-in ones.",
                                  0};

static void put_mistake(Buffer *out, bool colour, const NamedMistake *mistake, Strings catchers) {
    console_put_styled(out, colour, STYLE_BOLD, text_of(mistake->id));
    buffer_printf(out, "%*s %s\n    ", MAX(0, 28 - (int)text_width(text_of(mistake->id))), "",
                  mistake->explanation ? mistake->explanation
                                       : "(no explanation, so it is never named to a student)");
    if (catchers.count)
        buffer_printf(out, "caught by %zu case%s: ", catchers.count, plural((int64_t)catchers.count));
    else
        console_put_styled(out, colour, STYLE_RED, text_of("caught by no case"));
    for (size_t i = 0; i < catchers.count; i++) {
        buffer_put(out, i ? ", " : "");
        text_put_shown(out, text_of(catchers.items[i]), SHOW_ONE_LINE);
    }
    buffer_put_char(out, '\n');
}

static Status list_mistakes(Arguments *arguments, const Exercise *whole, size_t jobs) {
    Arena *arena = &arguments->arena;
    Buffer out = {0};
    size_t caught = 0, count = 0;
    EACH_LISTED (Problem, problem, whole->problems) {
        const Exercise *exercise = problem->exercise;
        const Strings *catchers = audit_exercise(problem, jobs, arena, &arguments->error);
        if (!catchers) {
            buffer_release(&out);
            return arguments_error(arguments);
        }
        for (size_t row = 0; row < exercise->mistakes.count; row++, count++) {
            NamedMistake mistake = exercise->mistakes.items[row];
            mistake.id = problem_prefixed(problem, mistake.id, arena);
            for (size_t i = 0; i < catchers[row].count; i++)
                catchers[row].items[i] = problem_prefixed(problem, catchers[row].items[i], arena);
            put_mistake(&out, arguments_colour(arguments), &mistake, catchers[row]);
            caught += catchers[row].count > 0;
        }
    }
    buffer_printf(&out, "%zu of %zu mistakes are caught\n", caught, count);
    return arguments_finish(arguments, &out, caught == count ? STATUS_OK : STATUS_DIFFERENT);
}

static Status mistakes(Arguments *arguments) {
    ExerciseSource source;
    source_find(arguments, arguments->operands.items[0], &source);
    source_needs_variant(arguments, &source, (const Option *const[]){&dir_option, NULL});
    source.dir = option_text(arguments, &dir_option);
    const size_t jobs = source_jobs(arguments);
    Exercise *exercise = source_open(arguments, &source, source.variant ? 0 : jobs);
    const Status status = exercise ? list_mistakes(arguments, exercise, jobs) : arguments_error(arguments);
    exercise_close(exercise);
    return status;
}

const Command mistakes_command = {
    .name = "mistakes",
    .summary = "List an exercise's known mistakes, and the cases that catch each.",
    .usage = "mistakes EXERCISE [--dir DIR]",
    .details =
        "An audit of a test suite: it exits 1 if some mistake is caught by none of the cases that grade runs.",
    .example = "judge mistakes business-house --dir my-suite",
    .options = (const Option *const[]){&dir_option, &jobs_option, NULL},
    .settings = FOR_OWN_PROGRAMS,
    .min_operands = 1,
    .max_operands = 1,
    .run = mistakes,
};
