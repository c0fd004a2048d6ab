/* Kattis's codes of languages, from the table in its format (appendix/languages.md). */
#include "judge/language/language_codes.h"

#include "judge/support/system/file.h"

#include <stdio.h>

/* Those that have no ending of their own, with the language that their ending stands for. */
static const struct {
    const char *code, *by_ending;
} sharing_an_ending[] = {
    {"python3numpy", "python3"}, {"cgmp", "c"},      {"cppgmp", "cpp"},
    {"javaalgs4", "java"},       {"perl", "prolog"}, {"octave", "objectivec"},
};

const char *language_code_by_ending(const char *code) {
    for (size_t i = 0; i < COUNT_OF(sharing_an_ending); i++)
        if (strcmp(sharing_an_ending[i].code, code) == 0)
            return sharing_an_ending[i].by_ending;
    return code;
}

const SourceLanguage *language_of_code(const char *code) {
    for (size_t i = 0; language_at(i); i++)
        if (strcmp(language_at(i)->code, language_code_by_ending(code)) == 0)
            return language_at(i);
    return NULL;
}

const char *language_included_folder(const char *includes, const char *code, Arena *arena) {
    Strings names = {0};
    if (code)
        LIST_PUSH(arena, &names, code);
    for (size_t i = 0; code && i < COUNT_OF(sharing_an_ending); i++)
        if (strcmp(sharing_an_ending[i].by_ending, code) == 0)
            LIST_PUSH(arena, &names, sharing_an_ending[i].code);
    LIST_PUSH(arena, &names, "default");
    for (size_t i = 0; i < names.count; i++)
        if (folder_exists(path_join(arena, includes, names.items[i])))
            return path_join(arena, includes, names.items[i]);
    return NULL;
}

/* A script keeps its name, by which others import it. A compiler goes by the ending. */
static bool convert(const SourceLanguage *language, Project *project, const char **file, Error *error) {
    Arena *arena = project->arena;
    if (language->run_kind == RUNS_SCRIPT) {
        SourceLanguage row = *language;
        const char **endings = ARENA_NEW(arena, const char *, 2);
        endings[0] = *file;
        row.endings = endings;
        LIST_PUSH(arena, &project->added_languages, row);
        return true;
    }
    const char *old = path_join(arena, project->folder, *file);
    *file = arena_printf(arena, "%.*s%s", TEXT_ARGS(path_stem(*file)), language->endings[0]);
    return rename(old, path_join(arena, project->folder, *file)) == 0 ||
           fail_errno(error, STATUS_BROKEN, "cannot rename %s", file_label(arena, old));
}

/* Sources in other languages stay in the folder, as data. C and C++ are built together. */
static void forget_other_languages(const SourceLanguage *language, Strings *files) {
    size_t kept = 0;
    for (size_t i = 0; i < files->count; i++) {
        const SourceLanguage *own = language_of(NULL, files->items[i]);
        if (!own || own->build == language->build)
            files->items[kept++] = files->items[i];
    }
    files->count = kept;
}

bool language_impose(const char *code, Project *project, Strings *files, Error *error) {
    const SourceLanguage *language = language_of_code(code);
    for (size_t i = 0; language && i < files->count; i++) {
        if (language_of(NULL, files->items[i]) == language) {
            forget_other_languages(language, files);
            return true;
        }
    }
    for (size_t i = 0; language && i < files->count; i++)
        if ((files->count == 1 || language_of(NULL, files->items[i])) &&
            !convert(language, project, &files->items[i], error))
            return false;
    return true;
}
