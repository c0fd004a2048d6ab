/* Running one case through a variant: from bytes to output. */
#pragma once

#include "judge/variant/variant.h"

typedef enum { OUTPUT_TEXT, OUTPUT_JSON, OUTPUT_PRETTY, OUTPUT_EVENTS_ONLY } OutputForm;

/* Zeroed options ask for the plain text. */
typedef struct {
    OutputForm form;
    bool trace;
    bool strict;
    Language language;
    const Edition *edition;
    MistakeSet mistakes;
    Buffer *record;
    bool stops_early;
    uint64_t until;
    Drain *drain; /* optional: takes the output in pieces while a long trace is written */
    size_t line;  /* of a JSON Lines file, from 1; then the case's `id` is copied. 0 for a document. */
} CaseOptions;

/* Appends the output, and a line to `notes` (which may be NULL) for each warning and refusal. On an error it
 * appends nothing, and the message does not name the file. `id`, if not NULL, gets the JSON of the case's id or is
 * absent. */
bool case_run(const Variant *variant, Text json, const CaseOptions *options, Arena *arena, Buffer *out,
              Buffer *notes, Text *id, Error *error);

/* For running one input many times. NULL if it is invalid. */
const Input *case_parse(const Variant *variant, Text json, Arena *arena, Error *error);
/* The values of the answer that a program with these mistakes would give. */
Facts case_facts(const Variant *variant, const Input *input, MistakeSet mistakes, Arena *arena);
/* The values in a program's output. `conflict` gets a message if it gives two values for one fact, else NULL. */
Facts case_read_facts(const Variant *variant, const Input *input, Text output, Arena *arena, const char **conflict);

/* A generated case as compact JSON, in the arena of the choices. */
Text case_generate(const Variant *variant, Choices *choices);
/* The choices for case number `index` of a seed, as `judge gen` and `grade --random` number them. */
Choices case_fresh_choices(uint64_t seed, uint64_t index, Arena *arena);

/* Reads "ID,ID". With `combined`, two rows that change one field are an error. */
bool variant_read_mistakes(const Variant *variant, const char *ids, bool combined, MistakeSet *set, Error *error);
/* Whether no two rows of the set change one field. */
bool variant_mistakes_combine(const Variant *variant, MistakeSet set);

void variant_put_statement(const Variant *variant, Buffer *out);
