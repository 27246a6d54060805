/* A blind cannot be shot at, and may be anything. So the enemy's are worth spotting, and one's own worth
 * keeping hidden. */
#include "games/frontier/ai/scouting.h"

#include "games/frontier/ai/posts.h"
#include "games/frontier/rules/blinds.h"

static const float FOR_SPOTTING = 10, FOR_HIDING = 3;

Slots frontier_scouted_from(const Setup *setup, const Position *position, int id, Square square)
{
    int side = enemy_of(side_of(id));
    Slots scouted = 0;
    for (Slots set = position->blinds[side] & position->standing[side]; set; set = rest_of(set)) {
        const Piece *blind = &position->pieces[first_id(side, set)];
        scouted |= (Slots)frontier_spots(setup, position, blind->troop, blind->square, square,
                                         !is_blind(position, id))
                   << first_of(set);
    }
    return scouted;
}

static bool would_be_spotted(const Setup *setup, const Position *position, int id, Square square)
{
    int side = enemy_of(side_of(id));
    for (Slots set = position->standing[side]; set; set = rest_of(set))
        if (frontier_spots(setup, position, position->pieces[id].troop, square,
                           position->pieces[first_id(side, set)].square,
                           !is_blind(position, first_id(side, set))))
            return true;
    return false;
}

float frontier_scouting_merit(const Setup *setup, const Position *position, int id, Square square)
{
    if (position->phase != PHASE_MOVE)
        return 0;
    if (is_blind(position, id))
        return would_be_spotted(setup, position, id, square) ? -FOR_HIDING : 0;
    /* Guns and wagons do not scout, and in the last sequence there is no time to use the news. */
    if (!profile_of(setup, position, id)->fights || position->common.round == last_round(setup, position))
        return 0;
    return FOR_SPOTTING * (float)size_of(frontier_scouted_from(setup, position, id, square));
}

/* Whether a piece of that troop could leave from where the blind stands, or would have an enemy in range. */
static bool has_business(const Setup *setup, const Position *position, int id, int troop)
{
    Square square = position->pieces[id].square;
    int enemy = enemy_of(side_of(id)), range = setup->board_tables->profiles[troop].range;
    for (Slots set = position->standing[enemy] & ~position->blinds[enemy]; set; set = rest_of(set))
        if (distance(setup, square, position->pieces[first_id(enemy, set)].square) <= range)
            return true;
    int points = exit_points(setup, side_of(id), troop, square);
    return points >= 0 && points + setup->board_tables->profiles[troop].leaving_gain[side_of(id)] > 0;
}

static bool should_show(const Setup *setup, const Position *position, int id)
{
    DieTable table = frontier_blind_odds(setup, position, position->pieces[id].troop);
    double useful = 0, real = 0;
    bool wanted = false;
    for (uint64_t set = posts_at(setup, position->pieces[id].square); set; set = rest_of(set))
        wanted |= first_of(set) >= setup->objective_count ||
                  likely_holder(setup, position, first_of(set)) != side_of(id);
    for (int row = 0; row < table.count; row++)
        if (table.rows[row].result != NO_TROOP) {
            real += die_table_chance(&table, row);
            useful += die_table_chance(&table, row) *
                      (wanted || has_business(setup, position, id, table.rows[row].result));
        }
    return useful > 0 && useful >= real / 2;
}

Action frontier_reveal_order(const Setup *setup, const Position *position)
{
    for (Slots set = revealable_pieces(position); set; set = rest_of(set)) {
        int id = first_id(position->common.mover, set);
        if (should_show(setup, position, id))
            return action_of(REVEAL, position->pieces[id].square, NOWHERE, 0);
    }
    return bare_action(END);
}
