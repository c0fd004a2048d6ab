# `make fuzz` runs each libFuzzer target in turn; `make test` only replays the seeds, and needs no clang.

FUZZ_SECONDS ?= 300
FUZZ_TARGETS ?= $(notdir $(wildcard fixtures/*)) edition answer generator manifest shape submission template \
    json comparison failure results values names roster adjustments download calls replies header \
    tap test-report test-events trace run-reports

FUZZ_ENGINE := tests/fuzz/libfuzzer.c tests/fuzz/mutate_json.c
FUZZ_REPLAY := tests/fuzz/replay.c
FUZZ_SOURCES := $(filter-out judge/cli/commands/main.c,$(SOURCES)) \
    $(filter-out $(FUZZ_ENGINE) $(FUZZ_REPLAY),$(sort $(wildcard tests/fuzz/*.c)))

TEST_PROGRAMS += build/fuzz-replay

.PHONY: fuzz

# Loops end an empty list at NULL + 0, which clang's pointer check stops at. gcc's allows it, and replays the corpus.
build/fuzzed/%.o: %.c
	@mkdir -p $(@D)
	clang $(LANGUAGE) $(SANITIZE) -fno-sanitize=pointer-overflow -fsanitize=fuzzer-no-link -MMD -MP -c $< -o $@

build/fuzzer: $(call objects,fuzzed,$(FUZZ_SOURCES) $(FUZZ_ENGINE))
	clang $(SANITIZE) -fsanitize=fuzzer $^ $(LIBRARIES) -o $@

build/fuzz-replay: $(call objects,sanitized,$(FUZZ_SOURCES) $(FUZZ_REPLAY))
	$(CC) $(SANITIZE) $^ $(LIBRARIES) -o $@

fuzz:
	@sh harness/packages.sh build fuzz
	@$(MAKE) --no-print-directory -s -j$(JOBS) build/judge build/fuzzer
	@$(PYTHON) harness/helpers/fuzz.py $(FUZZ_SECONDS) $(FUZZ_TARGETS)
