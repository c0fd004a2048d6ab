/* What a case asks of any run, whatever the protocol. */
#include "judge/exercise/protocols/protocols.h"

RunRequest protocol_request(const Question *question, RunRequest request, Arena *arena) {
    const Case *item = question->item;
    request.is_hidden = question->is_hidden;
    if (!item)
        return request;
    const char **words = ARENA_NEW(arena, const char *, item->rules.arguments.count + 1);
    for (size_t i = 0; i < item->rules.arguments.count; i++)
        words[i] = item->rules.arguments.items[i];
    request.arguments = words;
    request.files = item->rules.files;
    request.keeps_errors = item->errors.text.data != NULL;
    return request;
}

Mark protocol_mark_ending(const Exercise *exercise, const Attempt *attempt, const Limits *limits, Arena *arena) {
    const CaseRules *rules = exercise_case_rules(exercise, &attempt->question);
    const bool any_will_do = given_has(&exercise->settings, SETTING(IGNORE_STATUS)) && !rules->states_status;
    return mark_of_ending(&attempt->run, limits, any_will_do ? ANY_STATUS : rules->status, arena);
}
