#include "variants/monopoly/generate.h"

static int nth_member(uint64_t set, int rank) {
    for (; rank > 0; rank--)
        set &= set - 1;
    return set_first(set);
}

int generate_pick(Random *random, uint64_t set) {
    return nth_member(set, (int)random_below(random, (uint32_t)set_count(set)));
}

int generate_member(Generator *generator, uint64_t set, uint64_t preferred) {
    const int suggested = generate_pick(generator->random, set & preferred ? set & preferred : set);
    const int rank = set_count(set & (set_of(suggested) - 1));
    return nth_member(set, choose(generator->choices, 0, set_count(set) - 1, rank));
}

void game_generate(const Edition *edition, Choices *choices, Buffer *out) {
    Generator generator = {choices, &choices->random, .aim = (Aim)random_below(&choices->random, AIM_COUNT)};
    game_init(&generator.game, edition, &edition->rules);
    generate_start(&generator, out);
    game_start(&generator.game);
    generate_script(&generator, out);
}
