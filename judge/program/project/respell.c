/* Links for misspelt names of files. Windows and macOS take no notice of capitals in a name, and Windows takes
 * backslashes. So a name in a source that would have found a file there gets a link to it. */
#include "judge/program/project/mend.h"

#include "judge/language/interface/edit.h"
#include "judge/language/table.h"
#include "judge/support/names.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

enum { MAX_LINKS = 200 }; /* a source can spell one name in countless ways, and each would be a link on disk */

static Pattern quoted_path = {
    .source = "[\"'](?<path>[\\w \\\\/\\x80-\\xff-]{0,200}+\\.[\\w .\\\\/\\x80-\\xff-]{1,200}+)(?=[\"'])"};

typedef struct {
    const Project *project;
    Names files; /* by their paths, and by a slash and their names */
    Arena arena; /* for one source */
    size_t links;
} Respelling;

/* Without "." and "..", between any of the `separators`. NULL if it leads out of the submission. */
static const char *plain_path(Arena *arena, const char *folder, const char *name, const char *separators) {
    Strings parts = {0};
    char *rest = arena_printf(arena, "%s/%s", folder, name);
    for (const char *part; (part = strsep(&rest, separators));) {
        const bool goes_up = strcmp(part, "..") == 0;
        if (goes_up && !parts.count)
            return NULL;
        if (goes_up)
            parts.count--;
        else if (*part && strcmp(part, ".") != 0)
            LIST_PUSH(arena, &parts, part);
    }
    const char *path = NULL;
    for (size_t i = 0; i < parts.count; i++)
        path = path ? path_join(arena, path, parts.items[i]) : parts.items[i];
    return path;
}

static const char *file_called(Respelling *work, const char *key) {
    const size_t found = key ? names_find(&work->files, text_fold(&work->arena, text_of(key))) : NO_NAME;
    if (found == NO_NAME)
        return NULL;
    /* A link to a source that is not imported would be built twice. */
    const SourceLanguage *language = language_of(NULL, work->project->files.items[found]);
    return !language || language->import ? work->project->files.items[found] : NULL;
}

/* `name` is relative to `folder`, which is "" for the top. */
static void respell(Respelling *work, const char *folder, const char *name) {
    Arena *arena = &work->arena;
    const char *meant = file_called(work, plain_path(arena, folder, name, "/\\"));
    const char *link = plain_path(arena, folder, name, "/");
    if (!meant || !link || strcmp(link, meant) == 0)
        return;
    work->links += edit_add_link(work->project, link, meant, arena);
    if (!strchr(name, '/'))
        work->links += edit_add_link(work->project, name, meant, arena);
}

/* A header is looked for in every folder of them, and a program may join a name to a folder's. */
static void respell_in_its_folder(Respelling *work, const char *name) {
    Arena *arena = &work->arena;
    const char *meant = strchr(name, '/') ? NULL : file_called(work, arena_printf(arena, "/%s", name));
    if (meant && strchr(meant, '/') && strcmp(path_last_part(arena, meant), name) != 0)
        work->links +=
            edit_add_link(work->project, path_join(arena, path_parent(arena, meant), name), meant, arena);
}

/* Without a leading "./", and with one backslash for an escaped one. */
static const char *name_in_literal(Arena *arena, Text literal) {
    Buffer name = {0};
    for (size_t i = text_starts_with(literal, "./") ? 2 : 0; i < literal.length; i++)
        if (!text_starts_with(text_from(literal, i), "\\\\"))
            buffer_put_char(&name, literal.data[i]);
    return buffer_finish(&name, arena);
}

static void respell_names_in(Respelling *work, const char *source) {
    Arena *arena = &work->arena;
    Text text = text_of("");
    file_read(arena, path_join(arena, work->project->folder, source), MAX_SOURCE_BYTES, &text, &(Error){0});
    const char *folder = strchr(source, '/') ? path_parent(arena, source) : "";
    Match match;
    for (size_t at = 0; work->links < MAX_LINKS && pattern_find(&quoted_path, text, at, &match);
         at = match_end(&match, text)) {
        const char *name = name_in_literal(arena, match_group(&match, "path"));
        if (name[0] == '/')
            continue;
        respell(work, folder, name);
        respell(work, "", name);
        respell_in_its_folder(work, name);
        EACH_LANGUAGE (language)
            if (language->omits_ending && text_starts_with(match_group(&match, "path"), "./"))
                respell(work, folder, arena_printf(arena, "%s%s", name, language->endings[0]));
    }
    arena_reset(arena);
}

void mend_spellings(const Project *project) {
    Respelling work = {.project = project};
    const Strings *files = &project->files;
    for (size_t i = 0; i < files->count; i++) {
        names_add(&work.files, project->arena, files->items[i], i);
        names_add(&work.files, project->arena,
                  arena_printf(project->arena, "/%s", path_last_part(project->arena, files->items[i])), i);
    }
    for (size_t i = 0; files->count > 1 && i < files->count; i++)
        if (mend_is_source(project, files->items[i]) && !mend_is_borrowed(files->items[i]))
            respell_names_in(&work, files->items[i]);
    arena_release(&work.arena);
}
