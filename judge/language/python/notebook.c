/* Jupyter notebooks. Each becomes a script beside itself. */
#include "judge/language/python/notebook.h"

#include "judge/language/python/jupyter.h"
#include "judge/support/json.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <unistd.h>

enum { MAX_NOTEBOOK_BYTES = 64 << 20 };

/* A cell's source is one string, or a list of them. */
static Text cell_source(Arena *arena, Json source) {
    if (!json_is_array(source))
        return text_of(json_string(source));
    Buffer joined = {0};
    JSON_EACH (part, source)
        buffer_put(&joined, json_string(part));
    return text_of(buffer_finish(&joined, arena));
}

static bool is_in_python(Json notebook) {
    const Json metadata = json_member(notebook, "metadata");
    const Json kernel = json_is_object(metadata) ? json_member(metadata, "kernelspec") : metadata;
    return !json_is_object(kernel) ||
           strcasecmp(json_string_or(json_member(kernel, "language"), "python"), "python") == 0;
}

Text notebook_code(Arena *arena, Text notebook, Error *error) {
    const Json root = json_parse(arena, notebook, 1, NULL, error);
    if (!json_is_object(root))
        json_expected(root, "a notebook");
    const Json cells = json_member(root, "cells");
    json_array(cells, 0, SIZE_MAX, "cells");
    Cells sources = {0};
    JSON_EACH (cell, cells)
        if (json_is_object(cell) && strcmp(json_string(json_member(cell, "cell_type")), "code") == 0)
            LIST_PUSH(arena, &sources, cell_source(arena, json_member(cell, "source")));
    const Text program = jupyter_translate(arena, &sources);
    if (!is_in_python(root))
        json_fail(root, "it is not in Python");
    return json_ok(root) ? program : (Text){0};
}

bool notebooks_open(const Project *project, Strings *files, Error *error) {
    Arena *arena = project->arena;
    const size_t count = files->count;
    for (size_t i = 0; i < count; i++) {
        const char *name = files->items[i];
        if (!text_ends_with(text_of(name), ".ipynb") || strstr(name, ".ipynb_checkpoints/"))
            continue;
        Text notebook, code = {0};
        if (file_read(arena, path_join(arena, project->folder, name), MAX_NOTEBOOK_BYTES, &notebook, error))
            code = notebook_code(arena, notebook, error);
        /* Beside other sources it may be only the student's notes. */
        if (!code.data && project->entry)
            continue;
        if (!code.data)
            return error_locate(error, arena_printf(arena, "cannot run the notebook %s", file_label(arena, name)));
        LIST_PUSH(arena, files, arena_printf(arena, "%s.py", name));
        const char *path = path_join(arena, project->folder, files->items[files->count - 1]);
        unlink(path);
        if (!file_write(path, code, error) || !jupyter_add_module(project, name, code, error))
            return false;
    }
    return true;
}
