#include "judge/support/system/file.h"
#include "tests/unit.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *new_folder(void) {
    const char *folder = mkdtemp(arena_string(test_arena, "/tmp/judge-test-XXXXXX"));
    ck_assert_ptr_nonnull(folder);
    return folder;
}

TEST(replacing_a_file_keeps_its_mode_and_links) {
    const char *folder = new_folder(), *real = path_join(test_arena, folder, "real"),
               *link = path_join(test_arena, folder, "link");
    Error error;
    ck_assert(file_replace(real, text_of("old"), &error) && chmod(real, 0600) == 0 && symlink("real", link) == 0);
    ck_assert(file_replace(link, text_of("new"), &error));
    Text contents;
    struct stat status;
    Strings names;
    ck_assert(file_read(test_arena, real, 9, &contents, &error) && stat(real, &status) == 0);
    ck_assert_str_eq(contents.data, "new");
    ck_assert_uint_eq(status.st_mode & 0777, 0600);
    ck_assert(folder_list(test_arena, folder, &names, &error) && names.count == 2 && folder_remove(folder));
}

TEST(a_tree_deeper_than_any_path_is_removed_and_links_are_not_followed) {
    const char *folder = new_folder(), *outside = new_folder(), *kept = path_join(test_arena, outside, "kept");
    Error error;
    ck_assert(file_replace(kept, text_of("x"), &error) && chdir(folder) == 0 && symlink(outside, "link") == 0);
    for (int depth = 0; depth < 500; depth++)
        ck_assert(mkdir("long-folder-name", 0700) == 0 && chdir("long-folder-name") == 0);
    ck_assert(chmod("..", 0) == 0 && chdir("/") == 0);
    ck_assert(folder_remove(folder) && !folder_exists(folder) && file_exists(kept) && folder_remove(outside));
}
