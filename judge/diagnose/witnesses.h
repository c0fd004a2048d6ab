/* Whether the answers so far justify naming one mistake of a set. This is what keeps a near miss from being named:
 * a program that gives only player 1 an eleventh turn fits "eleven turns" on most games. */
#pragma once

#include "judge/diagnose/model.h"

/* The answers to cases and to fresh inputs, counted for one mistake. */
typedef struct {
    /* Of those that the mistake would change. */
    size_t witnesses, fresh_witnesses; /* changed as it says */
    size_t contradictions;             /* not changed, or changed as another reading of the rule says */
    size_t changed_otherwise;
    size_t set_aside;                /* spoiled by a fault that is plainly about something else */
    size_t masked, masked_and_right; /* changed as it says, if another member is at work with it */
    size_t hidden_witnesses;
    bool has_unlike_witnesses; /* two of them, hidden or not, have different answers */
    /* Of the others. */
    size_t controls, failed_controls;

    /* These also go by the steps of shrinking, which seek out failures and so cannot be counted. */
    bool leaves_unexplained; /* the set fails to give some answer */
    bool fails_elsewhere;    /* it does so where this mistake's rule plays no part */
    bool contradicted_by_edit;
} WitnessCount;

/* Hidden cases count against a mistake, but for it only beside a visible witness. */
WitnessCount witnesses_count(Prober *prober, MistakeSet set, MistakeSet mistake);
/* Whether more answers that the mistake would change, or more of the others, could alter the judgement. */
bool witnesses_wanted(const WitnessCount *count);
bool controls_wanted(const WitnessCount *count);
/* Whether they are so few that the program need have nothing like the mistake. */
bool witnesses_may_be_chance(const WitnessCount *count);
bool witnesses_suffice(const WitnessCount *count, const Prober *prober, bool has_fresh_inputs);
