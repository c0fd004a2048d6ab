/* Learns from a program's own answers which text is its prompts and labels, and whether it repeats its input. */
#include "judge/compare/wording/corpus.h"

enum { MAX_ECHO_SOURCES = 64 };

static bool is_own_wording(const Corpus *corpus, const Wording *wording, const Token *token) {
    const Tally word = census_find(&corpus->words, token->key);
    if (wording_knows(wording, token) || token_denies(token) || corpus_passes(corpus, token->key))
        return false;
    const bool in_label = !(word.traits & USED_APART_FROM_LABELS);
    if (word.answers == corpus->answers.count)
        return in_label || wording->varied || !wording->goldens->matters.spelling;
    /* A label is missing where the program gave no answer. */
    return in_label && word.answers >= 2 && 2 * word.answers > corpus->answers.count;
}

/* A bit for each of the input's first tokens that has this key. */
static uint64_t sources_of(const Tokens *input, uint64_t key) {
    uint64_t bits = 0;
    for (size_t i = 0; i < input->count && i < MAX_ECHO_SOURCES; i++)
        bits |= (uint64_t)(input->items[i].key == key) << i;
    return bits;
}

/* What the answers say for one guess at how much of the input is repeated. */
typedef struct {
    size_t fits;                  /* answers that it leaves with as many values as were expected */
    uint64_t sources[MAX_ECHOED]; /* where in the input each repeated value can come from, in all of them */
} EchoEvidence;

static void weigh_echo(EchoEvidence *evidence, const Values *values, const Tokens *input, size_t length) {
    for (size_t i = 0; i < length && i < MAX_ECHOED; i++) {
        const uint64_t sources = sources_of(input, values->list.items[i].token->key);
        evidence->sources[i] = evidence->fits ? evidence->sources[i] & sources : sources;
    }
    evidence->fits++;
}

static bool has_fixed_sources(const EchoEvidence *evidence, size_t echoed) {
    for (size_t i = 0; echoed != ECHOES_ALL && i < echoed; i++)
        if (!evidence->sources[i])
            return false;
    return true;
}

/* "The median of 2, 6 and 8 is 6" gives one value, if the program always starts by repeating the same part of its
 * input, and most answers have the expected number of values only without that. */
static size_t learn_echo(const Corpus *corpus, const Wording *wording) {
    EchoEvidence evidence[ECHOES_ALL + 1] = {0};
    Arena scratch = {0};
    EACH_ANSWER (answer, corpus) {
        arena_reset(&scratch);
        const Sample *sample = &answer->sample;
        const Values values = values_read(&scratch, wording, sample->input, sample->output);
        const size_t wanted = values_read(&scratch, wording->goldens, sample->input, sample->expected).list.count;
        for (size_t echoed = 1; echoed <= ECHOES_ALL; echoed++) {
            const size_t length = values_echo_length(wording, &values, &answer->input, echoed);
            if (length && length + wanted == values.list.count)
                weigh_echo(&evidence[echoed], &values, &answer->input, length);
        }
    }
    arena_release(&scratch);
    for (size_t echoed = ECHOES_ALL; echoed > 0; echoed--) {
        const size_t fits = evidence[echoed].fits;
        if (fits >= 2 && 2 * fits > corpus->answers.count && has_fixed_sources(&evidence[echoed], echoed))
            return echoed;
    }
    return 0;
}

const Wording *wording_of_program(Arena *arena, const Wording *goldens, const Sample *answers, size_t count) {
    Wording *wording = ARENA_NEW(arena, Wording, 1);
    *wording = (Wording){.goldens = goldens, .traits = {.arena = arena}};
    Arena scratch = {0};
    const Corpus corpus = corpus_of(&scratch, answers, count);
    corpus_learn_steady(&corpus, wording);
    EACH_ANSWER (answer, &corpus)
        EACH_TOKEN (token, answer->output)
            if (token->kind == TOKEN_WORD && is_own_wording(&corpus, wording, token))
                census_mark(&wording->traits, token->key, IS_WORDING);
    corpus_learn_slots(&corpus, wording);
    wording->echoed = learn_echo(&corpus, wording);
    arena_release(&scratch);
    return wording;
}
