/* What a failed statement did, in words that are safe to print and in the program's own spelling. */
#pragma once

#include "judge/exercise/marking/call_run.h"

/* On one line, and cut if it is long. */
const char *call_words_statement(const CallRun *run);
/* What follows it in a sentence: "returned [1, 0], expected [0, 1]". There must be a reply. */
const char *call_words_fault(const CallRun *run);
/* Those two as one sentence. */
const char *call_words_failure(const CallRun *run);
/* What the reply says, without what was expected: "returned [1, 0]". */
const char *call_words_reply(const CallRun *run);
/* What is not there, and the nearest that is: "remove_extras (the nearest name is remove_extra)". */
const char *call_words_missing(const CallRun *run);
