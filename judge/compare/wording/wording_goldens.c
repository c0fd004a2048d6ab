/* Learns from an exercise's goldens which words are wording and which are values, and whether letter case,
 * punctuation and layout are part of the answer. */
#include "judge/compare/wording/corpus.h"

#include "judge/support/hash.h"

/* Whether the words that every golden has equally often also come in one order, as a sentence's do. */
static bool keeps_word_order(const Corpus *corpus) {
    uint64_t first = 0;
    EACH_ANSWER (answer, corpus) {
        uint64_t order = 0;
        EACH_TOKEN (token, answer->output)
            if (tally_is_even(census_find(&corpus->words, token->key), corpus->answers.count))
                order = key_pair(order, token->key);
        if (answer == corpus->answers.items)
            first = order;
        if (order != first)
            return false;
    }
    return true;
}

/* The words of the goldens that give a changing number, so that "Invalid" in one does not hide "Fee" in the
 * rest. */
static Census words_beside_numbers(const Corpus *corpus, const Wording *wording, size_t *answers) {
    Census words = {.arena = corpus->arena};
    EACH_ANSWER (answer, corpus) {
        bool numbered = false;
        EACH_TOKEN (token, answer->output)
            numbered |= token->kind == TOKEN_NUMBER && !token_is_steady(wording, token);
        if (!numbered)
            continue;
        EACH_TOKEN (token, answer->output)
            if (token->kind == TOKEN_WORD)
                census_count(&words, token->key, *answers);
        ++*answers;
    }
    return words;
}

static void sort_words(const Corpus *corpus, Wording *wording) {
    const bool ordered = keeps_word_order(corpus);
    size_t numbered = 0;
    const Census beside_numbers = words_beside_numbers(corpus, wording, &numbered);
    for (size_t i = 0; i < corpus->words.slot_count; i++) {
        const Tally word = corpus->words.slots[i];
        if (!word.key)
            continue;
        const bool in_sentence = ordered && tally_is_even(word, corpus->answers.count);
        const bool everywhere = word.answers == corpus->answers.count ||
                                (numbered >= 2 && census_find(&beside_numbers, word.key).answers == numbered);
        const bool in_label = everywhere && !(word.traits & USED_APART_FROM_LABELS);
        const bool fixed = (in_sentence || in_label) && !(word.traits & USED_ALONE);
        census_mark(&wording->traits, word.key, fixed && !corpus_passes(corpus, word.key) ? IS_WORDING : IS_VALUE);
    }
}

static void make_value(Wording *wording, uint64_t key) {
    Tally *tally = census_entry(&wording->traits, key);
    tally->traits = (tally->traits & ~(uint32_t)IS_WORDING) | IS_VALUE;
}

/* With nothing to compare a golden with, only its prompts and labels are known to be wording. */
static void sort_words_by_labels(const Corpus *corpus, Wording *wording) {
    EACH_ANSWER (answer, corpus) {
        bool labels = false;
        for (size_t i = answer->output.count; i-- > 0;) {
            const Token *token = &answer->output.items[i];
            const bool last = i + 1 == answer->output.count;
            labels = (labels && !token->ends_line) || (token->ends_label && !last);
            if (token->kind != TOKEN_WORD)
                continue;
            const bool everywhere = census_find(&corpus->words, token->key).answers == corpus->answers.count;
            if (!labels || !everywhere || corpus_passes(corpus, token->key))
                make_value(wording, token->key);
            else if (!census_has(&wording->traits, token->key, IS_VALUE))
                census_mark(&wording->traits, token->key, IS_WORDING);
        }
    }
}

static bool is_changing_word(const Wording *wording, const Token *token) {
    return token && token->kind == TOKEN_WORD && census_has(&wording->traits, token->key, IS_VALUE) &&
           !token_is_steady(wording, token);
}

/* Between "7 is prime" and "8 is not prime" only "not" changes, but "7 is composite" must not pass for the first.
 * So the words after one that may be left out are values too. */
static void keep_words_after_optional_ones(const Corpus *corpus, Wording *wording) {
    Census unqualified = {.arena = corpus->arena}, kept = {.arena = corpus->arena};
    EACH_ANSWER (answer, corpus)
        EACH_TOKEN (token, answer->output)
            if (token_is_wording_word(wording, token) && !is_changing_word(wording, token_before(token)))
                census_count(&unqualified, token->key, 0);
    EACH_ANSWER (answer, corpus) {
        bool qualified = false;
        EACH_TOKEN (token, answer->output) {
            const bool follows_optional =
                is_changing_word(wording, token_before(token)) && census_find(&unqualified, token->key).answers;
            qualified =
                token_is_wording_word(wording, token) && (follows_optional || (qualified && !token->starts_line));
            if (qualified)
                census_count(&kept, token->key, 0);
        }
    }
    for (size_t i = 0; i < kept.slot_count; i++)
        if (kept.slots[i].key)
            make_value(wording, kept.slots[i].key);
}

/* "Yes" is "YES" in an exercise that picks one of a few words. It is not in one that makes words from its input. */
static void weigh_spelling(const Corpus *corpus, Wording *wording) {
    Census spellings = {.arena = corpus->arena};
    bool reads_words = false, spelled_twice = false;
    EACH_ANSWER (answer, corpus) {
        reads_words |= tokens_first_of_kind(&answer->input, TOKEN_WORD) != NULL;
        EACH_TOKEN (token, answer->output) {
            if (!is_changing_word(wording, token))
                continue;
            Tally *spelling = census_entry(&spellings, token->key);
            const uint32_t hash = (uint32_t)hash_bytes(HASH_START, token->text) | 1;
            spelled_twice |= spelling->traits && spelling->traits != hash;
            spelling->traits = hash;
        }
    }
    size_t words = 0, recurring = 0;
    for (size_t i = 0; i < corpus->words.slot_count; i++) {
        const Tally word = corpus->words.slots[i];
        if (!word.key || !census_has(&wording->traits, word.key, IS_VALUE))
            continue;
        words++;
        recurring += word.answers >= 2;
        wording->matters.passes_words |= corpus_passes(corpus, word.key);
    }
    const bool open_ended = 2 * recurring < words && (words > 2 || corpus->answers.count <= 2);
    wording->matters.spelling = wording->matters.passes_words || (reads_words && (open_ended || spelled_twice));
}

static bool is_bracket(const Token *token) {
    return token_is_among(token, " ( ) [ ] { } ");
}

/* Marks that a first reading finds to be values: the stars of a picture, the signs of a formula. */
static void sort_marks(const Corpus *corpus, Wording *wording) {
    Census marks = {.arena = corpus->arena};
    bool formula = false;
    EACH_ANSWER (answer, corpus) {
        const bool *is_value = roles_of(corpus->arena, wording, &answer->output, answer->sample.input);
        EACH_TOKEN (token, answer->output) {
            const bool changing_stray = token->kind == TOKEN_STRAY && !token_is_steady(wording, token);
            if (!token_is_mark(token) || !(is_value[token - answer->output.items] || changing_stray))
                continue;
            census_count(&marks, token->key, 0);
            formula |= token->kind == TOKEN_SYMBOL && !is_bracket(token);
        }
    }
    for (size_t i = 0; i < marks.slot_count; i++)
        if (marks.slots[i].key)
            census_mark(&wording->traits, marks.slots[i].key, IS_VALUE);
    wording->matters.marks |= formula;
}

/* The lines of a golden that have no words of wording. */
typedef struct {
    size_t count;
    bool wide, drawn, padded; /* one has several values; marks among them; more space than it needs */
} BareLines;

static BareLines bare_lines_of(const Values *values) {
    BareLines all = {0}, line = {0};
    size_t line_values = 0;
    bool worded = false;
    for (size_t i = 0; i < values->tokens.count; i++) {
        const Token *token = &values->tokens.items[i];
        if (values->is_value[i]) {
            line.wide |= ++line_values >= 2;
            line.drawn |= token_is_mark(token);
            line.padded |= token->spaces > (token->starts_line ? 0 : 1);
        }
        worded |= token->kind == TOKEN_WORD && !values->is_value[i];
        if (!token->ends_line)
            continue;
        if (line_values && !worded)
            all = (BareLines){all.count + 1, all.wide || line.wide, all.drawn || line.drawn,
                              all.padded || line.padded};
        line = (BareLines){0};
        line_values = 0;
        worded = false;
    }
    return all;
}

static bool is_padded(const Tokens *tokens) {
    EACH_TOKEN (token, *tokens)
        if (token->spaces > (token->starts_line ? 0 : 1))
            return true;
    return false;
}

static void note_constants(Wording *wording, const Values *values) {
    EACH_TOKEN (token, values->tokens) {
        if (token->kind != TOKEN_NUMBER || !token_is_steady(wording, token))
            continue;
        if (values->is_value[token - values->tokens.items])
            census_mark(&wording->traits, token->key, IS_CONSTANT);
        census_mark(&wording->traits, key_of_context(token), HOLDS_NUMBER);
    }
}

/* Words such as "the" stand by any value, and name none. */
static void list_naming_words(Wording *wording, const Tokens *tokens) {
    EACH_TOKEN (token, *tokens) {
        if (!token_is_wording_word(wording, token) || token_is_among(token, " the a an is are of and in to "))
            continue;
        size_t at = 0;
        while (at < wording->naming_word_count && wording->naming_words[at].key != token->key)
            at++;
        if (at < wording->naming_word_count || at == MAX_NAMING_WORDS)
            continue;
        wording->naming_words[at].key = token->key;
        wording->naming_words[at].stem = token_stem(token);
        wording->naming_word_count++;
    }
}

static void weigh_layout(const Corpus *corpus, Wording *wording) {
    Significance matters = wording->matters;
    Arena scratch = {0};
    EACH_ANSWER (answer, corpus) {
        arena_reset(&scratch);
        const Values values = values_read(&scratch, wording, answer->sample.input, answer->sample.output);
        const BareLines bare = bare_lines_of(&values);
        const bool picture = bare.count >= 2 && (bare.drawn || bare.padded);
        matters.lines |= picture || (bare.count >= 2 && bare.wide);
        matters.spaces |= picture || (matters.passes_words && (bare.padded || is_padded(&answer->input)));
        note_constants(wording, &values);
        list_naming_words(wording, &answer->output);
    }
    arena_release(&scratch);
    wording->matters = matters;
}

/* The check on all that was learned: goldens that differ in marks or spaces alone must not read alike, and most
 * must hold a value. */
static bool tells_goldens_apart(const Corpus *corpus, const Wording *wording) {
    Census seen = {.arena = corpus->arena};
    Arena scratch = {0};
    size_t empty = 0;
    bool confused = false;
    EACH_ANSWER (answer, corpus) {
        arena_reset(&scratch);
        const Values values = values_read(&scratch, wording, answer->sample.input, answer->sample.output);
        uint64_t reading = values_hash(&values), looks = 0;
        EACH_TOKEN (token, answer->output) {
            reading = token_is_mark(token) ? reading : key_pair(reading, token->key);
            looks = key_pair(key_pair(looks, token->key), 2 * (uint64_t)token->spaces + token->starts_line);
        }
        Tally *earlier = census_entry(&seen, reading | 1);
        confused |= earlier->traits && earlier->traits != ((uint32_t)looks | 1);
        earlier->traits = (uint32_t)looks | 1;
        empty += !values.list.count;
    }
    arena_release(&scratch);
    return !confused && 2 * empty <= corpus->answers.count;
}

/* For goldens whose pattern was not found: all but their prompts and labels is the answer, to the last space. */
static void take_literally(const Corpus *corpus, Wording *wording) {
    *wording = (Wording){.goldens = wording, .traits = {.arena = wording->traits.arena}};
    wording->matters = (Significance){.spelling = true, .marks = true, .lines = true, .spaces = true};
    sort_words_by_labels(corpus, wording);
    EACH_ANSWER (answer, corpus)
        EACH_TOKEN (token, answer->output)
            if (token_is_mark(token))
                census_mark(&wording->traits, token->key, IS_VALUE);
}

const Wording *wording_of_goldens(Arena *arena, const Sample *goldens, size_t count, Comparison comparison) {
    Wording *wording = ARENA_NEW(arena, Wording, 1);
    *wording = (Wording){.goldens = wording, .traits = {.arena = arena}};
    Arena scratch = {0};
    const Corpus corpus = corpus_of(&scratch, goldens, count);
    corpus_learn_steady(&corpus, wording);
    if (wording->varied)
        sort_words(&corpus, wording);
    else
        sort_words_by_labels(&corpus, wording);
    keep_words_after_optional_ones(&corpus, wording);
    weigh_spelling(&corpus, wording);
    sort_marks(&corpus, wording);
    corpus_learn_slots(&corpus, wording);
    weigh_layout(&corpus, wording);
    if (!tells_goldens_apart(&corpus, wording))
        take_literally(&corpus, wording);
    wording->comparison = comparison;
    if (comparison.mode == COMPARE_TOKENS && !comparison.minds_case)
        wording->matters.spelling = false;
    if (comparison.mode == COMPARE_TOKENS && !comparison.minds_spacing)
        wording->matters.lines = wording->matters.spaces = false;
    arena_release(&scratch);
    return wording;
}
