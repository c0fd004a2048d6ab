/* Notices a missing "--" while parsing, before the program's own flags are refused as unknown options. */
#include "judge/cli/missing_dashes.h"

#include "judge/cli/registry.h"
#include "judge/program/tools/shell.h"
#include "judge/program/tools/toolchain.h"
#include "judge/sandbox/search_path.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <unistd.h>

enum { MAX_SHOWN_BYTES = 1000 };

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

void missing_dashes_check(const Command *command, OptionList options, int count, char **words, int at,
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
