/* Surveys an included folder as if a student had sent nothing. */
#include "judge/program/project/starter.h"

#include "judge/program/files/walk.h"
#include "judge/program/project/survey.h"

bool starter_is_entry(const BuildRequest *request, const char *folder) {
    Arena arena = {0};
    Walk walk = {.arena = &arena, .error = &(Error){0}, .trusted = true};
    walk_folder(&walk, folder);
    Strings files = {0};
    for (size_t i = 0; i < walk.entries.count; i++)
        if (S_ISREG(walk.entries.items[i].status.st_mode))
            LIST_PUSH(&arena, &files, walk.entries.items[i].name);
    Project project = {.arena = &arena, .folder = folder, .named_entry = request->entry};
    survey_project(&project, &(Strings){0}, &files);
    const Source *entry = project.entry;
    const bool is_starter =
        entry && entry->is_named_entry && entry->language->run_kind == RUNS_SCRIPT && !entry->is_driver;
    arena_release(&arena);
    return is_starter;
}
