/* What a case asks of any run, whatever the protocol. */
#include "judge/exercise/protocols/protocols.h"

RunRequest protocol_request(const Question *question, RunRequest request, Arena *arena) {
    const Case *item = question->item;
    request.is_hidden = question->is_hidden;
    if (!item)
        return request;
    Strings words = {0};
    LIST_APPEND(arena, &words, &item->rules.arguments);
    LIST_PUSH(arena, &words, NULL);
    request.arguments = words.items;
    request.files = item->rules.files;
    request.variables = item->rules.variables;
    request.wanted_files = item->written.names;
    request.wants_new_files = item->written.folder && !item->written.names.count;
    request.keeps_errors = item->errors.text.data != NULL;
    return request;
}

Mark protocol_mark_ending(const Exercise *exercise, const Attempt *attempt, const Limits *limits, Arena *arena) {
    const CaseRules *rules = exercise_case_rules(exercise, &attempt->question);
    const bool any_will_do = given_has(&exercise->settings, SETTING(IGNORE_STATUS)) && !rules->states_status;
    return mark_of_ending(&attempt->run, limits, any_will_do ? ANY_STATUS : rules->status, arena);
}

bool protocol_run(const Attempt *attempt, OwnProgram *own, const RunRequest *request, const Worker *worker,
                  Execution *run) {
    return own ? own_program_run(own, request, worker, run)
               : program_run(attempt->program, worker->slot, request, worker->arena, run, worker->error);
}
