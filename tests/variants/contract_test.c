/* What the core relies on from every registered variant. */
#include "judge/cli/registry.h"
#include "judge/support/embedded.h"
#include "judge/support/text.h"
#include "tests/unit.h"

enum { GENERATED = 300 };

static const Input *parse_generated(const Variant *variant, Choices *choices, Text *json) {
    Error error;
    *json = case_generate(variant, choices);
    const Input *input = case_parse(variant, *json, choices->arena, &error);
    ck_assert_msg(input, "%s: %s in %.1000s", variant->name, error.message, json->data);
    return input;
}

TEST(every_variant_has_a_statement_and_goldens) {
    const Variant *variant;
    for (size_t i = 0; (variant = registry_at(i)); i++) {
        Buffer statement = {0};
        variant_put_statement(variant, &statement);
        ASSERT_CONTAINS(buffer_finish(&statement, test_arena), "# ");
        ck_assert_msg(embedded_list(test_arena, arena_printf(test_arena, "expected/%s", variant->name)).count, "%s",
                      variant->name);
        ck_assert_uint_le(variant->mistake_count, MAX_MISTAKES);
    }
}

TEST(output_reads_back_as_its_own_facts_under_any_mistake) {
    const Variant *variant;
    for (size_t i = 0; (variant = registry_at(i)); i++) {
        for (size_t n = 0; n < GENERATED; n++, arena_reset(test_arena)) {
            Choices choices = case_fresh_choices(1, n, test_arena);
            Text json;
            const Input *input = parse_generated(variant, &choices, &json);
            const size_t row = n % (variant->mistake_count + 1);
            const MistakeSet mistakes = row < variant->mistake_count ? (MistakeSet)1 << row : 0;
            const char *conflict, *output = test_run(variant, json.data, (CaseOptions){.mistakes = mistakes});
            const Facts facts = case_facts(variant, input, mistakes, test_arena);
            const Facts read = case_read_facts(variant, input, text_of(output), test_arena, &conflict);
            ck_assert_msg(!conflict && facts.list.count && facts_agree(&facts, &read), "%s: %.2000s", variant->name,
                          output);
        }
    }
}

TEST(recorded_choices_replay_and_any_choices_are_valid) {
    const Variant *variant;
    for (size_t i = 0; (variant = registry_at(i)); i++) {
        for (size_t n = 0; n < GENERATED; n++, arena_reset(test_arena)) {
            Choices fresh = case_fresh_choices(2, n, test_arena);
            Text json, again;
            parse_generated(variant, &fresh, &json);
            parse_generated(variant, &(Choices){.arena = test_arena, .replayed = &fresh.made}, &again);
            ck_assert_str_eq(json.data, again.data);
            random_shuffle(&fresh.random, (uint8_t *)fresh.made.items,
                           (int)(n % fresh.made.count * sizeof(uint32_t)));
            parse_generated(variant, &(Choices){.arena = test_arena, .replayed = &fresh.made}, &again);
        }
    }
}

TEST(generated_cases_show_every_mistake_often) {
    const Variant *variant;
    for (size_t i = 0; (variant = registry_at(i)); i++) {
        size_t shown[MAX_MISTAKES] = {0};
        for (size_t n = 0; n < GENERATED; n++, arena_reset(test_arena)) {
            Choices choices = case_fresh_choices(3, n, test_arena);
            Text json;
            const Input *input = parse_generated(variant, &choices, &json);
            const Facts right = case_facts(variant, input, 0, test_arena);
            for (size_t row = 0; row < variant->mistake_count; row++) {
                const Facts mistaken = case_facts(variant, input, (MistakeSet)1 << row, test_arena);
                shown[row] += !facts_agree(&right, &mistaken);
            }
        }
        for (size_t row = 0; row < variant->mistake_count; row++)
            ck_assert_msg(shown[row] >= GENERATED * 4 / 100, "%s: %s shows in %zu", variant->name,
                          variant->mistakes[row].id, shown[row]);
    }
}

/* A pattern that backtracks would reach PCRE2's limits, and one student's output would end the whole run. */
TEST(a_long_line_of_anything_is_read_within_the_limits) {
    const char *const fillers[] = {"1",    "1,", "1.1,", " -", "player 1 ", "worth ",
                                   "net ", "a",  ": ",   "(",  "owner ",    "1 "};
    const Variant *variant;
    for (size_t i = 0; (variant = registry_at(i)); i++) {
        Choices choices = case_fresh_choices(4, 0, test_arena);
        Text json;
        const Input *input = parse_generated(variant, &choices, &json);
        Buffer output = {0};
        for (Text rest = text_of(test_run(variant, json.data, (CaseOptions){0})), line;
             text_next_line(&rest, &line);) {
            for (size_t n = 0; n < line.length * COUNT_OF(fillers); n++) {
                const char *filler = fillers[n % COUNT_OF(fillers)];
                buffer_append(&output, text_prefix(line, n / COUNT_OF(fillers)));
                buffer_repeat(&output, filler, 3900 / strlen(filler));
                buffer_put(&output, "x\n");
            }
        }
        const char *conflict;
        const Facts right = case_facts(variant, input, 0, test_arena);
        const Facts read = case_read_facts(variant, input, buffer_text(&output), test_arena, &conflict);
        ck_assert_msg(conflict || !facts_agree(&right, &read), "%s", variant->name);
        buffer_release(&output);
    }
}
