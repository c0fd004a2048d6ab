/* What a file that a student sent is, by its name alone. */
#pragma once

#include <stdbool.h>

/* In the order in which their names suit a file of feedback. */
typedef enum { FILE_SOURCE, FILE_TEXT, FILE_NOTEBOOK, FILE_ARCHIVE, FILE_UNKNOWN, FILE_DOCUMENT } FileKind;

FileKind file_kind_of(const char *name);
/* Text or a document, which comes with a program and is none. */
bool file_is_paper(const char *name);
