/* The answers that a Wording is learned from, split and counted: what learning from goldens and from a program's
 * answers have in common. */
#pragma once

#include "judge/compare/wording/wording.h"

typedef struct {
    Sample sample;
    Tokens input, output;
} CorpusAnswer;

typedef struct {
    Arena *arena;
    LIST_OF(CorpusAnswer) answers; /* none is blank */
    Census words;                  /* of the outputs, with the WordUse of each */
    Census passed;                 /* the outputs' tokens that their own inputs hold too */
} Corpus;

typedef enum {
    USED_APART_FROM_LABELS = 1 << 0, /* somewhere no number and no label's end follows on its line */
    USED_ALONE = 1 << 1,             /* somewhere it is all that a line or a label has to say */
} WordUse;

/* Takes the shortest samples, up to a bound on their bytes. Its memory comes from `scratch`. */
Corpus corpus_of(Arena *scratch, const Sample *samples, size_t count);

/* Whether most of the answers that hold this key have it from their input. */
bool corpus_passes(const Corpus *corpus, uint64_t key);

/* Sets `varied`, and marks what IS_STEADY. */
void corpus_learn_steady(const Corpus *corpus, Wording *wording);
/* Once the words of wording are marked: marks those that count labels, and those that stand by values. */
void corpus_learn_slots(const Corpus *corpus, Wording *wording);

// NOLINTBEGIN(bugprone-macro-parentheses): the first argument is a name to declare.
#define EACH_ANSWER(answer, corpus)                                                                                \
    for (const CorpusAnswer *answer = (corpus)->answers.items, *answer##_end = (answer) + (corpus)->answers.count; \
         (answer) != answer##_end; (answer)++)
#define EACH_TOKEN(token, tokens)                                                                                  \
    for (const Token *token = (tokens).items, *token##_end = (token) + (tokens).count; (token) != token##_end;     \
         (token)++)
// NOLINTEND(bugprone-macro-parentheses)
