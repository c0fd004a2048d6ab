/* `judge list`: the variants, name first, so that `cut` can take the names. */
#include "judge/cli/command.h"
#include "judge/cli/registry.h"

static Status list(Arguments *arguments) {
    Buffer out = {0};
    for (size_t i = 0; registry_at(i); i++)
        buffer_printf(&out, "%-15s %s\n", registry_at(i)->name, registry_at(i)->summary);
    return arguments_finish(arguments, &out, STATUS_OK);
}

const Command list_command = {
    .name = "list",
    .summary = "List the variants, a line each, name first.",
    .usage = "list",
    .example = "judge list | cut -d' ' -f1",
    .run = list,
};
