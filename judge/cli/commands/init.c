/* `judge init` writes out one of the manual's examples, so that what a newcomer starts from is what the tests
 * check. */
#include "judge/cli/command.h"
#include "judge/exercise/cases/golden.h"
#include "judge/support/embedded.h"
#include "judge/support/system/file.h"

static const char *const kinds[] = {"text", "calls", "tests", "problems"};
static const char *const examples[] = {"docs/parking", "docs/lists", "docs/stack", "docs/homework"};

static const Option kind_option = {"kind", "KIND",
                                   "text (default), calls for functions and classes, tests for unit tests, or "
                                   "problems for several under one grade.",
                                   0};

static Status init(Arguments *arguments) {
    Arena *arena = &arguments->arena;
    const char *dir = arguments->operands.items[0];
    const char *example = examples[option_choice(arguments, &kind_option, kinds, COUNT_OF(kinds))];
    const Strings names = embedded_list(arena, example);
    CaseFile *files = ARENA_NEW(arena, CaseFile, names.count);
    for (size_t i = 0; i < names.count; i++)
        files[i] = (CaseFile){.path = path_join(arena, dir, names.items[i]),
                              .text = embedded_required(path_join(arena, example, names.items[i]))};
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
    .usage = "init DIR [--kind KIND]",
    .details =
        "Writes exercise.yaml, a statement, a solution, wrong solutions and cases, to be edited. To try it on, "
        "class/ holds the programs of a made-up class. If a file is there with other contents, nothing is written.",
    .example = "judge init parking && judge check ./parking",
    .options = (const Option *const[]){&kind_option, NULL},
    .min_operands = 1,
    .max_operands = 1,
    .run = init,
};
