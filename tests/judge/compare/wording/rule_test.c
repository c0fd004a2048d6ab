/* Every row of every table must be the one that decides its own example, and with the result that it states. */
#include "judge/compare/wording/corpus.h"
#include "judge/compare/wording/difference.h"
#include "judge/compare/wording/doubts.h"
#include "judge/compare/wording/rivals.h"
#include "judge/compare/wording/roles.h"
#include "judge/compare/wording/wording_goldens.h"
#include "judge/compare/wording/wording_program.h"
#include "tests/unit.h"

#include <sys/param.h>

enum { GOLDEN, OUTPUT, INPUT };
enum { MAX_CASES = 4 };

/* An example, learned from all its cases. The rest is about the first case. */
typedef struct {
    size_t count;
    Sample goldens[MAX_CASES], answers[MAX_CASES];
    const Wording *exercise, *program;
    Values expected, actual;
    const Token *token; /* the one in brackets, in `actual` */
} LearnedExample;

static size_t count_cases(const char *pattern) {
    const char *open = pattern ? strchr(pattern, '{') : NULL;
    size_t count = 1;
    for (; open && *open != '}'; open++)
        count += *open == '|';
    return count;
}

/* Sets `marked` to the offset of the text in brackets. */
static Text case_of(const char *pattern, size_t index, size_t *marked) {
    Buffer text = {0};
    size_t choice = index;
    for (; pattern && *pattern; pattern++) {
        if (strchr("{|}", *pattern))
            choice = *pattern == '{' ? 0 : *pattern == '|' ? choice + 1 : index;
        else if (*pattern == '[' && !index && choice == index)
            *marked = text.length;
        else if (choice == index && !strchr("[]", *pattern))
            buffer_put_char(&text, *pattern);
    }
    return text_of(buffer_finish(&text, test_arena));
}

/* An example without an output is about its golden. */
static LearnedExample learn(const RuleExample example) {
    const bool has_output = example[OUTPUT] && *example[OUTPUT];
    LearnedExample it = {.count = MAX(count_cases(example[GOLDEN]), count_cases(example[OUTPUT]))};
    size_t marked = SIZE_MAX;
    for (size_t i = 0; i < it.count; i++) {
        const Text input = case_of(example[INPUT], i, &marked), golden = case_of(example[GOLDEN], i, &marked);
        it.goldens[i] = (Sample){input, golden, golden};
        it.answers[i] = (Sample){input, has_output ? case_of(example[OUTPUT], i, &marked) : golden, golden};
    }
    it.exercise = wording_of_goldens(test_arena, it.goldens, it.count, (Comparison){0});
    it.program = has_output ? wording_of_program(test_arena, it.exercise, it.answers, it.count) : it.exercise;
    it.expected = values_read(test_arena, it.exercise, it.goldens->input, it.goldens->output);
    it.actual = values_read(test_arena, it.program, it.answers->input, it.answers->output);
    EACH_TOKEN (token, it.actual.tokens)
        if ((size_t)(token->text.data - it.answers->output.data) == marked)
            it.token = token;
    return it;
}

/* The row that decides an example, and the result as the rest of the judge sees it. */
typedef struct {
    const WordingRule *rule;
    Ruling result;
} RuleOutcome;

static void assert_table(const WordingRule *row, RuleOutcome (*decide)(const LearnedExample *it)) {
    Buffer faults = {0};
    do {
        ck_assert_msg(row->example[GOLDEN], "\"%s\" has no example", row->name);
        const LearnedExample it = learn(row->example);
        const RuleOutcome outcome = decide(&it);
        if (outcome.rule != row)
            buffer_printf(&faults, "\nthe example of \"%s\" is decided by \"%s\"", row->name, outcome.rule->name);
        else if (outcome.result != row->ruling)
            buffer_printf(&faults, "\nthe example of \"%s\" has another result", row->name);
    } while (row++->when != OTHERWISE);
    ck_assert_msg(!faults.length, "%s", faults.data);
}

static Ruling as_value_if(bool is_value) {
    return is_value ? AS_VALUE : AS_WORDING;
}

static RuleOutcome decide_role(const LearnedExample *it) {
    const WordingRule **roles = roles_of(test_arena, it->program, &it->actual.tokens, it->answers->input);
    return (RuleOutcome){roles[it->token - it->actual.tokens.items],
                         as_value_if(values_include(&it->actual, it->token))};
}

TEST(the_roles_of_numbers) {
    assert_table(number_role_rules, decide_role);
}

TEST(the_roles_of_words) {
    assert_table(word_role_rules, decide_role);
}

TEST(the_roles_of_marks) {
    assert_table(mark_role_rules, decide_role);
}

static RuleOutcome decide_word(const LearnedExample *it) {
    const WordingRule *table = it->program == it->exercise ? golden_word_rules : program_word_rules;
    Wording fresh = {.goldens = it->exercise, .traits = {.arena = test_arena}};
    const Corpus corpus = corpus_of(test_arena, it->answers, it->count, &fresh);
    return (RuleOutcome){rule_for(table, corpus_word_cues(&corpus, it->program, it->token)),
                         as_value_if(!token_is_wording_word(it->program, it->token))};
}

TEST(the_words_of_goldens) {
    assert_table(golden_word_rules, decide_word);
}

TEST(the_words_of_a_program) {
    assert_table(program_word_rules, decide_word);
}

static RuleOutcome decide_spelling(const LearnedExample *it) {
    const Significance matters = it->exercise->matters;
    return (RuleOutcome){rule_for(spelling_rules, matters.shown), as_value_if(matters.spelling)};
}

static RuleOutcome decide_line_breaks(const LearnedExample *it) {
    const Significance matters = it->exercise->matters;
    return (RuleOutcome){rule_for(line_break_rules, matters.shown), as_value_if(matters.lines)};
}

static RuleOutcome decide_spacing(const LearnedExample *it) {
    const Significance matters = it->exercise->matters;
    return (RuleOutcome){rule_for(spacing_rules, matters.shown), as_value_if(matters.spaces)};
}

TEST(what_is_part_of_the_answer) {
    assert_table(spelling_rules, decide_spelling);
    assert_table(line_break_rules, decide_line_breaks);
    assert_table(spacing_rules, decide_spacing);
}

static RuleOutcome decide_echo(const LearnedExample *it) {
    const Token *answer = it->actual.list.items[it->actual.list.count - 1].token;
    return (RuleOutcome){rule_for(echo_rules, echo_cues(it->exercise, it->token, answer)),
                         as_value_if(values_include(&it->actual, it->token))};
}

TEST(echoes) {
    assert_table(echo_rules, decide_echo);
}

static RuleOutcome decide_difference(const LearnedExample *it) {
    const char *message = values_difference(test_arena, &it->expected, &it->actual);
    RuleOutcome outcome = {rule_for(difference_rules, difference_cues(&it->expected, &it->actual)), QUOTE_LINES};
    const char *got = message ? strstr(message, ", got ") + strlen(", got ") : NULL;
    if (got)
        outcome.result = !strcmp(got, "no answer") ? SAY_NO_ANSWER
                         : strchr(got, ' ')        ? SAY_ALL_VALUES
                                                   : SAY_ONE_VALUE;
    return outcome;
}

TEST(differences) {
    assert_table(difference_rules, decide_difference);
}

static RuleOutcome decide_rival(const LearnedExample *it) {
    RuleOutcome outcome = {.result = values_are_right(&it->expected, &it->actual) ? CLEARS : DOUBTS};
    const Token *rival = rival_word(&it->expected, &it->actual, &outcome.rule);
    ck_assert(values_agree(&it->expected, &it->actual) && (!rival || rival == it->token));
    return outcome;
}

TEST(rivals) {
    assert_table(rival_rules, decide_rival);
}

static RuleOutcome decide_doubt(const LearnedExample *it) {
    const WordingRule *rule = rule_for(doubt_rules, doubt_cues(&it->expected, &it->actual, 0, it->token));
    const Doubt doubt = doubt_about(&it->expected, &it->actual);
    ck_assert(values_agree(&it->expected, &it->actual) && (!doubt.rule || doubt.token == it->token));
    return (RuleOutcome){rule, doubt.rule ? DOUBTS : CLEARS};
}

TEST(doubts) {
    assert_table(doubt_rules, decide_doubt);
}

/* The worked examples at the heads of the files. */

static bool agrees(const char *golden, const char *output, const char *input) {
    const LearnedExample it = learn((RuleExample){golden, output, input});
    return values_agree(&it.expected, &it.actual);
}

TEST(the_example_of_the_goldens) {
    const char *golden = "Fee: {4|12|7} euros ({day|night|day})";
    const LearnedExample it = learn((RuleExample){golden});
    ck_assert_uint_eq(it.expected.list.count, 2);
    ck_assert(!it.exercise->matters.marks && !it.exercise->matters.lines && !it.exercise->matters.spaces);
    ck_assert(agrees(golden, "{4|12|7}\n{Day|Night|Day}", ""));
    ck_assert(!agrees(golden, "You pay 0 euros\n{4 day|12 night|7 day}", ""));
}

TEST(the_example_of_a_program) {
    ck_assert(agrees("{6|4}", "Enter 3 numbers: The median of {2, 6 and 8 is 6|9, 1 and 4 is 4}", "{2 6 8|9 1 4}"));
}

TEST(the_example_of_values) {
    const char *golden = "Min: {1|2}, Max: {5|9}", *input = "{1 5 3|9 2 4}";
    ck_assert(agrees(golden, "low {1|2}, high {5|9}", input));
    ck_assert(agrees(golden, "Of {1 5 3|9 2 4}: Min {1|2}, Max {5|9}", input));
    ck_assert(!agrees(golden, "Maximum: {1|2}, Minimum: {5|9}", input));
    ck_assert(!agrees(golden, "Min: {1|2}, Max: {5|9}, Sum: {9|15}", input));
    ck_assert(agrees(golden, "Min: under {1|2}, Max: {5|9}", input));
}
