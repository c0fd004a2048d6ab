/* The unpacker: the judge's own binary, started under another name so that it reads an archive confined.
 *
 *     judge-unpacker list|unpack submission|download ARCHIVE
 *
 * `list` prints the members. `unpack` is fed some of them in the archive's order, writes each into its working
 * folder under the name that it was fed, and prints those that it has written. A submission is given up at its
 * first fault; a download is unpacked as far as it can be. The exit status is STATUS_INVALID if the archive is at
 * fault, and the reasons are on standard error. */
#pragma once

#include "judge/support/error.h"

#define UNPACKER_NAME "judge-unpacker"
enum { UNPACKER_WORDS = 4 };

Status unpacker_main(char *const words[UNPACKER_WORDS]);
