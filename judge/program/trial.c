/* Trying the tools. A language of the table has a right program to try. A tool that the user has named has none, so
 * it is only asked for its version, confined and not: that shows one that cannot start, or that confinement breaks.
 */
#include "judge/program/trial.h"

#include "judge/program/prepared.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

enum { SHOWN_BYTES = 500 }; /* of what a tool said, which shares an Error's message with the remedy */

#define CONFINEMENT_REMEDY                                                                                         \
    "It works unconfined, so it needs something that is denied, such as /proc or the home folder. Install it "     \
    "another way, or pass --no-sandbox if you trust the programs."

typedef struct Trial {
    const char *subject;         /* a language's name, or a tool's path */
    const char *ending, *sample; /* of a language */
    BuildFlavour flavour;
    bool confined;
    Seeking seeks;
    ProgramState state;
    Error error;
} Trial;

static const Limits trial_limits = {
    .cpu_seconds = 30, .wall_seconds = 30, .memory_bytes = 512 << 20, .output_bytes = 1 << 20};

/* Releases the program. `expected` may be NULL for any output. The error is only what was seen. */
static ProgramState try_program(Program *program, size_t slot, Seeking seeks, const char *expected, Ending *ending,
                                Error *error) {
    Arena arena = {0};
    ProgramState state = program->state == PROGRAM_UNAVAILABLE ? PROGRAM_UNAVAILABLE : PROGRAM_FAILED;
    const RunRequest request = {.input = text_of("21\n"), .limits = trial_limits, .seeks = seeks};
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

static ProgramState try_sample(Sandbox *sandbox, size_t slot, const Trial *trial, bool confined, Error *error) {
    Arena arena = {0};
    const char *path = arena_printf(&arena, "%s/sample-%zu/main%s", sandbox->root, slot, trial->ending);
    const BuildRequest request = {.path = path, .flavour = trial->flavour, .confined = confined, .is_trial = true};
    ProgramState state = PROGRAM_FAILED;
    if (folder_create(path_parent(&arena, path), error) && file_write(path, text_of(trial->sample), error))
        state =
            try_program(program_build(sandbox, slot, &request), slot, trial->seeks, "42\n", &(Ending){0}, error);
    arena_release(&arena);
    return state;
}

static ProgramState try_language(Sandbox *sandbox, size_t slot, const Trial *trial, Error *error) {
    const ProgramState state = try_sample(sandbox, slot, trial, trial->confined, error);
    if (state != PROGRAM_FAILED)
        return state;
    const Error seen = *error;
    const bool is_held_back = trial->confined && try_sample(sandbox, slot, trial, false, error) == PROGRAM_READY;
    fail(error, STATUS_BROKEN,
         "%s%s does not work on this machine: a program that is known to be right fails. %s\n%s", trial->subject,
         trial->flavour == FLAVOUR_PLAIN ? "" : ", built with checks,",
         is_held_back ? CONFINEMENT_REMEDY
                      : "Mend its installation, or raise the judge's hard limits (`ulimit -Ha`).",
         seen.message);
    return state;
}

static bool tells_version(Sandbox *sandbox, size_t slot, const char *tool, bool confined, Ending *ending,
                          Error *error) {
    Program *program = program_from_command(sandbox, slot, WORDS(tool, "--version"), confined);
    return try_program(program, slot, SEEKS_NO_MORE, NULL, ending, error) == PROGRAM_READY;
}

/* A tool may well complain of the option. */
static ProgramState try_tool(Sandbox *sandbox, size_t slot, const Trial *trial, Error *error) {
    enum { CANNOT_RUN = 126, NOT_FOUND = 127 }; /* the statuses of a shell or a loader that cannot start it */
    const char *tool = trial->subject;
    Ending ending = {0};
    Error seen = {0};
    if (tells_version(sandbox, slot, tool, trial->confined, &ending, &seen))
        return PROGRAM_READY;
    const bool has_crashed = ending.signal && ending.limit == LIMIT_NONE;
    if (trial->confined && tells_version(sandbox, slot, tool, false, &(Ending){0}, &(Error){0}))
        fail(error, STATUS_BROKEN, "%s fails when it is confined, even with --version. " CONFINEMENT_REMEDY "\n%s",
             tool, seen.message);
    else if (has_crashed || ending.status == CANNOT_RUN || ending.status == NOT_FOUND)
        fail(error, STATUS_BROKEN, "%s cannot start, even with --version. Mend its installation.\n%s", tool,
             seen.message);
    return error->status ? PROGRAM_FAILED : PROGRAM_READY;
}

static bool are_alike(const Trial *a, const Trial *b) {
    return a->confined == b->confined && a->flavour == b->flavour && a->seeks == b->seeks &&
           strcmp(a->subject, b->subject) == 0;
}

/* The lock is not held during a trial, so two slots may make the same one. `error` changes only if it fails. */
static ProgramState try_once(Sandbox *sandbox, size_t slot, Trial trial, Error *error) {
    const Trial *made = NULL;
    pthread_mutex_lock(&sandbox->lock);
    for (size_t i = 0; i < sandbox->trials.count; i++)
        made = are_alike(sandbox->trials.items[i], &trial) ? sandbox->trials.items[i] : made;
    pthread_mutex_unlock(&sandbox->lock);
    if (!made) {
        trial.state = (trial.sample ? try_language : try_tool)(sandbox, slot, &trial, &trial.error);
        pthread_mutex_lock(&sandbox->lock);
        trial.subject = arena_string(&sandbox->arena, trial.subject);
        made = memcpy(ARENA_NEW(&sandbox->arena, Trial, 1), &trial, sizeof trial);
        LIST_PUSH(&sandbox->arena, &sandbox->trials, made);
        pthread_mutex_unlock(&sandbox->lock);
    }
    if (made->state != PROGRAM_READY)
        *error = made->error;
    return made->state;
}

ProgramState trial_of_language(Sandbox *sandbox, size_t slot, const SourceLanguage *language, BuildFlavour flavour,
                               bool confined, Error *error) {
    const Trial trial = {language->name, language->endings[0], language->sample, flavour, .confined = confined};
    return try_once(sandbox, slot, trial, error);
}

bool trial_finds_leaks(const Program *program, size_t slot, Error *error) {
    const SourceLanguage *language = program->facts.flavoured_as;
    const Trial trial = {language->name,    language->endings[0], language->sample,
                         FLAVOUR_PATTERNED, program->confined,    .seeks = SEEKS_LEAKS};
    return try_once(program->sandbox, slot, trial, error) == PROGRAM_READY;
}

bool trial_clears_tools(const Program *program, size_t slot, Error *error) {
    if (program->is_trial)
        return true;
    bool cleared =
        !program->built_in || trial_of_language(program->sandbox, slot, program->built_in, program->flavour,
                                                program->confined, error) == PROGRAM_READY;
    for (size_t i = 0; cleared && i < program->named_tools.count; i++) {
        const Trial trial = {program->named_tools.items[i], .confined = program->confined};
        cleared = try_once(program->sandbox, slot, trial, error) == PROGRAM_READY;
    }
    return cleared;
}

/* A message alone rarely tells a toolchain that is too old from a program that is wrong: "undefined: min" is what
 * Go 1.20 says of a right program, and what any Go says of some wrong ones. So each Feature has a right program
 * that needs the same version. If that works here, the failure is the student's. */
bool trial_finds_features(const Program *program, size_t slot, const Project *project, Text messages,
                          Error *error) {
    const SourceLanguage *language = program->built_in;
    if (!language || program->is_trial || !messages.length)
        return true;
    for (const Feature *feature = language->features; feature && feature->needs; feature++) {
        const bool is_shown =
            pattern_occurs(feature->symptom, messages) && (!feature->is_in || (project && feature->is_in(project)));
        const Trial trial = {feature->needs, language->endings[0], feature->sample, .confined = program->confined};
        if (!is_shown || (trial.sample && try_once(program->sandbox, slot, trial, &(Error){0}) == PROGRAM_READY))
            continue;
        return trial_clears_tools(program, slot, error) &&
               fail(error, STATUS_BROKEN,
                    "the program needs %s, and this machine's %s is older. Put a newer one first on PATH. If the "
                    "course allows only this one, give its command with --build or --run",
                    feature->needs, language->tools[0]);
    }
    return true;
}
