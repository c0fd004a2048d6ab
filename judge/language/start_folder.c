/* What a case finds in the folder that it starts in. */
#include "judge/language/start_folder.h"

#include "judge/support/file.h"

#include <unistd.h>

/* A case starts at the top, as under most editors, but a beginner may have run the program from its own folder. */
static void link_files_beside_entry(const Project *project, const Source *entry) {
    Arena *arena = project->arena;
    const char *folder = path_parent(arena, entry->path);
    for (size_t i = 0; i < project->files.count; i++) {
        const char *path = project->files.items[i];
        if (!path_within(path, folder) || language_of(&project->added_languages, path))
            continue;
        const char *inner = path + strlen(folder) + 1;
        const char *name = arena_copy(arena, inner, strcspn(inner, "/"));
        /* Where the top has the name already, that stays. */
        (void)!symlink(path_join(arena, folder, name), path_join(arena, project->folder, name));
    }
}

bool start_folder_plan(Program *program, const Project *project, const Source *entry) {
    if (entry && strchr(entry->path, '/'))
        link_files_beside_entry(project, entry);
    return scratch_plan(&program->scratch, &program->arena, program->files);
}
