/* A uniformly random decision, without listing them all. Moves and settings are drawn from a larger set that
   is easy to count, until the rules accept one; every legal action is in that set once, so each is as likely.
 */
#include "games/frontier/rules/fire.h"
#include "games/frontier/rules/legal.h"
#include "games/frontier/rules/missions.h"
#include "games/frontier/rules/pieces.h"
#include "games/frontier/rules/shooting.h"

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

/* Gives the piece whose range holds the number, or NO_PIECE for `end`, and the index within that range. */
static inline int ranges_find(const Ranges *ranges, uint32_t number, int *index)
{
    int i = 0;
    while (i < ranges->count && number >= ranges->starts[i + 1])
        i++;
    *index = (int)(number - ranges->starts[i]);
    return i < ranges->count ? ranges->ids[i] : NO_PIECE;
}

static inline int ranges_draw(const Ranges *ranges, Rng *rng, int *index)
{
    return ranges_find(ranges, rng_below(rng, ranges->starts[ranges->count] + 1), index);
}

static int nth_id(int side, Slots set, int n)
{
    for (; n > 0; n--)
        set = rest_of(set);
    return first_id(side, set);
}

/* Each piece that may rally has one number, and then each shooter has one for each enemy. A shooter that
   turns out to have no target is dropped, which leaves every legal action as likely as the others. */
static bool pick_rally_or_shot(const Setup *setup, const Position *position, Slots *shooters, int number,
                               Action *action)
{
    int side = position->common.mover;
    int rallies = size_of(rallying_pieces(position)), enemies = size_of(position->standing[enemy_of(side)]);
    if (number < rallies) {
        *action = action_of(RALLY, position->pieces[nth_id(side, rallying_pieces(position), number)].square,
                            NOWHERE, 0);
        return true;
    }
    int id = nth_id(side, *shooters, (number - rallies) / enemies), index = (number - rallies) % enemies;
    Slots targets = frontier_targets(setup, position, id);
    if (!targets)
        *shooters &= ~slot_bit(id);
    if (index >= size_of(targets))
        return false;
    *action = action_of(SHOOT, position->pieces[id].square,
                        position->pieces[nth_id(enemy_of(side), targets, index)].square, 0);
    return true;
}

static Action pick_move(const Setup *setup, const Position *position, Rng *rng)
{
    Ranges ranges;
    ranges_begin(&ranges);
    for (Slots set = position->fresh; set; set = rest_of(set)) {
        int id = first_id(position->common.mover, set);
        ranges_add(&ranges, id, setup->grid.facings * move_table_of(setup, position, id)->count);
    }
    uint32_t moves = ranges.starts[ranges.count] + 1;
    Slots shooters = position->loaded;
    int rallies = size_of(rallying_pieces(position)),
        enemies = size_of(position->standing[enemy_of(position->common.mover)]);
    for (;;) {
        uint32_t number = rng_below(rng, moves + (uint32_t)(rallies + size_of(shooters) * enemies));
        Action action = 0;
        if (number >= moves && pick_rally_or_shot(setup, position, &shooters, (int)(number - moves), &action))
            return action;
        if (number >= moves)
            continue;
        int index = 0;
        int id = ranges_find(&ranges, number, &index);
        if (id == NO_PIECE)
            return bare_action(END);
        const Piece *piece = &position->pieces[id];
        const Destination *destination =
            &move_table_of(setup, position, id)->destinations[index / setup->grid.facings];
        int facing = index % setup->grid.facings;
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
        ranges_add(&ranges, first_id(position->common.mover, set), setup->grid.facings * square_count(setup));
    for (;;) {
        int index = 0;
        int id = ranges_draw(&ranges, rng, &index);
        if (id == NO_PIECE)
            return bare_action(END);
        Square to = nth_square(setup, index / setup->grid.facings);
        if (has(frontier_setting_facings(setup, position, id, to), index % setup->grid.facings))
            return action_of(SET, position->pieces[id].square, to, index % setup->grid.facings);
    }
}

static Action pick_shot(const Setup *setup, const Position *position, Rng *rng)
{
    Ranges ranges;
    ranges_begin(&ranges);
    for (Slots set = position->fresh; set; set = rest_of(set)) {
        int id = first_id(position->common.mover, set);
        ranges_add(&ranges, id, frontier_field_indices(setup, gun_of(setup, position, id)));
    }
    for (;;) {
        int index = 0;
        int id = ranges_draw(&ranges, rng, &index);
        if (id == NO_PIECE)
            return bare_action(END);
        Gun gun = gun_of(setup, position, id);
        Square target = frontier_field_square(setup, gun, index);
        if (target != NOWHERE)
            return action_of(FIRE, gun.square, target, 0);
    }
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
