/* The command table, and finding the command that was meant. */
#include "judge/cli/help.h"
#include "judge/cli/parse.h"
#include "judge/cli/registry.h"
#include "judge/program/files/unpacker.h"
#include "judge/support/names.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"
#include "judge/support/version.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

enum { COMMAND_TEXT_COLUMN = 14, VARIANT_TEXT_COLUMN = 18 };

extern const Command run_command, check_command, list_command, show_command, grade_command, report_command,
    init_command, export_command, gen_command, mistakes_command, strengthen_command, simulate_command, play_command,
    doctor_command;

static const Command *const commands[] = {
    &run_command,        &check_command,    &list_command,   &show_command,   &grade_command,
    &report_command,     &init_command,     &export_command, &gen_command,    &mistakes_command,
    &strengthen_command, &simulate_command, &play_command,   &doctor_command,
};

static void put_overview(Buffer *out) {
    buffer_put(
        out, "A judge for coding exercises that knows their rules.\n\n"
             "Usage:\n  judge COMMAND [ARGUMENT...]\n  judge VARIANT [FILE]    short for judge run VARIANT [FILE]\n"
             "  judge --version\n\nCommands:\n");
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        help_put_row(out, commands[i]->name, commands[i]->summary, COMMAND_TEXT_COLUMN);
    buffer_put(out, "\nVariants:\n");
    for (size_t i = 0; registry_at(i); i++)
        help_put_row(out, registry_at(i)->name, registry_at(i)->summary, VARIANT_TEXT_COLUMN);
    buffer_put(out,
               "\nExit status:\n  0 success, 1 a difference or a failed submission, 2 bad usage or input,\n  3 "
               "the judge's own failure\n"
               "\nExample:\n  judge show business-house\n  judge grade business-house -- python3 "
               "solution.py\n  judge init mine && judge grade ./mine submissions/*\n"
               "\nEach command has its own --help.\n");
}

static const Command *find_command(const char *name) {
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (strcmp(commands[i]->name, name) == 0)
            return commands[i];
    return registry_find(name) || (strchr(name, '/') && folder_exists(name)) ? &run_command : NULL;
}

static Status fail_unknown(Arguments *arguments, const char *typed) {
    Arena *arena = &arguments->arena;
    Strings names = {0};
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        LIST_PUSH(arena, &names, commands[i]->name);
    for (size_t i = 0; registry_at(i); i++)
        LIST_PUSH(arena, &names, registry_at(i)->name);
    strings_append(arena, &names, (const char *const[]){"--help", "--version", NULL});
    arguments_fail(arguments, "unknown command %s; %s", text_quoted(arena, text_of(typed)),
                   choices_hint(arena, text_of(typed), names.items, names.count));
    return arguments_error(arguments);
}

static Status run_parsed(const Command *command, Arguments *arguments) {
    if (!arguments->failed)
        return command->run(arguments);
    return command->refuse ? command->refuse(arguments) : arguments_error(arguments);
}

static Status dispatch(int count, char **words, Arguments *arguments) {
    Buffer out = {0};
    if (count < 2) {
        put_overview(&out);
        fputs(buffer_finish(&out, &arguments->arena), stderr);
        return STATUS_INVALID;
    }
    const bool help =
        strcmp(words[1], "--help") == 0 || strcmp(words[1], "-h") == 0 || strcmp(words[1], "help") == 0;
    const char *name = help && count > 2 ? words[2] : words[1];
    const Command *command = find_command(name);
    if (help && count == 2) {
        put_overview(&out);
    } else if (strcmp(name, "--version") == 0) {
        buffer_put(&out, "judge " JUDGE_VERSION "\n");
    } else if (!command) {
        return fail_unknown(arguments, name);
    } else {
        /* In the short form the variant is the first operand. */
        const int skipped = strcmp(name, command->name) == 0;
        command_parse(command, count - skipped, words + skipped, arguments);
        if (!help && !option_given(arguments, &help_option))
            return run_parsed(command, arguments);
        help_put_command(&out, command);
        arguments->given.count = 0;
    }
    return arguments_finish(arguments, &out, STATUS_OK);
}

/* The first file to be opened would take the number of a closed one, and the report or the notes would land in it.
 * Opened the wrong way round, each still fails as a closed one does. */
static void occupy_standard_descriptors(void) {
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (fcntl(descriptor, F_GETFD) < 0 && open("/dev/null", descriptor ? O_RDONLY : O_WRONLY) != descriptor)
            die("cannot open /dev/null");
}

int main(int count, char **words) {
    /* A closed pipe and a file-size limit then show as failed writes, which are handled where they happen. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    if (count == UNPACKER_WORDS && strcmp(words[0], UNPACKER_NAME) == 0)
        return (int)unpacker_main(words);
    occupy_standard_descriptors();
    Arguments arguments = {0};
    const Status status = dispatch(count, words, &arguments);
    arena_release(&arguments.arena);
    return (int)status;
}
