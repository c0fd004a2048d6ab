/* What the goldens show: which words are wording, and whether letter case, punctuation and layout are part of the
 * answer. The idea is that wording stays the same from golden to golden while values change. Take three:
 *
 *     Fee: 4 euros (day)        Fee: 12 euros (night)        Fee: 7 euros (day)
 *
 * 1. Words. "Fee" and "euros" are in each, in one order, so they are wording. "day" and "night" are values.
 * 2. Letter case. The values are a few words that recur, and do not come from the input, so "Day" will do.
 * 3. Marks. The goldens are read by what is known so far (roles.c). No mark turns out a value.
 * 4. Places. Values stand after "Fee:", and on both sides of "euros". What a program prints there is a value even
 *    if it never changes.
 * 5. Layout. No lines of bare values form a table or a picture, so line breaks and spaces are free.
 * 6. A check. The goldens read as 4 day, 12 night and 7 day. If two that differ only in marks or spaces read alike,
 *    or most held no value, the pattern would have been missed, and they would be taken literally. */
#include "judge/compare/wording/wording_goldens.h"

#include "judge/compare/wording/corpus.h"
#include "judge/compare/wording/roles.h"
#include "judge/support/hash.h"

const WordingRule golden_word_rules[] = {
    {"from the input", AS_VALUE, WORD_FROM_INPUT, {"[Ann] has {4|1}", "", "Ann {2|3}"}},
    {"no pattern, and no label", AS_VALUE, NO_PATTERN | WORD_OUTSIDE_PROMPTS, {"[Hello], world"}},
    {"no pattern, but a label", AS_WORDING, NO_PATTERN | WORD_IN_EVERY_ANSWER, {"[Fee]: 4"}},
    {"no pattern, and a rare label", AS_VALUE, NO_PATTERN, {"{[Fee]: 4|Fee: 4.|Tax: 4}"}},
    {"alone", AS_VALUE, WORD_ALONE, {"Status: [ok]\nSize: {4|1}"}},
    {"of a sentence", AS_WORDING, WORD_IN_FIXED_ORDER, {"{4|1} is the [median]"}},
    {"outside labels", AS_VALUE, WORD_OUTSIDE_LABELS, {"1 2 [Fizz] 4{| Buzz Fizz}"}},
    {"label", AS_WORDING, WORD_IN_EVERY_ANSWER, {"[Item]: {4|1\nItem: 2}"}},
    {"label of the numbers", AS_WORDING, WORD_WITH_EVERY_NUMBER, {"{[Area]: 4|Area: 9|Invalid}"}},
    {"any other word", AS_VALUE, OTHERWISE, {"{[Profit]|Loss}: {4|1}"}},
};

typedef enum {
    PASSES_WORDS = 1 << 0,     /* a word of the values is WORD_FROM_INPUT */
    READS_WORDS = 1 << 1,      /* an input has a word */
    SPELLED_TWO_WAYS = 1 << 2, /* a changing word comes in two letter cases */
    NEW_WORDS = 1 << 3,        /* most words of the values are in one golden only */
    PICTURE = 1 << 4,          /* a golden has several lines of bare values, with marks or padding among them */
    TABLE = 1 << 5,            /* a golden has several such lines, and one has several values */
    PADDED = 1 << 6,           /* such a line, or an input, has more space than it needs */
} AnswerCue;

/* One or two words that turn up once among more goldens are a message, such as "Invalid input". */
enum { MAX_MESSAGE_WORDS = 2 };

/* "Yes" is "YES" in an exercise that picks one of a few words. It is not in one that makes words from its input. */
const WordingRule spelling_rules[] = {
    {"words of the input", AS_VALUE, PASSES_WORDS, {"{AB|CD}", "", "{ab|cd}"}},
    {"two spellings", AS_VALUE, READS_WORDS | SPELLED_TWO_WAYS, {"{b|B|d|d}", "", "{a|A|c|c}"}},
    {"ever new words", AS_VALUE, READS_WORDS | NEW_WORDS, {"{ba|dc|fe}", "", "{ab|cd|ef}"}},
    {"a choice of words", AS_WORDING, OTHERWISE, {"{yes|no|yes}", "", "{aba|ab|a}"}},
};

const WordingRule line_break_rules[] = {
    {"picture", AS_VALUE, PICTURE, {"{*|*\n**}"}},
    {"table", AS_VALUE, TABLE, {"{1 2\n3 4|5 6\n7 8}"}},
    {"list or sentence", AS_WORDING, OTHERWISE, {"{1\n2|3\n4}"}},
};

const WordingRule spacing_rules[] = {
    {"picture", AS_VALUE, PICTURE, {"{1| 1\n2 3}"}},
    {"spaced text of the input", AS_VALUE, PASSES_WORDS | PADDED, {"{a b|c d}", "", "{a  b|c   d}"}},
    {"any other spaces", AS_WORDING, OTHERWISE, {"{1 2\n3 4|5 6\n7 8}"}},
};

static void learn_words(const Corpus *corpus, Wording *wording) {
    EACH_ANSWER (answer, corpus) {
        EACH_TOKEN (token, answer->output) {
            if (!token_is_word(token))
                continue;
            const Ruling ruling = rule_for(golden_word_rules, corpus_word_cues(corpus, wording, token))->ruling;
            census_mark(&wording->traits, token->key, ruling == AS_VALUE ? IS_VALUE : IS_WORDING);
        }
    }
}

static void make_values(Wording *wording, const Tokens *tokens) {
    EACH_TOKEN (token, *tokens) {
        KeyCount *entry = census_entry(&wording->traits, token->key);
        entry->traits = (entry->traits & ~(uint32_t)IS_WORDING) | IS_VALUE;
    }
}

static bool is_changing_word(const Wording *wording, const Token *token) {
    return token_is_word(token) && wording_has(wording, token->key, IS_VALUE) && !token_is_steady(wording, token);
}

/* Between "7 is prime" and "8 is not prime" only "not" changes, but "7 is composite" must not pass for the first.
 * So the words after one that may be left out are values too. */
static void learn_words_after_optional_ones(const Corpus *corpus, Wording *wording) {
    Census unqualified = {.arena = corpus->arena};
    EACH_ANSWER (answer, corpus)
        EACH_TOKEN (token, answer->output)
            if (!is_changing_word(wording, token_before(token)))
                census_count(&unqualified, token->key, 0);
    Tokens values = {0};
    EACH_ANSWER (answer, corpus) {
        bool qualified = false;
        EACH_TOKEN (token, answer->output) {
            const bool follows_optional =
                is_changing_word(wording, token_before(token)) && census_holds(&unqualified, token->key);
            qualified =
                token_is_wording_word(wording, token) && (follows_optional || (qualified && !token->starts_line));
            if (qualified)
                LIST_PUSH(corpus->arena, &values, *token);
        }
    }
    make_values(wording, &values);
}

static Cues spelling_cues(const Corpus *corpus, const Wording *wording) {
    Census spellings = {.arena = corpus->arena};
    Cues cues = 0;
    EACH_ANSWER (answer, corpus) {
        cues |= cue_if(tokens_first_of_kind(&answer->input, TOKEN_WORD), READS_WORDS);
        EACH_TOKEN (token, answer->output)
            if (is_changing_word(wording, token) &&
                census_conflicts(&spellings, token->key, hash_bytes(HASH_START, token->text)))
                cues |= SPELLED_TWO_WAYS;
    }
    size_t words = 0, new_words = 0;
    EACH_LISTED (KeyCount, word, corpus->words.slots) {
        if (!word->key || !wording_has(wording, word->key, IS_VALUE))
            continue;
        words++;
        new_words += word->answers < MIN_TIMES_SEEN;
        cues |= cue_if(word->traits & WORD_FROM_INPUT, PASSES_WORDS);
    }
    const bool is_message = words <= MAX_MESSAGE_WORDS && corpus->answers.count > MAX_MESSAGE_WORDS;
    return cues | cue_if(is_most_of(new_words, words) && !is_message, NEW_WORDS);
}

/* Marks that are values by what is known so far: the stars of a picture, the signs of a formula. */
static void learn_marks(const Corpus *corpus, Wording *wording) {
    Tokens values = {0};
    EACH_ANSWER (answer, corpus) {
        const WordingRule **roles = roles_of(corpus->arena, wording, &answer->output, answer->sample.input);
        EACH_TOKEN (token, answer->output) {
            const bool changing_stray = token->kind == TOKEN_STRAY && !token_is_steady(wording, token);
            if (changing_stray || (token_is_mark(token) && roles[token - answer->output.items]->ruling == AS_VALUE))
                LIST_PUSH(corpus->arena, &values, *token);
        }
    }
    make_values(wording, &values);
    EACH_TOKEN (mark, values)
        wording->matters.marks |= mark->kind == TOKEN_SYMBOL && !token_is_among(mark, " ( ) [ ] { } ");
}

static bool is_padded(const Token *token) {
    return token->spaces > (token->starts_line ? 0 : 1);
}

/* From the lines of a golden that have values and no words of wording. */
static Cues layout_cues(const Values *values) {
    Cues all = 0, line = 0;
    size_t bare_lines = 0, line_values = 0;
    bool worded = false;
    EACH_TOKEN (token, values->tokens) {
        if (values_include(values, token)) {
            line |= cue_if(++line_values > 1, TABLE) | cue_if(token_is_mark(token), PICTURE);
            line |= cue_if(is_padded(token), PICTURE | PADDED);
        }
        worded |= token_is_word(token) && !values_include(values, token);
        if (!token->ends_line)
            continue;
        bare_lines += line_values && !worded;
        all |= cue_if(!worded, line);
        line = 0, line_values = 0, worded = false;
    }
    return bare_lines > 1 ? all : all & PADDED;
}

static void learn_constants_and_names(Wording *wording, const Values *values) {
    EACH_TOKEN (token, values->tokens) {
        if (token_is_number(token) && token_is_steady(wording, token)) {
            census_mark(&wording->traits, key_of_context(token), HOLDS_NUMBER);
            if (values_include(values, token))
                census_mark(&wording->traits, token->key, IS_CONSTANT);
        }
        /* Words such as "the" stand by any value, and name none. */
        if (token_is_wording_word(wording, token) && !token_is_among(token, " the a an is are of and in to "))
            wording_add_naming_word(wording, token);
    }
}

static void learn_layout(const Corpus *corpus, Wording *wording) {
    Significance *matters = &wording->matters;
    Arena scratch = {0};
    EACH_ANSWER (answer, corpus) {
        arena_reset(&scratch);
        const Values values = values_read(&scratch, wording, answer->sample.input, answer->sample.output);
        matters->shown |= layout_cues(&values);
        EACH_TOKEN (token, answer->input)
            matters->shown |= cue_if(is_padded(token), PADDED);
        learn_constants_and_names(wording, &values);
    }
    arena_release(&scratch);
    matters->lines = rule_for(line_break_rules, matters->shown)->ruling == AS_VALUE;
    matters->spaces = rule_for(spacing_rules, matters->shown)->ruling == AS_VALUE;
}

static bool tells_goldens_apart(const Corpus *corpus, const Wording *wording) {
    Census seen = {.arena = corpus->arena};
    Arena scratch = {0};
    size_t empty = 0;
    bool confused = false;
    EACH_ANSWER (answer, corpus) {
        arena_reset(&scratch);
        const Values values = values_read(&scratch, wording, answer->sample.input, answer->sample.output);
        uint64_t as_read = values_hash(&values), as_printed = 0;
        EACH_TOKEN (token, answer->output) {
            as_read = token_is_mark(token) ? as_read : key_pair(as_read, token->key);
            as_printed =
                key_pair(key_pair(as_printed, token->key), 2 * (uint64_t)token->spaces + token->starts_line);
        }
        confused |= census_conflicts(&seen, as_read | 1, as_printed);
        empty += !values.list.count;
    }
    arena_release(&scratch);
    return !confused && !is_most_of(empty, corpus->answers.count);
}

/* All but the goldens' prompts and labels is the answer, to the last space. */
static void take_literally(const Corpus *corpus, Wording *wording) {
    *wording = (Wording){.goldens = wording, .traits = {.arena = wording->traits.arena}};
    wording->matters = (Significance){.spelling = true, .marks = true, .lines = true, .spaces = true};
    learn_words(corpus, wording);
    EACH_ANSWER (answer, corpus)
        EACH_TOKEN (token, answer->output)
            if (token_is_mark(token))
                census_mark(&wording->traits, token->key, IS_VALUE);
}

const Wording *wording_of_goldens(Arena *arena, const Sample *goldens, size_t count, Comparison comparison) {
    Wording *wording = ARENA_NEW(arena, Wording, 1);
    *wording = (Wording){.goldens = wording, .traits = {.arena = arena}};
    Significance *matters = &wording->matters;
    Arena scratch = {0};
    const Corpus corpus = corpus_of(&scratch, goldens, count, wording);
    learn_words(&corpus, wording);
    learn_words_after_optional_ones(&corpus, wording);
    matters->shown = spelling_cues(&corpus, wording);
    matters->passes_words = matters->shown & PASSES_WORDS;
    matters->spelling = rule_for(spelling_rules, matters->shown)->ruling == AS_VALUE;
    learn_marks(&corpus, wording);
    corpus_learn_value_places(&corpus, wording);
    learn_layout(&corpus, wording);
    if (!tells_goldens_apart(&corpus, wording))
        take_literally(&corpus, wording);
    wording->comparison = comparison;
    if (comparison.mode == COMPARE_TOKENS && !comparison.minds_case)
        matters->spelling = false;
    if (comparison.mode == COMPARE_TOKENS && !comparison.minds_spacing)
        matters->lines = matters->spaces = false;
    arena_release(&scratch);
    return wording;
}
