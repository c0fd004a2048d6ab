/* Most changes to the bytes of a JSON text stop at the JSON parser. These change one value and keep the rest valid.
 */
#pragma once

#include "judge/support/buffer.h"
#include "judge/support/random.h"

/* Appends a changed copy of `json`. False if that has no value to change. */
bool mutate_json(Text json, Random *random, Buffer *out);

/* libFuzzer's own mutations, of bytes. */
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);
