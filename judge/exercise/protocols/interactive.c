/* The protocol of a Kattis interactive problem: what the program prints, a validator reads, and the reverse. */
#include "judge/exercise/marking/checker.h"
#include "judge/exercise/protocols/protocols.h"

/* Whoever went wrong first decides: a program that was told "wrong" may well crash or hang afterwards. */
static bool run(const Exercise *exercise, Attempt *attempt, OwnProgram *own, RunRequest request,
                const Worker *worker) {
    (void)own;
    /* The input is the validator's secret, and no golden says how much a right program prints. */
    request.input = text_of("");
    request.limits.output_bytes = exercise->limits.output_bytes;
    Interlocutor submission = {.program = attempt->program,
                               .request = protocol_request(&attempt->question, request, worker->arena)};
    CheckerRun check;
    bool validator_ended_first;
    if (!checker_prepare(&check, exercise, exercise->marker.checkers.programs.items[0], attempt, worker) ||
        !program_interact(&submission, &check.validator, worker->slot, worker->arena, &validator_ended_first,
                          worker->error))
        return false;
    attempt->run = submission.run;
    attempt->mark = protocol_mark_ending(exercise, attempt, &request.limits, worker->arena);
    if (attempt->mark.verdict == VERDICT_AC || (validator_ended_first && !checker_accepts(&check)))
        attempt->mark = checker_verdict(&check, (Mark){0});
    return true;
}

const Protocol interactive_protocol = {.run = run};
