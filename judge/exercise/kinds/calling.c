/* Reads the header and the prelude, and refuses what does not go with calls before any program is built. */
#include "judge/exercise/kinds/calling.h"

#include "judge/calls/header/binding.h"
#include "judge/calls/literal_read.h"
#include "judge/exercise/cases/calls_cases.h"
#include "judge/language/table.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

bool calling_refuse_settings(const Exercise *exercise, Arena *arena, Error *error) {
    return !exercise->suite.cases.count ||
           given_refuse(&exercise->settings,
                        (const Option *const[]){SETTING(VALID_CALLS), SETTING(PRELUDE), SETTING(HEADER), NULL},
                        "is for cases in " CALLS_ENDING " files, and the exercise has none", arena, error);
}

static bool read_source(const char *path, Arena *arena, Text *text, Error *error) {
    if (!file_read(arena, path, MAX_HEADER_BYTES, text, error))
        return false;
    *text = text_as_clean_file(arena, *text);
    return true;
}

static bool read_prelude(const GivenOption *given, CallRequest *calls, Arena *arena, Error *error) {
    const SourceLanguage *language = language_of(NULL, given->value);
    calls->prelude_name = given->value;
    if (!language || !language->driver || !language->driver->evaluates)
        return given_expected(given, "a source file in a language that evaluates expressions, such as helpers.py",
                              error);
    return read_source(given->value, arena, &calls->prelude, error);
}

static CallRequest *start_request(Exercise *exercise, Arena *arena, Error *error) {
    CallRequest *calls = ARENA_NEW(arena, CallRequest, 1);
    const GivenOption *prelude = given_last(&exercise->settings, SETTING(PRELUDE));
    const char *path = setting_text(&exercise->settings, SETTING(HEADER));
    Text text;
    if ((prelude && !read_prelude(prelude, calls, arena, error)) ||
        (path && !read_source(path, arena, &text, error)))
        return NULL;
    if (path) {
        ExerciseHeader *header = ARENA_NEW(arena, ExerciseHeader, 1);
        *header = header_read(path_last_part(arena, path), text, arena);
        calls->header = header;
    }
    exercise->building.calls = calls;
    return calls;
}

bool calling_take_function(Exercise *exercise, Arena *arena, Error *error) {
    const GivenOption *given = given_last(&exercise->settings, SETTING(CALL));
    Text rest = text_of(given->value);
    const char *name = notation_take_name(&rest, arena);
    if (!name || !notation_has_ended(rest))
        return given_expected(given, "the name of a function, without brackets", error);
    CallRequest *calls = start_request(exercise, arena, error);
    if (calls)
        LIST_PUSH(arena, &calls->names, name);
    return calls != NULL;
}

static bool take_case(CallRequest *calls, const Case *item, Arena *arena, Error *error) {
    Arena scratch = {0};
    CallScript script, bound;
    const bool ok = script_read(item->input.text, &scratch, &script, error) &&
                    (!calls->header || header_bind(calls->header, &script, &scratch, &bound, error));
    EACH_LISTED (CallStatement, statement, script)
        if (statement->name && !strings_contain(&calls->names, statement->name))
            LIST_PUSH(arena, &calls->names, arena_string(arena, statement->name));
    arena_release(&scratch);
    return ok || error_locate(error, calls_case_place(item, arena));
}

bool calling_take_cases(Exercise *exercise, Arena *arena, Error *error) {
    const Option *const unfit[] = {
        SETTING(CHECKER),   SETTING(INPUT_TEMPLATE), SETTING(BUILD),         SETTING(RUN),
        SETTING(GENERATOR), SETTING(VALIDATOR),      SETTING(INPUT_PATTERN), NULL};
    if (!given_refuse(&exercise->settings, unfit,
                      "is for programs that read and print, and this exercise calls functions", arena, error))
        return false;
    const GivenOption *valid = given_last(&exercise->settings, SETTING(VALID_CALLS));
    if (valid && !given_has(&exercise->settings, SETTING(SOLUTION)))
        return fail(error, STATUS_INVALID, "%s needs a `solution`, to answer new calls", given_label(valid, arena));
    CallRequest *calls = start_request(exercise, arena, error);
    EACH_LISTED (Case, item, exercise->suite.cases)
        if (!calls || !take_case(calls, item, arena, error))
            return false;
    return true;
}
