/* What the kinds of exercise do alike. */
#include "judge/exercise/exercise.h"

#include "judge/exercise/marking/checker.h"
#include "judge/exercise/marking/reading.h"
#include "judge/support/names.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <fnmatch.h>
#include <sys/param.h>
#include <unistd.h>

BuildRequest exercise_tool_request(const Exercise *exercise, const char *path) {
    const BuildRequest *building = &exercise->building;
    return (BuildRequest){.path = path,
                          .left_out = building->left_out,
                          .languages = building->languages,
                          .constants = building->constants,
                          .confined = building->confined};
}

OwnProgram *exercise_own_program(Exercise *exercise, const char *role, const BuildRequest *request, Arena *arena) {
    LIST_PUSH(arena, &exercise->secrets, request->path);
    LIST_PUSH(arena, &exercise->fingerprinted, request->path);
    return own_program_new(exercise->sandbox, role, request);
}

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

void exercise_init(Exercise *exercise, const ExerciseKind *kind, const ExerciseTerms *terms, Arena *arena) {
    *exercise = (Exercise){
        .kind = kind,
        .marking = terms->marking,
        .wordings = wordings_new(),
        .limits = terms->limits,
        .states_output_limit = terms->states_output_limit,
        .building = terms->building,
        .template = terms->template,
        .sandbox = terms->sandbox,
        .checkers = {.limits = checker_default_limits, .are_own = terms->marking.checker_folder != NULL}};
    if (!terms->marking.checker || (!terms->sandbox && !exercise->checkers.are_own))
        return;
    OwnProgram *checker = exercise->checkers.are_own
                              ? own_checker(exercise, arena)
                              : own_program_of_shell(terms->sandbox, "the checker", terms->marking.checker);
    LIST_PUSH(arena, &exercise->checkers.programs, checker);
    exercise->deciding = exercise->fingerprinted;
}

bool exercise_build_checkers(const Exercise *exercise, const Worker *worker) {
    for (size_t i = 0; i < exercise->checkers.programs.count; i++)
        if (!own_program_built(exercise->checkers.programs.items[i], worker))
            return false;
    return true;
}

bool exercise_read_mistakes(const Exercise *exercise, const char *ids, Arena *arena, MistakeSet *set,
                            Error *error) {
    Names known = {0};
    for (size_t i = 0; i < exercise->mistakes.count; i++)
        names_add(&known, arena, exercise->mistakes.items[i].id, i);
    char *rest = arena_string(arena, ids);
    for (const char *id; (id = strtok_r(rest, ", ", &rest));) {
        const size_t row = names_find(&known, text_fold(arena, text_of(id)));
        if (row == NO_NAME)
            return fail(error, STATUS_INVALID, "%s has no mistake %s; %s", file_label(arena, exercise->name),
                        text_quoted(arena, text_of(id)), names_hint(arena, text_of(id), &known));
        *set |= (MistakeSet)1 << row;
    }
    return true;
}

const CaseRules *exercise_case_rules(const Exercise *exercise, const Question *question) {
    return question->item ? &question->item->rules : &exercise->fresh_rules;
}

/* Twice the answer, since a right output may have CRLF or a blank after each number. */
size_t exercise_output_limit(const Exercise *exercise, const Question *question) {
    enum { MIB = 1 << 20 };
    if (exercise->states_output_limit)
        return exercise->limits.output_bytes;
    const size_t longest = MAX(question->expected.length, question->item ? question->item->errors.text.length : 0);
    const size_t needed = exercise->marking.writes_goldens ? MAX_CASE_BYTES : roundup(2 * longest, (size_t)MIB);
    return MAX(exercise->limits.output_bytes, needed);
}

Comparison exercise_comparison(const Exercise *exercise, const Question *question) {
    const Comparison *own = exercise_case_rules(exercise, question)->comparison;
    return own ? *own : exercise->marking.comparison;
}

size_t exercise_group_of(const Exercise *exercise, const char *name, const Case *item) {
    for (size_t i = 0; i < exercise->group_globs.count; i++)
        if (fnmatch(exercise->group_globs.items[i].glob, name, 0) == 0)
            return exercise->group_globs.items[i].group;
    return item && !exercise->group_globs.count ? item->group : 0;
}

bool exercise_hides_input(const Exercise *exercise, const Case *item, const Strings *hide_globs) {
    return case_is_hidden(item, hide_globs) || stand_ins_hide_input(&exercise->stand_ins, item);
}

bool exercise_can_generate(const Exercise *exercise) {
    return exercise->has_generator || exercise->checks_inputs;
}

void exercise_release(Exercise *exercise) {
    if (!exercise)
        return;
    for (size_t i = 0; i < exercise->marking.ignored.count; i++)
        pattern_release(&exercise->marking.ignored.items[i]);
    wordings_release(exercise->wordings);
    if (exercise->kind->release)
        exercise->kind->release(exercise);
    for (size_t i = 0; i < exercise->checkers.programs.count; i++)
        own_program_release(exercise->checkers.programs.items[i]);
}
