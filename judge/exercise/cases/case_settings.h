/* What a folder's case has beside its input and its answer: NAME.yaml, NAME.files/ and NAME.written/. */
#pragma once

#include "judge/exercise/cases/listing.h"
#include "judge/exercise/cases/suite.h"
#include "judge/support/formats/yaml.h"

/* Other tools keep their YAML among cases too. */
bool case_settings_are_meant(const Yaml *root);
/* Errors go where the parser's do. */
bool case_settings_read(const Yaml *root, CaseRules *rules);
/* Whether NAME.yaml has `args`, and so is a case even without an input. */
bool case_settings_have_arguments(const Listing *listing, const char *stem);

/* Loads the files under `folder`, which may have none yet. With `mends`, those that are text become clean files. */
bool case_written_load(WrittenGoldens *written, const char *folder, bool mends, Arena *arena, Error *error);
