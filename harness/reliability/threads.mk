# The judge under ThreadSanitizer, which cannot share a build with AddressSanitizer.

SANITIZE_THREADS := -O1 -g -fsanitize=thread

TEST_PROGRAMS += build/judge-threads

build/threads/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(SANITIZE_THREADS) -MMD -MP -c $< -o $@

build/judge-threads: $(call objects,threads,$(SOURCES))
	$(CC) $(SANITIZE_THREADS) $^ $(LIBRARIES) -o $@
