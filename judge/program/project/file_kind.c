/* Kinds of file by their endings. */
#include "judge/program/project/file_kind.h"

#include "judge/language/table.h"
#include "judge/program/files/archive.h"

#include <strings.h>

static const struct {
    FileKind kind;
    const char *const *endings;
} kinds[] = {
    {FILE_NOTEBOOK, WORDS(".ipynb")},
    {FILE_TEXT, WORDS(".txt", ".md", ".h", ".hpp", ".csv", ".log", ".in", ".out")},
    {FILE_DOCUMENT, WORDS(".pdf", ".doc", ".docx", ".odt", ".rtf", ".pages", ".xlsx", ".pptx", ".html", ".png",
                          ".jpg", ".jpeg", ".gif", ".heic", ".mp4", ".mov")},
};

FileKind file_kind_of(const char *name) {
    const char *ending = strrchr(name, '.');
    for (size_t i = 0; ending && i < COUNT_OF(kinds); i++)
        for (const char *const *known = kinds[i].endings; *known; known++)
            if (strcasecmp(ending, *known) == 0)
                return kinds[i].kind;
    if (archive_is_named(name))
        return FILE_ARCHIVE;
    return language_of(NULL, name) || known_language_of(name) ? FILE_SOURCE : FILE_UNKNOWN;
}

bool file_is_paper(const char *name) {
    const FileKind kind = file_kind_of(name);
    return kind == FILE_TEXT || kind == FILE_DOCUMENT;
}
