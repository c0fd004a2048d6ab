/* A package's limit on the size of a submission, and its list of languages. */
#include "judge/grade/admission.h"

#include <inttypes.h>

const char *admission_refusal(const Exercise *exercise, const Program *program, Arena *arena) {
    const char *language = program_language(program);
    if (exercise->code_kib && (int64_t)program_own_bytes(program) > exercise->code_kib * 1024)
        return arena_printf(arena, "the submission is larger than the problem's limit of %" PRId64 " KiB",
                            exercise->code_kib);
    for (size_t i = 0; language && i < exercise->languages.count; i++)
        if (strcmp(exercise->languages.items[i], language) == 0)
            return NULL;
    return language && exercise->languages.count
               ? arena_printf(arena, "the problem does not allow the language %s", language)
               : NULL;
}
