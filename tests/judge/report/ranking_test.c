#include "judge/report/ranking.h"
#include "tests/judge/report/results.h"

/* As "no-cap:0,2 crash:1", with the places of each trouble's members. */
static const char *ranked(const Report *report) {
    const Troubles troubles = ranking_of(test_arena, report);
    Buffer out = {0};
    for (size_t i = 0; i < troubles.count; i++) {
        buffer_printf(&out, "%s%s", i ? " " : "", troubles.items[i].name);
        for (size_t j = 0; j < troubles.items[i].members.count; j++)
            buffer_printf(&out, "%c%zu", j ? ',' : ':', troubles.items[i].members.items[j]);
    }
    return buffer_finish(&out, test_arena);
}

static Result failing(const char *submission, const char *mistake, const char *finding, const char *behaviour) {
    Result result = graded(submission, "WA");
    result.cases.items[0].input = "1 2\n";
    result.diagnosis.explained = mistake != NULL;
    if (mistake)
        add_mistake(&result, mistake, "A rule is misread.", 1);
    if (finding)
        add_finding(&result, (Finding){finding, .message = "It did so."});
    result.behaviour = behaviour;
    return result;
}

TEST(the_commonest_comes_first_and_of_equals_a_mistake_and_then_by_name) {
    ck_assert_str_eq(ranked(CLASS_OF(failing("ada", "b", "spacing", NULL), failing("bob", "z", "spacing", NULL),
                                     failing("cy", NULL, "crash", NULL))),
                     "spacing:0,1 b:0 z:1 crash:2");
}

TEST(a_student_counts_once_for_a_trouble_and_an_excused_one_never) {
    Result twice = failing("ada", NULL, "crash", NULL), excused = failing("bob", "b", "crash", NULL);
    add_finding(&twice, (Finding){"crash", .message = "And in another way."});
    excused.student.is_excused = true;
    ck_assert_str_eq(ranked(CLASS_OF(twice, excused)), "crash:0");
}

TEST(those_who_fail_alike_are_listed_unless_mistakes_explain_them_all) {
    const Result named = failing("ada", "b", NULL, "0123456789"),
                 unnamed = failing("bob", NULL, NULL, "0123456789");
    ck_assert_str_eq(ranked(CLASS_OF(unnamed)), "");
    ck_assert_str_eq(ranked(CLASS_OF(named, named)), "b:0,1");
    ck_assert_str_eq(ranked(CLASS_OF(named, unnamed)), "group-012345:0,1 b:0");
}

TEST(a_mistakes_example_is_of_the_program_with_least_else_wrong) {
    Result both = failing("ada", "b", NULL, NULL);
    add_mistake(&both, "z", "Another.", 1);
    const Troubles troubles = ranking_of(test_arena, CLASS_OF(both, failing("bob", "b", NULL, NULL)));
    ck_assert_str_eq(troubles.items[0].example, "bob, on \"1 2\": wrong answer");
}

TEST(a_finding_has_a_title_for_everyone_and_one_of_a_later_release_has_its_id) {
    const Troubles troubles =
        ranking_of(test_arena, CLASS_OF(failing("ada", NULL, "crash", NULL), failing("bob", NULL, "new", NULL)));
    ck_assert_str_eq(troubles.items[0].explanation, "The program crashes.");
    ck_assert_str_eq(troubles.items[0].example, "ada is told: It did so.");
    ck_assert_str_eq(troubles.items[1].explanation, "new");
}
