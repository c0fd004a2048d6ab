/* Where a Java submission's classes, libraries and resources are. */
#pragma once

#include "judge/language/interface/project.h"

/* It begins with ".". */
const char *java_class_path(const Project *project);
