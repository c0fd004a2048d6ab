/* What the descriptors of the two editions have in common. */
#pragma once

#include "variants/monopoly/generate.h"
#include "variants/monopoly/mistakes.h"
#include "variants/monopoly/output.h"

#define MONOPOLY_ENGINE                                                                                            \
    .options = TAKES_LANGUAGE | TAKES_REPLAY | TAKES_TABLE, .run = script_run, .render = output_render,            \
    .render_json = output_render_json, .facts = output_facts, .read_facts = output_read_facts,                     \
    .mistakes = monopoly_mistakes, .mistake_count = MONOPOLY_MISTAKE_COUNT, .parse_edition = edition_parse

extern const Variant monopoly_variant, matador_variant;

bool monopoly_simulate(const Simulation *simulation, Buffer *out, Error *error);
bool matador_simulate(const Simulation *simulation, Buffer *out, Error *error);
bool monopoly_play(Session *session, Error *error);
bool matador_play(Session *session, Error *error);
