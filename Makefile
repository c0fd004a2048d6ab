# `make` builds build/judge and installs nothing. `make demo` and `make test` first install missing system packages.

CFLAGS ?= -O2 -g
# Debian's pytest and Hypothesis belong to this interpreter, which need not be the first on PATH.
PYTHON ?= /usr/bin/python3
JOBS := $(shell nproc)

WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
LANGUAGE := -std=gnu11 -D_GNU_SOURCE -I. -pthread
LIBRARIES := -lcjson -lpcre2-8 -lutf8proc -lseccomp -lm -pthread
SANITIZE := -O1 -g -DSANITIZED -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer

SOURCES := $(sort $(wildcard judge/*/*.c variants/*/*.c))
UNIT_TESTS := $(sort $(wildcard tests/*.c tests/judge/*/*.c tests/variants/*.c tests/variants/*/*.c))
EMBEDDED_PATTERNS := variants/*/*.md variants/*/*.json fixtures/*/*.json expected/*/* \
    $(foreach ending,html css js,judge/*/*.$(ending) variants/*/*.$(ending))
EMBEDDED := $(sort $(wildcard $(EMBEDDED_PATTERNS)))
ALL_C := $(sort $(shell find judge variants tests harness -name '*.[ch]' 2>/dev/null))

objects = $(patsubst %.c,build/$(1)/%.o,$(2)) build/embedded.o

.PHONY: all demo test unit-tests harness-tests lint format clean FORCE
.DELETE_ON_ERROR:

all: build/judge

build/judge: $(call objects,release,$(SOURCES))
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBRARIES) -o $@

build/release/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

# Rewritten only when the list of files changes, so that a removed case leaves the binary too.
build/embedded.s: FORCE
	@mkdir -p $(@D)
	@sh judge/support/embed.sh $(EMBEDDED) > $@.new
	@if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi

build/embedded.o: build/embedded.s $(EMBEDDED)
	$(CC) -c $< -o $@

build/sanitized/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(SANITIZE) -MMD -MP -c $< -o $@

build/judge-sanitized: $(call objects,sanitized,$(SOURCES))
	$(CC) $(SANITIZE) $^ $(LIBRARIES) -o $@

build/unit-tests: $(call objects,sanitized,$(filter-out judge/cli/main.c,$(SOURCES)) $(UNIT_TESTS))
	$(CC) $(SANITIZE) $^ $(LIBRARIES) $$(pkg-config --libs check) -o $@

demo:
	@sh harness/packages.sh build
	@$(MAKE) --no-print-directory -s -j$(JOBS) build/judge
	build/judge business-house < fixtures/business-house/core-sample.json
	build/judge check

test:
	@sh harness/packages.sh build test
	@$(MAKE) --no-print-directory -s -j$(JOBS) build/judge build/judge-sanitized build/unit-tests
	@$(MAKE) --no-print-directory unit-tests harness-tests

unit-tests: build/unit-tests
	build/unit-tests

harness-tests: build/judge build/judge-sanitized
	$(PYTHON) -m pytest -q -n $(JOBS) harness

# The type check is the compiler's, with every warning an error.
build/lint/%.ok: %.c $(filter %.h,$(ALL_C)) .clang-tidy
	@mkdir -p $(@D)
	$(if $(filter $<,$(SOURCES)),$(CC) $(LANGUAGE) $(WARNINGS) -Werror -O2 -c $< -o /dev/null)
	clang-tidy --quiet $< -- $(LANGUAGE) 2> $@.log || { cat $@.log; exit 1; }
	@touch $@

lint: $(patsubst %.c,build/lint/%.ok,$(filter %.c,$(ALL_C)))
	clang-format --dry-run --Werror $(ALL_C)
	$(PYTHON) -m flake8 harness

format:
	clang-format -i $(ALL_C)

clean:
	rm -rf build

-include $(wildcard harness/*/*.mk)
-include $(shell find build -name '*.d' 2>/dev/null)
