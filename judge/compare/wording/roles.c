/* The rules that tell values from wording: a table each for numbers, words and marks.
 *
 * Most tokens are plain: what changes from answer to answer is a value, and a word that every answer has is
 * wording. The work is in steady text that looks like a value. The 3 of "Enter 3 numbers:" is wording, because it
 * is inside a phrase. The 0 that a program always prints after "Fee:" is a value, because values stand there. */
#include "judge/compare/wording/roles.h"

#include "judge/compare/wording/vocabulary.h"

/* A token's phrase is the text around it on its line, back to the last label, as far as nothing in it changes. */
typedef enum {
    STEADY = 1 << 0,            /* every answer, or every golden, has it between the same neighbours */
    CHANGES = 1 << 1,           /* the opposite */
    KNOWN_WORD = 1 << 2,        /* it was learned as a word of wording */
    IN_INPUT = 1 << 3,          /* the input has it too, in an exercise that passes words from there */
    IN_VALUE_PLACE = 1 << 4,    /* changing values stand beside the word that it stands beside */
    AFTER_VALUE = 1 << 5,       /* its line has had a value */
    ANSWERS_ALIKE = 1 << 6,     /* all answers were the same, so that being steady shows nothing */
    WORD_BEFORE = 1 << 7,       /* its phrase has a known word before it */
    WORD_FOLLOWS = 1 << 8,      /* or after it */
    LABEL_END_FOLLOWS = 1 << 9, /* its phrase goes on to a colon or the like */
    IN_SENTENCE = 1 << 10,      /* a known word follows, or MIN_SENTENCE_WORDS come before */
    /* Of numbers. */
    COUNTER = 1 << 11,         /* it is the next number of "Case 1:", "Case 2:" */
    STATED = 1 << 12,          /* it follows "is" or a label, or starts a list of numbers */
    BETWEEN_WORDS = 1 << 13,   /* both its neighbours are known words */
    IN_GOLDENS = 1 << 14,      /* every golden has it between the same neighbours */
    REPLACES_NUMBER = 1 << 15, /* every golden has another number there */
    GOLDENS_ALIKE = 1 << 16,   /* the goldens show no pattern */
    CONSTANT = 1 << 17,        /* every golden gives it as a value, somewhere */
    /* Of words. */
    REPLACES_VALUE = 1 << 18, /* the goldens lack it, and have a value after the label that it follows alone */
    BEFORE_REQUEST = 1 << 19, /* next comes a question mark, or a word such as "please" */
    DENIES = 1 << 20,         /* such as "not" or "error" */
    /* Of marks. */
    OPERATOR = 1 << 21,      /* it joins a value to a number, or is a minus after a label */
    VALUE_MARK = 1 << 22,    /* the goldens use it as a value, or it is IN_INPUT */
    CLOSES_LABEL = 1 << 23,  /* a colon or the like, against the words before it */
    CLOSES_PROMPT = 1 << 24, /* the same after words or after nothing, spaced or not, and the line goes on */
    AMONG_WORDS = 1 << 25,   /* it is inside a phrase, and not set apart where values stand */
    LAST_ON_LINE = 1 << 26,  /* it ends its line, after a space, and closes no label */
    STRAY = 1 << 27,         /* it is no visible character */
    MARKS_MATTER = 1 << 28,  /* the goldens are formulas or pictures */
    PROSE = 1 << 29,         /* it stands as punctuation does in a sentence */
} RoleCue;

/* One word before a number may be its label, as in "Fee 0". */
enum { MIN_SENTENCE_WORDS = 2 };

const WordingRule number_role_rules[] = {
    {"counts labels", AS_WORDING, COUNTER, {"{4|1}", "Item [1]: {Item 2: 4|1}"}},
    {"changes", AS_VALUE, CHANGES, {"{4|1}", "Pay [{4|1}] now"}},
    {"stated", AS_VALUE, STATED, {"{4|1}", "The tax is [0] here\n{4|1}"}},
    {"where values stand", AS_VALUE, IN_VALUE_PLACE, {"{4|1}", "You owe [0] now\nYou owe {4|1} now"}},
    {"replaces the goldens'", AS_VALUE, REPLACES_NUMBER, {"Had 0 errors\n{4|1}", "Had [7] errors\n{4|1}"}},
    {"inside a prompt", AS_WORDING, BETWEEN_WORDS | LABEL_END_FOLLOWS, {"{4|1}", "Enter [3] numbers: {4|1}"}},
    {"after a value", AS_VALUE, AFTER_VALUE, {"{4|1}", "{4|1} or maybe [5]"}},
    {"in the only golden", AS_VALUE, IN_GOLDENS | GOLDENS_ALIKE, {"[3] numbers: 4"}},
    {"in the goldens' label", AS_WORDING, IN_GOLDENS | LABEL_END_FOLLOWS, {"Top [3]: {4|1}"}},
    {"in the goldens' sentence", AS_WORDING, IN_GOLDENS | BETWEEN_WORDS, {"Best of [3] games\n{4|1}"}},
    {"in every golden", AS_VALUE, IN_GOLDENS, {"[0] errors\n{4|1}"}},
    {"ends a prompt", AS_WORDING, WORD_BEFORE | LABEL_END_FOLLOWS, {"4", "Enter up to [9]: 4"}},
    {"in the only answer", AS_VALUE, ANSWERS_ALIKE, {"4", "You owe [4] euros"}},
    {"the goldens' constant", AS_VALUE, CONSTANT, {"Errors: 0\n{4|1}", "We found [0] faults\n{4|1}"}},
    {"starts a prompt", AS_WORDING, LABEL_END_FOLLOWS, {"{4|1}", "[1]> {4|1}"}},
    {"in a sentence", AS_WORDING, IN_SENTENCE, {"{4|1}", "Car park [2]\n{4|1}"}},
    {"any other number", AS_VALUE, OTHERWISE, {"{4|1}", "{4|1}\n[0]"}},
};

const WordingRule word_role_rules[] = {
    {"replaces a value", AS_VALUE, KNOWN_WORD | REPLACES_VALUE, {"Fee: {4|1}", "Fee: {4|1}\nFee: [none]"}},
    {"passed on", AS_VALUE, KNOWN_WORD | CHANGES | IN_INPUT, {"To: {a|b}", "{a [to]|b}", "{a to|b}"}},
    {"known wording", AS_WORDING, KNOWN_WORD, {"{4|1}", "[Pay] {4|1}"}},
    {"changes", AS_VALUE, CHANGES, {"[{yes|no}]"}},
    {"where values stand", AS_VALUE, IN_VALUE_PLACE, {"{B|C|A}", "It is [A]\nIt is {B|C|C}"}},
    {"ends a question", AS_WORDING, BEFORE_REQUEST, {"{yes|no}", "Even or [no]? {yes|no}"}},
    {"ends a prompt", AS_WORDING, WORD_BEFORE | LABEL_END_FOLLOWS, {"{yes|no}", "Even or [no]: {yes|no}"}},
    {"starts a prompt", AS_WORDING, WORD_FOLLOWS | LABEL_END_FOLLOWS, {"{A|B}", "[A] score: {A|B}"}},
    {"in the only answer", AS_VALUE, ANSWERS_ALIKE, {"{A|B}", "[A] grade"}},
    {"denial", AS_VALUE, DENIES, {"{4|1}", "It is [not] quite {4|1}"}},
    {"after a value", AS_VALUE, AFTER_VALUE, {"{A|B}", "{A|B} or maybe [B] then"}},
    {"in a sentence", AS_WORDING, IN_SENTENCE, {"{A|B}", "[A] small program\n{A|B}"}},
    {"any other word", AS_VALUE, OTHERWISE, {"{B|C|A}", "{B|C|C}\n[A]"}},
};

const WordingRule mark_role_rules[] = {
    {"operator", AS_VALUE, OPERATOR, {"{1|3}[/]{2|4}"}},
    {"closes a label", AS_WORDING, VALUE_MARK | CLOSES_LABEL, {"{<|>}", "Sign[>] {<|>}"}},
    {"value's mark among words", AS_WORDING, VALUE_MARK | AMONG_WORDS, {"{*|**}", "[*] Stars\n{*|**}"}},
    {"value's mark", AS_VALUE, VALUE_MARK, {"{*|**}", "[*]{|*}"}},
    {"where values stand", AS_VALUE, STEADY | IN_VALUE_PLACE | LAST_ON_LINE, {"Sum {4|1}", "Sum [#]"}},
    {"steady", AS_WORDING, STEADY, {"{4|1}", "[(]{4|1})"}},
    {"stray byte", AS_WORDING, STRAY, {"{4|1}", "{4[\a]|1}"}},
    {"closes a prompt", AS_WORDING, CLOSES_PROMPT, {"{4|1}", "{> [>] 4|> 1}"}},
    {"between words", AS_WORDING, WORD_BEFORE | WORD_FOLLOWS, {"{4|1}", "Your {[*]|} fee {4|1}"}},
    {"inside a label", AS_WORDING, WORD_BEFORE | LABEL_END_FOLLOWS, {"{4|1}", "Fee {[*]|}: {4|1}"}},
    {"in a formula", AS_VALUE, MARKS_MATTER, {"{1+2|3}", "{1[,]2|3}"}},
    {"prose", AS_WORDING, PROSE, {"{1 2|3}", "{1[,] 2|3}"}},
    {"any other mark", AS_VALUE, OTHERWISE, {"{A|B}", "{A[+]|B}"}},
};

static bool follows_label(const Token *token) {
    const Token *before = token_before(token);
    if (before && before->kind == TOKEN_PUNCTUATION && !before->ends_label)
        before = token_before(before);
    return before && before->ends_label;
}

/* Where the goldens count with a word, a program has to start where they do. */
static bool counts_labels(const Wording *wording, const Token *token, double *last_count) {
    double number;
    if (!token_may_count_labels(token) || !token_number(token, &number))
        return false;
    const Wording *author = wording_knows(wording, token - 1) ? wording->goldens : wording;
    const uint32_t traits = census_find(&author->traits, token[-1].key).traits;
    if (!(traits & COUNTS_LABELS))
        return false;
    const double first = traits & COUNTS_FROM_ZERO ? 0 : 1;
    const bool in_step = number == first || (number > first && number == *last_count + 1);
    *last_count = number;
    return in_step;
}

static Cues number_cues(const Wording *wording, const Token *token, Cues cues, double *last_count) {
    const Wording *goldens = wording->goldens;
    const Token *before = token_before(token), *after = token_after(token);
    cues |= cue_if(counts_labels(wording, token, last_count), COUNTER);
    /* The table settles most numbers by now, and the other cues are slow to find. */
    if (cues & CHANGES)
        return cues;
    cues |= cue_if(token_is_in_value_place(wording, token), IN_VALUE_PLACE);
    cues |= cue_if(token_is_among(before, " is are was were be equals "), STATED);
    cues |= cue_if(follows_label(token) || token_is_number(after), STATED);
    cues |= cue_if(token_is_wording_word(wording, before) && token_is_wording_word(wording, after), BETWEEN_WORDS);
    if (token_is_steady(goldens, token))
        cues |= IN_GOLDENS;
    else if (wording_has(goldens, key_of_context(token), HOLDS_NUMBER))
        cues |= REPLACES_NUMBER;
    return cues | cue_if(!goldens->varied, GOLDENS_ALIKE) |
           cue_if(wording_has(goldens, token->key, IS_CONSTANT), CONSTANT);
}

static Cues word_cues(const Wording *wording, const Token *token, Cues cues) {
    if (token->ends_line && follows_label(token) && !wording_knows(wording, token))
        cues |= cue_if(token_is_in_value_place(wording->goldens, token), REPLACES_VALUE);
    /* Likewise most words. */
    if (cues & (KNOWN_WORD | CHANGES))
        return cues;
    cues |= cue_if(token_is_in_value_place(wording, token), IN_VALUE_PLACE);
    cues |= cue_if(token_after(token) && tokens_ask(token + 1, token + 1), BEFORE_REQUEST);
    return cues | cue_if(word_denies(token), DENIES);
}

static bool is_word_or_number(const Token *token) {
    return token && !token_is_mark(token);
}

/* Against a word or a number, or between two. Of symbols, only the dash or bar of "grade A - pass". */
static bool stands_as_in_prose(const Token *token) {
    const Token *before = token_before(token), *after = token_after(token);
    if (token->kind != TOKEN_PUNCTUATION)
        return is_word_or_number(before) && token_is_word(after) && token->spaces && after->spaces &&
               token_is_among(token, " - | ");
    const bool ellipsis = before && before->key == token->key && !token->spaces;
    if (ellipsis || (is_word_or_number(before) && (!token->spaces || is_word_or_number(after))))
        return true;
    return is_word_or_number(after) && !after->spaces;
}

static Cues mark_cues(const Wording *wording, const Token *token, Cues cues) {
    const Token *before = token_before(token);
    const bool after_label = before && before->ends_label, after_word = cues & WORD_BEFORE;
    cues |= cue_if(token_is_in_value_place(wording, token), IN_VALUE_PLACE);
    if (token_is_number(token_after(token))) {
        const bool joins = (cues & AFTER_VALUE) && token_is_number(before);
        cues |= cue_if(joins && token_is_among(token, " + - * / ^ < "), OPERATOR);
        cues |= cue_if(after_label && token_is_among(token, " - "), OPERATOR);
    }
    cues |= cue_if(wording_has(wording->goldens, token->key, IS_VALUE) || (cues & IN_INPUT), VALUE_MARK);
    if (token->ends_label) {
        cues |= cue_if(after_word && !token->spaces, CLOSES_LABEL);
        cues |= cue_if((after_word || after_label || !before) && !token->ends_line, CLOSES_PROMPT);
    }
    const bool in_phrase =
        token->ends_label ? after_word : (cues & WORD_FOLLOWS) && (cues & (STEADY | WORD_BEFORE));
    cues |= cue_if(in_phrase && !(token->spaces && (cues & IN_VALUE_PLACE)), AMONG_WORDS);
    cues |= cue_if(token->spaces && token->ends_line && !token->ends_label, LAST_ON_LINE);
    cues |= cue_if(token->kind == TOKEN_STRAY, STRAY) | cue_if(wording->goldens->matters.marks, MARKS_MATTER);
    return cues | cue_if(stands_as_in_prose(token), PROSE);
}

static bool continues_phrase(const Token *token, Cues cues) {
    return (cues & (KNOWN_WORD | STEADY)) || token->kind == TOKEN_PUNCTUATION || token->kind == TOKEN_STRAY;
}

/* For each token, the cues of all kinds of token that do not depend on what comes before it. */
static Cues *common_cues(Arena *arena, const Wording *wording, const Tokens *tokens, Text input) {
    const Tokens given = wording->goldens->matters.passes_words ? tokens_of(arena, input) : (Tokens){0};
    const Census in_input = census_of_tokens(arena, &given);
    Cues *cues = ARENA_NEW(arena, Cues, tokens->count);
    for (size_t i = tokens->count; i-- > 0;) {
        const Token *token = &tokens->items[i], *after = token_after(token);
        cues[i] = (token_is_steady(wording, token) ? STEADY : CHANGES) | cue_if(!wording->varied, ANSWERS_ALIKE);
        cues[i] |= cue_if(token_is_wording_word(wording, token), KNOWN_WORD);
        cues[i] |= cue_if(census_holds(&in_input, token->key), IN_INPUT);
        if (after && (after->ends_label || continues_phrase(after, cues[i + 1]))) {
            cues[i] |= cue_if(cues[i + 1] & (KNOWN_WORD | WORD_FOLLOWS), WORD_FOLLOWS | IN_SENTENCE);
            cues[i] |= cue_if(after->ends_label || (cues[i + 1] & LABEL_END_FOLLOWS), LABEL_END_FOLLOWS);
        }
    }
    return cues;
}

const WordingRule **roles_of(Arena *arena, const Wording *wording, const Tokens *tokens, Text input) {
    Arena scratch = {0};
    const Cues *common = common_cues(&scratch, wording, tokens, input);
    const WordingRule **roles = ARENA_NEW(arena, const WordingRule *, tokens->count);
    double last_count = 0;
    size_t words_before = 0;
    bool after_value = false;
    for (size_t i = 0; i < tokens->count; i++) {
        const Token *token = &tokens->items[i], *before = token_before(token);
        const bool in_phrase = before && !before->ends_label && continues_phrase(before, common[i - 1]);
        words_before = in_phrase ? words_before + ((common[i - 1] & KNOWN_WORD) != 0) : 0;
        after_value = before && (after_value || roles[i - 1]->ruling == AS_VALUE);
        const Cues cues = common[i] | cue_if(after_value, AFTER_VALUE) | cue_if(words_before, WORD_BEFORE) |
                          cue_if(words_before >= MIN_SENTENCE_WORDS, IN_SENTENCE);
        if (token_is_number(token))
            roles[i] = rule_for(number_role_rules, number_cues(wording, token, cues, &last_count));
        else if (token_is_word(token))
            roles[i] = rule_for(word_role_rules, word_cues(wording, token, cues));
        else
            roles[i] = rule_for(mark_role_rules, mark_cues(wording, token, cues));
    }
    arena_release(&scratch);
    return roles;
}
