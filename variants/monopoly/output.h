/* The answer: as text, as values, and the same values out of someone else's text. */
#pragma once

#include "variants/monopoly/script.h"

extern const char *const output_level_names[HOTEL_LEVEL + 1];

/* What follows a deed's name, such as "2 houses". NULL for a bare deed. */
const char *output_deed_state(const Game *game, int space);
/* "Ann, Bo" */
void output_put_names(const Game *game, PlayerSet players, Buffer *out);
void output_render(const Outcome *outcome, Buffer *out);
void output_render_json(const Outcome *outcome, Buffer *out);

void output_facts(const Outcome *outcome, Facts *facts);
void output_read_facts(const Input *input, const Text *lines, size_t count, Facts *facts);
