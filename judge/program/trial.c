/* Trying the tools. A language of the table has a right program to try. For a tool that the user has named there is
 * none, so it is only asked for its version, confined and not: that shows a tool that cannot start, or that
 * confinement breaks. */
#include "judge/program/trial.h"

#include "judge/program/prepared.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

enum { SHOWN_BYTES = 500 };

#define CONFINEMENT_REMEDY                                                                                         \
    "It works unconfined, so it needs something that is denied, such as /proc or the home folder. Install it "     \
    "another way, or pass --no-sandbox if you trust the programs."

typedef struct Trial {
    const char *subject; /* a language's name, or a tool's path */
    BuildFlavour flavour;
    bool confined;
    ProgramState state;
    Error error;
} Trial;

static const Limits trial_limits = {
    .cpu_seconds = 30, .wall_seconds = 30, .memory_bytes = 512 << 20, .output_bytes = 1 << 20};

static bool recall(Sandbox *sandbox, Trial *trial) {
    const Trial *found = NULL;
    pthread_mutex_lock(&sandbox->lock);
    for (size_t i = 0; i < sandbox->trials.count; i++)
        if (sandbox->trials.items[i]->confined == trial->confined &&
            sandbox->trials.items[i]->flavour == trial->flavour &&
            strcmp(sandbox->trials.items[i]->subject, trial->subject) == 0)
            found = sandbox->trials.items[i];
    pthread_mutex_unlock(&sandbox->lock);
    if (found)
        *trial = *found;
    return found != NULL;
}

/* The lock is not held during a trial, so two slots may make the same one. */
static void remember(Sandbox *sandbox, const Trial *trial) {
    pthread_mutex_lock(&sandbox->lock);
    Trial *kept = ARENA_NEW(&sandbox->arena, Trial, 1);
    *kept = *trial;
    kept->subject = arena_string(&sandbox->arena, trial->subject);
    LIST_PUSH(&sandbox->arena, &sandbox->trials, kept);
    pthread_mutex_unlock(&sandbox->lock);
}

/* Releases the program. `expected` may be NULL for any output. The error is only what was seen. */
static ProgramState try_program(Program *program, size_t slot, const char *expected, Ending *ending, Error *error) {
    Arena arena = {0};
    ProgramState state = program->state == PROGRAM_UNAVAILABLE ? PROGRAM_UNAVAILABLE : PROGRAM_FAILED;
    const RunRequest request = {.input = text_of("21\n"), .limits = trial_limits};
    Execution run;
    program->is_trial = true;
    if (program->state != PROGRAM_READY) {
        fail(error, STATUS_BROKEN, "%s", text_shown(&arena, program->problem, SHOW_LINES, SHOWN_BYTES));
    } else if (program_run(program, slot, &request, &arena, &run, error)) {
        *ending = run.ending;
        const Text said = text_trim(run.error_tail.length ? run.error_tail : run.output);
        if (ending_is_clean(&run.ending) && (!expected || text_equal(run.output, text_of(expected))))
            state = PROGRAM_READY;
        else
            fail(error, STATUS_BROKEN, "%s",
                 said.length ? text_shown(&arena, said, SHOW_LINES, SHOWN_BYTES) : "it failed without a word");
    }
    program_release(program);
    arena_release(&arena);
    return state;
}

static ProgramState try_sample(Sandbox *sandbox, size_t slot, const SourceLanguage *language, BuildFlavour flavour,
                               bool confined, Error *error) {
    Arena arena = {0};
    const char *path = arena_printf(&arena, "%s/sample-%zu/main%s", sandbox->root, slot, language->endings[0]);
    ProgramState state = PROGRAM_FAILED;
    if (folder_create(path_parent(&arena, path), error) && file_write(path, text_of(language->sample), error)) {
        const BuildRequest request = {.path = path, .flavour = flavour, .confined = confined};
        state = try_program(program_build_for_trial(sandbox, slot, &request), slot, "42\n", &(Ending){0}, error);
    }
    arena_release(&arena);
    return state;
}

ProgramState trial_of_language(Sandbox *sandbox, size_t slot, const SourceLanguage *language, BuildFlavour flavour,
                               bool confined, Error *error) {
    Trial trial = {.subject = language->name, .flavour = flavour, .confined = confined};
    if (!recall(sandbox, &trial)) {
        Error seen = {0};
        trial.state = try_sample(sandbox, slot, language, flavour, confined, &seen);
        trial.error = seen;
        if (trial.state == PROGRAM_FAILED) {
            const bool works_unconfined =
                confined && try_sample(sandbox, slot, language, flavour, false, &(Error){0}) == PROGRAM_READY;
            fail(&trial.error, STATUS_BROKEN,
                 "%s%s does not work on this machine: a program that is known to be right fails. %s\n%s",
                 language->name, flavour == FLAVOUR_PLAIN ? "" : ", built for a diagnosis,",
                 works_unconfined ? CONFINEMENT_REMEDY
                                  : "Mend its installation, or raise the judge's hard limits (`ulimit -Ha`).",
                 seen.message);
        }
        remember(sandbox, &trial);
    }
    *error = trial.error;
    return trial.state;
}

typedef enum { TOOL_ANSWERS, TOOL_COMPLAINS, TOOL_CANNOT_START } ToolReply;

/* 126 and 127 are the statuses of a shell or a loader that cannot start it. */
static ToolReply ask_version(Sandbox *sandbox, size_t slot, const char *tool, bool confined, Error *error) {
    enum { CANNOT_RUN = 126, NOT_FOUND = 127 };
    Program *program = program_from_command(sandbox, slot, (const char *[]){tool, "--version", NULL}, confined);
    Ending ending = {0};
    if (try_program(program, slot, NULL, &ending, error) == PROGRAM_READY)
        return TOOL_ANSWERS;
    const bool crashed = ending.signal && ending.limit == LIMIT_NONE;
    return crashed || ending.status == CANNOT_RUN || ending.status == NOT_FOUND ? TOOL_CANNOT_START
                                                                                : TOOL_COMPLAINS;
}

static bool tool_works(Sandbox *sandbox, size_t slot, const char *tool, bool confined, Error *error) {
    Trial trial = {.subject = tool, .confined = confined, .state = PROGRAM_READY};
    if (!recall(sandbox, &trial)) {
        Error seen = {0};
        const ToolReply reply = ask_version(sandbox, slot, tool, confined, &seen);
        const bool is_held_back = confined && reply != TOOL_ANSWERS &&
                                  ask_version(sandbox, slot, tool, false, &(Error){0}) == TOOL_ANSWERS;
        if (is_held_back)
            fail(&trial.error, STATUS_BROKEN,
                 "%s fails when it is confined, even with --version. " CONFINEMENT_REMEDY "\n%s", tool,
                 seen.message);
        else if (reply == TOOL_CANNOT_START)
            fail(&trial.error, STATUS_BROKEN, "%s cannot start, even with --version. Mend its installation.\n%s",
                 tool, seen.message);
        if (is_held_back || reply == TOOL_CANNOT_START)
            trial.state = PROGRAM_FAILED;
        remember(sandbox, &trial);
    }
    *error = trial.error;
    return trial.state == PROGRAM_READY;
}

bool trial_clears_tools(const Program *program, size_t slot, Error *error) {
    if (program->is_trial)
        return true;
    Error found;
    bool cleared = !program->tabled || trial_of_language(program->sandbox, slot, program->tabled, program->flavour,
                                                         program->confined, &found) == PROGRAM_READY;
    for (size_t i = 0; cleared && i < program->named_tools.count; i++)
        cleared = tool_works(program->sandbox, slot, program->named_tools.items[i], program->confined, &found);
    if (!cleared)
        *error = found;
    return cleared;
}
