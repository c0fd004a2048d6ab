/* The reader of JUnit's XML, as Ant wrote it and most frameworks now do. */
#pragma once

#include "judge/support/error.h"
#include "judge/test_reports/test_report.h"

/* Expat is loaded when it is first needed. */
bool junit_xml_load(Error *error);
/* Where the first document begins, or NULL. */
const char *junit_xml_find(Text text);
/* Reads every document in `text`, which is UTF-8. Its tests have no `id` yet. */
TestReport junit_xml_read(Text text, Arena *arena);
