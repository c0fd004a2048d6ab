/* Putting a command together. Confined, it can read only the tools that it is known to need, so they are found
 * before it runs. */
#include "judge/program/tools/invocation.h"

#include "judge/program/tools/shell.h"
#include "judge/program/tools/toolchain.h"
#include "judge/sandbox/search_path.h"
#include "judge/support/hash.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <ctype.h>

static const char input_mark[] = "{}", entry_mark[] = "{main}";

/* The words of a shell command are: sh -c LINE NAME. */
enum { SHELL_LINE = 2 };

const char *invocation_allow_tool(Invocation *invocation, const Workbench *bench, const char *tool) {
    const Toolchain *toolchain = toolchain_find(bench->sandbox, bench->slot, tool, bench->error);
    invocation->lacks_tool = !toolchain;
    if (!toolchain)
        return NULL;
    invocation->stamp =
        hash_field(invocation->stamp, (Text){(const char *)&toolchain->stamp, sizeof toolchain->stamp});
    LIST_APPEND(bench->arena, &invocation->readable, &toolchain->readable);
    const char *folder = path_parent(bench->arena, toolchain->executable);
    if (!strstr(":" SYSTEM_PATH ":", arena_printf(bench->arena, ":%s:", folder)))
        LIST_PUSH(bench->arena, &invocation->program_folders, folder);
    return toolchain->executable;
}

bool invocation_start_tool(Invocation *invocation, const Workbench *bench, const char *tool) {
    invocation->executable = invocation_allow_tool(invocation, bench, tool);
    LIST_PUSH(bench->arena, &invocation->words, invocation->executable);
    return invocation->executable != NULL;
}

bool invocation_start_words(Invocation *invocation, const Workbench *bench, const Strings *words) {
    if (!invocation_start_tool(invocation, bench, words->items[0]))
        return false;
    for (size_t i = 1; i < words->count; i++)
        LIST_PUSH(bench->arena, &invocation->words, arena_string(bench->arena, words->items[i]));
    return true;
}

/* A relative path is a submission's own file, which must not be run to ask where it is installed. */
static bool is_looked_up(const ShellWord *word) {
    const char *text = word->text;
    return word->is_literal && (text[0] == '/' || (isalnum((unsigned char)text[0]) && !strchr(text, '/')));
}

static bool allow_named_tools(Invocation *invocation, const Workbench *bench, const char *command, bool is_run) {
    const ShellCommand split = shell_split(bench->arena, command);
    for (size_t i = 0; i < split.words.count; i++) {
        const ShellWord *word = &split.words.items[i];
        const bool is_tool =
            is_looked_up(word) && ((is_run && word->names_program) || toolchain_is_known(word->text));
        if (is_tool && search_path_find(bench->arena, word->text)) {
            if (!invocation_allow_tool(invocation, bench, word->text))
                return false;
            LIST_PUSH(bench->arena, &invocation->named_tools, word->text);
        } else if (strpbrk(word->text, " \t\n")) {
            /* A quoted word may be a command too. */
            const bool is_command = i && strcmp(split.words.items[i - 1].text, "-c") == 0;
            if (!allow_named_tools(invocation, bench, word->text, is_command))
                return false;
        }
    }
    return true;
}

bool invocation_allow_tools(Invocation *invocation, const Workbench *bench, const char *command) {
    return allow_named_tools(invocation, bench, command, true);
}

bool invocation_start_shell(Invocation *invocation, const Workbench *bench, const char *command,
                            const char *entry) {
    Arena *arena = bench->arena;
    const Text trimmed = text_trim(text_of(command));
    const char *line = arena_copy(arena, trimmed.data, trimmed.length);
    if (entry)
        line = shell_mark_as_parameter(arena, line, entry_mark);
    const ShellCommand split = shell_split(arena, line);
    const ShellWord *first = split.words.count && split.words.items[0].names_program ? split.words.items : NULL;
    if (first && is_looked_up(first) && !search_path_find(arena, first->text)) {
        invocation->lacks_tool = true;
        return search_path_fail(first->text, bench->error);
    }
    invocation->executable = "/bin/sh";
    invocation->word_kind = WORDS_SHELL;
    /* A shell that stayed would report its program's crash as an exit status. */
    const char *started = first && split.is_simple ? arena_printf(arena, "exec %s", line) : line;
    const char *name = entry ? arena_string(arena, entry) : "sh";
    strings_append(arena, &invocation->words, (const char *[]){"sh", "-c", started, name, NULL});
    return invocation_allow_tools(invocation, bench, line);
}

static bool takes_input_mark(const Invocation *invocation, size_t word) {
    return invocation->word_kind == WORDS_PLAIN || (invocation->word_kind == WORDS_SHELL && word == SHELL_LINE);
}

bool invocation_names_input(const Invocation *invocation) {
    for (size_t i = 0; i < invocation->words.count; i++)
        if (takes_input_mark(invocation, i) && strstr(invocation->words.items[i], input_mark))
            return true;
    return false;
}

const char *const *invocation_words(const Invocation *invocation, Arena *arena, const char *input_file,
                                    const char *const *more) {
    const bool is_shell = invocation->word_kind == WORDS_SHELL;
    if (input_file && is_shell)
        input_file = shell_quote(arena, input_file);
    Strings words = {0};
    for (size_t i = 0; i < invocation->words.count; i++) {
        const char *word = invocation->words.items[i];
        if (input_file && takes_input_mark(invocation, i))
            word = text_replace_all(arena, word, input_mark, input_file);
        if (is_shell && i == SHELL_LINE && more && *more && !strstr(word, "$@"))
            word = arena_printf(arena, "%s \"$@\"", word);
        LIST_PUSH(arena, &words, word);
    }
    if (more)
        strings_append(arena, &words, more);
    LIST_PUSH(arena, &words, NULL);
    return words.items;
}
