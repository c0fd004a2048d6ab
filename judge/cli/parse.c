/* Parses the command line with getopt_long, less its abbreviations. */
#include "judge/cli/parse.h"

#include "judge/cli/registry.h"
#include "judge/program/tools/shell.h"
#include "judge/program/tools/toolchain.h"
#include "judge/sandbox/search_path.h"
#include "judge/support/names.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <getopt.h>
#include <unistd.h>

enum { OPERAND = 1, FIRST_LONG = 256, MAX_SHOWN_BYTES = 1000 };

static const char *const colour_choices[] = {"auto", "always", "never"};

OptionList command_options(const Command *command, Arena *arena) {
    OptionList options = {0};
    for (const Option *const *option = command->options; option && *option; option++)
        LIST_PUSH(arena, &options, *option);
    for (size_t i = 0; i < SETTING_COUNT; i++)
        if (exercise_settings[i].traits & command->settings)
            LIST_PUSH(arena, &options, &exercise_settings[i].option);
    LIST_PUSH(arena, &options, &colour_option);
    LIST_PUSH(arena, &options, &help_option);
    return options;
}

static struct option *long_options(OptionList options, Arena *arena) {
    struct option *table = ARENA_NEW(arena, struct option, options.count + 1);
    for (size_t i = 0; i < options.count; i++) {
        const Option *option = options.items[i];
        const int value = option == &colour_option ? optional_argument
                          : option->value          ? required_argument
                                                   : no_argument;
        table[i] = (struct option){option->name, value, NULL, FIRST_LONG + (int)i};
    }
    return table;
}

/* The leading "-" keeps operands in place, whatever POSIXLY_CORRECT says. */
static const char *short_options(OptionList options, Arena *arena) {
    Buffer letters = {0};
    buffer_put(&letters, "-:");
    for (size_t i = 0; i < options.count; i++) {
        if (options.items[i]->letter) {
            buffer_put_char(&letters, options.items[i]->letter);
            buffer_put(&letters, options.items[i]->value ? ":" : "");
        }
    }
    return buffer_finish(&letters, arena);
}

static const Option *option_for(OptionList options, int code) {
    for (size_t i = 0; code && i < options.count; i++)
        if (code == FIRST_LONG + (int)i || code == options.items[i]->letter)
            return options.items[i];
    return NULL;
}

static void fail_unknown(const Command *command, OptionList options, Text flag, Arguments *arguments) {
    Arena *arena = &arguments->arena;
    Strings flags = {0};
    for (size_t i = 0; i < options.count; i++)
        LIST_PUSH(arena, &flags, arena_printf(arena, "--%s", options.items[i]->name));
    arguments_fail(arguments, "%s has no option %s; %s", command->name, text_quoted(arena, flag),
                   choices_hint(arena, flag, flags.items, flags.count));
}

/* "--color" alone means always, and "--color never" means what it says. */
static const char *colour_value(int count, char **words) {
    for (size_t i = 0; !optarg && optind < count && i < COUNT_OF(colour_choices); i++)
        if (strcmp(words[optind], colour_choices[i]) == 0)
            return words[optind++];
    return optarg ? optarg : "always";
}

static void check_operands(const Command *command, Arguments *arguments) {
    Text usage = text_of(command->usage), first = usage;
    text_next_line(&usage, &first);
    if (arguments->operands.count < command->min_operands)
        arguments_fail(arguments, "an argument is missing; usage: judge %.*s", TEXT_ARGS(first));
    else if (arguments->operands.count > command->max_operands)
        arguments_fail(arguments, "unexpected argument %s; usage: judge %.*s",
                       text_quoted(&arguments->arena, text_of(arguments->operands.items[command->max_operands])),
                       TEXT_ARGS(first));
}

/* How many words the judge's own option at `word` takes up, or 0 if it is none. "-jar" is Java's, and not -j. */
static int own_option_length(OptionList options, const char *word, Arena *arena) {
    for (size_t i = 0; i < options.count; i++) {
        const Option *option = options.items[i];
        const char *flag = arena_printf(arena, "--%s", option->name);
        if (strcmp(word, flag) == 0 || (option->letter && strcmp(word, (char[]){'-', option->letter, 0}) == 0))
            return option->value ? 2 : 1;
        if (text_starts_with(text_of(word), flag) && word[strlen(flag)] == '=')
            return 1;
    }
    return 0;
}

/* The judge's options move in front of the "--". */
static const char *corrected(const Command *command, OptionList options, int count, char **words, int at,
                             Arena *arena) {
    Buffer line = {0}, program = {0};
    buffer_printf(&line, "judge %s", command->name);
    for (int i = 1, own_until = at; i < count; i++) {
        if (i >= own_until)
            own_until = i + own_option_length(options, words[i], arena);
        buffer_printf(i < own_until ? &line : &program, " %s", shell_quote(arena, words[i]));
    }
    buffer_printf(&line, " --%s", buffer_finish(&program, arena));
    return text_shown(arena, text_of(buffer_finish(&line, arena)), SHOW_ONE_LINE, MAX_SHOWN_BYTES);
}

/* `judge grade lotto python3 ok.py` lacks the "--" before its command. That is noticed while parsing, before the
 * program's own flags are refused as unknown options. */
static void check_dashes(const Command *command, OptionList options, int count, char **words, int at,
                         Arguments *arguments) {
    Arena *arena = &arguments->arena;
    const char *word = words[at];
    for (int i = at; i < count; i++)
        if (strcmp(words[i], "--") == 0)
            return;
    if (access(word, F_OK) != 0 && !registry_find(word) && search_path_find(arena, word))
        arguments_fail(arguments, "there is no file or folder %s; to run that program, put -- before it: %s",
                       text_quoted(arena, text_of(word)), corrected(command, options, count, words, at, arena));
    /* Any other executable may be what a student handed in. */
    else if (toolchain_is_known(path_last_part(arena, word)) && file_exists(word) && access(word, X_OK) == 0)
        arguments_fail(arguments, "%s is not a submission; to run that program, put -- before it: %s",
                       text_quoted(arena, text_of(word)), corrected(command, options, count, words, at, arena));
}

void command_parse(const Command *command, int count, char **words, Arguments *arguments) {
    Arena *arena = &arguments->arena;
    const OptionList options = command_options(command, arena);
    const struct option *table = long_options(options, arena);
    const char *letters = short_options(options, arena);
    optind = 0;
    for (int at = 1, code; (code = getopt_long(count, words, letters, table, NULL)) != -1; at = optind) {
        const Text flag = {words[at], strcspn(words[at], "=")};
        const Option *option = option_for(options, code == '?' || code == ':' ? optopt : code);
        if (code == OPERAND && command->takes_command && arguments->operands.count == 1)
            check_dashes(command, options, count, words, at, arguments);
        if (code == OPERAND)
            LIST_PUSH(arena, &arguments->operands, optarg);
        /* An abbreviation that works today would break when a later release adds an option. */
        else if (!option ||
                 (text_starts_with(flag, "--") && !text_equal(text_from(flag, 2), text_of(option->name))))
            fail_unknown(command, options, flag, arguments);
        else if (code == ':')
            arguments_fail(arguments, "--%s needs a value: %s", option->name, option->value);
        else if (code == '?')
            arguments_fail(arguments, "--%s takes no value", option->name);
        else
            LIST_PUSH(arena, &arguments->given,
                      (GivenOption){.option = option,
                                    .value = option == &colour_option ? colour_value(count, words)
                                             : optarg                 ? optarg
                                                                      : ""});
    }
    for (int i = optind; i < count; i++)
        LIST_PUSH(arena, command->takes_command ? &arguments->command : &arguments->operands, words[i]);
    if (command->takes_command && optind == count && count > 1 && strcmp(words[count - 1], "--") == 0)
        arguments_fail(arguments, "a command must follow --");
    option_choice(arguments, &colour_option, colour_choices, COUNT_OF(colour_choices));
    check_operands(command, arguments);
}
