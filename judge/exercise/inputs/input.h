/* What can be said of any input, whatever its shape: where it came from, whether it will do, and how simple it is.
 */
#pragma once

#include "judge/support/buffer.h"
#include "judge/variant/choices.h"

typedef struct {
    Text text;
    ChoiceList choices; /* what a built-in generator decided, which is what gets shrunk */
} GeneratedInput;

/* Says which inputs will do: the valid ones, or for a shrinker those that still fail. Make it a member of a struct
 * that holds whatever `accepts` needs. */
typedef struct InputFilter {
    bool (*accepts)(struct InputFilter *filter, Text input);
} InputFilter;

typedef enum { TO_SIMPLER, TO_NEIGHBOUR } EditAim;

/* Shorter, or as long and earlier in the order of bytes. So shrinking ends. */
bool input_is_simpler(Text one, Text other);
/* How many numbers and words must be changed, added or removed to make one of the other. */
size_t input_distance(Text one, Text other, Arena *arena);
/* A finer measure, for inputs at one distance: it counts characters, and a number by how far it moves. So "de" is
 * nearer to "dd" than "ola" is, and 989 is nearer to 1000 than 100 is. */
size_t input_fine_distance(Text one, Text other, Arena *arena);
/* The letters and digits to try in the place of a character, the most like it first. `character` is not empty. */
Texts input_near_characters(Text character, Arena *arena);
