/* Copies of the tests' files, in a folder for each batch and one for the kit. They last as long as the sandbox. */
#pragma once

#include "judge/exercise/exercise.h"

bool staging_make_kit(TestRequest *tests, const Exercise *exercise, Arena *arena, Error *error);
/* Gives the batch a new folder and its digest. It has its `file` and `is_secret`. */
bool staging_fill(TestBatch *batch, const TestRequest *tests, const Exercise *exercise, Arena *arena, Error *error);
/* Whether an open batch's folder has a file that has since turned out to be secret. */
bool staging_exposes_secret(const TestBatch *batch, const TestRequest *tests, Arena *arena);
