BENCH_PROGRAMS := $(patsubst harness/bench/%.c,build/bench/%,$(wildcard harness/bench/*.c))

.PHONY: bench

# ONLY=spawn,start picks some of the measurements.
bench:
	@sh harness/packages.sh build bench
	@$(MAKE) --no-print-directory -s -j$(JOBS) build/judge $(BENCH_PROGRAMS)
	$(PYTHON) harness/bench/bench.py $(ONLY)

build/bench/parse_only: BENCH_LIBRARIES := -lcjson

build/bench/%: harness/bench/%.c
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) -O2 $< $(BENCH_LIBRARIES) -o $@

# SETS=20 measures fewer sets of mistakes for each variant, and ONLY=lotto fewer variants.
SETS ?= 200

.PHONY: bench-diagnosis
bench-diagnosis:
	@sh harness/packages.sh build demo
	@$(MAKE) --no-print-directory -s -j$(JOBS) build/judge
	PYTHONPATH=harness $(PYTHON) harness/helpers/accuracy.py $(SETS) $(ONLY)
