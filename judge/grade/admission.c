/* A package's limit on the size of a submission, and its list of languages. */
#include "judge/grade/admission.h"

#include "judge/language/walk.h"
#include "judge/support/file.h"

#include <inttypes.h>

static int64_t bytes_in(const char *path) {
    Arena arena = {0};
    struct stat status;
    Walk walk = {.arena = &arena, .error = &(Error){0}};
    int64_t bytes = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : 0;
    if (folder_exists(path))
        walk_folder(&walk, path);
    for (size_t i = 0; i < walk.entries.count; i++)
        bytes += S_ISREG(walk.entries.items[i].status.st_mode) ? walk.entries.items[i].status.st_size : 0;
    arena_release(&arena);
    return bytes;
}

const char *admission_refusal(const Exercise *exercise, const char *path, const Program *program, Arena *arena) {
    const char *language = program_language(program);
    if (path && exercise->code_kib && bytes_in(path) > exercise->code_kib * 1024)
        return arena_printf(arena, "the submission is larger than the problem's limit of %" PRId64 " KiB",
                            exercise->code_kib);
    for (size_t i = 0; language && i < exercise->languages.count; i++)
        if (strcmp(exercise->languages.items[i], language) == 0)
            return NULL;
    return language && exercise->languages.count
               ? arena_printf(arena, "the problem does not allow the language %s", language)
               : NULL;
}
