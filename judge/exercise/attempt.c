/* The marks that owe nothing to an output. A limit or a crash outranks whatever was printed. */
#include "judge/exercise/attempt.h"

#include "judge/support/text.h"

/* A message states the limit and not the measurement, so that it is the same in every run. */
static Mark mark_of_limit(LimitHit hit, const Limits *limits, Arena *arena) {
    switch (hit) {
    case LIMIT_CPU_TIME:
        return mark_of(VERDICT_TLE, arena_printf(arena, "used more than %g s of CPU time", limits->cpu_seconds));
    case LIMIT_WALL_TIME:
        return mark_of(VERDICT_TLE, arena_printf(arena, "was still running after %g s", limits->wall_seconds));
    case LIMIT_MEMORY:
        return mark_of(VERDICT_MLE,
                       arena_printf(arena, "used more than %zu MiB of memory", limits->memory_bytes >> 20));
    case LIMIT_OUTPUT:
        return mark_of(VERDICT_OLE, arena_printf(arena, "printed more than %zu MiB", limits->output_bytes >> 20));
    default:
        return mark_of(VERDICT_OLE, "wrote too much into its scratch folder");
    }
}

static const char *crash_message(Arena *arena, const Ending *ending, int expected_status, Text errors) {
    const int signal = ending->signal;
    Buffer message = {0};
    if (!signal && expected_status == NONZERO_STATUS)
        buffer_put(&message, "exit status: expected any but 0, got 0");
    else if (!signal && expected_status)
        buffer_printf(&message, "exit status: expected %d, got %d", expected_status, ending->status);
    else if (!signal)
        buffer_printf(&message, "exit status %d", ending->status);
    else if (sigabbrev_np(signal))
        buffer_printf(&message, "killed by signal %d, SIG%s (%s)", signal, sigabbrev_np(signal),
                      sigdescr_np(signal));
    else
        buffer_printf(&message, "killed by signal %d", signal);
    errors = text_trim(errors);
    const Text end = text_suffix(errors, ERROR_CAUSE_BYTES);
    if (end.length) {
        buffer_put(&message, end.length < errors.length ? "\n…" : "\n");
        buffer_put(&message, result_text(arena, end));
    }
    return buffer_finish(&message, arena);
}

Mark mark_of_ending(const Execution *run, const Limits *limits, int status, Arena *arena) {
    const Ending *ending = &run->ending;
    if (ending->limit != LIMIT_NONE)
        return mark_of_limit(ending->limit, limits, arena);
    if (ending->signal || !ending_has_status(ending, status))
        return mark_of(VERDICT_RTE, crash_message(arena, ending, status, run->error_tail));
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

bool attempt_wrote_its_files(const Attempt *attempt) {
    const Case *item = attempt->question.item;
    EACH_LISTED (WrittenFile, file, attempt->run.written)
        if (!file->exists)
            return false;
    return !item || !item->written.folder || attempt->run.written.count;
}
