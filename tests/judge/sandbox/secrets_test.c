#include "judge/sandbox/secrets.h"
#include "judge/support/system/file.h"
#include "tests/unit.h"

#include <stdlib.h>
#include <unistd.h>

static const char *root;

static const char *at(const char *path) {
    return path_join(test_arena, root, path);
}

static void make_tree(void) {
    root = path_resolve(test_arena, mkdtemp(arena_string(test_arena, "/tmp/secrets-test-XXXXXX")));
    Error error;
    ck_assert(folder_create(at("bin"), &error) && folder_create(at("lib/deep"), &error));
    ck_assert(file_replace(at("bin/judge"), text_of("key"), &error) &&
              file_replace(at("bin/ls"), text_of(""), &error));
}

/* Removes the tree too. */
static const char *allowed_around(void (*add)(Secrets *, Arena *, const char *), const char *secret) {
    Secrets secrets = {0};
    Strings readable = {0};
    add(&secrets, test_arena, at(secret));
    secrets_allow_around(&secrets, test_arena, root, &readable);
    Buffer list = {0};
    for (size_t i = 0; i < readable.count; i++)
        buffer_printf(&list, "%s;", readable.items[i] + strlen(root));
    ck_assert(folder_remove(root));
    return buffer_finish(&list, test_arena);
}

TEST(only_the_folders_above_a_secret_are_split) {
    make_tree();
    ck_assert_str_eq(allowed_around(secrets_add, "bin/judge"), "/bin/ls;/lib;");
}

TEST(a_secret_elsewhere_splits_nothing) {
    make_tree();
    ck_assert_str_eq(allowed_around(secrets_add, "../elsewhere"), ";");
}

TEST(a_secret_that_is_yet_to_be_written_is_not_covered_by_its_folder) {
    make_tree();
    ck_assert_str_eq(allowed_around(secrets_add, "bin/new/results.jsonl"), "/bin/judge;/bin/ls;/lib;");
}

TEST(no_link_leads_to_a_secret) {
    make_tree();
    ck_assert(symlink("judge", at("bin/soft")) == 0 && link(at("bin/judge"), at("lib/hard")) == 0);
    ck_assert_str_eq(allowed_around(secrets_add_judge, "bin/judge"), "/bin/ls;/lib/deep;");
}
