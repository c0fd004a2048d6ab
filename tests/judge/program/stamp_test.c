#include "judge/program/stamp.h"
#include "tests/judge/language/programs.h"

typedef struct {
    uint64_t python, shell, archive, checker;
} Stamps;

/* On a sandbox of their own, as each run of the judge has. */
static Stamps stamps_now(void) {
    Error error;
    Sandbox *sandbox = sandbox_start(1, false, &error);
    const Stamps stamps = {stamp_of_tools(sandbox, 0, &(BuildRequest){"ada"}),
                           stamp_of_tools(sandbox, 0, &(BuildRequest){"a.sh"}),
                           stamp_of_tools(sandbox, 0, &(BuildRequest){"a.zip"}),
                           stamp_of_tools(sandbox, 0, &(BuildRequest){.run = "A=1 check -v"})};
    sandbox_stop(sandbox);
    return stamps;
}

TEST(a_stamp_changes_with_the_tools_of_that_submission_alone) {
    Site site = site_with(WORDS("ada/MAIN.PY", "", "packages/old", "", "bin/check", "", "bin/bash", ""));
    const char *python = arena_printf(test_arena, "#!/bin/sh\necho \"$0\"; echo +%s/packages", site.folder);
    Error error;
    ck_assert(file_write("bin/python3", text_of(python), &error));
    for (const char *const *tool = WORDS("bin/python3", "bin/check", "bin/bash"); *tool; tool++)
        ck_assert(chmod(*tool, S_IRWXU) == 0);
    setenv("PATH", path_join(test_arena, site.folder, "bin"), 1);
    const Stamps before = stamps_now();

    ck_assert(folder_create("packages/__pycache__", &error));
    ck_assert(stamps_now().python == before.python);

    ck_assert(folder_create("packages/numpy", &error));
    const Stamps installed = stamps_now();
    ck_assert(installed.python != before.python && installed.archive != before.archive);
    ck_assert(installed.shell == before.shell && installed.checker == before.checker);

    ck_assert(file_write("bin/check", text_of("mended"), &error) && unlink("bin/bash") == 0);
    const Stamps replaced = stamps_now();
    ck_assert(replaced.checker != before.checker && replaced.shell != before.shell);
    ck_assert(replaced.python == installed.python);
    site_leave(&site);
}
