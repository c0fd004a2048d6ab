/* `judge init` writes out the manual's example, so that what a newcomer starts from is what the tests check. */
#include "judge/cli/command.h"
#include "judge/exercise/cases/golden.h"
#include "judge/support/embedded.h"
#include "judge/support/system/file.h"

#define EXAMPLE "docs/parking"

static Status init(Arguments *arguments) {
    Arena *arena = &arguments->arena;
    const char *dir = arguments->operands.items[0];
    const Strings names = embedded_list(arena, EXAMPLE);
    CaseFile *files = ARENA_NEW(arena, CaseFile, names.count);
    for (size_t i = 0; i < names.count; i++)
        files[i] = (CaseFile){.path = path_join(arena, dir, names.items[i]),
                              .text = embedded_required(path_join(arena, EXAMPLE, names.items[i]))};
    if (!*dir || file_exists(dir))
        arguments_fail(arguments, "%s cannot become a folder; choose another name",
                       *dir ? file_label(arena, dir) : "an empty name");
    if (arguments->failed || !golden_write_new(files, names.count, &arguments->error))
        return arguments_error(arguments);
    Buffer out = {0};
    const char *label = file_label(arena, dir);
    buffer_printf(&out,
                  "wrote an example exercise to %s; start with its exercise.yaml, and then run: judge check %s%s\n",
                  label, strchr(dir, '/') || strcmp(dir, ".") == 0 ? "" : "./", label);
    return arguments_finish(arguments, &out, STATUS_OK);
}

const Command init_command = {
    .name = "init",
    .summary = "Start an exercise of your own, from a small complete example.",
    .usage = "init DIR",
    .details = "Writes exercise.yaml, a statement, a solution, a generator, a validator, wrong solutions and "
               "cases, to be edited. To try it on, class/ holds the programs of a made-up class, and roster.csv "
               "lists its students. If a file is there with other contents, nothing is written.",
    .example = "judge init parking && judge check ./parking",
    .min_operands = 1,
    .max_operands = 1,
    .run = init,
};
