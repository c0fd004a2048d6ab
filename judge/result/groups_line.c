/* A rule is written only where it is not the default, so an instructor's plain groups stay short. */
#include "judge/result/groups_line.h"

#include "judge/result/result_line.h"
#include "judge/support/json_write.h"
#include "judge/support/text.h"

static const char *const rule_names[GROUP_RULES] = {"shared", "all-or-nothing", "sum", "lowest", "highest", "mean"};
static const char *const verdict_rule_names[GROUP_VERDICT_RULES] = {"first", "worst", "always"};

static void put_unless_zero(Buffer *out, const char *key, double number) {
    if (number != 0)
        json_put_real(out, key, number, SETTING_DECIMALS);
}

static void put_rules(Buffer *out, const Group *group) {
    json_open_object(out, NULL);
    json_put_string(out, "name", group->name);
    json_put_string(out, "rule", rule_names[group->rule]);
    json_put_real(out, "worth", group->worth, SETTING_DECIMALS);
    if (group->hint)
        json_put_string(out, "hint", group->hint);
    put_unless_zero(out, "parent", (double)group->parent);
    put_unless_zero(out, "acceptedCase", group->accepted_case);
    put_unless_zero(out, "failedCase", group->failed_case);
    if (group->needs.count) {
        json_open_array(out, "needs");
        for (size_t i = 0; i < group->needs.count; i++)
            json_put_int(out, NULL, (int64_t)group->needs.items[i]);
        json_close_array(out);
    }
    if (group->verdict_rule != VERDICT_OF_FIRST)
        json_put_string(out, "verdictRule", verdict_rule_names[group->verdict_rule]);
    json_put_if_true(out, "listed", group->listed);
    json_put_if_true(out, "passesIfAny", group->passes_if_any);
    json_put_if_true(out, "stops", group->stops);
    json_put_if_true(out, "unscored", group->unscored);
    json_put_if_true(out, "scoresIfPassed", group->scores_if_passed);
    json_close_object(out);
}

void groups_put_json(Buffer *out, const Groups *groups, bool scored) {
    if (!groups->count)
        return;
    json_open_array(out, "groups");
    for (const Group *group = groups->items; group < groups->items + groups->count; group++) {
        if (!group->listed)
            continue;
        json_open_object(out, NULL);
        json_put_string(out, "name", group->name);
        if (scored)
            json_put_real(out, "score", group->score, SCORE_DECIMALS);
        else
            json_put_null(out, "score");
        json_put_real(out, "points", group->points, SCORE_DECIMALS);
        json_close_object(out);
    }
    json_close_array(out);
    json_open_array(out, "groupRules");
    for (size_t i = 0; i < groups->count; i++)
        put_rules(out, &groups->items[i]);
    json_close_array(out);
}

static double read_score(Json object, const char *key) {
    const Json value = json_member(object, key);
    const double number = json_given(value) ? json_real(value) : 0;
    return number >= -MAX_MARK && number <= MAX_MARK ? number : json_expected(value, "a score up to 10^12");
}

static Group read_group(Arena *arena, Json object, int64_t index) {
    const Json hint = json_member(object, "hint"), verdict_rule = json_member(object, "verdictRule");
    Group group = {
        .name = text_shown(arena, text_of(json_string(json_member(object, "name"))), SHOW_ONE_LINE, SIZE_MAX),
        .hint = json_given(hint) ? text_shown(arena, text_of(json_string(hint)), SHOW_LINES, SIZE_MAX) : NULL,
        .parent = (size_t)json_int_or(json_member(object, "parent"), 0, index ? index - 1 : 0, 0),
        .listed = json_bool_or(json_member(object, "listed"), false),
        .rule = (GroupRule)json_choice(json_member(object, "rule"), "rule", rule_names, GROUP_RULES),
        .worth = read_score(object, "worth"),
        .accepted_case = read_score(object, "acceptedCase"),
        .failed_case = read_score(object, "failedCase"),
        .passes_if_any = json_bool_or(json_member(object, "passesIfAny"), false),
        .stops = json_bool_or(json_member(object, "stops"), false),
        .unscored = json_bool_or(json_member(object, "unscored"), false),
        .scores_if_passed = json_bool_or(json_member(object, "scoresIfPassed"), false),
    };
    if (json_given(verdict_rule))
        group.verdict_rule =
            (GroupVerdictRule)json_choice(verdict_rule, "rule", verdict_rule_names, GROUP_VERDICT_RULES);
    JSON_EACH (need, json_member(object, "needs"))
        LIST_PUSH(arena, &group.needs, (size_t)json_int(need, 0, index));
    return group;
}

Groups groups_read_json(Arena *arena, Json rules) {
    Groups groups = {0};
    if (json_given(rules))
        json_array(rules, 0, MAX_GROUPS_OF_CASES, "groups");
    JSON_EACH (object, rules) {
        const Group group = read_group(arena, object, (int64_t)groups.count);
        LIST_PUSH(arena, &groups, group);
    }
    return groups;
}
