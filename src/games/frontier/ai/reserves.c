/* Reads the odds of blinds and columns. */
#include "games/frontier/ai/reserves.h"

#include "games/frontier/rules/blinds.h"
#include "games/frontier/rules/columns.h"

/* The side's turns in which it may be rolled for. */
static int tries_left(const Setup *setup, const Position *position, const Prospect *prospect)
{
    return last_round(setup, position) - greater(prospect->due, position->common.round) + 1;
}

Start frontier_arrival_start(const Setup *setup, const Position *position, int id, int turns)
{
    Prospect prospect = frontier_prospect(setup, position, id);
    const EntryPoint *likeliest = prospect.entries;
    for (int i = 1; i < prospect.entry_count; i++)
        likeliest =
            size_of(prospect.entries[i].faces) > size_of(likeliest->faces) ? &prospect.entries[i] : likeliest;
    turns = lesser(turns, tries_left(setup, position, &prospect));
    /* The mean number of failed rolls, but one that can still come is never counted out. */
    int delay = (prospect.needs - 1) / (FACES + 1 - prospect.needs);
    return (Start){likeliest->squares[0], greater(turns - delay, lesser(turns, 1))};
}

static float mean_might(const Setup *setup, const Position *position, int troop)
{
    DieTable table = frontier_blind_odds(setup, position, troop);
    float might = 0;
    for (int row = 0; row < table.count; row++)
        if (table.rows[row].result != NO_TROOP)
            might += (float)die_table_chance(&table, row) *
                     setup->board_tables->profiles[table.rows[row].result].might;
    return might;
}

float frontier_reserve_share(const Setup *setup, const Position *position, int id)
{
    float share = 1, usual = profile_of(setup, position, id)->might;
    if (is_blind(position, id) && usual > 0)
        share = mean_might(setup, position, position->pieces[id].troop) / usual;
    if (is_standing(position, id))
        return share;
    Prospect prospect = frontier_prospect(setup, position, id);
    float never = 1;
    for (int tries = lesser(tries_left(setup, position, &prospect), 4 * FACES); tries > 0; tries--)
        never *= (float)(prospect.needs - 1) / FACES;
    return share * (1 - never);
}

static float chance_of_nothing(const DieTable *table)
{
    for (int row = 0; row < table->count; row++)
        if (table->rows[row].result == NO_TROOP)
            return (float)die_table_chance(table, row);
    return 0;
}

float frontier_pieces_to_gain(const Setup *setup, const Position *position, int side)
{
    float pieces = 0;
    uint32_t marching = 0;
    for (Slots set = position->standing[side] | position->waiting[side]; set; set = rest_of(set)) {
        int id = first_id(side, set);
        const Column *column = frontier_column_of(setup, position, id);
        marching |= column ? 1U << (column - setup->columns) : 0;
        if (is_blind(position, id)) {
            DieTable table = frontier_blind_odds(setup, position, position->pieces[id].troop);
            pieces -= chance_of_nothing(&table);
        }
    }
    for (uint64_t set = marching; set; set = rest_of(set))
        pieces +=
            (float)(setup->columns[first_of(set)].waves - reserves_in(setup, position)->waves[first_of(set)]);
    return pieces;
}

float frontier_blind_worth(const Setup *setup, const Position *position, int troop)
{
    DieTable table = frontier_blind_odds(setup, position, troop);
    float worth = 0, real = 1 - chance_of_nothing(&table);
    for (int row = 0; row < table.count; row++)
        if (table.rows[row].result != NO_TROOP)
            worth += (float)die_table_chance(&table, row) *
                     (float)setup->troops[table.rows[row].result].worth / real;
    return worth;
}
