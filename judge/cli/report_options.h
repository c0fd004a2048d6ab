/* The options that `grade` and `report` share: how to score, the course, and what to write where. */
#pragma once

#include "judge/cli/command.h"
#include "judge/course/apply.h"
#include "judge/report/formats/formats.h"
#include "judge/store/remembered.h"

extern const Option report_format_option, feedback_dir_option, feedback_zip_option, roster_option, column_option;

/* For a command's table of options. */
#define REPORT_OPTIONS                                                                                             \
    &report_format_option, &output_option, &feedback_dir_option, &feedback_zip_option, &roster_option,             \
        &column_option, &adjust_option

typedef struct {
    ReportFormat format;
    Scoring scoring;
    const char *feedback_dir, *feedback_zip; /* optional */
    Course course;
} ReportOptions;

/* What is not given is the default, or with `keep_stored` stays as each result has it. */
ReportOptions report_options_read(Arguments *arguments, bool keep_stored);

/* Records a usage error if the format cannot hold that many submissions. For asking before any work is done. */
bool report_options_fit(Arguments *arguments, const ReportOptions *options, size_t submissions);

/* Settles and sorts scored results, writes the report and the feedback, and returns the exit status. */
Status report_options_emit(Arguments *arguments, const ReportOptions *options, Result *results, size_t count);

/* Whether the report would be written over the results at `path`, by -o or by the shell. */
bool report_options_overwrites(Arguments *arguments, const char *path);
/* Records a usage error if --feedback-zip would be written over `path`, which may be NULL. */
void report_options_spare(Arguments *arguments, const char *path);
/* Gradescope needs a file whatever happens, a kill included, so one that says the judge failed is written first.
 * Neither of these does anything for another format, or over one of the `stored` files. */
void report_options_stand_in(Arguments *arguments, const Strings *stored);
/* Writes that file too, and then is arguments_error. */
Status report_options_refuse(Arguments *arguments, const Strings *stored);
