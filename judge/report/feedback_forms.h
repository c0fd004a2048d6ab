/* Feedback in the form of the file whose name Canvas will give it, so that it opens. */
#pragma once

#include "judge/program/files/pack.h"

typedef struct {
    const char *ending;
    Text bytes;
} FeedbackFile;

/* `name` is optional. For all but an archive or a notebook, it is the text as it is. */
FeedbackFile feedback_in_form_of(const Libarchive *library, const char *name, Text text, Arena *arena);
