/* Gives a validator the submission's files for its working folder. No file of a student's may stand in for one of
 * the validator's, so it is started from where it was built, and whatever it might open by a bare name is linked in
 * over the student's. Python and Node look for modules beside the real file, and not beside a link to it. */
#include "judge/program/beside.h"

#include "judge/language/table.h"
#include "judge/program/files/copy.h"
#include "judge/program/prepared.h"
#include "judge/program/tools/shell.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <unistd.h>

enum { MAX_SCRIPT_BYTES = 1 << 20 }; /* a longer `run` is taken for a compiled program */

/* Such a script has no use for the working folder, and may write to the one that it goes to. */
static Pattern goes_elsewhere = {.source = "(?m)^[ \\t]*+cd[ \\t]"};

static bool starts_from_one_file(const Program *program) {
    const SourceLanguage *language = program->built_in;
    return language && program->facts.entry &&
           (language->run_kind == RUNS_NATIVE ||
            (language->run_kind == RUNS_SCRIPT && !strchr(program->facts.entry, '/')));
}

/* One that looks for code in the working folder could find a student's `math.py` there. */
static bool has_safe_script(const Program *program, Arena *arena) {
    Text script;
    const char *path = path_join(arena, program->files, "run");
    if (program->built_in || !file_exists(path))
        return false;
    const bool is_script =
        file_read(arena, path, MAX_SCRIPT_BYTES, &script, &(Error){0}) && !text_starts_with(script, "\177ELF");
    return !is_script ||
           !(languages_show_sign(SCRIPT_SEARCHES_HERE, script) || pattern_occurs(&goes_elsewhere, script));
}

static bool may_open(const Program *program, const char *name) {
    if (!starts_from_one_file(program))
        return true;
    if (program->built_in->run_kind == RUNS_SCRIPT)
        return strcmp(name, program->facts.entry) != 0;
    return strcmp(name, NATIVE_PROGRAM) != 0 && !language_of(NULL, name) && !languages_have_header(name);
}

static bool link_own_files(const Program *program, const char *stage, Arena *arena, Error *error) {
    Strings names;
    if (!folder_list(arena, program->files, &names, error))
        return false;
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        if (may_open(program, name) &&
            !link_replace(path_join(arena, stage, name), path_join(arena, program->files, name), arena, error))
            return false;
    }
    return true;
}

static const char *from_anywhere(const Program *program, const char *word, Arena *arena) {
    if (program->invocation.word_kind == WORDS_SHELL)
        return text_replace_all(arena, word, "./run", shell_quote(arena, path_join(arena, program->files, "run")));
    return text_starts_with(text_of(word), "./") ? path_join(arena, program->files, word + strlen("./")) : word;
}

const Program *program_beside(const Program *validator, const Program *judged, const char *stage, Arena *arena,
                              Error *error) {
    if (!starts_from_one_file(validator) && !has_safe_script(validator, arena))
        return validator;
    Copy copy = {.arena = arena, .error = error};
    if (!folder_create(stage, error) || (judged && judged->files && !copy_folder(&copy, judged->files, stage)) ||
        !link_own_files(validator, stage, arena, error))
        return NULL;
    Program *beside = ARENA_NEW(arena, Program, 1);
    *beside = *validator;
    /* A slot keeps a folder and a server for as long as the same program comes back. */
    beside->id = atomic_fetch_add(&validator->sandbox->programs_made, 1) + 1;
    beside->warm = (WarmStart){0};
    beside->invocation.executable = from_anywhere(validator, validator->invocation.executable, arena);
    beside->invocation.words = (Strings){0};
    for (size_t i = 0; i < validator->invocation.words.count; i++)
        LIST_PUSH(arena, &beside->invocation.words,
                  from_anywhere(validator, validator->invocation.words.items[i], arena));
    if (scratch_plan(&beside->scratch, arena, stage))
        return beside;
    fail_errno(error, STATUS_BROKEN, "cannot read %s", file_label(arena, stage));
    return NULL;
}
