/* The fuzz targets. Each takes any bytes, and aborts if the judge breaks a promise that it makes about them. */
#pragma once

#include "judge/variant/case.h"

typedef struct {
    const Variant *variant; /* NULL unless the target is a variant's own */
    void (*run)(const Variant *variant, Text bytes, Arena *arena);
    bool takes_json;
} FuzzTarget;

/* A variant's name, or one of the table in targets.c. Ends the program if there is no such target. */
FuzzTarget fuzz_target_named(const char *name);
void fuzz_target_run(const FuzzTarget *target, Text bytes);

void fuzz_case(const Variant *variant, Text bytes, Arena *arena);
void fuzz_edition(const Variant *unused, Text bytes, Arena *arena);
void fuzz_json(const Variant *unused, Text bytes, Arena *arena);
void fuzz_answer(const Variant *unused, Text bytes, Arena *arena);
void fuzz_comparison(const Variant *unused, Text bytes, Arena *arena);
void fuzz_generator(const Variant *unused, Text bytes, Arena *arena);
void fuzz_shape(const Variant *unused, Text bytes, Arena *arena);
void fuzz_submission(const Variant *unused, Text bytes, Arena *arena);
void fuzz_failure(const Variant *unused, Text bytes, Arena *arena);
void fuzz_manifest(const Variant *unused, Text bytes, Arena *arena);
void fuzz_template(const Variant *unused, Text bytes, Arena *arena);
void fuzz_values(const Variant *unused, Text bytes, Arena *arena);
void fuzz_names(const Variant *unused, Text bytes, Arena *arena);
void fuzz_roster(const Variant *unused, Text bytes, Arena *arena);
void fuzz_adjustments(const Variant *unused, Text bytes, Arena *arena);
void fuzz_download(const Variant *unused, Text bytes, Arena *arena);
void fuzz_calls(const Variant *unused, Text bytes, Arena *arena);
void fuzz_replies(const Variant *unused, Text bytes, Arena *arena);
void fuzz_header(const Variant *unused, Text bytes, Arena *arena);
void fuzz_tap(const Variant *unused, Text bytes, Arena *arena);
void fuzz_test_report(const Variant *unused, Text bytes, Arena *arena);
void fuzz_test_events(const Variant *unused, Text bytes, Arena *arena);
void fuzz_trace(const Variant *unused, Text bytes, Arena *arena);
void fuzz_run_reports(const Variant *unused, Text bytes, Arena *arena);
void fuzz_results(const Variant *unused, Text bytes, Arena *arena);

/* `evidence` is printed with the broken promise. */
void require(bool kept, const char *promise, Text evidence);
/* UTF-8, with no control characters but line breaks and tabs. */
void require_printable(Text text);
void require_json(Arena *arena, Text text);
void require_same(const char *promise, Text expected, Text actual);
/* The user's error, in one line. */
void require_refusal(const Error *error);
/* The output of a case that must be accepted. */
Text require_output(const Variant *variant, Text json, const CaseOptions *options, Arena *arena);
/* The text output of a valid case, once read, gives the case's facts. */
void require_facts_read_back(const Variant *variant, Text json, Arena *arena);
/* A valid game, saved after some of its commands, loads as it was and goes on as it would have. */
void require_game_resumes(const Variant *variant, const Edition *edition, Text json, Arena *arena);

/* Takes the first byte off `bytes`, and picks a variant with it. */
const Variant *take_variant(Text *bytes);
/* Its descriptor. */
int file_in_memory(Text bytes);
