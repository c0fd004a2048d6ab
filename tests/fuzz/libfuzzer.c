/* libFuzzer's entry points. One program holds every target, and FUZZ_TARGET names the one to run. */
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/mutate_json.h"

#include <stdlib.h>

static const FuzzTarget *target(void) {
    static FuzzTarget chosen;
    if (!chosen.run) {
        const char *name = getenv("FUZZ_TARGET");
        chosen = fuzz_target_named(name ? name : "");
    }
    return &chosen;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_target_run(target(), (Text){(const char *)data, size});
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed) {
    Random random = {seed};
    Buffer changed = {0};
    if (target()->takes_json && random_percent(&random, 85) &&
        mutate_json((Text){(const char *)data, size}, &random, &changed) && changed.length <= max_size) {
        size = changed.length;
        memcpy(data, changed.data, size);
    } else {
        size = LLVMFuzzerMutate(data, size, max_size);
    }
    buffer_release(&changed);
    return size;
}
