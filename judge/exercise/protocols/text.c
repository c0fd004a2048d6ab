/* The protocol of a program that reads its input and prints its answer. */
#include "judge/exercise/protocols/protocols.h"

static bool run(const Exercise *exercise, Attempt *attempt, OwnProgram *own, RunRequest request,
                const Worker *worker) {
    request = protocol_request(&attempt->question, request, worker->arena);
    Execution made;
    if (!protocol_run(attempt, own, &request, worker, &made))
        return false;
    attempt->run = made;
    attempt->mark = protocol_mark_ending(exercise, attempt, &request.limits, worker->arena);
    return true;
}

const Protocol text_protocol = {.run = run, .reads_and_prints = true};
