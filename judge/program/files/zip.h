/* A look through a zip's table of contents before `unzip` gets it. unzip garbles the names in an archive from
 * Windows beyond repair, and passes over an encrypted file with no more than a warning. */
#pragma once

#include "judge/support/buffer.h"

typedef struct {
    uint8_t *bytes;
    size_t length;
} Zip;

/* Changes the archive so that every name is unpacked byte for byte, with slashes for backslashes. Returns the name
 * of the first encrypted file, or a Text without data. What is not a zip is left for unzip to refuse. */
Text zip_prepare(Zip zip);
