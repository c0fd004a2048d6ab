/* The way in which an answer is wrong, so that shrinking can keep to one. */
#pragma once

#include "judge/exercise/attempt.h"

/* How an answer is wrong, from the most useful to show to the least. */
typedef enum { FAULT_VALUES, FAULT_UNREADABLE, FAULT_CRASH, FAULT_LIMIT, FAULT_WORDING, FAULT_NONE } Fault;

/* What "fails in the same way" means. */
typedef struct {
    Fault fault;
    Verdict verdict;
    uint64_t manner;   /* the mark's, or a hash of how an RTE ended */
    uint64_t subjects; /* the mark's. A failure is set only beside a pass that has its subject. */
} Symptom;

Symptom symptom_of(const Mark *mark);
bool symptoms_alike(Symptom one, Symptom other);
/* Right at least in its values. */
static inline bool symptom_is_right(Symptom symptom) {
    return symptom.fault >= FAULT_WORDING;
}
