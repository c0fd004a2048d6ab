/* The class as one page. Every score and sentence is made here, and the scripts beside this file only draw them. */
#include "judge/report/class/html_submission.h"
#include "judge/report/class/html_troubles.h"
#include "judge/report/ranking.h"
#include "judge/report/summary.h"
#include "judge/report/writers.h"
#include "judge/support/json_write.h"
#include "judge/support/page/page.h"

#include <sys/param.h>

/* With its scripts, a page then stays under the 20 MB that docs/reports.md states. */
enum { MAX_DATA_BYTES = 19 * 1000 * 1000 };

#define PART(name) "judge/report/class/" name

static const char *const styles[] = {PART("controls.css"), PART("overview.css"), PART("grid.css"),
                                     PART("details.css"),  PART("paper.css"),    NULL};

/* Each uses only those before it. */
static const char *const scripts[] = {PART("names.js"),   PART("model.js"),
                                      PART("view.js"),    PART("choice.js"),
                                      PART("parts.js"),   PART("overview.js"),
                                      PART("columns.js"), PART("grid.js"),
                                      PART("toolbar.js"), PART("details.js"),
                                      PART("dialog.js"),  PART("paper.js"),
                                      PART("main.js"),    NULL};

static void put_summary(Buffer *data, const Summary *summary) {
    json_put_int(data, "counted", (int64_t)summary->counted);
    json_put_int(data, "accepted", (int64_t)summary->accepted);
    json_put_int(data, "absent", (int64_t)summary->absent);
    json_put_int(data, "scored", (int64_t)summary->scored);
    json_put_real(data, "mean", summary->mean, 1);
    json_put_real(data, "median", summary->median, 1);
    json_put_string(data, "groupNoun", summary->has_problems ? "problem" : "group");
    json_open_array(data, "groups");
    EACH_LISTED (GroupTally, group, summary->groups) {
        if (!group->scored)
            continue;
        json_open_object(data, NULL);
        json_put_string(data, "name", group->name);
        json_put_real(data, "points", group->points, SCORE_DECIMALS);
        json_put_real(data, "mean", group->mean, SCORE_DECIMALS);
        json_put_int(data, "passed", (int64_t)group->passed);
        json_put_int(data, "scored", (int64_t)group->scored);
        json_close_object(data);
    }
    json_close_array(data);
}

static void put_wording(Buffer *data) {
    json_put_string(data, "namingAdvice", ranking_naming_advice);
    json_open_object(data, "meanings");
    for (Verdict verdict = 0; verdict < VERDICT_COUNT; verdict++)
        json_put_string(data, verdict_names[verdict], verdict_meanings[verdict]);
    json_close_object(data);
}

/* Writes nothing and is false if they do not fit, unless there is no more to leave out. */
static bool put_submissions(Buffer *data, const Report *report, const Summary *summary, const Columns *columns,
                            size_t failures_in_full) {
    const size_t start = data->length;
    size_t bytes = page_data_bytes(buffer_text(data));
    bool fits = true;
    PagePool pool = {0};
    json_open_array(data, "submissions");
    for (size_t i = 0; fits && i < report->count; i++) {
        const size_t before = data->length;
        submission_put_json(
            data, &pool,
            &(PageSubmission){&report->results[i], summary->titles[i], columns->places[i], failures_in_full});
        bytes += page_data_bytes(text_from(buffer_text(data), before));
        fits = bytes + pool.bytes <= MAX_DATA_BYTES || failures_in_full == 0;
    }
    json_close_array(data);
    if (fits)
        pool_put_all(&pool, data);
    else
        buffer_truncate(data, start);
    arena_release(&pool.arena);
    return fits;
}

static void put_data(Buffer *data, const Report *report, Arena *arena) {
    const Summary summary = summary_of(arena, report);
    const Columns columns = columns_of(arena, report);
    json_open_object(data, NULL);
    put_summary(data, &summary);
    put_wording(data);
    columns_put_json(data, &columns);
    troubles_put_json(data, report, &columns, arena);
    size_t failures_in_full = 0;
    for (size_t i = 0; i < report->count; i++)
        failures_in_full = MAX(failures_in_full, report->results[i].cases.count);
    while (!put_submissions(data, report, &summary, &columns, failures_in_full))
        failures_in_full /= 2;
    json_close_object(data);
}

void report_put_html(Buffer *out, const Report *report, Arena *arena) {
    Buffer data = {0};
    put_data(&data, report, arena);
    page_put(out, &(Page){.title = "Class report",
                          .body = PART("body.html"),
                          .styles = styles,
                          .scripts = scripts,
                          .data = buffer_text(&data)});
    buffer_release(&data);
}
