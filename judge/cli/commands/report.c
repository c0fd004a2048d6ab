/* `judge report`: stored results in, any format out, and nothing is run. */
#include "judge/cli/report_options.h"
#include "judge/store/results_read.h"
#include "judge/support/system/file.h"

/* Even jsonl would drop the lines that lost to later ones, and any that a running `grade` is about to add. */
static void refuse_overwriting(Arguments *arguments) {
    const char *typed = option_text(arguments, &output_option);
    for (size_t i = 0; i < arguments->operands.count; i++)
        report_options_spare(arguments, arguments->operands.items[i]);
    for (size_t i = 0; typed && i < arguments->operands.count; i++)
        if (report_options_overwrites(arguments, arguments->operands.items[i]))
            arguments_fail(arguments, "-o %s would overwrite the results that are being read",
                           file_label(&arguments->arena, typed));
}

static Status refuse(Arguments *arguments) {
    return report_options_refuse(arguments, &arguments->operands);
}

static Status report(Arguments *arguments) {
    const ReportOptions options = report_options_read(arguments, true);
    refuse_overwriting(arguments);
    Results results;
    if (arguments->failed || !results_read(&results, &arguments->arena, arguments->operands.items,
                                           arguments->operands.count, &arguments->error))
        return refuse(arguments);
    if (!results.count)
        arguments_fail(arguments, "there are no results to report; `judge grade --results FILE` writes them");
    if (arguments->failed || !report_options_fit(arguments, &options, results.count))
        return refuse(arguments);
    if (!option_given(arguments, &adjust_option) && remembered_has_adjustments(&results))
        console_note("these were graded with --adjust; without it, this report has no adjustments");
    for (size_t i = 0; i < results.count; i++)
        result_score(&results.items[i], &options.scoring);
    return report_options_emit(arguments, &options, results.items, results.count);
}

const Command report_command = {
    .name = "report",
    .summary = "Merge stored results into any format, and score them again.",
    .usage = "report FILE... [OPTION...]",
    .details =
        "Reads what `grade --results` or `--format jsonl` wrote (\"-\" is standard input), and runs nothing.\n"
        "The last line for a submission wins, unless --case kept it to fewer cases. Scoring that is not given here "
        "stays as it was stored.",
    .example = "judge report results.jsonl --format html -o class.html\n"
               "judge report part-*.jsonl --pe-credit 50 --format csv\n"
               "judge report results.jsonl --roster grades.csv --adjust appeals.csv \\\n"
               "    --format gradebook -o upload.csv",
    .options = (const Option *const[]){REPORT_OPTIONS, NULL},
    .settings = FOR_REPORT,
    .min_operands = 1,
    .max_operands = SIZE_MAX,
    .run = report,
    .refuse = refuse,
};
