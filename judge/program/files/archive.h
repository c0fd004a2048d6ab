/* Unpacking with the system's own tools, confined wherever the kernel can. */
#pragma once

#include "judge/program/files/zip_members.h"
#include "judge/program/tools/step.h"

bool archive_is_named(const char *path);
/* The same, less the kinds such as .rar whose tool may be missing: those are opened only if they must be. */
bool archive_is_unpacked(const char *path);
/* Unpacks in the empty folder `work`. Returns the folder that holds the submission, or NULL as step_run fails. */
const char *archive_unpack(const char *path, const char *work, const Workbench *bench, StepReport *report);
/* Unpacks some members of an open zip that no student made, so a failure is STATUS_BROKEN. Makes the folder `work`,
 * and returns the one in it that holds them, or NULL. */
const char *archive_unpack_members(int zip, const ZipMembers *members, const char *work, const Workbench *bench);
