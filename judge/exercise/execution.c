/* A limit or a crash outranks whatever was printed, so it is judged before any output is. */
#include "judge/exercise/execution.h"

#include "judge/sandbox/refusal.h"
#include "judge/support/text.h"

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

RunRequest execution_request(const Question *question, RunRequest request, Arena *arena) {
    const Case *item = question->item;
    request.is_hidden = question->is_hidden;
    if (!item)
        return request;
    const char **words = ARENA_NEW(arena, const char *, item->rules.arguments.count + 1);
    for (size_t i = 0; i < item->rules.arguments.count; i++)
        words[i] = item->rules.arguments.items[i];
    request.arguments = words;
    request.files = item->rules.files;
    request.keeps_errors = item->errors.text.data != NULL;
    return request;
}

Answer execution_answer(const Execution *run, const RunRequest *request, int status, Arena *arena) {
    const Ending *ending = &run->ending;
    Answer answer = {.fed = request->input,
                     .output = run->output,
                     .errors = run->errors,
                     .error_tail = run->error_tail,
                     .refusal = refusal_in(run),
                     .signal = ending->signal,
                     .status = ending->status,
                     .cpu_ms = ending->cpu_seconds * 1000,
                     .wall_ms = ending->wall_seconds * 1000,
                     .memory_kib = (int64_t)(ending->memory_bytes >> 10)};
    if (ending->limit != LIMIT_NONE) {
        answer.verdict = limit_verdict(ending->limit);
        answer.message = limit_message(arena, ending->limit, &request->limits);
    } else if (ending->signal || (status != ANY_STATUS && ending->status != status)) {
        answer.verdict = VERDICT_RTE;
        answer.message = crash_message(arena, ending, status, run->error_tail);
    }
    return answer;
}

Answer execution_of_case(const Exercise *exercise, const Question *question, const Execution *run,
                         const RunRequest *request, Arena *arena) {
    const CaseRules *rules = exercise_case_rules(exercise, question);
    const bool any_will_do = exercise->marking.ignores_status && !rules->states_status;
    return execution_answer(run, request, any_will_do ? ANY_STATUS : rules->status, arena);
}

/* The lines after the first may quote the exercise's own programs. */
Answer execution_failure(const Worker *worker) {
    Text rest = text_of(worker->error->message), first = rest;
    text_next_line(&rest, &first);
    return (Answer){.verdict = VERDICT_JE,
                    .message = result_text(worker->arena, first),
                    .judge_message = rest.length ? result_text(worker->arena, rest) : NULL};
}

Answer execution_excuse(Answer answer, Arena *arena) {
    if (!answer.refusal || answer.verdict == VERDICT_AC || answer.verdict == VERDICT_PE ||
        answer.verdict == VERDICT_JE)
        return answer;
    return (Answer){.verdict = VERDICT_JE,
                    .message =
                        arena_printf(arena,
                                     "the program failed after confinement had denied it %s. Read the program, and "
                                     "grade it with --no-sandbox if you trust it",
                                     answer.refusal),
                    .judge_message = answer.message};
}

bool execution_run(const Exercise *exercise, const Question *question, const Program *program, RunRequest request,
                   const Worker *worker, Answer *answer) {
    Execution run;
    request = execution_request(question, request, worker->arena);
    const bool ran = program_run(program, worker->slot, &request, worker->arena, &run, worker->error);
    *answer =
        ran ? execution_of_case(exercise, question, &run, &request, worker->arena) : execution_failure(worker);
    return answer->verdict == VERDICT_AC;
}

static bool strip_pattern(Pattern *pattern, Text *text, Arena *arena) {
    char *kept = arena_take(arena, text->length + 1), *end = kept;
    size_t copied = 0;
    SearchOutcome outcome = SEARCH_MISSED;
    Match match;
    for (size_t at = 0;
         at < text->length && (outcome = pattern_search(pattern, *text, at, &match)) == SEARCH_FOUND;) {
        end = mempcpy(end, text->data + copied, (size_t)(match.groups[0].data - text->data) - copied);
        copied = match_end(&match, *text);
        at = copied + !match.groups[0].length;
    }
    end = mempcpy(end, text->data + copied, text->length - copied);
    *end = '\0';
    *text = (Text){kept, (size_t)(end - kept)};
    return outcome != SEARCH_GAVE_UP;
}

bool execution_strip(const Exercise *exercise, Text *text, const Worker *worker) {
    for (size_t i = 0; text->data && i < exercise->marking.ignored.count; i++) {
        Pattern *pattern = &exercise->marking.ignored.items[i];
        if (!strip_pattern(pattern, text, worker->arena))
            return fail(worker->error, STATUS_BROKEN,
                        "the ignore pattern %s backtracks too much on this output; make its repeats possessive",
                        text_quoted(worker->arena, text_of(pattern->source)));
    }
    return true;
}
