/* The marks that owe nothing to an output. A limit or a crash outranks whatever was printed. */
#include "judge/exercise/attempt.h"

#include "judge/support/text.h"

#include <string.h>

/* Leaves room in a message for its first line. */
enum { SHOWN_ERROR_BYTES = 2000 };

/* A message states the limit and not the measurement, so that it is the same in every run. */
static const char *limit_message(Arena *arena, LimitHit hit, const Limits *limits) {
    switch (hit) {
    case LIMIT_CPU_TIME:
        return arena_printf(arena, "used more than %g s of CPU time", limits->cpu_seconds);
    case LIMIT_WALL_TIME:
        return arena_printf(arena, "was still running after %g s", limits->wall_seconds);
    case LIMIT_MEMORY:
        return arena_printf(arena, "used more than %zu MiB of memory", limits->memory_bytes >> 20);
    case LIMIT_OUTPUT:
        return arena_printf(arena, "printed more than %zu MiB", limits->output_bytes >> 20);
    default:
        return "wrote too much into its scratch folder";
    }
}

static Verdict limit_verdict(LimitHit hit) {
    if (hit == LIMIT_CPU_TIME || hit == LIMIT_WALL_TIME)
        return VERDICT_TLE;
    return hit == LIMIT_MEMORY ? VERDICT_MLE : VERDICT_OLE;
}

static const char *crash_message(Arena *arena, const Ending *ending, int expected_status, Text errors) {
    const int signal = ending->signal;
    Buffer message = {0};
    if (!signal && expected_status)
        buffer_printf(&message, "exit status: expected %d, got %d", expected_status, ending->status);
    else if (!signal)
        buffer_printf(&message, "exit status %d", ending->status);
    else if (sigabbrev_np(signal))
        buffer_printf(&message, "killed by signal %d, SIG%s (%s)", signal, sigabbrev_np(signal),
                      sigdescr_np(signal));
    else
        buffer_printf(&message, "killed by signal %d", signal);
    errors = text_trim(errors);
    const Text end = text_suffix(errors, SHOWN_ERROR_BYTES);
    if (end.length) {
        buffer_put(&message, end.length < errors.length ? "\n…" : "\n");
        buffer_put(&message, result_text(arena, end));
    }
    return buffer_finish(&message, arena);
}

Mark mark_of_ending(const Execution *run, const Limits *limits, int status, Arena *arena) {
    const Ending *ending = &run->ending;
    if (ending->limit != LIMIT_NONE)
        return (Mark){.verdict = limit_verdict(ending->limit),
                      .message = limit_message(arena, ending->limit, limits)};
    if (ending->signal || (status != ANY_STATUS && ending->status != status))
        return (Mark){.verdict = VERDICT_RTE, .message = crash_message(arena, ending, status, run->error_tail)};
    return (Mark){0};
}

/* The lines after the first may quote the exercise's own programs. */
Mark mark_of_failure(const Worker *worker) {
    Text rest = text_of(worker->error->message), first = rest;
    text_next_line(&rest, &first);
    return (Mark){.verdict = VERDICT_JE,
                  .message = result_text(worker->arena, first),
                  .judge_message = rest.length ? result_text(worker->arena, rest) : NULL};
}

const Mark mark_without_golden = {.verdict = VERDICT_WA, .message = "the case has no golden file"};
