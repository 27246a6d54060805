/* A uniformly random decision, without listing them all. Moves and settings are drawn from a larger set that
   is easy to count, until the rules accept one; every legal action is in that set once, so each is as likely.
 */
#include "games/frontier/rules/battle.h"
#include "games/frontier/rules/fire.h"
#include "games/frontier/rules/legal.h"
#include "games/frontier/rules/missions.h"

/* Each piece has a range of numbers, and `end` has the one after the last. */
typedef struct Ranges {
    int count;
    uint32_t starts[MOST_PIECES + 1];
    uint8_t ids[MOST_PIECES];
} Ranges;

static inline void ranges_begin(Ranges *ranges)
{
    ranges->count = 0;
    ranges->starts[0] = 0;
}

static inline void ranges_add(Ranges *ranges, int id, int size)
{
    ranges->ids[ranges->count] = (uint8_t)id;
    ranges->starts[ranges->count + 1] = ranges->starts[ranges->count] + (uint32_t)size;
    ranges->count++;
}

/* Gives the piece, or NO_PIECE for `end`, and the index drawn within its range. */
static inline int ranges_draw(const Ranges *ranges, Rng *rng, int *index)
{
    uint32_t drawn = rng_below(rng, ranges->starts[ranges->count] + 1);
    int i = 0;
    while (i < ranges->count && drawn >= ranges->starts[i + 1])
        i++;
    *index = (int)(drawn - ranges->starts[i]);
    return i < ranges->count ? ranges->ids[i] : NO_PIECE;
}

static Action pick_move(const Setup *setup, const Position *position, Rng *rng)
{
    Ranges ranges;
    ranges_begin(&ranges);
    for (Slots set = position->fresh; set; set = rest_of(set)) {
        int id = first_id(position->common.mover, set);
        ranges_add(&ranges, id, FACINGS * move_table_of(setup, position, id)->count);
    }
    for (;;) {
        int index = 0;
        int id = ranges_draw(&ranges, rng, &index);
        if (id == NO_PIECE)
            return bare_action(END);
        const Piece *piece = &position->pieces[id];
        const Destination *destination = &move_table_of(setup, position, id)->destinations[index / FACINGS];
        int facing = index % FACINGS;
        if (may_move(setup, position, id, destination, facing))
            return action_of(MOVE, piece->square, destination->square, facing);
        /* To stay just as it is is never a move, so that index stands for leaving the board. */
        if (destination->square == piece->square && facing == piece->facing &&
            leaving_points(setup, position, id) >= 0)
            return action_of(LEAVE, piece->square, NOWHERE, 0);
    }
}

static Action pick_setting(const Setup *setup, const Position *position, Rng *rng)
{
    Ranges ranges;
    ranges_begin(&ranges);
    for (Slots set = position->fresh; set; set = rest_of(set))
        ranges_add(&ranges, first_id(position->common.mover, set), FACINGS * square_count(setup));
    for (;;) {
        int index = 0;
        int id = ranges_draw(&ranges, rng, &index);
        if (id == NO_PIECE)
            return bare_action(END);
        Square to = nth_square(setup, index / FACINGS);
        if (has(frontier_setting_facings(setup, position, id, to), index % FACINGS))
            return action_of(SET, position->pieces[id].square, to, index % FACINGS);
    }
}

static Action pick_shot(const Setup *setup, const Position *position, Rng *rng)
{
    Ranges ranges;
    ranges_begin(&ranges);
    for (Slots set = position->fresh; set; set = rest_of(set)) {
        int id = first_id(position->common.mover, set);
        ranges_add(&ranges, id, frontier_field_size(setup, gun_of(setup, position, id)));
    }
    int index = 0;
    int id = ranges_draw(&ranges, rng, &index);
    if (id == NO_PIECE)
        return bare_action(END);
    Gun gun = gun_of(setup, position, id);
    return action_of(FIRE, gun.square, frontier_field_square(setup, gun, index), 0);
}

Action frontier_pick(const Scenario *scenario, const State *state, Rng *rng)
{
    const Position *position = position_of(state);
    if (position->phase == PHASE_MOVE)
        return pick_move(setup_of(scenario), position, rng);
    if (position->phase == PHASE_FIRE)
        return pick_shot(setup_of(scenario), position, rng);
    if (position->phase == PHASE_DEPLOY)
        return pick_setting(setup_of(scenario), position, rng);
    Action few[MOST_PIECES + 1];
    return few[rng_below(rng, (uint32_t)frontier_list(scenario, state, few))];
}
