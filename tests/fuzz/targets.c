#include "judge/cli/registry.h"
#include "judge/support/system/file.h"
#include "tests/fuzz/fuzz.h"

#include <sys/mman.h>

static const struct {
    const char *name;
    FuzzTarget target;
} targets[] = {
    {"edition", {.run = fuzz_edition, .takes_json = true}},
    {"json", {.run = fuzz_json}},
    {"answer", {.run = fuzz_answer}},
    {"comparison", {.run = fuzz_comparison}},
    {"generator", {.run = fuzz_generator}},
    {"manifest", {.run = fuzz_manifest}},
    {"shape", {.run = fuzz_shape}},
    {"submission", {.run = fuzz_submission}},
    {"failure", {.run = fuzz_failure}},
    {"template", {.run = fuzz_template}},
    {"values", {.run = fuzz_values}},
    {"names", {.run = fuzz_names}},
    {"roster", {.run = fuzz_roster}},
    {"adjustments", {.run = fuzz_adjustments}},
    {"download", {.run = fuzz_download}},
    {"calls", {.run = fuzz_calls}},
    {"replies", {.run = fuzz_replies}},
    {"header", {.run = fuzz_header}},
    {"tap", {.run = fuzz_tap}},
    {"test-report", {.run = fuzz_test_report}},
    {"test-events", {.run = fuzz_test_events}},
    {"trace", {.run = fuzz_trace}},
    {"run-reports", {.run = fuzz_run_reports}},
    {"results", {.run = fuzz_results, .takes_json = true}},
};

FuzzTarget fuzz_target_named(const char *name) {
    for (size_t i = 0; i < COUNT_OF(targets); i++)
        if (strcmp(targets[i].name, name) == 0)
            return targets[i].target;
    if (!registry_find(name))
        die("there is no fuzz target \"%s\"", name);
    return (FuzzTarget){.variant = registry_find(name), .run = fuzz_case, .takes_json = true};
}

void fuzz_target_run(const FuzzTarget *target, Text bytes) {
    Arena arena = {0};
    target->run(target->variant, bytes, &arena);
    arena_release(&arena);
}

const Variant *take_variant(Text *bytes) {
    size_t count = 1;
    while (registry_at(count))
        count++;
    if (!bytes->length)
        return registry_at(0);
    const uint8_t digit = (uint8_t)(bytes->data[0] - '0');
    *bytes = text_from(*bytes, 1);
    return registry_at(digit % count);
}

int file_in_memory(Text bytes) {
    const int descriptor = memfd_create("input", 0);
    if (descriptor < 0 || !file_write_all(descriptor, bytes))
        die("cannot make a file in memory");
    return descriptor;
}
