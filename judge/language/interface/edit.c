/* Editing a source. Its `code` has the offsets of its `text`, so a place that is found in one is changed in both.
 */
#include "judge/language/interface/edit.h"

#include "judge/support/embedded.h"
#include "judge/support/system/file.h"

#include <sys/stat.h>
#include <unistd.h>

Text edit_text(Arena *arena, Text text, const char *code, const Edits *edits) {
    Buffer out = {0};
    size_t done = 0;
    EACH_LISTED (Edit, edit, *edits) {
        const size_t at = (size_t)(edit->old.data - code);
        buffer_append(&out, (Text){text.data + done, at - done});
        buffer_put(&out, edit->new);
        done = at + edit->old.length;
    }
    buffer_append(&out, text_from(text, done));
    return buffer_finish_text(&out, arena);
}

bool edit_whole(const Project *project, Source *source, Text text, Error *error) {
    if (text_equal(text, source->text))
        return true;
    source->text = text;
    return file_write(project_path(project, source->path), text, error);
}

bool edit_source(const Project *project, Source *source, const Edits *edits, Error *error) {
    if (!edits->count)
        return true;
    const Text text = edit_text(project->arena, source->text, source->code.data, edits);
    source->code = edit_text(project->arena, source->code, source->code.data, edits);
    return edit_whole(project, source, text, error);
}

bool edit_matches(const Project *project, Source *source, Pattern *pattern, const char *new, Error *error) {
    Edits edits = {0};
    EACH_MATCH (match, pattern, source->code)
        LIST_PUSH(project->arena, &edits, ((Edit){match.groups[0], new}));
    return edit_source(project, source, &edits, error);
}

/* What is there may be a student's link, which must not be written through. */
static const char *cleared_path(const Project *project, const char *name) {
    const char *path = project_path(project, name);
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

bool edit_write_embedded(const char *into, const char *folder, const char *const *names, Arena *arena,
                         Error *error) {
    for (; *names; names++)
        if (!file_write(path_join(arena, into, *names), embedded_required(path_join(arena, folder, *names)), error))
            return false;
    return true;
}

bool edit_add_driver(const Project *project, const char *folder, const char *const *names, Error *error) {
    Arena *arena = project->arena;
    const CallRequest *calls = project->request->calls;
    const SourceLanguage *language = project->entry->language;
    const char *prelude = arena_printf(arena, DRIVER_FOLDER "/prelude%s", language->endings[0]);
    const bool has_prelude = calls->prelude_name && path_has_ending(calls->prelude_name, language->endings);
    return edit_add_folder(project, DRIVER_FOLDER, error) &&
           edit_write_embedded(project_path(project, DRIVER_FOLDER), folder, names, arena, error) &&
           (!has_prelude || edit_add_file(project, prelude, calls->prelude, error));
}

bool edit_rename_main(const Project *project, Source *source, Pattern *name, const char *new, Error *error) {
    source->has_entry_mark = false;
    new = new ? new : arena_printf(project->arena, "unused_main_%td", source - project->sources.items);
    return edit_matches(project, source, name, new, error);
}

/* The forms in which scripts define a function or a class. */
static Pattern definition = {
    .source = "(?m)^(?|(?:export )?(?:def|class|function) ++(?<name>\\w++)|(?<name>\\w++) *+\\(\\) *+\\{|"
              "(?:export )?(?:const|let|var) ++(?<name>\\w++) *+= *+(?:function|\\(|\\w++ *+=>))"};

/* A driver that uses none of its names imports it in order to run it. */
static bool is_used_by(const Source *source, const Source *driver) {
    EACH_MATCH (match, &definition, source->code) {
        const Text name = match_group(&match, "name");
        if (!text_equal(name, text_of("main")) && scan_find_word(driver->code, 0, name))
            return true;
    }
    return false;
}

bool edit_guard_mains(const Project *project, Pattern *call, const char *guarded, Error *error) {
    const Source *driver = project->entry;
    EACH_SOURCE (source, project)
        if (driver->is_instructors && !source->is_instructors && source->is_imported &&
            source->language == driver->language && is_used_by(source, driver) &&
            !edit_matches(project, source, call, guarded, error))
            return false;
    return true;
}

bool edit_add_link(const Project *project, const char *name, const char *target, Arena *scratch) {
    /* A student's link could lead a new one elsewhere, so each folder on the way must be a real one. */
    for (const char *slash = name; (slash = strchr(slash, '/')); slash++) {
        struct stat status;
        const char *folder = arena_printf(scratch, "%s/%.*s", project->folder, (int)(slash - name), name);
        if (lstat(folder, &status) == 0 && !S_ISDIR(status.st_mode))
            return false;
        target = path_join(scratch, "..", target);
    }
    const char *path = path_join(scratch, project->folder, name);
    return folder_create(path_parent(scratch, path), &(Error){0}) && symlink(target, path) == 0;
}
