/* Programs that are the user's own commands. */
#include "judge/language/table.h"
#include "judge/program/prepared.h"
#include "judge/program/tools/shell.h"
#include "judge/program/tools/toolchain.h"
#include "judge/sandbox/search_path.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <stdio.h>
#include <unistd.h>

/* The script may be a stranger's, so it can ask only for a known toolchain on the user's PATH, never for a path. */
static bool allow_interpreter(Invocation *invocation, const Workbench *bench) {
    char name[32];
    FILE *script = fopen(invocation->executable, "re");
    const bool names_one = script && fscanf(script, "#! /usr/bin/env %31[a-z0-9.]", name) == 1;
    if (script)
        fclose(script);
    return !names_one || !toolchain_is_known(name) || invocation_allow_tool(invocation, bench, name);
}

static bool is_code(const char *path) {
    EACH_LANGUAGE (language)
        if (language->library_ending && text_ends_with(text_of(path), language->library_ending))
            return true;
    return language_of(NULL, path);
}

/* A program may be kept beside the cases, so source files are allowed even in a secret folder. */
static bool may_be_read(const Secrets *secrets, const char *path) {
    struct stat status;
    if (!path || stat(path, &status) != 0 || path_within(path, "/proc") || path_within(path, "/dev"))
        return false;
    if (S_ISREG(status.st_mode) && is_code(path))
        return true;
    return (S_ISREG(status.st_mode) || S_ISDIR(status.st_mode)) && strcmp(path, "/") != 0 &&
           !secrets_cover(secrets, path);
}

/* The command will run in another folder, so a word that names a file becomes its full path. */
static void add_confined_word(Invocation *invocation, const Workbench *bench, const char *word) {
    const Secrets *secrets = &bench->sandbox->secrets;
    const char *path = path_resolve(bench->arena, word);
    pthread_mutex_lock(&bench->sandbox->lock);
    if (may_be_read(secrets, path)) {
        secrets_allow_around(secrets, bench->arena, path, &invocation->readable);
        word = path_absolute(bench->arena, word);
    }
    pthread_mutex_unlock(&bench->sandbox->lock);
    LIST_PUSH(bench->arena, &invocation->words, arena_string(bench->arena, word));
}

static bool start_confined(Invocation *invocation, const Workbench *bench, const char *const *words) {
    if (!invocation_start_tool(invocation, bench, words[0]) || !allow_interpreter(invocation, bench))
        return false;
    const bool is_shell = text_ends_with(text_of(words[0]), "sh");
    for (size_t i = 1; words[i]; i++) {
        if (is_shell && strcmp(words[i - 1], "-c") == 0 && !invocation_allow_tools(invocation, bench, words[i]))
            return false;
        add_confined_word(invocation, bench, words[i]);
    }
    return true;
}

static bool start_unconfined(Invocation *invocation, const Workbench *bench, const char *const *words) {
    for (size_t i = 0; words[i]; i++)
        LIST_PUSH(bench->arena, &invocation->words, arena_string(bench->arena, words[i]));
    invocation->executable = search_path_find(bench->arena, words[0]);
    return invocation->executable || search_path_fail(words[0], bench->error);
}

Program *program_from_command(Sandbox *sandbox, size_t slot, const char *const *words, bool confined) {
    Program *program = program_new(sandbox, confined);
    Error error;
    const Workbench bench = {sandbox, slot, &program->arena, &error};
    program->invocation.word_kind = WORDS_PLAIN;
    if (!(confined ? start_confined : start_unconfined)(&program->invocation, &bench, words))
        program_refuse(program, &error);
    return program;
}

Program *program_from_shell(Sandbox *sandbox, const char *command) {
    Program *program = program_new(sandbox, false);
    const char *line = arena_printf(&program->arena, "%.*s \"$@\"", TEXT_ARGS(text_trim(text_of(command))));
    program->invocation = (Invocation){.executable = "/bin/sh", .word_kind = WORDS_SHELL};
    strings_append(&program->arena, &program->invocation.words, WORDS("sh", "-c", line, "sh"));
    return program;
}

static bool is_only_here(Arena *arena, const char *name, const char *folder) {
    return name[0] && name[0] != '/' && access(name, F_OK) == 0 &&
           access(path_join(arena, folder, name), F_OK) != 0;
}

/* For a name that cannot be rewritten: in `-m package`, `--script=a.py` or `sh -c 'python3 a.py'`. */
static void link_named_files(Arena *arena, const char *word, const char *folder) {
    const Strings names = shell_possible_paths(arena, word);
    for (size_t i = 0; i < names.count; i++) {
        const char *link = path_join(arena, folder, names.items[i]);
        if (is_only_here(arena, names.items[i], folder) && !strstr(names.items[i], "..") &&
            folder_create(path_parent(arena, link), &(Error){0}))
            (void)!symlink(path_absolute(arena, names.items[i]), link);
    }
}

/* Where the case has a file of the same name, that is the one meant. */
const char *const *command_words_moved(const char *const *words, size_t own_count, const char *folder,
                                       Arena *arena) {
    Strings moved = {0};
    strings_append(arena, &moved, words);
    LIST_PUSH(arena, &moved, NULL);
    for (size_t i = 1; i < own_count; i++) {
        const bool is_path = file_exists(words[i]) || strchr(words[i], '/');
        if (is_path && is_only_here(arena, words[i], folder))
            moved.items[i] = path_absolute(arena, words[i]);
        else
            link_named_files(arena, words[i], folder);
    }
    return moved.items;
}
