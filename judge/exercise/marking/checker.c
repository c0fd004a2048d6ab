/* The validator's files are written to the slot's private folder, which no submission can read. */
#include "judge/exercise/marking/checker.h"

#include "judge/exercise/execution.h"
#include "judge/program/beside.h"
#include "judge/result/scoring.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <stdlib.h>
#include <sys/stat.h>

enum { FEEDBACK_WORD = 2 };

const Limits checker_default_limits = {.cpu_seconds = 60,
                                       .wall_seconds = WALL_TIME_FACTOR * 60,
                                       .memory_bytes = (size_t)2048 << 20,
                                       .output_bytes = 8 << 20};

/* One run of one validator. */
typedef struct {
    const Exercise *exercise;
    const Question *question;
    const Worker *worker;
    const char *label;
    Interlocutor validator;
} Check;

static bool prepare(Check *check, OwnProgram *own, const Program *judged) {
    const Worker *worker = check->worker;
    const Question *question = check->question;
    Arena *arena = worker->arena;
    check->label = own_program_label(own);
    check->validator.program = own_program_built(own, worker);
    const char *folder = check->validator.program
                             ? sandbox_private_folder(check->exercise->sandbox, worker->slot, worker->error)
                             : NULL;
    if (folder && check->exercise->checkers.see_submission)
        check->validator.program = program_beside(check->validator.program, judged,
                                                  path_join(arena, folder, "judged"), arena, worker->error);
    if (!folder || !check->validator.program)
        return false;
    Strings words = {0};
    /* Validators append a file's name to the folder's as it is, so that must end with a slash. */
    strings_append(arena, &words,
                   (const char *const[]){path_join(arena, folder, "input"), path_join(arena, folder, "answer"),
                                         path_join(arena, folder, "feedback/"), NULL});
    const Strings *more = &exercise_case_rules(check->exercise, question)->checker_arguments;
    for (size_t i = 0; check->exercise->checkers.of_package && i < more->count; i++)
        LIST_PUSH(arena, &words, more->items[i]);
    LIST_PUSH(arena, &words, NULL);
    check->validator.request = (RunRequest){.input = text_of(""),
                                            .limits = check->exercise->checkers.limits,
                                            .arguments = words.items,
                                            .shares_private_folder = true,
                                            .is_hidden = question->is_hidden};
    return file_write(words.items[0], question->source, worker->error) &&
           file_write(words.items[1], question->expected, worker->error) &&
           folder_create(words.items[FEEDBACK_WORD], worker->error);
}

/* Absent if it is missing or blank. A confined validator must not have the judge read through a link for it. */
static Text read_feedback(const Check *check, const char *name) {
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

static void blame_checker(const Check *check, const char *what, const char *details, Answer *answer) {
    const bool is_secret = check->exercise->checkers.are_own;
    answer->verdict = VERDICT_JE;
    answer->message = arena_printf(check->worker->arena, "%s %s%s%s", check->label, what, is_secret ? "" : ": ",
                                   is_secret ? "" : details);
    answer->judge_message = is_secret ? details : NULL;
}

static void read_mark(const Check *check, Answer *answer) {
    const CaseRules *rules = exercise_case_rules(check->exercise, check->question);
    if (rules->marks == MARKS_IGNORED)
        return;
    const Text score = read_feedback(check, "score.txt");
    const Text multiplier =
        rules->marks == MARKS_BOUNDED ? read_feedback(check, "score_multiplier.txt") : (Text){0};
    const Text given = score.data ? score : multiplier;
    if (!given.data && rules->marks != MARKS_REQUIRED) {
        answer->has_mark = rules->marks == MARKS_OPTIONAL;
        answer->mark = rules->full_score;
        return;
    }
    char *end = NULL;
    const double number = given.data ? strtod(given.data, &end) : 0;
    const double most = rules->marks != MARKS_BOUNDED ? MAX_MARK : score.data ? rules->full_score : 1;
    if (!end || *end || !(number >= 0 && number <= most) || (score.data && multiplier.data)) {
        blame_checker(check, "gave no valid score",
                      arena_printf(check->worker->arena,
                                   "expected one of score.txt and score_multiplier.txt, with a number from 0 to %g",
                                   most),
                      answer);
        return;
    }
    answer->has_mark = true;
    answer->mark = rules->marks == MARKS_BOUNDED && most > 0 ? number / most : number;
}

static int status_of(const Check *check) {
    const Ending *ending = &check->validator.run.ending;
    return ending->limit == LIMIT_NONE && !ending->signal ? ending->status : 0;
}

/* Outside a package the message for judges stands in for a missing one for the team. */
static void interpret(const Check *check, Answer *answer) {
    Arena *arena = check->worker->arena;
    const Text for_team = read_feedback(check, "teammessage.txt"),
               for_judge = read_feedback(check, "judgemessage.txt");
    const bool of_package = check->exercise->checkers.of_package;
    const Text shown = for_team.data || of_package ? for_team : for_judge;
    if (shown.data != for_judge.data)
        answer->judge_message = result_text(arena, for_judge);
    if (status_of(check) == VALIDATOR_ACCEPTS) {
        answer->verdict = VERDICT_AC;
        read_mark(check, answer);
    } else if (status_of(check) == VALIDATOR_REJECTS) {
        answer->verdict = VERDICT_WA;
        answer->message = shown.data ? result_text(arena, shown) : "rejected by the checker";
    } else {
        const Answer ending = execution_answer(&check->validator.run, &check->validator.request, 0, arena);
        blame_checker(check, "must exit with 42 or 43", ending.message ? ending.message : "exit status 0", answer);
    }
}

void checker_mark(const Exercise *exercise, const Question *question, const Worker *worker, Answer *answer) {
    for (size_t i = 0; i < exercise->checkers.programs.count && answer->verdict == VERDICT_AC; i++) {
        Check check = {exercise, question, worker, .label = NULL};
        Interlocutor *validator = &check.validator;
        const bool prepared = prepare(&check, exercise->checkers.programs.items[i], answer->program);
        validator->request.input = answer->output;
        if (prepared && program_run(validator->program, worker->slot, &validator->request, worker->arena,
                                    &validator->run, worker->error))
            interpret(&check, answer);
        else
            *answer = execution_failure(worker);
    }
    /* A package's answer file need not be an answer: it may hold anything that its validator wants to know. */
    if (!exercise->checkers.of_package)
        answer->compared = (Compared){.expected = question->expected, .actual = answer->output};
}

/* Whoever went wrong first decides: a program that was told "wrong" may well crash or hang afterwards. */
Answer checker_interact(const Exercise *exercise, const Question *question, const Program *program,
                        RunRequest request, const Worker *worker) {
    Check check = {exercise, question, worker, .label = NULL};
    Interlocutor submission = {.program = program, .request = execution_request(question, request, worker->arena)};
    bool validator_ended_first;
    if (!prepare(&check, exercise->checkers.programs.items[0], program) ||
        !program_interact(&submission, &check.validator, worker->slot, worker->arena, &validator_ended_first,
                          worker->error))
        return execution_failure(worker);
    Answer answer = execution_of_case(exercise, question, &submission.run, &submission.request, worker->arena);
    if (answer.verdict == VERDICT_AC || (validator_ended_first && status_of(&check) != VALIDATOR_ACCEPTS)) {
        answer.message = NULL;
        interpret(&check, &answer);
    }
    return answer;
}
