TEST_PROGRAMS += build/kill_in_write.so

build/kill_in_write.so: harness/reliability/kill_in_write.c
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) -shared -fPIC $< -o $@
