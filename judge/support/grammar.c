/* Compiles and matches patterns; no other file sees PCRE2. Compiled patterns are shared, and each thread keeps one
 * block of match data for all of them. */
#include "judge/support/grammar.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>
#include <pthread.h>

static pthread_key_t match_data_key;
static _Thread_local pcre2_match_data *match_data;

static void free_match_data(void *data) {
    pcre2_match_data_free(data);
}

static void create_match_data_key(void) {
    pthread_key_create(&match_data_key, free_match_data);
}

static pcre2_match_data *thread_match_data(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    if (!match_data) {
        pthread_once(&once, create_match_data_key);
        match_data = pcre2_match_data_create(MAX_GROUPS, NULL);
        if (!match_data)
            die("out of memory");
        pthread_setspecific(match_data_key, match_data);
    }
    return match_data;
}

static pcre2_code *compile(const char *source, uint32_t options, Error *error) {
    int code;
    PCRE2_SIZE offset;
    pcre2_code *compiled = pcre2_compile((PCRE2_SPTR)source, PCRE2_ZERO_TERMINATED, options, &code, &offset, NULL);
    if (!compiled) {
        PCRE2_UCHAR cause[160];
        pcre2_get_error_message(code, cause, sizeof cause);
        fail(error, STATUS_INVALID, "at character %zu: %s", offset + 1, (const char *)cause);
    }
    return compiled;
}

static const pcre2_code *compiled_code(Pattern *pattern) {
    pcre2_code *code = atomic_load(&pattern->compiled);
    if (code)
        return code;
    Error error;
    pcre2_code *fresh = compile(pattern->source, PCRE2_DOLLAR_ENDONLY | PCRE2_DUPNAMES, &error);
    if (!fresh)
        die("pattern %s: %s", pattern->source, error.message);
    /* Where JIT is denied, pcre2_match interprets instead. */
    pcre2_jit_compile(fresh, PCRE2_JIT_COMPLETE);
    if (atomic_compare_exchange_strong(&pattern->compiled, &code, fresh))
        return fresh;
    pcre2_code_free(fresh);
    return code;
}

SearchOutcome pattern_search(Pattern *pattern, Text subject, size_t offset, Match *match) {
    pcre2_match_data *data = thread_match_data();
    const pcre2_code *code = compiled_code(pattern);
    int result = pcre2_match(code, (PCRE2_SPTR)subject.data, subject.length, offset, 0, data, NULL);
    /* A group repeated for every line of a long input outgrows JIT's stack, but not the interpreter's heap. */
    if (result == PCRE2_ERROR_JIT_STACKLIMIT)
        result = pcre2_match(code, (PCRE2_SPTR)subject.data, subject.length, offset, PCRE2_NO_JIT, data, NULL);
    if (result < 0)
        return result == PCRE2_ERROR_NOMATCH ? SEARCH_MISSED : SEARCH_GAVE_UP;
    const PCRE2_SIZE *spans = pcre2_get_ovector_pointer(data);
    const size_t set = result ? (size_t)result : MAX_GROUPS;
    *match = (Match){.pattern = pattern};
    for (size_t i = 0; i < set; i++)
        if (spans[2 * i] != PCRE2_UNSET)
            match->groups[i] = (Text){subject.data + spans[2 * i], spans[2 * i + 1] - spans[2 * i]};
    return SEARCH_FOUND;
}

bool pattern_find(Pattern *pattern, Text subject, size_t offset, Match *match) {
    const SearchOutcome outcome = pattern_search(pattern, subject, offset, match);
    if (outcome == SEARCH_GAVE_UP)
        die("pattern %s: matching passed PCRE2's limits", pattern->source);
    return outcome == SEARCH_FOUND;
}

bool pattern_next_match(Pattern *pattern, Text subject, Match *match) {
    return pattern && pattern_find(pattern, subject, match->pattern ? match_end(match, subject) : 0, match);
}

bool grammar_match(Pattern *rows, size_t count, Text subject, Match *match) {
    for (size_t i = 0; i < count; i++)
        if (pattern_find(&rows[i], subject, 0, match))
            return true;
    return false;
}

Text match_group(const Match *match, const char *name) {
    PCRE2_SPTR first, last;
    const int size = pcre2_substring_nametable_scan(match->pattern->compiled, (PCRE2_SPTR)name, &first, &last);
    if (size < 0)
        return (Text){0};
    /* Alternatives may share a name. An entry starts with its group's number, high byte first. */
    for (PCRE2_SPTR entry = first; entry <= last; entry += size)
        if (entry[1] < MAX_GROUPS && match->groups[entry[1]].data)
            return match->groups[entry[1]];
    return (Text){0};
}

size_t match_end(const Match *match, Text subject) {
    return (size_t)(match->groups[0].data - subject.data) + match->groups[0].length;
}

bool pattern_compile(Pattern *pattern, PatternUse use, Error *error) {
    static const uint32_t options[] = {
        [PATTERN_IN_LINES] = PCRE2_MULTILINE, [PATTERN_WHOLE] = PCRE2_ANCHORED | PCRE2_ENDANCHORED};
    pattern->compiled = compile(pattern->source, PCRE2_UTF | PCRE2_MATCH_INVALID_UTF | options[use], error);
    if (!pattern->compiled)
        return false;
    /* Without JIT, every search of a long output would check its encoding from the start again. */
    if (use == PATTERN_IN_LINES)
        pcre2_jit_compile(pattern->compiled, PCRE2_JIT_COMPLETE);
    uint32_t groups;
    pcre2_pattern_info(pattern->compiled, PCRE2_INFO_CAPTURECOUNT, &groups);
    if (groups || use != PATTERN_WITH_GROUP)
        return true;
    pattern_release(pattern);
    return fail(error, STATUS_INVALID, "the pattern needs a group in parentheses");
}

void pattern_release(Pattern *pattern) {
    pcre2_code_free(atomic_exchange(&pattern->compiled, NULL));
}
