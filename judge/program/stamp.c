/* Stamping tools. They are found as a build would find them, by names alone: no file of a submission is opened. */
#include "judge/program/stamp.h"

#include "judge/language/table.h"
#include "judge/program/files/archive.h"
#include "judge/program/files/walk.h"
#include "judge/support/hash.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

typedef struct {
    Workbench bench;
    Invocation tools;
    uint64_t languages; /* a bit for each row of the table */
} Stamping;

static void note_file(Stamping *work, const char *name) {
    if (archive_is_named(name))
        work->tools.stamp = archive_stamp();
    const char *folded = text_fold(work->bench.arena, text_of(name)).data;
    const SourceLanguage *own = language_of(NULL, name);
    own = own ? own : language_of_notebook(folded);
    own = own ? own : language_of(NULL, folded);
    for (size_t i = 0; language_table[i]; i++)
        if (language_table[i]->tools && (language_table[i] == own || archive_is_named(name)))
            work->languages |= UINT64_C(1) << i;
}

static void note_paths(Stamping *work, const char *const *paths, size_t count) {
    for (size_t i = 0; i < count; i++) {
        Walk walk = {.arena = work->bench.arena, .error = work->bench.error};
        if (folder_exists(paths[i]))
            walk_folder(&walk, paths[i]);
        else
            note_file(work, paths[i]);
        for (size_t j = 0; j < walk.entries.count; j++)
            note_file(work, walk.entries.items[j].name);
    }
}

static void add_command(Stamping *work, const char *command) {
    if (command)
        invocation_allow_tools(&work->tools, &work->bench, command);
}

static void add_tests(Stamping *work, const TestRequest *tests) {
    add_command(work, tests->command);
    for (size_t i = 0; i < tests->package_folders.count; i++) {
        Strings names;
        folder_list(work->bench.arena, tests->package_folders.items[i], &names, work->bench.error);
        work->tools.stamp = hash_field(work->tools.stamp, text_of(strings_join(work->bench.arena, &names, "/")));
    }
}

static uint64_t finish(Stamping *work) {
    arena_release(work->bench.arena);
    return work->tools.stamp;
}

uint64_t stamp_of_tools(Sandbox *sandbox, size_t slot, const BuildRequest *request) {
    Stamping work = {.bench = {sandbox, slot, &(Arena){0}, &(Error){0}}};
    note_paths(&work, &request->path, request->path ? 1 : 0);
    note_paths(&work, request->more_paths.items, request->more_paths.count);
    note_paths(&work, request->includes.items, request->includes.count);
    for (size_t i = 0; language_table[i]; i++)
        for (const char *const *tool = language_table[i]->tools; work.languages >> i & 1 && *tool; tool++)
            invocation_allow_tool(&work.tools, &work.bench, *tool);
    for (size_t i = 0; i < request->languages.count; i++) {
        add_command(&work, request->languages.items[i].build);
        add_command(&work, request->languages.items[i].run);
    }
    add_command(&work, request->build);
    add_command(&work, request->run);
    if (request->tests)
        add_tests(&work, request->tests);
    return finish(&work);
}

uint64_t stamp_of_command(Sandbox *sandbox, size_t slot, const char *const *words) {
    Stamping work = {.bench = {sandbox, slot, &(Arena){0}, &(Error){0}}};
    invocation_allow_tool(&work.tools, &work.bench, words[0]);
    for (size_t i = 1; words[i]; i++)
        if (strcmp(words[i - 1], "-c") == 0)
            add_command(&work, words[i]);
    return finish(&work);
}
