/* The process behind a slot. It outlives a killed judge just long enough to end the job and remove the files. */
#pragma once

#include "judge/sandbox/supervisor/job.h"

/* Call in a new child. `root` is the folder of all the sandbox's files. */
_Noreturn void supervisor_main(Connection connection, const char *root);
