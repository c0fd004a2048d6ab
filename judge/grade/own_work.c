/* A problem's files lie in its own folder or at the top of the handout. Each may have another ending than the one
 * that is asked for, as it may in any submission. */
#include "judge/grade/own_work.h"

#include "judge/language/interface/project.h"
#include "judge/language/interface/scan.h"
#include "judge/language/table.h"
#include "judge/program/files/copy.h"
#include "judge/support/system/console.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

typedef struct {
    const char *path, *name; /* where it is, and its place in the submission */
} OwnFile;
typedef LIST_OF(OwnFile) OwnFiles;

static void add_namesakes(OwnFiles *files, const char *base, const char *into, const char *asked, Arena *arena) {
    const char *inner = case_name_folder(asked, arena), *folder = path_join(arena, base, inner);
    const Text stem = text_fold(arena, path_stem(basename(asked)));
    Strings names;
    folder_list(arena, folder, &names, &(Error){0});
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i], *path = path_join(arena, folder, name);
        const bool may_be_meant =
            strcasecmp(name, basename(asked)) == 0 || language_of(NULL, name) || language_of_notebook(name);
        if (may_be_meant && file_exists(path) && text_equal(text_fold(arena, path_stem(name)), stem))
            LIST_PUSH(arena, files, (OwnFile){path, path_join(arena, path_join(arena, into, inner), name)});
    }
}

static void find_files(const ExerciseSource *source, const char *top, const char *problem, OwnFiles *files,
                       Arena *arena) {
    const Strings asked = given_values(&source->manifest.settings, SETTING(SUBMIT), arena);
    for (size_t i = 0; i < asked.count; i++) {
        const size_t before = files->count;
        add_namesakes(files, source->folder, problem, asked.items[i], arena);
        if (files->count == before)
            add_namesakes(files, top, "", asked.items[i], arena);
    }
    for (size_t i = 0; i < source->manifest.problems.count; i++)
        find_files(&source->problems[i], source->folder, source->manifest.problems.items[i].name, files, arena);
}

static bool is_among_own(const OwnFiles *files, const char *path) {
    EACH_LISTED (OwnFile, file, *files)
        if (strcmp(file->path, path) == 0)
            return true;
    return false;
}

static Text text_or_nothing(const char *path, Arena *arena) {
    Text text;
    return file_read(arena, path, MAX_SOURCE_BYTES, &text, &(Error){0}) ? text : text_of("");
}

/* Otherwise the student would be told only that there is no such module. The settings name the instructor's files.
 */
static void note_helpers(const OwnFiles *files, const OwnFile *file, Arena *arena) {
    const char *folder = path_parent(arena, file->path);
    const Text text = text_or_nothing(file->path, arena);
    const Text settings = text_or_nothing(path_join(arena, folder, MANIFEST_FILE), arena);
    Strings names;
    folder_list(arena, folder, &names, &(Error){0});
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        if (language_of(NULL, name) && scan_find_word(text, 0, path_stem(name)) &&
            !scan_find_word(settings, 0, text_of(name)) && !is_among_own(files, path_join(arena, folder, name)))
            console_note("your %s is not used, since it is not one of the files to hand in",
                         file_label(arena, name));
    }
}

bool own_work_is_meant(const ExerciseSource *source) {
    const GivenOptions *settings = &source->manifest.settings;
    return given_has(settings, SETTING(FOR_STUDENTS)) &&
           (given_has(settings, SETTING(SUBMIT)) || source->manifest.problems.count);
}

bool own_work_add(const ExerciseSource *source, const Exercise *exercise, Submissions *submissions, Arena *arena,
                  Error *error) {
    OwnFiles files = {0};
    find_files(source, ".", "", &files, arena);
    const char *folder = sandbox_new_folder(exercise->sandbox, "own-work", arena, error);
    if (!folder)
        return false;
    EACH_LISTED (OwnFile, file, files)
        note_helpers(&files, file, arena);
    Copy copy = {.arena = arena, .error = error};
    EACH_LISTED (OwnFile, file, files)
        if (!copy_file_deep(&copy, file->path, folder, file->name))
            return false;
    LIST_PUSH(arena, submissions,
              (Submission){.name = result_name(arena, text_of(exercise->name)), .path = folder});
    return true;
}
