/* A uniformly random decision, without listing them all. Moves and settings are drawn from a larger set that
   is easy to count, until the rules accept one; every legal action is in that set once, so each is as likely.
 */
#include "games/frontier/rules/blinds.h"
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
    /* A binary search with no branch, since where it ends cannot be predicted. */
    int i = 0;
    for (int span = ranges->count + 1; span > 1; span -= span / 2)
        i += number >= ranges->starts[i + span / 2] ? span / 2 : 0;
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

/* The numbers that stand for shots. A piece starts with one for each enemy. Those that turn out to stand
   for nothing are taken out, which leaves every legal action as likely as the others. */
typedef struct ShotRanges {
    int count, shooter_count;
    Slots examined;
    uint8_t shooters[MOST_PIECES], sizes[MOST_PIECES];
    Slots targets[MOST_PIECES];
} ShotRanges;

static void list_shooters(const Position *position, ShotRanges *shots)
{
    int side = position->common.mover, enemies = size_of(position->standing[enemy_of(side)]);
    shots->examined = 0;
    shots->sizes[0] = shots->shooters[0] = 0;
    shots->shooter_count = 0;
    for (Slots set = position->loaded; set; set = rest_of(set)) {
        shots->sizes[shots->shooter_count] = (uint8_t)enemies;
        shots->shooters[shots->shooter_count++] = (uint8_t)first_id(side, set);
    }
    shots->count = enemies * shots->shooter_count;
}

/* Gives `end` for a number that stands for nothing. */
static Action pick_shooting(const Setup *setup, const Position *position, ShotRanges *shots, int number)
{
    int i = 0;
    for (; i + 1 < shots->shooter_count && number >= shots->sizes[i]; i++)
        number -= shots->sizes[i];
    int id = shots->shooters[i];
    if (!has(shots->examined, i))
        shots->targets[i] = frontier_enemies_in_field(setup, position, id);
    shots->examined |= (Slots)1 << i;
    if (number < size_of(shots->targets[i])) {
        int target = nth_id(enemy_of(side_of(id)), shots->targets[i], number);
        if (frontier_can_shoot(setup, position, id, target))
            return action_of(SHOOT, position->pieces[id].square, position->pieces[target].square, 0);
        shots->targets[i] &= ~slot_bit(target);
    }
    shots->count -= shots->sizes[i] - size_of(shots->targets[i]);
    shots->sizes[i] = (uint8_t)size_of(shots->targets[i]);
    return bare_action(END);
}

/* Inlined twice, so that a battle of four facings with no shots, rallies or blinds pays for none of the rest.
 */
static inline __attribute__((always_inline)) Action pick_move(const Setup *setup, const Position *position,
                                                              Rng *rng, unsigned facings, ShotRanges *shots)
{
    Ranges ranges;
    const Destination *destinations[2 * MOST_PIECES];
    ranges_begin(&ranges);
    for (Slots set = position->fresh; set; set = rest_of(set)) {
        int id = first_id(position->common.mover, set);
        const MoveTable *table = move_table_of(setup, position, id);
        destinations[id] = table->destinations;
        ranges_add(&ranges, id, (int)facings * table->count);
    }
    uint32_t moves = ranges.starts[ranges.count] + 1;
    /* No blind is pinned, so each of these pieces has one such order. */
    Slots others = shots ? rallying_pieces(position) | revealable_pieces(position) : 0;
    uint32_t rallies = (uint32_t)size_of(others);
    for (;;) {
        uint32_t number = rng_below(rng, moves + rallies + (shots ? (uint32_t)shots->count : 0));
        if (shots && number >= moves + rallies) {
            Action action = pick_shooting(setup, position, shots, (int)(number - moves - rallies));
            if (action != bare_action(END))
                return action;
            continue;
        }
        if (shots && number >= moves) {
            int id = nth_id(position->common.mover, others, (int)(number - moves));
            return action_of(is_blind(position, id) ? REVEAL : RALLY, position->pieces[id].square, NOWHERE,
                             0);
        }
        int index = 0;
        int id = ranges_find(&ranges, number, &index);
        if (id == NO_PIECE)
            return bare_action(END);
        const Piece *piece = &position->pieces[id];
        const Destination *destination = &destinations[id][(unsigned)index / facings];
        int facing = (int)((unsigned)index % facings);
        if (may_move(setup, position, id, destination, facing))
            return action_of(MOVE, piece->square, destination->square, facing);
        /* To stay just as it is is never a move, so that index stands for leaving the board. */
        if (destination->square == piece->square && facing == piece->facing &&
            leaving_points(setup, position, id) >= 0)
            return action_of(LEAVE, piece->square, NOWHERE, 0);
    }
}

static Action pick_in_movement(const Setup *setup, const Position *position, Rng *rng)
{
    int side = position->common.mover;
    if (setup->grid.facings == 4 && !(position->loaded | position->pinned[side] | position->blinds[side]))
        return pick_move(setup, position, rng, 4, NULL);
    ShotRanges shots;
    list_shooters(position, &shots);
    return pick_move(setup, position, rng, (unsigned)setup->grid.facings, &shots);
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
        return pick_in_movement(setup_in(scenario, state), position, rng);
    if (position->phase == PHASE_FIRE)
        return pick_shot(setup_in(scenario, state), position, rng);
    if (position->phase == PHASE_DEPLOY)
        return pick_setting(setup_in(scenario, state), position, rng);
    Action few[MOST_PIECES + 1];
    return few[rng_below(rng, (uint32_t)frontier_list(scenario, state, few))];
}
