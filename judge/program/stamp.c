/* Stamping tools. They are found as a build would find them, by names alone: no file of a submission is opened. */
#include "judge/program/stamp.h"

#include "judge/language/table.h"
#include "judge/program/files/archive.h"
#include "judge/program/files/walk.h"
#include "judge/support/system/file.h"

#include <ctype.h>

typedef struct {
    Arena arena;
    Error unused;
    Invocation tools;
    uint64_t languages; /* a bit for each row of the table */
} Stamping;

static void note_file(Stamping *work, const char *name) {
    char *small = arena_string(&work->arena, name);
    for (char *letter = small; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    if (archive_is_named(name))
        work->tools.stamp = archive_stamp();
    const SourceLanguage *own = language_of(NULL, name);
    own = own ? own : language_of_notebook(small);
    own = own ? own : language_of(NULL, small);
    for (size_t i = 0; language_table[i]; i++)
        if (language_table[i]->tools && (language_table[i] == own || archive_is_named(name)))
            work->languages |= UINT64_C(1) << i;
}

static void note_path(Stamping *work, const char *path) {
    Walk walk = {.arena = &work->arena, .error = &work->unused};
    if (folder_exists(path))
        walk_folder(&walk, path);
    else
        note_file(work, path);
    for (size_t i = 0; i < walk.entries.count; i++)
        note_file(work, walk.entries.items[i].name);
}

static void note_paths(Stamping *work, const Strings *paths) {
    for (size_t i = 0; i < paths->count; i++)
        note_path(work, paths->items[i]);
}

static void add_command(Stamping *work, const Workbench *bench, const char *command) {
    if (command)
        invocation_allow_tools(&work->tools, bench, command);
}

static uint64_t finish(Stamping *work) {
    const uint64_t stamp = work->tools.stamp;
    arena_release(&work->arena);
    return stamp;
}

uint64_t stamp_of_tools(Sandbox *sandbox, size_t slot, const BuildRequest *request) {
    Stamping work = {0};
    const Workbench bench = {sandbox, slot, &work.arena, &work.unused};
    note_path(&work, request->path);
    note_paths(&work, &request->more_paths);
    note_paths(&work, &request->includes);
    for (size_t i = 0; language_table[i]; i++)
        for (const char *const *tool = language_table[i]->tools; work.languages >> i & 1 && *tool; tool++)
            invocation_allow_tool(&work.tools, &bench, *tool);
    for (size_t i = 0; i < request->languages.count; i++) {
        add_command(&work, &bench, request->languages.items[i].build);
        add_command(&work, &bench, request->languages.items[i].run);
    }
    add_command(&work, &bench, request->build);
    add_command(&work, &bench, request->run);
    return finish(&work);
}

uint64_t stamp_of_shell(Sandbox *sandbox, size_t slot, const char *command) {
    Stamping work = {0};
    add_command(&work, &(Workbench){sandbox, slot, &work.arena, &work.unused}, command);
    return finish(&work);
}

uint64_t stamp_of_command(Sandbox *sandbox, size_t slot, const char *const *words) {
    Stamping work = {0};
    const Workbench bench = {sandbox, slot, &work.arena, &work.unused};
    invocation_allow_tool(&work.tools, &bench, words[0]);
    for (size_t i = 1; words[i]; i++)
        if (strcmp(words[i - 1], "-c") == 0)
            add_command(&work, &bench, words[i]);
    return finish(&work);
}
