#pragma once

#define JUDGE_VERSION "1.0.0"
