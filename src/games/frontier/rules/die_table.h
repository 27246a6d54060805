/* One die that chooses among a few results. */
#ifndef FRONTIER_RULES_DIE_TABLE_H
#define FRONTIER_RULES_DIE_TABLE_H

#include "games/frontier/rules/board.h"

enum { FACES = 6, ALL_FACES = 0x7e };

/* No two rows have the same result. A face that is in none is rolled again. */
typedef struct DieTable {
    int count;
    struct {
        int result;
        unsigned faces;
    } rows[FACES];
} DieTable;

static inline void die_table_add(DieTable *table, int result, unsigned faces)
{
    int row = 0;
    while (row < table->count && table->rows[row].result != result)
        row++;
    table->count += row == table->count;
    table->rows[row].result = result;
    table->rows[row].faces |= faces;
}

/* The faces that are not rolled again. */
static inline unsigned die_table_faces(const DieTable *table)
{
    unsigned faces = 0;
    for (int row = 0; row < table->count; row++)
        faces |= table->rows[row].faces;
    return faces;
}

static inline double die_table_chance(const DieTable *table, int row)
{
    return (double)size_of(table->rows[row].faces) / size_of(die_table_faces(table));
}

/* The row with that face, or -1. */
static inline int die_table_row(const DieTable *table, int face)
{
    int row = table->count - 1;
    while (row >= 0 && !has(table->rows[row].faces, face))
        row--;
    return row;
}

/* The faces from `low` to `high`. */
static inline unsigned faces_between(int low, int high)
{
    return (2U << high) - (1U << low);
}

#endif
