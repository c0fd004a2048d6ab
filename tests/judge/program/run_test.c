#include "tests/judge/language/programs.h"

#include <signal.h>

TEST(arguments_arrive_as_they_are_however_the_program_is_started) {
    Site site = site_with(WORDS("a.sh", "printf '[%s]' \"$@\""));
    AddedLanguages languages = {0};
    LIST_PUSH(test_arena, &languages, (AddedLanguage){".sh", .run = "sh {main}"});
    const Program *programs[] = {
        built(&site, (BuildRequest){"a.sh"}),
        built(&site, (BuildRequest){"a.sh", .run = "sh a.sh < {}\n"}),
        built(&site, (BuildRequest){"a.sh", .run = "sh a.sh \"$@\" | cat"}),
        built(&site, (BuildRequest){"a.sh", .languages = languages}),
        kept(&site, program_from_command(site.sandbox, 0, WORDS("sh", "a.sh"), true)),
        kept(&site, program_from_command(site.sandbox, 0, WORDS("sh", "a.sh"), false)),
        kept(&site, program_from_shell(site.sandbox, "sh a.sh")),
    };
    const RunRequest request = {.arguments = WORDS("a b", "$HOME", "{}", "", "a.sh", "*")};
    for (size_t i = 0; i < COUNT_OF(programs); i++)
        ck_assert_str_eq(output_of(programs[i], request), "[a b][$HOME][{}][][a.sh][*]");
    site_leave(&site);
}

TEST(each_case_gets_a_clean_copy_whatever_the_last_one_changed) {
    Site site = site_with(WORDS("ada/main.sh", "cat data/n; ls . data | wc -l; eval \"$1\"", "ada/data/n", "1\n"));
    const Program *program = built(&site, (BuildRequest){"ada"});
    for (const char *const *change =
             WORDS("echo 2 > data/n", "echo 2 > data/n; touch -r main.sh data/n", "rm data/n", "echo > data/new",
                   "chmod 0 data/n", "mv data other", ":", ":");
         *change; change++)
        ck_assert_str_eq(output_of(program, (RunRequest){.arguments = WORDS(*change)}), "1\n6\n");
    site_leave(&site);
}

TEST(a_cases_files_are_there_for_that_case_alone) {
    Site site = site_with(
        WORDS("ada/main.sh", "cat data; echo *", "ada/data", "own ", "1.files/data", "case ", "1.files/more", ""));
    const Program *program = built(&site, (BuildRequest){"ada"});
    ck_assert_str_eq(output_of(program, (RunRequest){.files = "1.files"}), "case data main.sh more\n");
    ck_assert_str_eq(printed(program), "own data main.sh\n");
    site_leave(&site);
}

TEST(a_command_that_runs_among_a_cases_files_still_finds_its_own) {
    Site site = site_with(WORDS("tools/a.sh", "cat data; echo new > data", "data", "here", "1.files/data", "case"));
    const char *const *commands[] = {WORDS("sh", "tools/a.sh"), WORDS("sh", "-c", "sh tools/a.sh"),
                                     WORDS("cat", "data")};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        const Program *program = kept(&site, program_from_command(site.sandbox, 0, commands[i], false));
        ck_assert_str_eq(output_of(program, (RunRequest){.files = "1.files"}), "case");
    }
    ck_assert_str_eq(printed(kept(&site, program_from_shell(site.sandbox, "cat data 1.files/data"))), "herecase");
    site_leave(&site);
}

TEST(standard_error_is_kept_whole_on_request_up_to_the_limit) {
    Site site = site_with(WORDS("a.sh", "echo out; head -c \"$1\" /dev/zero >&2"));
    const Program *program = built(&site, (BuildRequest){"a.sh"});
    RunRequest request = {.limits = usual, .arguments = WORDS("100000"), .keeps_errors = true};
    request.limits.output_bytes = 100000;
    const Execution run = run_request(program, 0, request);
    ck_assert(ending_is_clean(&run.ending));
    ck_assert_uint_eq(run.errors.length, 100000);
    ck_assert_str_eq(run.output.data, "out\n");
    request.arguments = WORDS("100001");
    ck_assert_int_eq(run_request(program, 0, request).ending.limit, LIMIT_OUTPUT);
    request.keeps_errors = false;
    ck_assert_int_eq(run_request(program, 0, request).ending.limit, LIMIT_NONE);
    site_leave(&site);
}

TEST(a_checker_may_share_the_private_folder_but_leave_no_link_in_it) {
    Site site =
        site_with(WORDS("a.sh", "cd \"$1\"; cat answer; echo no > message; touch message; ln -s /etc link"));
    const Program *checker = built(&site, (BuildRequest){"a.sh", .trusted = true});
    for (int round = 0; round < 4; round++) {
        Error error;
        const bool shares = round % 2;
        const char *folder = sandbox_private_folder(site.sandbox, 0, &error);
        ck_assert(file_write(path_join(test_arena, folder, "answer"), text_of("42"), &error));
        const RunRequest request = {.arguments = WORDS(folder), .shares_private_folder = shares};
        const Execution run = run_request(checker, 0, request);
        ck_assert_str_eq(run.output.data, shares ? "42" : "");
        ck_assert_int_eq(strstr(run.error_tail.data, "touch") == NULL, shares);
        ck_assert_int_eq(file_exists(path_join(test_arena, folder, "message")), shares);
        ck_assert(!folder_exists(path_join(test_arena, folder, "link")));
    }
    site_leave(&site);
}

typedef struct {
    Ending submission, validator;
    bool validator_first;
} Talk;

static Talk talk(const char *submission_script, const char *validator_script, double wall_seconds) {
    Site site = site_with(WORDS("submission.sh", submission_script, "validator.sh", validator_script));
    Interlocutor submission = {built(&site, (BuildRequest){"submission.sh"}), {.limits = usual}};
    Interlocutor validator = {built(&site, (BuildRequest){"validator.sh", .trusted = true}),
                              {.limits = usual, .shares_private_folder = true}};
    submission.request.limits.wall_seconds = validator.request.limits.wall_seconds = wall_seconds;
    bool validator_first;
    Error error;
    ck_assert_msg(program_interact(&submission, &validator, 1, test_arena, &validator_first, &error), "%s",
                  error.message);
    site_leave(&site);
    return (Talk){submission.run.ending, validator.run.ending, validator_first};
}

TEST(a_validator_hears_the_end_only_after_the_submission_has_ended) {
    const Talk ended = talk("read n; echo $((2 * n)); exec >&-; sleep 0.1",
                            "echo 21; read n; read more && exit 43; echo late; exit $n", 60);
    ck_assert(!ended.validator_first && ending_is_clean(&ended.submission));
    ck_assert_int_eq(ended.validator.status, 42);
}

TEST(a_validator_that_rejects_ends_the_submission) {
    const Talk rejected = talk("echo 1; sleep 1000", "read n; exit 43", 1000);
    ck_assert(rejected.validator_first);
    ck_assert_int_eq(rejected.submission.signal, SIGKILL);
    ck_assert_int_eq(rejected.submission.limit, LIMIT_NONE);
}

TEST(a_validator_may_close_its_output_and_go_on_listening) {
    const Talk summed = talk("echo $(($(cat)))", "echo 40 + 2; exec >&-; read n; cat > /dev/null; exit $n", 60);
    ck_assert(!summed.validator_first && ending_is_clean(&summed.submission));
    ck_assert_int_eq(summed.validator.status, 42);
}

TEST(a_submission_that_fails_for_want_of_input_never_ends_before_the_validator) {
    for (int round = 0; round < 20; round++)
        ck_assert(talk("read n || exit 1", "exec >&-; for ((i = 0; i < 1000; i++)); do :; done; exit 43", 60)
                      .validator_first);
}

TEST(whoever_is_left_may_go_on_printing) {
    const Talk accepted = talk("cat; head -c 3000000 /dev/zero || exit 1; exit 7", "exit 42", 60);
    ck_assert(accepted.validator_first);
    ck_assert_int_eq(accepted.submission.status, 7);
    ck_assert_int_eq(talk("exit", "cat; head -c 3000000 /dev/zero && exit 42", 60).validator.status, 42);
}

TEST(when_each_waits_for_the_other_the_submission_runs_out_of_time) {
    const Talk stuck = talk("read n", "read n; sleep 1000", 0.5);
    ck_assert(!stuck.validator_first);
    ck_assert_int_eq(stuck.submission.limit, LIMIT_WALL_TIME);
    ck_assert_int_eq(stuck.validator.limit, LIMIT_NONE);
}

TEST(a_variation_reorders_sets_of_strings_and_of_objects_and_does_so_alike_each_time) {
    const char *objects = "class A:\n def __init__(a, n): a.n = n\n"
                          "print(*(a.n for a in {A(n) for n in range(12)}))";
    Site site = site_with(WORDS("strings.py", "print(*set('abcdefghijkl'))", "objects.py", objects));
    for (const char *const *path = WORDS("strings.py", "objects.py"); *path; path++) {
        const Program *program = built(&site, (BuildRequest){*path});
        const char *varied = output_of(program, (RunRequest){.variation = 1});
        ck_assert_str_ne(printed(program), varied);
        ck_assert_str_ne(output_of(program, (RunRequest){.variation = 2}), varied);
        ck_assert_str_eq(output_of(program, (RunRequest){.variation = 1}), varied);
    }
    site_leave(&site);
}
