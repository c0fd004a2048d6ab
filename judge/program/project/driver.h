/* The instructor's driver: a file from --include that uses the student's, and that nothing uses. Where there is one
 * it starts the program, whatever else the student has sent. */
#pragma once

#include "judge/program/project/uses.h"

/* Sets each source's `is_driver`. */
void driver_find(Project *project, const Uses *uses);
/* A script finds only the modules beside it. Where the entry point is a driver, and the student keeps what it asks
 * for in a folder such as src, links that folder's files beside the driver. */
void driver_link_modules(const Project *project);
