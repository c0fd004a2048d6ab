/* The life of a Program, and what may be asked of it. build.c and command.c make one, and run.c runs it. */
#include "judge/program/prepared.h"
#include "judge/support/system/file.h"

Program *program_new(Sandbox *sandbox, bool confined) {
    Arena arena = {0};
    Program *program = ARENA_NEW(&arena, Program, 1);
    *program = (Program){.sandbox = sandbox,
                         .arena = arena,
                         .id = atomic_fetch_add(&sandbox->programs_made, 1) + 1,
                         .problem = text_of(""),
                         .confined = confined};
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
    if (program->folder)
        folder_remove(program->folder);
    Arena arena = program->arena;
    arena_release(&arena);
}

ProgramState program_state(const Program *program) {
    return program->state;
}

Text program_problem(const Program *program) {
    return program->problem;
}

double program_build_seconds(const Program *program) {
    return program->build_seconds;
}

size_t program_own_bytes(const Program *program) {
    return program->own_bytes;
}

const char *program_entry(const Program *program) {
    return program->entry;
}

const EntryCandidates *program_candidates(const Program *program) {
    return &program->candidates;
}

const char *program_language(const Program *program) {
    return program->language_code;
}
