/* The answers that a Wording is learned from, split and counted: what learning from goldens and from a program's
 * answers have in common. */
#pragma once

#include "judge/compare/wording/values.h"
#include "judge/compare/wording/wording.h"

/* What is seen only once can be chance. */
enum { MIN_TIMES_SEEN = 2 };

typedef struct {
    Sample sample;
    Tokens input, output;
} CorpusAnswer;

typedef enum {
    WORD_IN_EVERY_ANSWER = 1 << 0,
    WORD_IN_MOST_ANSWERS = 1 << 1,
    WORD_WITH_EVERY_NUMBER =
        1 << 2,                    /* in all the answers that have a changing number, of which there are several */
    WORD_IN_FIXED_ORDER = 1 << 3,  /* equally often in every answer, and all such words come in one order */
    WORD_FROM_INPUT = 1 << 4,      /* most of the answers that have it, have it in their input too */
    WORD_OUTSIDE_PROMPTS = 1 << 5, /* somewhere its line goes on to no colon or the like with more after it */
    WORD_OUTSIDE_LABELS = 1 << 6,  /* somewhere its line goes on to neither that nor a number, or it is in a list */
    WORD_ALONE = 1 << 7,           /* somewhere it is all that a line or a label has to say */
    WORD_DENIES = 1 << 8,
    NO_PATTERN = 1 << 9,        /* the Wording is not `varied` */
    SPELLING_MATTERS = 1 << 10, /* in the goldens */
} WordCue;

typedef struct {
    Arena *arena;
    LIST_OF(CorpusAnswer) answers; /* none is blank */
    Census words;                  /* of the outputs, with their WordCues as traits */
} Corpus;

/* Takes the shortest samples, up to a bound on their bytes. Its memory comes from `scratch`. In a new `wording` it
 * sets `varied`, and marks what IS_STEADY. */
Corpus corpus_of(Arena *scratch, const Sample *samples, size_t count, Wording *wording);
Cues corpus_word_cues(const Corpus *corpus, const Wording *wording, const Token *word);
/* Once the words of wording are marked: marks those that count labels, and those that stand by values. */
void corpus_learn_value_places(const Corpus *corpus, Wording *wording);

static inline bool is_most_of(size_t part, size_t whole) {
    return 2 * part > whole;
}

#define EACH_ANSWER(answer, corpus) EACH_LISTED (CorpusAnswer, answer, (corpus)->answers)
