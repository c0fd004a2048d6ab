/* Samples are sorted first, so that what is learned does not depend on the order in which cases ran. */
#include "judge/compare/wording/corpus.h"

#include "judge/compare/compare.h"
#include "judge/support/text.h"

#include <stdlib.h>

/* Of inputs, which only serve to tell what an output repeats, a bounded start is read. */
enum { MAX_CORPUS_BYTES = 256 * 1024, MAX_INPUT_BYTES = 16 * 1024 };

static int sample_order(const void *left, const void *right) {
    const Sample *a = left, *b = right;
    const int by_output = text_order(a->output, b->output);
    return by_output ? by_output : text_order(a->input, b->input);
}

static bool stands_alone(const Token *word) {
    const Token *before = token_before(word), *after = token_after(word);
    const bool ends = !after || (after->ends_line && token_is_mark(after) && !after->spaces && !after->ends_label);
    return ends && (!before || before->ends_label);
}

static bool is_number(const Token *token) {
    return token && token->kind == TOKEN_NUMBER;
}

static void count_words(Corpus *corpus, const Tokens *tokens, size_t answer) {
    bool labels = false;
    for (size_t i = tokens->count; i-- > 0;) {
        const Token *token = &tokens->items[i];
        labels = (labels && !token->ends_line) || token->ends_label || token->kind == TOKEN_NUMBER;
        if (token->kind != TOKEN_WORD)
            continue;
        census_count(&corpus->words, token->key, answer);
        /* As in "1 2 Fizz 4". */
        const bool among_numbers = is_number(token_before(token)) && is_number(token_after(token));
        if (!labels || among_numbers)
            census_mark(&corpus->words, token->key, USED_APART_FROM_LABELS);
        if (stands_alone(token))
            census_mark(&corpus->words, token->key, USED_ALONE);
    }
}

static void add_answer(Corpus *corpus, Sample sample) {
    const CorpusAnswer answer = {sample, tokens_of(corpus->arena, text_prefix(sample.input, MAX_INPUT_BYTES)),
                                 tokens_of(corpus->arena, sample.output)};
    if (!answer.output.count)
        return;
    const size_t index = corpus->answers.count;
    LIST_PUSH(corpus->arena, &corpus->answers, answer);
    count_words(corpus, &answer.output, index);
    Arena scratch = {0};
    const Census given = census_of_tokens(&scratch, &answer.input);
    EACH_TOKEN (token, answer.output)
        if (census_find(&given, token->key).answers)
            census_count(&corpus->passed, token->key, index);
    arena_release(&scratch);
}

Corpus corpus_of(Arena *scratch, const Sample *samples, size_t count) {
    Corpus corpus = {.arena = scratch, .words = {.arena = scratch}, .passed = {.arena = scratch}};
    corpus.answers.items = ARENA_NEW(scratch, CorpusAnswer, 1);
    corpus.answers.capacity = 1;
    Sample *sorted = ARENA_NEW(scratch, Sample, count + 1);
    for (size_t i = 0; i < count; i++)
        sorted[i] = samples[i];
    qsort(sorted, count, sizeof *sorted, sample_order);
    size_t output_bytes = 0, input_bytes = 0;
    for (size_t i = 0; i < count; i++) {
        output_bytes += sorted[i].output.length;
        if (output_bytes > MAX_CORPUS_BYTES)
            break;
        if (input_bytes > MAX_CORPUS_BYTES)
            sorted[i].input = text_of("");
        input_bytes += text_prefix(sorted[i].input, MAX_INPUT_BYTES).length;
        add_answer(&corpus, sorted[i]);
    }
    return corpus;
}

bool corpus_passes(const Corpus *corpus, uint64_t key) {
    return 2 * census_find(&corpus->passed, key).answers > census_find(&corpus->words, key).answers;
}

void corpus_learn_steady(const Corpus *corpus, Wording *wording) {
    if (!corpus->answers.count)
        return;
    const CorpusAnswer *first = corpus->answers.items;
    Census contexts = {.arena = corpus->arena};
    EACH_ANSWER (answer, corpus) {
        wording->varied |=
            !text_equal(compare_visible_text(answer->sample.output), compare_visible_text(first->sample.output));
        EACH_TOKEN (token, answer->output) {
            const uint64_t key = key_in_context(token);
            if (answer == first || census_find(&contexts, key).answers)
                census_count(&contexts, key, (size_t)(answer - first));
        }
    }
    EACH_TOKEN (token, first->output)
        if (tally_is_even(census_find(&contexts, key_in_context(token)), corpus->answers.count))
            census_mark(&wording->traits, key_in_context(token), IS_STEADY);
}

/* A number that only counts its labels says nothing: in every answer it goes 1, 2, 3, or in every one 0, 1, 2. */
static void learn_counters(const Corpus *corpus, Wording *wording) {
    enum { NOT_FROM_ZERO = 1, NOT_FROM_ONE = 2 };
    Census counters = {.arena = corpus->arena};
    EACH_ANSWER (answer, corpus) {
        EACH_TOKEN (token, answer->output) {
            double number;
            int decimals;
            if (!token_may_count_labels(token) || !token_number(token, &number, &decimals))
                continue;
            census_count(&counters, token[-1].key, (size_t)(answer - corpus->answers.items));
            Tally *tally = census_entry(&counters, token[-1].key);
            tally->traits |= number == tally->run - 1 ? 0 : NOT_FROM_ZERO;
            tally->traits |= number == tally->run ? 0 : NOT_FROM_ONE;
        }
    }
    for (size_t i = 0; i < counters.slot_count; i++) {
        const Tally tally = counters.slots[i];
        const bool counts = tally.most >= 2 && tally.traits != (NOT_FROM_ZERO | NOT_FROM_ONE);
        if (counts && wording_has(wording, tally.key, IS_WORDING) &&
            !wording_has(wording, tally.key, VALUE_FOLLOWS))
            census_mark(&wording->traits, tally.key,
                        COUNTS_LABELS | (tally.traits & NOT_FROM_ZERO ? 0 : COUNTS_FROM_ZERO));
    }
}

static bool is_changing_value(const Wording *wording, const Token *token) {
    if (token_is_steady(wording, token))
        return false;
    if (token_is_mark(token))
        return census_has(&wording->goldens->traits, token->key, IS_VALUE) && token->spaces && !token->ends_label;
    if (token->kind == TOKEN_WORD)
        return census_has(&wording->goldens->traits, token->key, IS_VALUE);
    return !token_may_count_labels(token) || !wording_has(wording, token[-1].key, COUNTS_LABELS);
}

void corpus_learn_slots(const Corpus *corpus, Wording *wording) {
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
