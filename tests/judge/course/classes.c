#include "tests/judge/course/classes.h"

#include "judge/support/text.h"

const Roster *roster_of(const char *csv) {
    Roster *roster = ARENA_NEW(test_arena, Roster, 1);
    Error error;
    ck_assert_msg(roster_read(roster, text_of(csv), test_arena, &error), "%s", error.message);
    return roster;
}

Entries entries_named(const char *const *names) {
    Entries entries = {0};
    for (; *names; names++) {
        const bool is_folder = text_ends_with(text_of(*names), "/");
        const char *name = arena_copy(test_arena, *names, strlen(*names) - is_folder);
        LIST_PUSH(test_arena, &entries, (Entry){name, .is_folder = is_folder});
    }
    return entries;
}

Roll roll_of(const char *const *names, const Roster *roster) {
    const Entries entries = entries_named(names);
    Roll roll;
    Error error;
    ck_assert_msg(roll_of_entries(&roll, &entries, roster, test_arena, &error), "%s", error.message);
    return roll;
}

Course course_of(const char *csv) {
    Course course = {.roster_label = "roster.csv",
                     .column = {.index = NO_COLUMN},
                     .adjustments_label = "appeals.csv",
                     .late_penalty = SCORING_UNCHANGED};
    course.roster = csv ? roster_of(csv) : NULL;
    ck_assert(!csv || grade_column_choose(course.roster, NULL, &course.column, test_arena, &(Error){0}));
    return course;
}

Settled settled(Course course, const char *const *names) {
    const Roll roll = roll_of(names, course.roster);
    Settled all = {
        .class = {.items = ARENA_NEW(test_arena, Result, roll.hand_ins.count), .count = roll.hand_ins.count}};
    for (size_t i = 0; i < all.class.count; i++) {
        const HandIn *hand_in = &roll.hand_ins.items[i];
        Result *result = &all.class.items[i];
        *result = (Result){"parking", hand_in->submission, .student = hand_in->student};
        LIST_PUSH(test_arena, &result->cases, (CaseResult){.name = "1", .verdict = VERDICT_AC, .weight = 1});
        result_score(result, &(Scoring){.points = 20});
    }
    Buffer notes = {0};
    Error error;
    if (!course_enrol(&course, all.class, &notes, test_arena, &error) ||
        !course_settle(&course, &all.class, &notes, test_arena, &error))
        all.refusal = arena_string(test_arena, error.message);
    all.notes = buffer_finish(&notes, test_arena);
    return all;
}

const char *scores_of(Settled result) {
    Buffer out = {0};
    for (size_t i = 0; !result.refusal && i < result.class.count; i++)
        buffer_printf(&out, "%s%s %g", i ? ", " : "", result.class.items[i].submission,
                      result.class.items[i].score);
    return result.refusal ? result.refusal : buffer_finish(&out, test_arena);
}
