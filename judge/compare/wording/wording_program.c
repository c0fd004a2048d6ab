/* What a program's own answers show: which text is its prompts and labels, and whether it repeats its input.
 *
 * One output cannot tell a prompt from an answer, but several can, since only the answer changes. Where the inputs
 * "2 6 8" and "9 1 4" have the goldens "6" and "4", and a program prints
 *
 *     Enter 3 numbers: The median of 2, 6 and 8 is 6
 *     Enter 3 numbers: The median of 9, 1 and 4 is 4
 *
 * each word is in every answer, and so is wording. The 3 is steady and inside a prompt, so roles.c calls it wording
 * too. That leaves four values where one is expected. Both answers start with their whole input and have the
 * expected number of values without it, so the program is taken to repeat its input, and values.c drops that. */
#include "judge/compare/wording/wording_program.h"

#include "judge/compare/wording/corpus.h"

/* A bit for each. */
enum { MAX_ECHO_SOURCES = 64 };

/* For the words that the goldens lack. A label is missing where the program gave no answer, so most will do. */
const WordingRule program_word_rules[] = {
    {"denial", AS_VALUE, WORD_DENIES, {"{4|1}", "It is [not] {4|1}"}},
    {"from the input", AS_VALUE, WORD_FROM_INPUT, {"{4|1}", "[day] {4|1}", "day {2|3}"}},
    {"may be made of the input",
     AS_VALUE,
     WORD_OUTSIDE_LABELS | NO_PATTERN | SPELLING_MATTERS,
     {"{ba|dc}", "[xy]", "{ab|cd}"}},
    {"in every answer", AS_WORDING, WORD_IN_EVERY_ANSWER, {"{4|1}", "{4|1} [euros]"}},
    {"outside labels", AS_VALUE, WORD_OUTSIDE_LABELS, {"{4|1|8}", "{4 [euros]|1|8 euros}"}},
    {"label of most answers", AS_WORDING, WORD_IN_MOST_ANSWERS, {"{4|1|8}", "{[Pay] 4|Oops|Pay 8}"}},
    {"any other word", AS_VALUE, OTHERWISE, {"{4|1|8}", "{[Pay] 4|1|8}"}},
};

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
    bool moves;                   /* one comes from no single place */
} EchoEvidence;

static void count_echo(EchoEvidence *evidence, const Values *values, const Tokens *input, size_t echoed) {
    for (size_t i = 0; echoed != ECHOES_ALL && i < echoed; i++) {
        const uint64_t sources = sources_of(input, values->list.items[i].token->key);
        evidence->sources[i] = evidence->fits ? evidence->sources[i] & sources : sources;
        evidence->moves |= !evidence->sources[i];
    }
    evidence->fits++;
}

/* The longest part of the input that most answers start by repeating, and without which they have the expected
 * number of values. */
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
                count_echo(&evidence[echoed], &values, &answer->input, echoed);
        }
    }
    arena_release(&scratch);
    for (size_t echoed = ECHOES_ALL; echoed > 0; echoed--) {
        const size_t fits = evidence[echoed].fits;
        if (fits >= MIN_TIMES_SEEN && is_most_of(fits, corpus->answers.count) && !evidence[echoed].moves)
            return echoed;
    }
    return 0;
}

const Wording *wording_of_program(Arena *arena, const Wording *goldens, const Sample *answers, size_t count) {
    Wording *wording = ARENA_NEW(arena, Wording, 1);
    *wording = (Wording){.goldens = goldens, .traits = {.arena = arena}};
    Arena scratch = {0};
    const Corpus corpus = corpus_of(&scratch, answers, count, wording);
    EACH_ANSWER (answer, &corpus)
        EACH_TOKEN (token, answer->output)
            if (token_is_word(token) && !wording_knows(wording, token) &&
                rule_for(program_word_rules, corpus_word_cues(&corpus, wording, token))->ruling == AS_WORDING)
                census_mark(&wording->traits, token->key, IS_WORDING);
    corpus_learn_value_places(&corpus, wording);
    wording->echoed = learn_echo(&corpus, wording);
    arena_release(&scratch);
    return wording;
}
