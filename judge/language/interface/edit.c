/* Editing a source. Its `code` has the offsets of its `text`, so a place that is found in one is changed in both.
 */
#include "judge/language/interface/edit.h"

#include "judge/support/system/file.h"

#include <unistd.h>

static Text edited(Arena *arena, Text text, const char *code, const Edits *edits) {
    Buffer out = {0};
    size_t done = 0;
    for (const Edit *edit = edits->items; edit < edits->items + edits->count; edit++) {
        const size_t at = (size_t)(edit->old.data - code);
        buffer_append(&out, (Text){text.data + done, at - done});
        buffer_put(&out, edit->new);
        done = at + edit->old.length;
    }
    buffer_append(&out, text_from(text, done));
    const size_t length = out.length;
    return (Text){buffer_finish(&out, arena), length};
}

bool edit_source(const Project *project, Source *source, const Edits *edits, Error *error) {
    if (!edits->count)
        return true;
    const Text text = edited(project->arena, source->text, source->code.data, edits);
    source->code = edited(project->arena, source->code, source->code.data, edits);
    return project_rewrite(project, source, text, error);
}

bool edit_matches(const Project *project, Source *source, Text part, Pattern *pattern, const char *new,
                  Error *error) {
    Edits edits = {0};
    Match match;
    for (size_t at = 0; pattern_find(pattern, part, at, &match); at = match_end(&match, part))
        LIST_PUSH(project->arena, &edits, ((Edit){match.groups[0], new}));
    return edit_source(project, source, &edits, error);
}

/* What is there may be a student's link, which must not be written through. */
static const char *cleared_path(const Project *project, const char *name) {
    const char *path = path_join(project->arena, project->folder, name);
    if (unlink(path) != 0)
        folder_remove(path);
    return path;
}

bool edit_add_folder(const Project *project, const char *name, Error *error) {
    return folder_create(cleared_path(project, name), error);
}

bool edit_add_file(const Project *project, const char *name, Text text, Error *error) {
    return file_write(cleared_path(project, name), text, error);
}
