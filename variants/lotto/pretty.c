/* --pretty: each bill as a ticket, the extraction as a table, and each bill's result. */
#include "variants/lotto/words.h"

#include "judge/support/text.h"

enum { INNER_WIDTH = 50, LABEL_WIDTH = 10, CITIES_PER_ROW = 4 };

typedef struct {
    Buffer *out;
    Arena arena;
} Sheet;

static void put_rule(Sheet *sheet, const char *left, const char *right) {
    buffer_put(sheet->out, left);
    buffer_repeat(sheet->out, "─", INNER_WIDTH + 2);
    buffer_printf(sheet->out, "%s\n", right);
}

/* `left` and `right` stand at the two edges. */
static void put_row(Sheet *sheet, const char *left, const char *right) {
    buffer_put(sheet->out, "│ ");
    text_put_fitted(sheet->out, text_of(left), INNER_WIDTH - text_width(text_of(right)));
    buffer_printf(sheet->out, "%s │\n", right);
}

static const char *labelled(Sheet *sheet, const char *label, const char *value) {
    return arena_printf(&sheet->arena, "%-*s%s", LABEL_WIDTH, label, value);
}

static void put_amount(Sheet *sheet, const char *label, int64_t cents) {
    put_row(sheet, label, lotto_italian_euros(&sheet->arena, cents));
}

static void open_box(Sheet *sheet, const char *title) {
    put_rule(sheet, "┌", "┐");
    put_row(sheet, title, "");
    put_rule(sheet, "├", "┤");
}

static void put_cities(Sheet *sheet, WheelSet wheels) {
    if (wheels == ALL_WHEELS) {
        put_row(sheet, labelled(sheet, "Cities", "Tutte"), "");
        return;
    }
    for (const char *label = "Cities"; wheels; label = "") {
        Buffer row = {0};
        for (int i = 0; i < CITIES_PER_ROW && wheels; i++, wheels &= wheels - 1)
            buffer_printf(&row, "%s%s", lotto_cities[__builtin_ctz(wheels)], wheels & (wheels - 1) ? ", " : "");
        put_row(sheet, labelled(sheet, label, buffer_finish(&row, &sheet->arena)), "");
    }
}

static void put_ticket(Sheet *sheet, int index, const Bill *bill) {
    open_box(sheet, arena_printf(&sheet->arena, "LOTTO  Bill %d", index + 1));
    put_row(sheet, labelled(sheet, "Numbers", lotto_spell_numbers(&sheet->arena, &bill->numbers)), "");
    const char *label = "Bets";
    for (BetType type = 0; type < BET_TYPE_COUNT; type++) {
        if (bill->amounts[type]) {
            put_amount(sheet, labelled(sheet, label, lotto_bet_types[type]), bill->amounts[type]);
            label = "";
        }
    }
    put_cities(sheet, bill->wheels);
    put_rule(sheet, "├", "┤");
    put_amount(sheet, "Total", lotto_stake(bill));
    put_rule(sheet, "└", "┘");
}

static void put_extraction(Sheet *sheet, const Input *input) {
    open_box(sheet, "Extraction");
    for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
        Buffer row = {0};
        for (int i = 0; i < input->extraction[wheel].count; i++)
            buffer_printf(&row, "%2d    ", input->extraction[wheel].items[i]);
        if (row.length)
            put_row(sheet, labelled(sheet, lotto_cities[wheel], buffer_finish(&row, &sheet->arena)), "");
    }
    put_rule(sheet, "└", "┘");
}

static void put_prizes(Sheet *sheet, Totals totals, bool capped) {
    put_amount(sheet, capped ? "Gross (capped)" : "Gross", totals.gross);
    put_amount(sheet, "Net", totals.net);
    put_rule(sheet, "└", "┘");
}

static void put_result(Sheet *sheet, int index, const Payout *payout) {
    Arena *arena = &sheet->arena;
    open_box(sheet, arena_printf(arena, "Result of bill %d", index + 1));
    for (const Win *win = payout->wins; win < payout->wins + payout->win_count; win++) {
        const bool first_on_wheel = win == payout->wins || win[-1].wheel != win->wheel;
        const char *prize = arena_printf(arena, "%d x %s", (int)win->combinations, lotto_bet_types[win->type]);
        put_row(sheet, labelled(sheet, first_on_wheel ? lotto_cities[win->wheel] : "", prize),
                first_on_wheel ? arena_printf(arena, "with %s", lotto_spell_numbers(arena, &win->hits)) : "");
    }
    if (!payout->win_count)
        put_row(sheet, "No win", "");
    put_rule(sheet, "├", "┤");
    put_prizes(sheet, payout->totals, payout->capped);
}

void lotto_render_pretty(const Outcome *outcome, Buffer *out) {
    Sheet sheet = {.out = out};
    const Input *input = outcome->input;
    for (int i = 0; i < input->bill_count; i++)
        put_ticket(&sheet, i, &input->bills[i]);
    buffer_put_char(out, '\n');
    put_extraction(&sheet, input);
    buffer_put_char(out, '\n');
    for (int i = 0; i < input->bill_count; i++)
        put_result(&sheet, i, &outcome->payouts[i]);
    if (input->bill_count > 1) {
        open_box(&sheet, "All bills");
        put_amount(&sheet, "Bet", outcome->totals.bet);
        put_prizes(&sheet, outcome->totals, false);
    }
    arena_release(&sheet.arena);
}
