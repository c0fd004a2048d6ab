/* A run of a case of calls, read for the first statement that fails. */
#pragma once

#include "judge/calls/demand.h"
#include "judge/calls/likeness.h"
#include "judge/calls/wire.h"
#include "judge/exercise/exercise.h"

typedef enum {
    CALL_IS_RIGHT,
    CALL_IS_UNANSWERED, /* the program ended in it, or was stopped */
    CALL_IS_UNFIT,
    CALL_IS_MISSING,
    CALL_HAS_WRONG_PARAMETERS,
    CALL_RAISES,
    CALL_RAISES_ANOTHER,
    CALL_RAISES_NOTHING,
    CALL_GIVES_ANOTHER,
    CALL_PRINTS_ANOTHER,
} CallFault;

typedef struct {
    const Exercise *exercise;
    Arena *arena;
    CallScript script;
    Demands demands;
    CallReplies replies;
    Likeness likeness; /* with the program's dialect */
    CallFault fault;
    size_t at; /* the statement that has it. If none has, or the replies were too long to keep, the last. */
} CallRun;

/* `replies` are in `language`, which is a Kattis code. The question's texts are well formed. */
CallRun call_run_of_replies(const Exercise *exercise, const Question *question, const char *language,
                            const CallReplies *replies, Arena *arena);
/* From the record in the attempt's Execution.reply. */
CallRun call_run_of(const Exercise *exercise, const Attempt *attempt, Arena *arena);

CallFault call_run_fault(const CallRun *run, const Demand *demand, const CallReply *reply);
/* Whether it returns nothing, and the value is all that it prints, or the last line. */
bool call_run_prints_instead(const CallRun *run, const Literal *value, const CallReply *reply);
/* Whether the error is one that a slip in the program causes, and not only a `raise`. */
bool call_run_is_slip(const CallRun *run, const CallReply *reply);
/* For a message: its name, unless that is optional or another language's. */
const char *call_run_wanted_error(const CallRun *run, const char *wanted);
/* Of an error that was raised. */
const char *call_reply_error(const CallReply *reply, Arena *arena);

/* The statements from `first` up to `end`, one to a line, as the program's language has them. `marks_errors` adds a
 * remark to those that rightly raise one. */
const char *call_run_spelled(const CallRun *run, size_t first, size_t end, bool marks_errors);

static inline const CallReply *call_run_reply(const CallRun *run) {
    return run->at < run->replies.count ? &run->replies.items[run->at] : NULL;
}
