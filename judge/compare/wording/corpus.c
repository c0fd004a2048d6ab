/* Splits and counts a set of answers. They are sorted first, so that what is learned does not depend on the order
 * in which cases ran. */
#include "judge/compare/wording/corpus.h"

#include "judge/compare/wording/vocabulary.h"
#include "judge/support/text.h"

#include <stdlib.h>

enum {
    MAX_CORPUS_BYTES = MAX_TOKENISED_BYTES, /* of all outputs: learning then costs what one long output does */
    MAX_INPUT_BYTES = 16 * 1024,            /* an input only shows what an output repeats, and its start will do */
};

static int sample_order(const void *left, const void *right) {
    const Sample *a = left, *b = right;
    const int by_output = text_order(a->output, b->output);
    return by_output ? by_output : text_order(a->input, b->input);
}

static void add_answers(Corpus *corpus, const Sample *samples, size_t count) {
    Sample *sorted = ARENA_NEW(corpus->arena, Sample, count + 1);
    for (size_t i = 0; i < count; i++)
        sorted[i] = samples[i];
    qsort(sorted, count, sizeof *sorted, sample_order);
    size_t output_bytes = 0, input_bytes = 0;
    for (Sample *sample = sorted; sample < sorted + count; sample++) {
        output_bytes += sample->output.length;
        if (output_bytes > MAX_CORPUS_BYTES)
            break;
        if (input_bytes > MAX_CORPUS_BYTES)
            sample->input = text_of("");
        const Text input = text_prefix(sample->input, MAX_INPUT_BYTES);
        input_bytes += input.length;
        const Tokens output = tokens_of(corpus->arena, sample->output);
        if (output.count)
            LIST_PUSH(corpus->arena, &corpus->answers,
                      (CorpusAnswer){*sample, tokens_of(corpus->arena, input), output});
    }
}

static void learn_steady(const Corpus *corpus, Wording *wording) {
    const CorpusAnswer *first = corpus->answers.items;
    Census contexts = {.arena = corpus->arena};
    EACH_ANSWER (answer, corpus) {
        wording->varied |=
            !text_equal(compare_visible_text(answer->sample.output), compare_visible_text(first->sample.output));
        EACH_TOKEN (token, answer->output)
            if (answer == first || census_holds(&contexts, key_in_context(token)))
                census_count(&contexts, key_in_context(token), (size_t)(answer - first));
    }
    EACH_LISTED (KeyCount, context, contexts.slots)
        if (key_count_is_even(*context, corpus->answers.count))
            census_mark(&wording->traits, context->key, IS_STEADY);
}

static bool is_alone(const Token *word) {
    const Token *before = token_before(word), *after = token_after(word);
    const bool ends = !after || (after->ends_line && token_is_mark(after) && !after->spaces && !after->ends_label);
    return ends && (!before || before->ends_label);
}

/* With the cues that one use of a word can show. */
static void count_words(Census *words, const Tokens *tokens, size_t answer) {
    bool in_prompt = false, in_label = false;
    for (size_t i = tokens->count; i-- > 0;) {
        const Token *token = &tokens->items[i];
        in_prompt = (in_prompt && !token->ends_line) || (token->ends_label && i + 1 < tokens->count);
        in_label = (in_label && !token->ends_line) || token->ends_label || token_is_number(token);
        if (!token_is_word(token))
            continue;
        /* As in "1 2 Fizz 4". */
        const bool in_list = token_is_number(token_before(token)) && token_is_number(token_after(token));
        census_count(words, token->key, answer)->traits |=
            cue_if(!in_prompt, WORD_OUTSIDE_PROMPTS) | cue_if(!in_label || in_list, WORD_OUTSIDE_LABELS) |
            cue_if(is_alone(token), WORD_ALONE) | cue_if(word_denies(token), WORD_DENIES);
    }
}

/* Whether the words that every answer has equally often also come in one order, as a sentence's do. */
static bool keeps_word_order(const Corpus *corpus) {
    uint64_t first = 0;
    EACH_ANSWER (answer, corpus) {
        uint64_t order = 0;
        EACH_TOKEN (token, answer->output)
            if (key_count_is_even(census_find(&corpus->words, token->key), corpus->answers.count))
                order = key_pair(order, token->key);
        if (answer == corpus->answers.items)
            first = order;
        if (order != first)
            return false;
    }
    return true;
}

static void describe_words(Corpus *corpus, const Wording *wording) {
    Census passed = {.arena = corpus->arena}, beside_numbers = {.arena = corpus->arena};
    size_t numbered = 0, count = 0;
    EACH_ANSWER (answer, corpus) {
        count_words(&corpus->words, &answer->output, ++count);
        const Census given = census_of_tokens(corpus->arena, &answer->input);
        bool has_number = false;
        EACH_TOKEN (token, answer->output)
            has_number |= token_is_number(token) && !token_is_steady(wording, token);
        numbered += has_number;
        EACH_TOKEN (token, answer->output) {
            if (token_is_word(token) && census_holds(&given, token->key))
                census_count(&passed, token->key, count);
            if (token_is_word(token) && has_number)
                census_count(&beside_numbers, token->key, count);
        }
    }
    const bool ordered = keeps_word_order(corpus);
    for (size_t i = 0; i < corpus->words.slots.count; i++) {
        KeyCount *word = &corpus->words.slots.items[i];
        const bool with_numbers = census_find(&beside_numbers, word->key).answers == numbered;
        word->traits |= cue_if(word->answers == count, WORD_IN_EVERY_ANSWER);
        word->traits |=
            cue_if(word->answers >= MIN_TIMES_SEEN && is_most_of(word->answers, count), WORD_IN_MOST_ANSWERS);
        word->traits |= cue_if(numbered >= MIN_TIMES_SEEN && with_numbers, WORD_WITH_EVERY_NUMBER);
        word->traits |= cue_if(ordered && key_count_is_even(*word, count), WORD_IN_FIXED_ORDER);
        word->traits |= cue_if(is_most_of(census_find(&passed, word->key).answers, word->answers), WORD_FROM_INPUT);
    }
}

Corpus corpus_of(Arena *scratch, const Sample *samples, size_t count, Wording *wording) {
    Corpus corpus = {.arena = scratch, .words = {.arena = scratch}};
    add_answers(&corpus, samples, count);
    learn_steady(&corpus, wording);
    describe_words(&corpus, wording);
    return corpus;
}

Cues corpus_word_cues(const Corpus *corpus, const Wording *wording, const Token *word) {
    return census_find(&corpus->words, word->key).traits | cue_if(!wording->varied, NO_PATTERN) |
           cue_if(wording->goldens->matters.spelling, SPELLING_MATTERS);
}

/* A number that only counts its labels says nothing: in every answer it goes 1, 2, 3, or in every one 0, 1, 2. */
static void learn_counters(const Corpus *corpus, Wording *wording) {
    enum { NOT_FROM_ZERO = 1, NOT_FROM_ONE = 2 };
    Census counters = {.arena = corpus->arena};
    EACH_ANSWER (answer, corpus) {
        EACH_TOKEN (token, answer->output) {
            double number;
            if (!token_may_count_labels(token) || !token_number(token, &number))
                continue;
            KeyCount *label = census_count(&counters, token[-1].key, (size_t)(answer - corpus->answers.items));
            label->traits |=
                cue_if(number != label->run - 1, NOT_FROM_ZERO) | cue_if(number != label->run, NOT_FROM_ONE);
        }
    }
    EACH_LISTED (KeyCount, label, counters.slots) {
        const bool counts = label->most >= MIN_TIMES_SEEN && label->traits != (NOT_FROM_ZERO | NOT_FROM_ONE);
        if (counts && wording_has(wording, label->key, IS_WORDING) &&
            !wording_has(wording, label->key, VALUE_FOLLOWS))
            census_mark(&wording->traits, label->key,
                        COUNTS_LABELS | (label->traits & NOT_FROM_ZERO ? 0 : COUNTS_FROM_ZERO));
    }
}

static bool is_changing_value(const Wording *wording, const Token *token) {
    if (token_is_steady(wording, token))
        return false;
    if (token_is_number(token))
        return !token_may_count_labels(token) || !wording_has(wording, token[-1].key, COUNTS_LABELS);
    return wording_has(wording->goldens, token->key, IS_VALUE) &&
           (token_is_word(token) || (token->spaces && !token->ends_label));
}

void corpus_learn_value_places(const Corpus *corpus, Wording *wording) {
    learn_counters(corpus, wording);
    EACH_ANSWER (answer, corpus) {
        EACH_TOKEN (token, answer->output) {
            if (!is_changing_value(wording, token))
                continue;
            Trait trait;
            const Token *before = token_introduction(token, &trait), *after = token_after(token);
            if (token_is_wording_word(wording, before))
                census_mark(&wording->traits, before->key, trait);
            if (token_is_wording_word(wording, after))
                census_mark(&wording->traits, after->key, VALUE_PRECEDES);
        }
    }
}
