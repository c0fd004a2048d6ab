/* The life of a Program, and what may be asked of it. build.c and command.c make one, and run.c runs it. */
#include "judge/program/prepared.h"
#include "judge/language/table.h"
#include "judge/support/system/file.h"

#include <sys/param.h>

#define USUAL_START_SECONDS 0.05

Program *program_new(Sandbox *sandbox, bool confined) {
    Arena arena = {0};
    Program *program = ARENA_NEW(&arena, Program, 1);
    SharedRuns *shared = ARENA_NEW(&arena, SharedRuns, 1);
    pthread_mutex_init(&shared->lock, NULL);
    *program = (Program){.sandbox = sandbox,
                         .shared = shared,
                         .arena = arena,
                         .id = atomic_fetch_add(&sandbox->programs_made, 1) + 1,
                         .problem = text_of(""),
                         .confined = confined};
    program->owner = program->id;
    return program;
}

void program_refuse(Program *program, const Error *error) {
    program->state = error->status == STATUS_INVALID ? PROGRAM_REJECTED : PROGRAM_FAILED;
    program->problem = text_of(arena_printf(&program->arena, "%s%s%.*s", error->message,
                                            program->problem.length ? "\n" : "", TEXT_ARGS(program->problem)));
}

void program_release(Program *program) {
    if (!program)
        return;
    for (BuildFlavour flavour = 0; program->others && flavour < FLAVOURS; flavour++)
        program_release(program->others->programs[flavour]);
    if (program->folder)
        folder_remove(program->folder);
    if (program->built_tests)
        folder_remove(program->built_tests);
    arena_release(&program->shared->arena);
    Arena arena = program->arena;
    arena_release(&arena);
}

ProgramState program_state(const Program *program) {
    return program->state;
}

Text program_problem(const Program *program) {
    return program->problem;
}

const BuildFacts *program_facts(const Program *program) {
    return &program->facts;
}

/* A user's command may start any language, and so gets the time of the slowest. */
double program_start_seconds(const Program *program) {
    if (program && program->built_in)
        return MAX(USUAL_START_SECONDS, program->built_in->start_seconds);
    double slowest = USUAL_START_SECONDS;
    EACH_LANGUAGE (language)
        slowest = MAX(slowest, language->start_seconds);
    return slowest;
}

void program_keep(Program *program, Strings *kept, const Strings *more) {
    for (size_t i = 0; i < more->count; i++)
        LIST_PUSH(&program->arena, kept, arena_string(&program->arena, more->items[i]));
}

void program_keep_candidates(Program *program, const EntryCandidates *candidates) {
    EACH_LISTED (EntryCandidate, item, *candidates)
        LIST_PUSH(&program->arena, &program->facts.candidates,
                  (EntryCandidate){arena_string(&program->arena, item->path),
                                   arena_string(&program->arena, item->name), item->likelihood});
}

bool program_may_save_time(const Program *program) {
    return program->built_in && program->flavour == FLAVOUR_PLAIN && program->confined &&
           !program->sandbox->is_cold;
}
