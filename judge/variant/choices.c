/* Records and replays a generator's decisions. Each is stored as its distance from the lowest value, and clamped
 * when it is replayed. So any list of numbers is a valid case, and smaller numbers are a simpler one. */
#include "judge/variant/choices.h"

#include <sys/param.h>

int choose(Choices *choices, int low, int high, int suggestion) {
    int64_t offset = (int64_t)suggestion - low;
    if (choices->replayed)
        offset = choices->made.count < choices->replayed->count ? choices->replayed->items[choices->made.count] : 0;
    offset = MIN(offset, (int64_t)high - low);
    offset = MAX(offset, 0);
    LIST_PUSH(choices->arena, &choices->made, (uint32_t)offset);
    return (int)(low + offset);
}

int choose_any(Choices *choices, int low, int high) {
    return choose(choices, low, high, random_between(&choices->random, low, high));
}

bool choose_flag(Choices *choices, bool suggestion) {
    return choose(choices, 0, 1, suggestion);
}

/* A forced answer is recorded too. Then every item takes the same room, and deleting one leaves the rest in step.
 */
bool choose_more(Choices *choices, int count, int low, int high, int suggestion) {
    LIST_PUSH(choices->arena, &choices->marks, (ListMark){choices->made.count, count});
    const bool wanted = choose_flag(choices, count < suggestion);
    const bool more = count < low || (count < high && wanted);
    choices->made.items[choices->made.count - 1] = more;
    return more;
}
