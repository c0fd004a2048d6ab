/* Who a command runs: the submissions named or the students of --class, and the part that --shard picks. */
#pragma once

#include "judge/cli/command.h"
#include "judge/course/course.h"
#include "judge/course/download.h"
#include "judge/course/shard.h"
#include "judge/grade/grading.h"

extern const Option class_option, shard_option;

/* Adds those that the operands after the exercise name, if any. */
bool class_add_named(Arguments *arguments, Submissions *submissions);
/* Adds a submission for each student of --class, if that is given. They have no files until class_fetch. `left_out`
 * are the files that the command itself reads and writes. `roster` is optional. */
bool class_add_download(Arguments *arguments, Sandbox *sandbox, const Strings *left_out, const Roster *roster,
                        Download *download, Submissions *submissions);
/* Paths that are entries of a download whose students are among the `stored` become those students. */
void class_know_entries(Arguments *arguments, const Results *stored, Download *download, Grading *grading);
/* Gets the files of those that class_add_download added and that are still there. */
void class_fetch(Arguments *arguments, Sandbox *sandbox, Download *download, Submissions *submissions);

/* Errors stick to `arguments`. */
Split class_split(Arguments *arguments);
/* Keeps the submissions of this part. Unless a seed was given, every part of this class gets the same one. */
void class_keep_part(Split split, Grading *grading, Arena *arena);

/* Through course_prepare, once each submission has its terms. */
bool class_enrol(Arguments *arguments, Course *course, Grading *grading);
