/* What a language's commands ask of a project. survey.c makes one. */
#include "judge/language/interface/project.h"

#include "judge/support/system/file.h"
#include "judge/support/text.h"

bool project_names_entry(const Project *project, const char *path) {
    const char *named = project->named_entry;
    if (!named)
        return false;
    named += text_starts_with(text_of(named), "./") ? 2 : 0;
    if (text_ends_with(text_of(named), ".ipynb"))
        named = arena_printf(project->arena, "%s.py", named);
    if (strlen(named) > strlen(path))
        return false;
    const char *tail = path + strlen(path) - strlen(named);
    return strcasecmp(tail, named) == 0 && (tail == path || tail[-1] == '/');
}

const char *project_word(const Project *project, const Source *source) {
    return strchr("-@", source->path[0]) ? path_join(project->arena, ".", source->path) : source->path;
}

const char *project_entry_word(const Project *project) {
    const char *word = project_word(project, project->entry);
    return strchr(word, '/') ? word : path_join(project->arena, ".", word);
}

Strings project_folders_with(const Project *project, const char *const *endings) {
    Strings folders = {0};
    for (size_t i = 0; i < project->files.count; i++) {
        if (!path_has_ending(project->files.items[i], endings))
            continue;
        const char *folder = path_parent(project->arena, path_join(project->arena, ".", project->files.items[i]));
        if (!folders.count || strcmp(folders.items[folders.count - 1], folder) != 0)
            LIST_PUSH(project->arena, &folders, folder);
    }
    return folders;
}

bool project_rewrite(const Project *project, Source *source, Text text, Error *error) {
    if (text_equal(text, source->text))
        return true;
    source->text = text;
    return file_write(path_join(project->arena, project->folder, source->path), text, error);
}
