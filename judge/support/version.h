/* The release's number. The Makefile reads it from here too. */
#pragma once

#define JUDGE_VERSION "1.2.0"
