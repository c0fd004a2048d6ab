/* Only sources are changed, and only in the copy. A data file is the program's to read as it is. */
#include "judge/program/project/mend.h"

#include "judge/support/formats/encoding.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <ctype.h>
#include <stdio.h>
#include <unistd.h>

/* Python is told the encoding by such a comment, and then reads the bytes rightly itself. */
static Pattern names_encoding = {
    .source = "(?i)^(?:[^\\n]{0,200}+\\n)?[ \\t]*+#[^\\n]{0,200}?coding[:=][ \\t]*+(?!utf)[\\w.-]"};

bool mend_is_header(const char *name) {
    return path_has_ending(name, (const char *const[]){".h", ".hpp", ".hh", ".H", ".HPP", NULL});
}

bool mend_is_source(const Project *project, const char *name) {
    return language_of(&project->added_languages, name) || mend_is_header(name);
}

bool mend_is_borrowed(const char *name) {
    return strstr(name, "node_modules/") || strstr(name, "site-packages/");
}

static bool rename_ending(const Project *project, const char **name, Error *error) {
    Arena *arena = project->arena;
    char *mended = arena_string(arena, *name);
    for (char *letter = strrchr(mended, '.'); letter && *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    const char *path = path_join(arena, project->folder, mended);
    const bool is_known = mend_is_source(project, mended) || text_ends_with(text_of(mended), ".ipynb");
    if (mend_is_source(project, *name) || !is_known || access(path, F_OK) == 0)
        return true;
    const char *old = path_join(arena, project->folder, *name);
    *name = mended;
    return rename(old, path) == 0 ||
           fail_errno(error, STATUS_BROKEN, "cannot rename %s", file_label(arena, mended));
}

static bool mend_source(const Project *project, const char *name, Error *error) {
    Arena arena = {0};
    const char *path = path_join(&arena, project->folder, name);
    Text text;
    Match match;
    bool ok = true;
    if (file_read(&arena, path, MAX_SOURCE_BYTES, &text, &(Error){0}) &&
        !(strstr(name, ".py") && pattern_find(&names_encoding, text, 0, &match))) {
        Text mended = encoding_by_answers(&arena, text, project->answers, SAMPLE_ANSWERS);
        if (!mended.data)
            mended = encoding_to_utf8(&arena, text, "WINDOWS-1252");
        /* DOS ended a file with Ctrl-Z, and `copy` still does. */
        mended.length -= text_ends_with(mended, "\x1a");
        ok = text_equal(mended, text) || file_write(path, mended, error);
    }
    arena_release(&arena);
    return ok;
}

bool mend_sources(const Project *project, Strings *files, bool renames, Error *error) {
    for (const char **name = files->items; name < files->items + files->count; name++) {
        if (mend_is_borrowed(*name) || access(path_join(project->arena, project->folder, *name), F_OK) != 0)
            continue;
        if ((renames && !rename_ending(project, name, error)) ||
            (mend_is_source(project, *name) && !mend_source(project, *name, error)))
            return false;
    }
    return true;
}
