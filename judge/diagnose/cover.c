/* Finds a smallest set cover.
 *
 * That is hard in general, but a class's table is easy: most students share a few faults. The greedy cover comes
 * first, and then a bounded search for a shorter one, which always branches on the column that the fewest rows
 * have.
 *
 *   row A   x x x x . .      Greedily, A comes first, and then B and C are both needed. The search starts at the
 *   row B   x x . . x .      fifth column, which only B has, and goes on to the sixth, which only C has. Those two
 *   row C   . . x x . x      cover the rest, so A is dropped. */
#include "judge/diagnose/cover.h"

#include <string.h>

/* Bounds the search on a tangled table, which then keeps the best cover so far. */
enum { MOST_CELLS_VISITED = 100 * 1000 * 1000 };

typedef struct {
    CoverTable table;
    size_t *rows_with; /* for each column */
    size_t *covering;  /* for each column, how many of the chosen rows have it */
    size_t *chosen;
    Cover best;
    size_t visited;
} Covering;

static bool has(const Covering *covering, size_t row, size_t column) {
    return covering->table.cells[row * covering->table.columns + column];
}

static void take(Covering *covering, size_t row) {
    for (size_t column = 0; column < covering->table.columns; column++)
        covering->covering[column] += has(covering, row, column);
}

static void put_back(Covering *covering, size_t row) {
    for (size_t column = 0; column < covering->table.columns; column++)
        covering->covering[column] -= has(covering, row, column);
}

/* Takes from `rows` for as long as one adds something. */
static Cover choose_greedily(Covering *covering, Cover rows, Arena *arena) {
    Cover cover = {0};
    for (size_t most = 1; most;) {
        size_t best = 0;
        most = 0;
        for (size_t i = 0; i < rows.count; i++) {
            size_t added = 0;
            for (size_t column = 0; column < covering->table.columns; column++)
                added += has(covering, rows.items[i], column) && !covering->covering[column];
            if (added > most) {
                best = rows.items[i];
                most = added;
            }
        }
        if (most) {
            take(covering, best);
            LIST_PUSH(arena, &cover, best);
        }
    }
    memset(covering->covering, 0, covering->table.columns * sizeof *covering->covering);
    return cover;
}

static void search(Covering *covering, size_t depth) {
    const size_t columns = covering->table.columns;
    size_t hardest = columns;
    for (size_t column = 0; column < columns; column++)
        if (covering->rows_with[column] && !covering->covering[column] &&
            (hardest == columns || covering->rows_with[column] < covering->rows_with[hardest]))
            hardest = column;
    covering->visited += columns + covering->table.rows;
    if (hardest == columns) {
        memcpy(covering->best.items, covering->chosen, depth * sizeof *covering->chosen);
        covering->best.count = depth;
        return;
    }
    for (size_t row = 0; row < covering->table.rows; row++) {
        if (depth + 1 >= covering->best.count || covering->visited > MOST_CELLS_VISITED)
            return;
        if (!has(covering, row, hardest))
            continue;
        covering->chosen[depth] = row;
        take(covering, row);
        search(covering, depth + 1);
        put_back(covering, row);
    }
}

Cover cover_find(CoverTable table, Arena *arena) {
    Covering covering = {.table = table,
                         .rows_with = ARENA_NEW(arena, size_t, table.columns),
                         .covering = ARENA_NEW(arena, size_t, table.columns),
                         .chosen = ARENA_NEW(arena, size_t, table.rows)};
    Cover all = {0};
    for (size_t row = 0; row < table.rows; row++) {
        LIST_PUSH(arena, &all, row);
        for (size_t column = 0; column < table.columns; column++)
            covering.rows_with[column] += has(&covering, row, column);
    }
    covering.best = choose_greedily(&covering, all, arena);
    if (covering.best.count)
        search(&covering, 0);
    return choose_greedily(&covering, covering.best, arena);
}
