/* Usage: fuzz-replay TARGET FILE...   Runs a target on files, without libFuzzer. */
#include "judge/support/limits.h"
#include "judge/support/system/console.h"
#include "judge/support/system/file.h"
#include "tests/fuzz/fuzz.h"

#include <stdio.h>

int main(int count, char **arguments) {
    if (count < 3)
        die("usage: fuzz-replay TARGET FILE...");
    const FuzzTarget target = fuzz_target_named(arguments[1]);
    for (int i = 2; i < count; i++) {
        Arena arena = {0};
        Error error;
        Text bytes;
        if (!file_read(&arena, arguments[i], MAX_DOCUMENT_BYTES, &bytes, &error))
            die("%s", error.message);
        console_note("%s", arguments[i]);
        fuzz_target_run(&target, bytes);
        arena_release(&arena);
    }
    printf("%d replayed\n", count - 2);
    return 0;
}
