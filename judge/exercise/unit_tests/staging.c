/* A batch can reach its own file, those that hold no tests, and the other files of tests that any of these name, as
 * by an import. Only a secret batch can reach a secret file. */
#include "judge/exercise/unit_tests/staging.h"

#include "judge/language/interface/scan.h"
#include "judge/program/files/copy.h"
#include "judge/program/project/mend.h"
#include "judge/program/test_build.h"
#include "judge/support/hash.h"
#include "judge/support/system/file.h"

#include <inttypes.h>

bool staging_make_kit(TestRequest *tests, const Exercise *exercise, Arena *arena, Error *error) {
    Copy copy = {.arena = arena, .error = error, .trusted = true};
    if (!(tests->kit = sandbox_new_folder(exercise->sandbox, "kit", arena, error)))
        return false;
    EACH_LISTED (TestFile, file, tests->files)
        if (file->is_library &&
            !copy_file_deep(&copy, file->source, tests->kit, path_join(arena, KIT_LIBRARIES, basename(file->name))))
            return false;
    return test_build_kit(tests, exercise->building.confined, &(Workbench){exercise->sandbox, 0, arena, error});
}

/* Starter code with examples has the name of the student's file, and must not be imported in its place. */
static bool may_reach(const TestBatch *batch, const TestFile *file, const BuildRequest *building) {
    return (batch->is_secret || !file->is_secret) &&
           !(file->holds_tests && request_asks_for_name(building, file->name));
}

static bool *files_in_reach(const TestBatch *batch, const BuildRequest *building, Arena *arena) {
    const TestRequest *tests = building->tests;
    const TestFile *const files = tests->files.items;
    bool *is_reached = ARENA_NEW(arena, bool, tests->files.count);
    LIST_OF(const TestFile *) reached = {0};
    EACH_LISTED (TestFile, file, tests->files) {
        is_reached[file - files] = file == batch->file || (!file->holds_tests && may_reach(batch, file, building));
        if (is_reached[file - files])
            LIST_PUSH(arena, &reached, file);
    }
    for (size_t next = 0; next < reached.count; next++) {
        EACH_LISTED (TestFile, file, tests->files) {
            if (is_reached[file - files] || !may_reach(batch, file, building) ||
                !scan_find_word(reached.items[next]->text, 0, path_stem(basename(file->name))))
                continue;
            is_reached[file - files] = true;
            LIST_PUSH(arena, &reached, file);
        }
    }
    return is_reached;
}

static bool add_to_digest(uint64_t *digest, const TestFile *file, Error *error) {
    Arena scratch = {0};
    Text bytes;
    const bool ok = file_read(&scratch, file->source, MAX_CASE_BYTES, &bytes, error);
    if (ok)
        *digest = hash_words(hash_field(*digest, text_of(file->name)), bytes);
    arena_release(&scratch);
    return ok;
}

bool staging_fill(TestBatch *batch, const TestRequest *tests, const Exercise *exercise, Arena *arena,
                  Error *error) {
    const bool *is_reached = files_in_reach(batch, &exercise->building, arena);
    Copy copy = {.arena = arena, .error = error, .trusted = true};
    uint64_t digest = hash_byte(HASH_START, (char)batch->is_secret);
    if (!(batch->folder = sandbox_new_folder(exercise->sandbox, "tests", arena, error)))
        return false;
    EACH_LISTED (TestFile, file, tests->files)
        if (is_reached[file - tests->files.items] &&
            !(add_to_digest(&digest, file, error) &&
              (file->is_library || copy_file_deep(&copy, file->source, batch->folder, file->name))))
            return false;
    batch->digest = arena_printf(arena, "%016" PRIx64, digest);
    /* Data stays as it is, and sources are mended as a student's are. Examples in a text file are neither. */
    const Project staged = {.arena = arena, .request = &exercise->building, .folder = batch->folder};
    const TestFile *own = batch->file;
    return mend_sources(&staged, &copy.files, false, error) &&
           (!own || mend_is_source(&staged, own->name) ||
            file_write(project_path(&staged, own->name), own->text, error));
}

bool staging_exposes_secret(const TestBatch *batch, const TestRequest *tests, Arena *arena) {
    EACH_LISTED (TestFile, file, tests->files)
        if (file->is_secret && !batch->is_secret && file_exists(path_join(arena, batch->folder, file->name)))
            return true;
    return false;
}
