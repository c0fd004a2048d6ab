/* Splitting a command in one pass over the characters, after "Token Recognition" in POSIX. wordexp(3) would not do:
 * it refuses pipes and lists, and expands what it reads. */
#include "judge/program/tools/shell.h"

#include "judge/support/text.h"

#define BLANKS " \t"
#define SEPARATORS ";&|()`\n"
#define REDIRECTIONS "<>"
#define BETWEEN_PATHS BLANKS SEPARATORS REDIRECTIONS "'\"=:"
#define NAME_CHARACTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_"

/* A command's name comes after each of these. */
static const char *const prefixes[] = {"exec", "env",   "time",  "nice", "if", "then", "elif",
                                       "else", "while", "until", "do",   "!",  "{"};
static const char *const built_in[] = {".",    ":",      "alias",  "case",  "cd",   "command", "done", "esac",
                                       "eval", "exit",   "export", "fi",    "for",  "read",    "set",  "trap",
                                       "type", "ulimit", "umask",  "unset", "wait", "}"};

#define IS_AMONG(word, list) (string_position(word, list, COUNT_OF(list)) < COUNT_OF(list))

static bool is_assignment(const char *word) {
    const size_t name_length = strspn(word, NAME_CHARACTERS);
    return name_length && word[name_length] == '=';
}

/* The quote that is open after `character`, or 0. */
static char quote_after(char open, char character) {
    if (character == open)
        return 0;
    if (!open && (character == '\'' || character == '"'))
        return character;
    return open;
}

static bool escapes_next(char open, const char *at) {
    return at[0] == '\\' && at[1] && (!open || (open == '"' && strchr("$`\"\\", at[1])));
}

static ShellWord take_word(Arena *arena, const char **rest) {
    ShellWord word = {.is_literal = true};
    Buffer text = {0};
    const char *at = *rest;
    for (char open = 0; *at && (open || !strchr(BLANKS SEPARATORS REDIRECTIONS, *at)); at++) {
        if (escapes_next(open, at)) {
            buffer_put_char(&text, *++at);
        } else if (quote_after(open, *at) != open) {
            open = quote_after(open, *at);
        } else {
            word.is_literal &= open == '\'' || !strchr(open ? "$`" : "$*?[~{", *at);
            buffer_put_char(&text, *at);
        }
    }
    *rest = at;
    word.text = buffer_finish(&text, arena);
    return word;
}

ShellCommand shell_split(Arena *arena, const char *command) {
    ShellCommand split = {.is_simple = true};
    bool expects_program = true, expects_file = false;
    for (const char *at = command; *(at += strspn(at, BLANKS));) {
        if (*at == '#') {
            at += strcspn(at, "\n");
        } else if (strchr(REDIRECTIONS, *at)) {
            at += at[1] == '&' ? 2 : 1;
            expects_file = true;
        } else if (strchr(SEPARATORS, *at)) {
            at++;
            split.is_simple = false;
            expects_program = true;
        } else {
            ShellWord word = take_word(arena, &at);
            if (expects_program && !expects_file && !is_assignment(word.text) && !IS_AMONG(word.text, prefixes)) {
                word.names_program = !IS_AMONG(word.text, built_in);
                expects_program = false;
            }
            expects_file = false;
            LIST_PUSH(arena, &split.words, word);
        }
    }
    return split;
}

Strings shell_possible_paths(Arena *arena, const char *command) {
    const ShellCommand split = shell_split(arena, command);
    Strings paths = {0};
    for (size_t i = 0; i < split.words.count; i++) {
        const char *word = split.words.items[i].text, *value = strchr(word, '=');
        LIST_PUSH(arena, &paths, word);
        if (value && strpbrk(value + 1, BETWEEN_PATHS))
            LIST_PUSH(arena, &paths, value + 1);
        if (!strpbrk(word, BETWEEN_PATHS))
            continue;
        for (char *rest = arena_string(arena, word), *part; (part = strsep(&rest, BETWEEN_PATHS));)
            if (*part)
                LIST_PUSH(arena, &paths, part);
    }
    return paths;
}

const char *shell_replace_path(Arena *arena, const char *command, const char *old, const char *new) {
    Buffer line = {0};
    while (*command) {
        const size_t length = strcspn(command, BETWEEN_PATHS);
        const Text part = {command, length ? length : 1};
        buffer_append(&line, text_equal(part, text_of(old)) ? text_of(new) : part);
        command += part.length;
    }
    return buffer_finish(&line, arena);
}

const char *shell_quote(Arena *arena, const char *word) {
    if (*word && !word[strspn(word, NAME_CHARACTERS "./-")])
        return word;
    return arena_printf(arena, "'%s'", text_replace_all(arena, word, "'", "'\\''"));
}

const char *shell_mark_as_parameter(Arena *arena, const char *command, const char *mark) {
    Buffer line = {0};
    char open = 0;
    for (const char *at = command; *at;) {
        if (strncmp(at, mark, strlen(mark)) == 0) {
            buffer_put(&line, open == '\'' ? "'\"$0\"'" : open ? "${0}" : "\"$0\"");
            at += strlen(mark);
            continue;
        }
        const size_t length = escapes_next(open, at) ? 2 : 1;
        open = quote_after(open, *at);
        buffer_append(&line, (Text){at, length});
        at += length;
    }
    return buffer_finish(&line, arena);
}
