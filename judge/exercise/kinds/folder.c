/* Whatever a built-in exercise knows from its rules, a folder asks of its own programs. */
#include "judge/exercise/kinds/folder.h"

#include "judge/exercise/execution.h"
#include "judge/exercise/inputs/derive.h"
#include "judge/exercise/kinds/generator.h"
#include "judge/exercise/kinds/own_submission.h"
#include "judge/exercise/kinds/validation.h"
#include "judge/exercise/marking/as_saved.h"
#include "judge/exercise/marking/checker.h"
#include "judge/exercise/marking/folder_marking.h"
#include "judge/exercise/marking/reading.h"
#include "judge/support/system/console.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <stdatomic.h>

enum { GENERATOR_TRIES = 20 };

typedef struct {
    Exercise exercise;
    OwnSubmission *solution, *mistakes[MAX_MISTAKES];
    Generator *generator;
    atomic_bool has_noted_generator;
    Validation validation;
    Examples examples; /* to derive inputs from, for want of a generator that can be used */
} Folder;

static Folder *folder_of(const Exercise *exercise) {
    return CONTAINER_OF(exercise, Folder, exercise);
}

static Question pose_case(const Exercise *exercise, const Case *item, Arena *arena) {
    Question question = question_of_case(item);
    if (!question.is_partial && as_saved_has_two_inputs(exercise, item))
        question.source = as_saved_cleaned(arena, question.source);
    question.facts = reading_right_facts();
    return question;
}

static bool validate(const Exercise *exercise, const Question *question, const Worker *worker) {
    Question whole;
    return question_make_whole(question, worker, &whole) &&
           validation_check(&folder_of(exercise)->validation, exercise, &whole, worker);
}

static bool has_solution(const Exercise *exercise, const Worker *worker) {
    return folder_of(exercise)->solution ||
           fail(worker->error, STATUS_INVALID, "%s",
                exercise->checkers.interact ? "an interactive problem has no answer without its validator"
                                            : "the exercise has no solution; name one in " MANIFEST_FILE
                                              ", as in `solution: solution.py`");
}

static bool build_solution(const Exercise *exercise, const Worker *worker) {
    return has_solution(exercise, worker) && own_submission_built(folder_of(exercise)->solution, worker);
}

/* A package's answer file need not be an output: it may hold anything that its validator wants to know. */
static bool output_serves_as_answer(const Exercise *exercise, const Question *question, Answer *answer,
                                    const Worker *worker) {
    if (!exercise->checkers.of_package || !exercise->checkers.programs.count)
        return true;
    folder_mark(exercise, question, worker, answer);
    return answer->verdict == VERDICT_AC ||
           fail(worker->error, STATUS_BROKEN,
                "the output validator does not take the solution's output as an answer file, so no new case can be "
                "made\n%s",
                answer->message);
}

static bool pose_input(const Exercise *exercise, Text input, const Worker *worker, Question *question) {
    *question = (Question){.source = text_copy(worker->arena, input), .facts = reading_right_facts()};
    OwnSubmission *solution = folder_of(exercise)->solution;
    Answer answer;
    if (!has_solution(exercise, worker) || !validate(exercise, question, worker) ||
        !own_submission_run(solution, question, 0, worker, &answer))
        return false;
    question->expected = answer.output;
    Text compared = answer.output;
    if (!execution_strip(exercise, &compared, worker))
        return false;
    const char *unfit =
        answer.verdict == VERDICT_AC ? compare_unfit(worker->arena, exercise->marking.comparison, compared) : NULL;
    if (answer.verdict == VERDICT_AC && !unfit)
        return output_serves_as_answer(exercise, question, &answer, worker);
    return fail(worker->error, STATUS_BROKEN, "%s failed\non the input %s: %s%s", own_submission_label(solution),
                text_quoted(worker->arena, input), unfit ? "its output " : "", unfit ? unfit : answer.message);
}

/* An accepted reading is right wherever the output is what that mistake's program prints. */
static void try_accepted_readings(const Exercise *exercise, const Question *question, const Worker *worker,
                                  Answer *answer) {
    for (size_t row = 0;
         row < exercise->mistakes.count && answer->verdict != VERDICT_AC && answer->verdict != VERDICT_JE; row++) {
        Answer mistaken, trial = *answer;
        if (!(exercise->marking.accepted >> row & 1))
            continue;
        if (!own_submission_run(folder_of(exercise)->mistakes[row], question, 0, worker, &mistaken)) {
            *answer = execution_failure(worker);
        } else if (mistaken.verdict == VERDICT_AC) {
            Question reading = *question;
            reading.expected = mistaken.output;
            folder_mark(exercise, &reading, worker, &trial);
            *answer = trial.verdict < answer->verdict ? trial : *answer;
        }
    }
}

static Answer run_and_mark(const Exercise *exercise, const Question *question, const Program *program,
                           RunRequest request, const Worker *worker) {
    Answer answer;
    if (execution_run(exercise, question, program, request, worker, &answer)) {
        answer.program = program;
        as_saved_mark(exercise, question, worker, &answer);
        try_accepted_readings(exercise, question, worker, &answer);
    }
    return answer;
}

/* A large input is not clean yet. One that a template or the diagnosis has changed has no form as saved. */
static Answer run_on_both_inputs(const Exercise *exercise, const Question *question, const Program *program,
                                 RunRequest request, const Worker *worker) {
    const bool is_fed_unchanged = text_equal(request.input, question->source);
    Question fed = *question;
    fed.source = as_saved_cleaned(worker->arena, question->source);
    request.input = as_saved_cleaned(worker->arena, request.input);
    const Answer on_clean = run_and_mark(exercise, &fed, program, request, worker);
    if (on_clean.verdict == VERDICT_AC || !is_fed_unchanged)
        return on_clean;
    if (!case_file_whole(&question->item->input, worker->arena, &fed.source, worker->error))
        return execution_failure(worker);
    request.input = fed.source;
    const Answer as_saved = run_and_mark(exercise, &fed, program, request, worker);
    return as_saved.verdict == VERDICT_AC ? as_saved : on_clean;
}

static Answer try_program(const Exercise *exercise, const Question *question, const Program *program,
                          RunRequest request, const Worker *worker) {
    if (exercise->checkers.interact)
        return checker_interact(exercise, question, program, request, worker);
    request.limits.output_bytes = exercise_output_limit(exercise, question);
    return as_saved_has_two_inputs(exercise, question->item)
               ? run_on_both_inputs(exercise, question, program, request, worker)
               : run_and_mark(exercise, question, program, request, worker);
}

static bool try_own(const Exercise *exercise, const Question *question, MistakeSet mistake, const Worker *worker,
                    Answer *answer) {
    const Folder *folder = folder_of(exercise);
    Question whole;
    if ((!mistake && !has_solution(exercise, worker)) || !question_make_whole(question, worker, &whole))
        return false;
    question = &whole;
    OwnSubmission *own = mistake ? folder->mistakes[__builtin_ctz(mistake)] : folder->solution;
    if (exercise->checkers.interact) {
        const Program *program = own_submission_built(own, worker);
        if (program)
            *answer = checker_interact(exercise, question, program,
                                       (RunRequest){.input = text_of(""), .limits = exercise->limits}, worker);
        return program != NULL;
    }
    if (!own_submission_run(own, question, 0, worker, answer))
        return false;
    if (answer->verdict == VERDICT_AC)
        as_saved_mark(exercise, question, worker, answer);
    else if (!mistake)
        answer->message = arena_printf(worker->arena, "%s: %s", own_submission_label(own), answer->message);
    return true;
}

static bool try_varied(const Exercise *exercise, const Question *question, unsigned variation, const Worker *worker,
                       Answer *answer) {
    if (!has_solution(exercise, worker) ||
        !own_submission_run(folder_of(exercise)->solution, question, variation, worker, answer))
        return false;
    if (answer->verdict == VERDICT_AC)
        as_saved_mark(exercise, question, worker, answer);
    return true;
}

static bool combine(const Exercise *exercise, MistakeSet mistakes) {
    (void)exercise;
    return __builtin_popcount(mistakes) <= 1;
}

typedef struct {
    InputFilter filter;
    const Exercise *exercise;
    const Worker *worker;
    bool broken; /* the validator failed, and the worker's error says how */
} Validator;

static bool validator_accepts(InputFilter *filter, Text input) {
    Validator *validator = CONTAINER_OF(filter, Validator, filter);
    if (validator->broken)
        return false;
    if (validate(validator->exercise, &(Question){.source = input}, validator->worker))
        return true;
    validator->broken = validator->worker->error->status != STATUS_INVALID;
    return false;
}

static bool derive(const Exercise *exercise, uint64_t seed, uint64_t index, const Worker *worker,
                   GeneratedInput *input) {
    const Examples *examples = &folder_of(exercise)->examples;
    if (!exercise->checks_inputs)
        return fail(worker->error, STATUS_INVALID,
                    "the exercise has no generator; name one in " MANIFEST_FILE
                    ", as in `generator: generate.py`, or give a validator or an input-pattern");
    Validator validator = {{validator_accepts}, exercise, worker, false};
    *input = (GeneratedInput){0};
    for (uint64_t tries = 0; tries < GENERATOR_TRIES && !input->text.data && !validator.broken; tries++)
        input->text = derive_input(examples, &validator.filter, seed + tries, index, worker->arena);
    if (validator.broken)
        return false;
    return input->text.data || fail(worker->error, STATUS_INVALID,
                                    "the exercise has no generator, and no short, valid and visible case to "
                                    "derive inputs from; add one, or name a generator in " MANIFEST_FILE);
}

static bool check_generator(const Exercise *exercise, const Worker *worker) {
    Generator *generator = folder_of(exercise)->generator;
    return !generator || generator_repeats(generator, worker);
}

/* Every other input is small, since those are the ones that a student can follow. An invalid one is drawn again. */
static bool generate(const Exercise *exercise, uint64_t seed, uint64_t index, const Worker *worker,
                     GeneratedInput *input) {
    Generator *generator = folder_of(exercise)->generator;
    if (!generator || !generator_repeats(generator, worker)) {
        if (generator && !atomic_exchange(&folder_of(exercise)->has_noted_generator, true))
            console_note("%s does not follow its seed, and is not used; see `judge check`",
                         generator_label(generator));
        return derive(exercise, seed, index, worker, input);
    }
    Random random = random_stream(seed, index);
    *input = (GeneratedInput){0};
    for (int tries = 0; tries < GENERATOR_TRIES; tries++) {
        if (!generator_run(generator, &random, index % 2 == 0, worker, &input->text))
            return false;
        if (validate(exercise, &(Question){.source = input->text}, worker))
            return true;
        if (worker->error->status == STATUS_BROKEN)
            return false;
    }
    const Error reason = *worker->error;
    return fail(worker->error, STATUS_BROKEN, "%s gave %d invalid inputs in a row\nthe last was %s: %s",
                generator_label(generator), GENERATOR_TRIES, text_quoted(worker->arena, input->text),
                reason.message);
}

static void release(Exercise *exercise) {
    Folder *folder = folder_of(exercise);
    own_submission_release(folder->solution);
    generator_release(folder->generator);
    for (size_t i = 0; i < MAX_MISTAKES; i++)
        own_submission_release(folder->mistakes[i]);
    validation_release(&folder->validation);
}

static const ExerciseKind folder_kind = {
    .pose_case = pose_case,
    .validate = validate,
    .build_solution = build_solution,
    .pose_input = pose_input,
    .try_program = try_program,
    .try_own = try_own,
    .try_varied = try_varied,
    .predict = reading_predict,
    .combine = combine,
    .generate = generate,
    .check_generator = check_generator,
    .release = release,
};

static void add_mistake(Folder *folder, NamedMistake mistake, const BuildRequest *request, Arena *arena) {
    Exercise *exercise = &folder->exercise;
    folder->mistakes[exercise->mistakes.count] = own_submission_new(exercise, OWN_MISTAKE, request, arena);
    LIST_PUSH(arena, &exercise->mistakes, mistake);
}

static bool add_manifest_programs(Folder *folder, const Manifest *manifest, const ExerciseTerms *terms,
                                  Arena *arena) {
    Exercise *exercise = &folder->exercise;
    BuildRequest as_submission = exercise->building;
    as_submission.build = terms->build;
    as_submission.run = terms->run;
    if ((as_submission.path = manifest->solution))
        folder->solution = own_submission_new(exercise, OWN_SOLUTION, &as_submission, arena);
    for (size_t i = 0; i < manifest->mistakes.count; i++) {
        as_submission.path = manifest->mistakes.items[i].path;
        add_mistake(folder, manifest->mistakes.items[i].mistake, &as_submission, arena);
    }
    if (manifest->generator)
        folder->generator = generator_new(exercise, manifest->generator, arena);
    if (manifest->validator)
        validation_add_program(&folder->validation, exercise, manifest->validator, false, arena);
    return !manifest->input_pattern || validation_set_pattern(&folder->validation, manifest->input_pattern);
}

/* An accepted submission is the solution, and those with a wrong answer are mistakes without an explanation. */
static void add_package_programs(Folder *folder, const Package *package, Arena *arena) {
    Exercise *exercise = &folder->exercise;
    for (size_t i = 0; i < package->input_validators.count; i++)
        validation_add_program(&folder->validation, exercise, package->input_validators.items[i], true, arena);
    const ExampleSubmission *model = package_model_solution(package);
    if (model && !folder->solution && !exercise->checkers.interact) {
        const BuildRequest request = package_build_request(exercise, model);
        folder->solution = own_submission_new(exercise, OWN_SOLUTION, &request, arena);
    }
    for (size_t i = 0; i < package->examples.count && exercise->mistakes.count < MAX_MISTAKES; i++) {
        const ExampleSubmission *example = &package->examples.items[i];
        const BuildRequest request = package_build_request(exercise, example);
        if (text_starts_with(text_of(example->name), "wrong_answer/") && example->is_runnable)
            add_mistake(folder, (NamedMistake){.id = example->name}, &request, arena);
    }
}

static bool load_cases(Exercise *exercise, const char *path, const Manifest *manifest, const Package *package,
                       Arena *arena, Error *error) {
    FolderLayout layout = {.is_package = package != NULL,
                           .mends_inputs = manifest->root && !package,
                           .mends_goldens = exercise->marking.comparison.mode != COMPARE_EXACT};
    const char *cases = path_join(arena, path, CASES_FOLDER);
    const char *const programs[] = {manifest->solution, manifest->generator, manifest->validator};
    for (size_t i = 0; i < COUNT_OF(programs); i++)
        if (programs[i])
            LIST_PUSH(arena, &layout.left_out, programs[i]);
    for (size_t i = 0; i < manifest->mistakes.count; i++)
        LIST_PUSH(arena, &layout.left_out, manifest->mistakes.items[i].path);
    for (size_t i = 0; manifest->root && i < exercise->building.includes.count; i++)
        LIST_PUSH(arena, &layout.left_out, exercise->building.includes.items[i]);
    if (!suite_load_folder(&exercise->suite, arena, layout.mends_inputs && folder_exists(cases) ? cases : path,
                           &layout, error))
        return false;
    exercise->name = path_last_part(arena, path_resolve(arena, path));
    LIST_PUSH(arena, &exercise->secrets, path);
    LIST_PUSH(arena, &exercise->secrets, exercise->suite.folder);
    for (size_t i = 0; i < exercise->suite.secret_folders.count; i++)
        LIST_PUSH(arena, &exercise->secrets, exercise->suite.secret_folders.items[i]);
    return true;
}

static Examples learn_from_visible_cases(const Exercise *exercise, const Strings *hide_globs, Arena *arena) {
    const Suite *suite = &exercise->suite;
    LIST_OF(Text) inputs = {0};
    for (const Case *item = suite->cases.items; item < suite->cases.items + suite->cases.count; item++)
        if (!exercise_hides_input(exercise, item, hide_globs) && case_is_plain(item) && item->input.text.data)
            LIST_PUSH(arena, &inputs, item->input.text);
    return examples_learn(arena, inputs.items, inputs.count);
}

Exercise *folder_open(const char *path, const Manifest *manifest, Package *package, const ExerciseTerms *terms,
                      Arena *arena, Error *error) {
    Folder *folder = ARENA_NEW(arena, Folder, 1);
    Exercise *exercise = &folder->exercise;
    exercise_init(exercise, &folder_kind, terms, arena);
    const bool ok = load_cases(exercise, path, manifest, package, arena, error) &&
                    (!package || package_apply(package, exercise, arena, error)) &&
                    add_manifest_programs(folder, manifest, terms, arena);
    if (!ok) {
        exercise_release(exercise);
        return NULL;
    }
    if (package)
        add_package_programs(folder, package, arena);
    exercise->has_solution = folder->solution != NULL;
    exercise->has_generator = folder->generator != NULL;
    exercise->checks_inputs = validation_is_possible(&folder->validation) && !(package && package->skips_validator);
    if (exercise->checks_inputs)
        folder->examples = learn_from_visible_cases(exercise, &terms->hide_globs, arena);
    return exercise;
}
