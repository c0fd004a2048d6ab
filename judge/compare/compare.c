/* The four comparisons. Each names the first difference in its own unit: a line, a token or a path. */
#include "judge/compare/compare.h"

#include "judge/support/json.h"
#include "judge/support/text.h"

#include <strings.h>
#include <sys/param.h>

enum {
    EXCERPT_BYTES = 72,        /* of a line in a message */
    EXCERPT_LEAD = 24,         /* a long line is quoted from this far before its difference */
    MAX_JSON_DIFFERENCES = 50, /* about a screen of a diff */
};

const char *const compare_mode_names[COMPARE_MODES] = {"lines", "exact", "tokens", "json"};

static Text without_end_blanks(Text line) {
    for (char last; line.length && (last = line.data[line.length - 1]) && strchr(" \t\r\n", last);)
        line.length--;
    return line;
}

Text compare_visible_text(Text text) {
    return without_end_blanks(text_without_bom(text));
}

bool compare_next_line(Text *rest, bool exact, Text *line) {
    const size_t before = rest->length;
    if (!text_next_line(rest, line))
        return false;
    *line = exact ? (Text){line->data, before - rest->length} : without_end_blanks(*line);
    return true;
}

/* The part of a line or token around `offset`, in quotes. */
static const char *excerpt(Arena *arena, Text text, size_t offset) {
    if (!text.data)
        return "the end of the output";
    const bool far = offset + EXCERPT_LEAD > EXCERPT_BYTES;
    if (far)
        text = text_suffix(text, text.length - offset + EXCERPT_LEAD);
    return arena_printf(arena, "\"%s%s\"", far ? "…" : "", text_shown(arena, text, SHOW_INVISIBLE, EXCERPT_BYTES));
}

size_t compare_common_start(Text a, Text b) {
    size_t same = 0;
    while (a.data && b.data && same < MIN(a.length, b.length) && a.data[same] == b.data[same])
        same++;
    return same;
}

static const char *difference(Arena *arena, const char *unit, size_t number, Text expected, Text actual) {
    const size_t same = compare_common_start(expected, actual);
    return arena_printf(arena, "%s %zu: expected %s, got %s", unit, number, excerpt(arena, expected, same),
                        excerpt(arena, actual, same));
}

static const char *compare_lines(Arena *arena, Text expected, Text actual, bool exact) {
    if (!exact) {
        expected = compare_visible_text(expected);
        actual = compare_visible_text(actual);
    }
    if (text_equal(expected, actual))
        return NULL;
    for (size_t number = 1; expected.length || actual.length; number++) {
        Text wanted = {0}, got = {0};
        compare_next_line(&expected, exact, &wanted);
        compare_next_line(&actual, exact, &got);
        if (!wanted.data || !got.data || !text_equal(wanted, got))
            return difference(arena, "line", number, wanted, got);
    }
    return NULL;
}

/* A Comparison, with its tolerance worked out once for all tokens. */
typedef struct {
    Comparison comparison;
    Tolerance tolerance;
} TokenRule;

static bool tokens_match(const TokenRule *rule, Text expected, Text actual) {
    if (text_equal(expected, actual))
        return true;
    Numeral wanted, got;
    if (rule->comparison.tolerant && numeral_read(expected, &wanted))
        return numeral_read(actual, &got) && numeral_is_within(wanted, got, rule->tolerance);
    return !rule->comparison.minds_case && expected.length == actual.length &&
           !memchr(expected.data, '\0', expected.length) &&
           strncasecmp(expected.data, actual.data, expected.length) == 0;
}

/* Takes the next word off `rest`, with the white space before it. The word is absent at the end. */
static Text next_token(Text *rest, Text *space) {
    const Text before = *rest;
    Text word;
    if (!text_next_word(rest, &word))
        word = (Text){0};
    *space = (Text){before.data, word.data ? (size_t)(word.data - before.data) : before.length};
    return word;
}

static const char *compare_tokens(Arena *arena, Comparison comparison, Text expected, Text actual) {
    const TokenRule rule = {comparison, compare_tolerance(comparison)};
    for (size_t number = 1;; number++) {
        Text wanted_space, got_space;
        const Text wanted = next_token(&expected, &wanted_space), got = next_token(&actual, &got_space);
        const bool ended = !wanted.data && !got.data;
        if (!ended && (!wanted.data || !got.data || !tokens_match(&rule, wanted, got)))
            return difference(arena, "token", number, wanted, got);
        if (comparison.minds_spacing && !text_equal(wanted_space, got_space))
            return difference(arena, ended ? "the space after token" : "the space before token", number - ended,
                              wanted_space, got_space);
        if (ended)
            return NULL;
    }
}

static int64_t count_tokens(Text text) {
    int64_t count = 0;
    for (Text word; text_next_word(&text, &word);)
        count++;
    return count;
}

static Text after_tokens(Text text, int64_t count) {
    for (Text word; count > 0; count--)
        text_next_word(&text, &word);
    return text;
}

/* Takes as many tokens off `expected` as `line` has, and says whether they all match. */
static bool take_line(const TokenRule *rule, Text *expected, Text line) {
    bool same = true;
    for (Text wanted, got; text_next_word(&line, &got);)
        same = text_next_word(expected, &wanted) && tokens_match(rule, wanted, got) && same;
    return same;
}

static void put_on_one_line(Buffer *out, Text tokens) {
    tokens = text_trim(tokens);
    for (size_t i = 0; i < tokens.length; i++)
        buffer_put_char(out, (char)(strchr("\r\n", tokens.data[i]) && tokens.data[i] ? ' ' : tokens.data[i]));
    buffer_put_char(out, '\n');
}

/* The expected tokens, laid out in the output's lines, of which each that matches is kept as it is. Where tokens
 * are missing or extra, the first line that does not match takes up the difference, so that the later ones are in
 * step. Against the lines "1 2" and "4 5", the tokens 1 to 5 become "1 2", "3" and "4 5", and only the 3 differs.
 */
static Text expected_as_laid_out(Arena *arena, Comparison comparison, Text expected, Text actual) {
    const TokenRule rule = {comparison, compare_tolerance(comparison)};
    Buffer out = {0};
    int64_t missing = count_tokens(expected) - count_tokens(actual);
    for (Text line; text_next_line(&actual, &line);) {
        const Text before = expected;
        bool same = take_line(&rule, &expected, line);
        if (!same && missing) {
            Text resumed = after_tokens(before, missing);
            const Text skipped = {before.data, before.length - resumed.length};
            same = missing > 0 && take_line(&rule, &resumed, line);
            if (same) {
                buffer_append(&out, text_trim(skipped));
                buffer_put_char(&out, '\n');
            }
            expected = after_tokens(before, count_tokens(line) + missing);
            missing = MIN(0, count_tokens(line) + missing);
        }
        if (same) {
            buffer_append(&out, line);
            buffer_put_char(&out, '\n');
        } else if (expected.length < before.length) {
            put_on_one_line(&out, (Text){before.data, before.length - expected.length});
        }
    }
    buffer_append(&out, text_trim(expected));
    return buffer_finish_text(&out, arena);
}

/* NULL, or why the text is not JSON. */
static const char *read_json(Arena *trees, Arena *arena, Text text, Json *root) {
    Error error;
    *root = json_parse_exact(trees, text, &error);
    return json_ok(*root) ? NULL : arena_printf(arena, "is not JSON: %s", error.message);
}

static const char *compare_json(Arena *arena, Comparison comparison, Text expected, Text actual) {
    Arena trees = {0};
    const char *fault, *message = NULL;
    Json wanted, got;
    if ((fault = read_json(&trees, &trees, expected, &wanted))) {
        message = arena_printf(arena, "the expected output %s", fault);
    } else if ((fault = read_json(&trees, &trees, actual, &got))) {
        message = arena_printf(arena, "the output %s", fault);
    } else {
        const JsonDifferences found = json_differences(wanted, got, compare_tolerance(comparison), 1);
        const JsonDifference *first = found.items;
        if (found.count)
            message = arena_printf(arena, "%s: expected %s, got %s", *first->path ? first->path : "the JSON value",
                                   first->expected ? first->expected : "nothing",
                                   first->actual ? first->actual : "nothing");
    }
    arena_release(&trees);
    return message;
}

/* A line for each path that differs, since the layout of JSON is free. */
static void narrow_json(Arena *arena, Comparison comparison, Text *expected, Text *actual) {
    Arena trees = {0};
    Json wanted, got;
    if (!read_json(&trees, &trees, *expected, &wanted) && !read_json(&trees, &trees, *actual, &got)) {
        const JsonDifferences found =
            json_differences(wanted, got, compare_tolerance(comparison), MAX_JSON_DIFFERENCES);
        Buffer left = {0}, right = {0};
        EACH_LISTED (JsonDifference, each, found) {
            if (each->expected)
                buffer_printf(&left, "%s%s%s\n", each->path, *each->path ? ": " : "", each->expected);
            if (each->actual)
                buffer_printf(&right, "%s%s%s\n", each->path, *each->path ? ": " : "", each->actual);
        }
        *expected = buffer_finish_text(&left, arena);
        *actual = buffer_finish_text(&right, arena);
    }
    arena_release(&trees);
}

void compare_narrow(Arena *arena, Comparison comparison, Text *expected, Text *actual) {
    if (comparison.mode == COMPARE_JSON)
        narrow_json(arena, comparison, expected, actual);
    else if (comparison.mode == COMPARE_TOKENS && !comparison.minds_spacing)
        *expected = expected_as_laid_out(arena, comparison, text_without_bom(*expected), text_without_bom(*actual));
}

const char *compare_unfit(Arena *arena, Comparison comparison, Text text) {
    Arena trees = {0};
    const char *fault = comparison.mode == COMPARE_JSON ? read_json(&trees, arena, text, &(Json){0}) : NULL;
    arena_release(&trees);
    return fault;
}

const char *compare_outputs(Arena *arena, Comparison comparison, Text expected, Text actual) {
    switch (comparison.mode) {
    case COMPARE_TOKENS:
        return compare_tokens(arena, comparison, text_without_bom(expected), text_without_bom(actual));
    case COMPARE_JSON:
        return compare_json(arena, comparison, expected, actual);
    default:
        return compare_lines(arena, expected, actual, comparison.mode == COMPARE_EXACT);
    }
}
