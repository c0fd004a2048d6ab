/* What a language's commands ask of a project. program/project/survey.c makes one. */
#include "judge/language/interface/project.h"

#include "judge/support/system/file.h"

#include <stdio.h>

const char *project_path(const Project *project, const char *name) {
    return path_join(project->arena, project->folder, name);
}

bool project_read(const Project *project, const char *name, Text *text) {
    return file_read(project->arena, project_path(project, name), MAX_SOURCE_BYTES, text, &(Error){0});
}

bool project_rename(const Project *project, const char **name, const char *new, Error *error) {
    if (rename(project_path(project, *name), project_path(project, new)) != 0)
        return fail_errno(error, STATUS_BROKEN, "cannot rename %s", file_label(project->arena, *name));
    *name = new;
    return true;
}

Text project_folder_of(const char *path) {
    const char *slash = strrchr(path, '/');
    return (Text){path, slash ? (size_t)(slash + 1 - path) : 0};
}

const Source *project_source_at(const Project *project, const char *path) {
    EACH_SOURCE (source, project)
        if (strcmp(source->path, path) == 0)
            return source;
    return NULL;
}

Strings project_command(const Project *project, const char *const *words) {
    Strings command = {0};
    strings_append(project->arena, &command, words);
    return command;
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

Strings project_called_files(const Project *project) {
    Strings paths = {0};
    LIST_PUSH(project->arena, &paths, project->entry->path);
    EACH_SOURCE (source, project)
        if (source != project->entry && source->is_asked_for && source->language == project->entry->language)
            LIST_PUSH(project->arena, &paths, source->path);
    return paths;
}
