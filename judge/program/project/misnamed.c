/* Tells a file's language from the rest of its name, or from its first line. */
#include "judge/program/project/misnamed.h"

#include "judge/language/table.h"
#include "judge/program/project/mend.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <unistd.h>

/* NULL if nothing says that it is a source. */
static const char *usual_name(const Project *project, const char *name, Arena *scratch) {
    if (text_ends_with(text_of(name), ".txt")) {
        const char *bare = arena_copy(project->arena, name, strlen(name) - strlen(".txt"));
        if (mend_is_source(project, bare) || known_language_of(bare))
            return bare;
    }
    Text text;
    if (mend_is_source(project, name) || known_language_of(name) ||
        !file_read(scratch, path_join(scratch, project->folder, name), MAX_SOURCE_BYTES, &text, &(Error){0}))
        return NULL;
    EACH_LANGUAGE (language)
        if (pattern_occurs(language->interpreter, text_without_bom(text)))
            return arena_printf(project->arena, "%s%s", name, language->endings[0]);
    return NULL;
}

/* The scripts of Gradle and Maven, and those of a virtual environment, are no student's program. */
static Pattern is_a_tool = {.source = "(?:^|/)(?:gradlew$|mvnw$|configure$|bin/|\\.)"};

bool misnamed_restore(const Project *project, Strings *files) {
    bool has_renamed = false;
    Arena scratch = {0};
    for (const char **name = files->items; name < files->items + files->count; name++) {
        arena_reset(&scratch);
        const char *usual =
            pattern_occurs(&is_a_tool, text_of(*name)) ? NULL : usual_name(project, *name, &scratch);
        has_renamed |= usual && access(project_path(project, usual), F_OK) != 0 &&
                       project_rename(project, name, usual, &(Error){0});
    }
    arena_release(&scratch);
    return has_renamed;
}
