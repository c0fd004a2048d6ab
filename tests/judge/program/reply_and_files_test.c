/* What a run gives back besides its output: the reply channel, and the files that were asked for. */
#include "tests/judge/language/programs.h"

#include <signal.h>
#include <sys/prctl.h>

enum { NOBODY = 65534, SMALL_LIMIT = 100000 };

static Execution run_script(const Program *program, const char *script, RunRequest request) {
    request.arguments = WORDS(script);
    request.limits = usual;
    request.limits.output_bytes = SMALL_LIMIT;
    return run_request(program, 0, request);
}

/* Checks a shell that is given its script as an argument: as a submission and as a command, confined and not. */
static void in_every_setting(void (*check)(const Program *)) {
    Site site = site_with(WORDS("a.sh", "eval \"$1\""));
    for (int confined = 0; confined < 2; confined++) {
        check(kept(&site, program_build(site.sandbox, 0, &(BuildRequest){"a.sh", .confined = confined})));
        check(kept(&site, program_from_command(site.sandbox, 0, WORDS("sh", "a.sh"), confined)));
    }
    site_leave(&site);
}

static void check_replies(const Program *program) {
    const RunRequest asking = {.has_reply_channel = true, .keeps_errors = true};
    Execution run = run_script(program, "echo out; echo err >&2; printf 'a\\0b' >&3; kill -SEGV $$", asking);
    ck_assert_int_eq(run.ending.signal, SIGSEGV);
    ck_assert(text_equal(run.reply, (Text){"a\0b", 3}));
    ck_assert_str_eq(run.output.data, "out\n");
    ck_assert_str_eq(run.errors.data, "err\n");

    run = run_script(program, "echo early >&3; head -c 200000 /dev/zero", asking);
    ck_assert_int_eq(run.ending.limit, LIMIT_OUTPUT);
    ck_assert_str_eq(run.reply.data, "early\n");

    run = run_script(program, "head -c 100000 /dev/zero >&3; echo out", asking);
    ck_assert(ending_is_clean(&run.ending));
    ck_assert_uint_eq(run.reply.length, SMALL_LIMIT);
    run = run_script(program, "head -c 100001 /dev/zero >&3", asking);
    ck_assert_int_eq(run.ending.limit, LIMIT_OUTPUT);
    ck_assert_uint_eq(run.reply.length, SMALL_LIMIT);

    run = run_script(program, "(echo unasked >&3) || echo closed", (RunRequest){0});
    ck_assert_str_eq(run.output.data, "closed\n");
    ck_assert_uint_eq(run.reply.length, 0);
    ck_assert_uint_eq(run.written.count, 0);
}

/* As "a=text b= c missing ". */
static const char *files_after(const Program *program, const char *script, const char *const *names) {
    const Execution run = run_script(program, script, (RunRequest){.wanted_files = strings_of(names)});
    ck_assert_msg(ending_is_clean(&run.ending), "%s", run.error_tail.data);
    Buffer out = {0};
    for (size_t i = 0; i < run.written.count; i++) {
        const WrittenFile *file = &run.written.items[i];
        buffer_printf(&out, "%s%s%s ", file->name, file->exists ? "=" : " missing", file->contents.data);
    }
    return buffer_finish(&out, test_arena);
}

static void check_files(const Program *program) {
    const char *const *names = WORDS("d/a", "empty", "none");
    ck_assert_str_eq(files_after(program, "mkdir d; printf 1 > d/a; : > empty", names),
                     "d/a=1 empty= none missing ");
    ck_assert_str_eq(files_after(program, ":", names), "d/a missing empty missing none missing ");
    ck_assert_str_eq(files_after(program, "mkdir d; (umask 777; printf 2 > d/a); chmod 0 d", WORDS("d/a")),
                     "d/a=2 ");
    ck_assert_str_eq(files_after(program, "printf %s \"$(pwd -P)/x\" > where", WORDS("where")), "where=x ");

    const char *odd = "mkdir d; printf 1 > d/a; ln -s d/a link; ln -s d via; mkfifo pipe; ln -s /dev/zero device";
    ck_assert_str_eq(files_after(program, odd, WORDS("link", "via/a", "pipe", "device", "d", "d/a/b", "d/a")),
                     "link missing via/a missing pipe missing device missing d missing d/a/b missing d/a=1 ");
    ck_assert_str_eq(files_after(program, odd, WORDS("d/../d/a", "/d/a")), "d/../d/a missing /d/a missing ");
    ck_assert(!file_exists("empty"));

    const RunRequest asking = {.wanted_files = strings_of(WORDS("big"))};
    Execution run = run_script(program, "head -c 100000 /dev/zero > big; exit 3", asking);
    ck_assert_int_eq(run.ending.limit, LIMIT_NONE);
    ck_assert_uint_eq(run.written.items[0].contents.length, SMALL_LIMIT);
    run = run_script(program, "head -c 100001 /dev/zero > big", asking);
    ck_assert_int_eq(run.ending.limit, LIMIT_OUTPUT);
    ck_assert_uint_eq(run.written.items[0].contents.length, SMALL_LIMIT);
}

TEST(a_reply_is_kept_apart_up_to_the_limit_however_the_run_ends) {
    in_every_setting(check_replies);
}

TEST(only_the_regular_files_that_this_run_left_are_given_back) {
    in_every_setting(check_files);
}

/* Each test has a process of its own. One that has changed its user must ask for its /proc entry back. */
TEST(an_ordinary_user_gets_the_same_replies_and_files) {
    if (getuid() == 0)
        ck_assert(setgid(NOBODY) == 0 && setuid(NOBODY) == 0 && prctl(PR_SET_DUMPABLE, 1) == 0);
    unsetenv("TMPDIR");
    in_every_setting(check_replies);
    in_every_setting(check_files);
}

TEST(every_language_with_a_driver_can_reply_when_confined) {
    const char *native = "#include <unistd.h>\nint main(void) { return write(3, \"hi\", 2) != 2; }";
    const char *java = "class A { public static void main(String[] a) throws Exception {"
                       " new java.io.FileOutputStream(\"/dev/fd/3\").write(\"hi\".getBytes()); } }";
    const char *const *files =
        WORDS("a.py", "import os\nos.write(3, b'hi')", "a.js", "require('fs').writeSync(3, 'hi')", "A.java", java,
              "a.c", native, "a.cpp", native);
    Site site = site_with(files);
    for (; *files; files += 2) {
        const Execution run =
            run_request(built(&site, (BuildRequest){*files}), 0, (RunRequest){.has_reply_channel = true});
        ck_assert_msg(text_equal(run.reply, text_of("hi")), "%s: %s", *files, run.error_tail.data);
    }
    site_leave(&site);
}

TEST(a_warm_python_replies_and_writes_as_a_cold_one_does) {
    Site site = site_with(WORDS("a.py", "import sys\nexec(sys.argv[1])"));
    for (int cold = 0; cold < 2; cold++) {
        site.sandbox->is_cold = cold;
        const Program *program = built(&site, (BuildRequest){"a.py", .limits = &usual});
        const Job *last_job = &site.sandbox->slots[0].connection.exchange->job;
        RunRequest request = {.limits = usual, .has_reply_channel = true};
        request.limits.wall_seconds = 0.5;
        request.arguments = WORDS("import os, time; os.write(3, b'early'); time.sleep(100)");
        const Execution run = run_request(program, 0, request);
        ck_assert_int_eq(last_job->start, cold ? START_COLD : START_WARM);
        ck_assert_int_eq(run.ending.limit, LIMIT_WALL_TIME);
        ck_assert_str_eq(run.reply.data, "early");

        const char *unclosed = "f = open('out', 'w'); f.write(str(f.fileno()))";
        ck_assert_str_eq(files_after(program, unclosed, WORDS("out")), "out=3 ");
        ck_assert_str_eq(files_after(program, "pass", WORDS("out")), "out missing ");
        ck_assert_int_eq(last_job->start, cold ? START_COLD : START_WARM);
    }
    site_leave(&site);
}
