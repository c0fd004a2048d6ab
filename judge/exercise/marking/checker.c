/* Runs a checker and reads its verdict. Its files are in the slot's private folder, out of a submission's reach. */
#include "judge/exercise/marking/checker.h"

#include "judge/program/beside.h"
#include "judge/result/scoring.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* A checker's first arguments. */
enum { INPUT_WORD, ANSWER_WORD, FEEDBACK_WORD };

const Limits checker_default_limits = {.cpu_seconds = 60,
                                       .wall_seconds = WALL_TIME_FACTOR * 60,
                                       .memory_bytes = (size_t)2048 << 20,
                                       .output_bytes = 8 << 20};

/* A file's checker is one of the exercise's programs, or else a command that runs among its files. */
static OwnProgram *own_checker(Exercise *exercise, Arena *arena) {
    const Marking *marking = &exercise->marking;
    const char *path = path_join(arena, marking->checker_folder, marking->checker);
    BuildRequest request = exercise_tool_request(exercise, path);
    if (access(path, F_OK) != 0) {
        request.path = marking->checker_folder;
        request.build = "true";
        request.run = marking->checker;
        LIST_PUSH(arena, &request.left_out, path_join(arena, marking->checker_folder, CASES_FOLDER));
    }
    return exercise_own_program(exercise, "the checker", &request, arena);
}

Checkers checker_of_setting(Exercise *exercise, Arena *arena) {
    const Marking *marking = &exercise->marking;
    const bool is_typed = !marking->checker_folder;
    if (!marking->checker || (is_typed && !exercise->sandbox))
        return (Checkers){0};
    OwnProgram *checker = is_typed ? own_program_of_shell(exercise->sandbox, "the checker", marking->checker)
                                   : own_checker(exercise, arena);
    if (is_typed)
        LIST_PUSH(arena, &exercise->programs, checker);
    exercise->deciding = exercise->fingerprinted;
    Checkers checkers = {.limits = checker_default_limits,
                         .golden = is_typed ? GOLDEN_IS_OPTIONAL : GOLDEN_IS_ONE_ANSWER};
    LIST_PUSH(arena, &checkers.programs, checker);
    return checkers;
}

static bool is_of_package(const Exercise *exercise) {
    return exercise->marker.checkers.golden == GOLDEN_IS_FOR_VALIDATOR;
}

static bool put_file(const char *folder, const char *name, Text contents, const Worker *worker) {
    const char *path = path_join(worker->arena, folder, name);
    return folder_create(path_parent(worker->arena, path), worker->error) &&
           file_write(path, contents, worker->error);
}

/* It works among the files that were written, and finds their goldens beside the answer. */
static bool give_written_files(CheckerRun *check, const Attempt *attempt, const char *folder) {
    const Worker *worker = check->worker;
    const Case *item = attempt->question.item;
    const char *written = path_join(worker->arena, folder, "written");
    const char *goldens = path_join(worker->arena, folder, "answer" WRITTEN_ENDING);
    bool ok = true;
    EACH_LISTED (WrittenFile, file, attempt->run.written) {
        check->validator.request.files = written;
        ok = ok && put_file(written, file->name, file->contents, worker);
        /* One that --update is about to save stands for its own golden. */
        const size_t at = (size_t)(file - attempt->run.written.items);
        const Text golden = item->written.names.count ? item->written.goldens[at].text : file->contents;
        ok = ok && put_file(goldens, file->name, golden, worker);
    }
    return ok;
}

bool checker_prepare(CheckerRun *check, const Exercise *exercise, OwnProgram *checker, const Attempt *attempt,
                     const Worker *worker) {
    const Question *question = &attempt->question;
    Arena *arena = worker->arena;
    *check = (CheckerRun){exercise, question, worker, own_program_label(checker),
                          .validator.program = own_program_built(checker, worker)};
    const char *folder =
        check->validator.program ? sandbox_private_folder(exercise->sandbox, worker->slot, worker->error) : NULL;
    if (folder && exercise->marker.checkers.see_submission)
        check->validator.program = program_beside(check->validator.program, attempt->program,
                                                  path_join(arena, folder, "judged"), arena, worker->error);
    if (!folder || !check->validator.program)
        return false;
    Strings words = {0};
    /* Validators append a file's name to the folder's as it is, so that must end with a slash. */
    strings_append(arena, &words,
                   (const char *const[]){path_join(arena, folder, "input"), path_join(arena, folder, "answer"),
                                         path_join(arena, folder, "feedback/"), NULL});
    const Strings *more = &exercise_case_rules(exercise, question)->checker_arguments;
    for (size_t i = 0; is_of_package(exercise) && i < more->count; i++)
        LIST_PUSH(arena, &words, more->items[i]);
    LIST_PUSH(arena, &words, NULL);
    check->validator.request = (RunRequest){.input = text_of(""),
                                            .limits = exercise->marker.checkers.limits,
                                            .arguments = words.items,
                                            .shares_private_folder = true,
                                            .is_hidden = question->is_hidden};
    return file_write(words.items[INPUT_WORD], question->source, worker->error) &&
           file_write(words.items[ANSWER_WORD], question->expected, worker->error) &&
           folder_create(words.items[FEEDBACK_WORD], worker->error) && give_written_files(check, attempt, folder);
}

/* Absent if it is missing or blank. A confined validator must not have the judge read through a link for it. */
static Text read_feedback(const CheckerRun *check, const char *name) {
    Arena *arena = check->worker->arena;
    const char *path = path_join(arena, check->validator.request.arguments[FEEDBACK_WORD], name);
    const char *resolved = path_resolve(arena, path);
    struct stat status;
    Text text;
    if (!resolved || strcmp(resolved, path) != 0 || stat(path, &status) != 0 || !S_ISREG(status.st_mode) ||
        !file_read(arena, path, check->validator.request.limits.output_bytes, &text, &(Error){0}) ||
        !text_trim(text).length)
        return (Text){0};
    return program_tidy(check->validator.program, text_copy(arena, text_trim(text)), arena);
}

/* What a typed checker says is the user's to see. The exercise's own may give its secrets away. */
static Mark blame_checker(const CheckerRun *check, const char *what, const char *details) {
    const bool is_secret = check->exercise->marker.checkers.golden != GOLDEN_IS_OPTIONAL;
    return (Mark){.verdict = VERDICT_JE,
                  .message = arena_printf(check->worker->arena, "%s %s%s%s", check->label, what,
                                          is_secret ? "" : ": ", is_secret ? "" : details),
                  .judge_message = is_secret ? details : NULL};
}

/* Adds the score that a package's validator gave an accepted output. If the case is worth at most 20, then "5" in
 * score.txt and "0.25" in score_multiplier.txt are both a credit of 0.25. With no such bound, the credit is the
 * score. */
static Mark with_credit(const CheckerRun *check, Mark mark) {
    const CaseRules *rules = exercise_case_rules(check->exercise, check->question);
    if (rules->credit_policy == CREDIT_IGNORED)
        return mark;
    const bool is_bounded = rules->credit_policy == CREDIT_BOUNDED;
    const Text score = read_feedback(check, "score.txt");
    const Text multiplier = is_bounded ? read_feedback(check, "score_multiplier.txt") : (Text){0};
    const Text given = score.data ? score : multiplier;
    if (!given.data && rules->credit_policy != CREDIT_REQUIRED) {
        mark.has_credit = rules->credit_policy == CREDIT_OPTIONAL;
        mark.credit = rules->full_score;
        return mark;
    }
    char *end = NULL;
    const double number = given.data ? strtod(given.data, &end) : 0;
    const double most = !is_bounded ? MAX_CREDIT : score.data ? rules->full_score : 1;
    const bool is_in_range = end && !*end && number >= 0 && number <= most;
    if (!is_in_range || (score.data && multiplier.data))
        return blame_checker(
            check, "gave no valid score",
            arena_printf(check->worker->arena,
                         "expected one of score.txt and score_multiplier.txt, with a number from 0 to %g", most));
    mark.has_credit = true;
    mark.credit = is_bounded && most > 0 ? number / most : number;
    return mark;
}

static int status_of(const CheckerRun *check) {
    const Ending *ending = &check->validator.run.ending;
    return ending->limit == LIMIT_NONE && !ending->signal ? ending->status : 0;
}

bool checker_accepts(const CheckerRun *check) {
    return status_of(check) == VALIDATOR_ACCEPTS;
}

/* Outside a package the message for judges stands in for a missing one for the team. */
Mark checker_verdict(const CheckerRun *check, Mark mark) {
    Arena *arena = check->worker->arena;
    const Text for_team = read_feedback(check, "teammessage.txt"),
               for_judge = read_feedback(check, "judgemessage.txt");
    const Text shown = for_team.data || is_of_package(check->exercise) ? for_team : for_judge;
    if (shown.data != for_judge.data)
        mark.judge_message = result_text(arena, for_judge);
    if (checker_accepts(check))
        return with_credit(check, mark);
    if (status_of(check) != VALIDATOR_REJECTS) {
        const Mark ending = mark_of_ending(&check->validator.run, &check->validator.request.limits, 0, arena);
        return blame_checker(check, "must exit with 42 or 43", ending.message ? ending.message : "exit status 0");
    }
    mark.verdict = VERDICT_WA;
    mark.message = shown.data ? result_text(arena, shown) : "rejected by the checker";
    return mark;
}

Mark checker_mark(const Exercise *exercise, const Attempt *attempt, const Worker *worker) {
    const Checkers *checkers = &exercise->marker.checkers;
    Attempt stripped = *attempt;
    if (!exercise_strip(exercise, &stripped.question.expected, worker) ||
        !exercise_strip(exercise, &stripped.run.output, worker))
        return mark_of_failure(worker);
    Mark mark = {0};
    for (size_t i = 0; i < checkers->programs.count && mark.verdict == VERDICT_AC; i++) {
        CheckerRun check;
        Interlocutor *validator = &check.validator;
        if (!checker_prepare(&check, exercise, checkers->programs.items[i], &stripped, worker))
            return mark_of_failure(worker);
        validator->request.input = stripped.run.output;
        if (!program_run(validator->program, worker->slot, &validator->request, worker->arena, &validator->run,
                         worker->error))
            return mark_of_failure(worker);
        mark = checker_verdict(&check, mark);
    }
    if (!is_of_package(exercise))
        mark.compared = (Compared){.expected = stripped.question.expected, .actual = stripped.run.output};
    return mark;
}
