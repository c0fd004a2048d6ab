/* What the tests of programs share: a sandbox with a folder of files beside it, and building and running there. */
#pragma once

#include "judge/program/program.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"
#include "tests/unit.h"

#include <stdlib.h>
#include <unistd.h>

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

static const Limits usual = {
    .cpu_seconds = 20, .wall_seconds = 60, .memory_bytes = 512 << 20, .output_bytes = 8 << 20};

typedef struct {
    Sandbox *sandbox;
    const char *folder; /* the current one, until the site is left */
    LIST_OF(Program *) programs;
} Site;

/* `files` are names and contents by turns. */
static inline Site site_with(const char *const *files) {
    Error error;
    Site site = {.folder = mkdtemp(arena_string(test_arena, "/tmp/programs-XXXXXX"))};
    ck_assert(site.folder && chdir(site.folder) == 0);
    for (; files && *files; files += 2)
        ck_assert(folder_create(path_parent(test_arena, files[0]), &error) &&
                  file_write(files[0], text_of(files[1]), &error));
    site.sandbox = sandbox_start(2, true, &error);
    ck_assert_msg(site.sandbox, "%s", error.message);
    return site;
}

static inline void site_leave(Site *site) {
    for (size_t i = 0; i < site->programs.count; i++)
        program_release(site->programs.items[i]);
    sandbox_stop(site->sandbox);
    ck_assert(folder_remove(site->folder));
}

static inline Program *kept(Site *site, Program *program) {
    LIST_PUSH(test_arena, &site->programs, program);
    return program;
}

static inline Program *built(Site *site, BuildRequest request) {
    request.confined = true;
    return kept(site, program_build(site->sandbox, 0, &request));
}

static inline Strings strings_of(const char *const *words) {
    Strings strings = {0};
    strings_append(test_arena, &strings, words);
    return strings;
}

static inline Execution run_request(const Program *program, size_t slot, RunRequest request) {
    ck_assert_msg(program_state(program) == PROGRAM_READY, "%s", program_problem(program).data);
    if (!request.limits.cpu_seconds)
        request.limits = usual;
    Execution run;
    Error error;
    ck_assert_msg(program_run(program, slot, &request, test_arena, &run, &error), "%s", error.message);
    return run;
}

static inline const char *output_of(const Program *program, RunRequest request) {
    const Execution run = run_request(program, 1, request);
    ck_assert_msg(ending_is_clean(&run.ending), "%s", run.error_tail.data);
    return run.output.data;
}

static inline const char *printed(const Program *program) {
    return output_of(program, (RunRequest){0});
}
