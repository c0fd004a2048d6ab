/* The two formats whose shape can be read: lines of words, and JSON. */
#pragma once

#include "judge/exercise/inputs/shape.h"

void shape_read_lines(Shape *shape);
/* False, with nothing added, unless the text is a JSON list or object. */
bool shape_read_json(Shape *shape);
