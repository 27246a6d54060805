/* A uniformly random decision, without listing them all. Moves and settings are drawn from a larger set that
   is easy to count, until the rules accept one; every legal action is in that set once, so each is as likely.
 */
#include "games/frontier/rules/battle.h"
#include "games/frontier/rules/fire.h"
#include "games/frontier/rules/missions.h"

/* Each piece has a run of tickets, and `end` has the one after the last. */
typedef struct Draw {
    int count;
    uint32_t starts[MOST_PIECES + 1];
    uint8_t ids[MOST_PIECES];
} Draw;

static inline void draw_begin(Draw *draw)
{
    draw->count = 0;
    draw->starts[0] = 0;
}

static inline void draw_add(Draw *draw, int id, int tickets)
{
    draw->ids[draw->count] = (uint8_t)id;
    draw->starts[draw->count + 1] = draw->starts[draw->count] + (uint32_t)tickets;
    draw->count++;
}

/* Gives the piece, or NO_PIECE for `end`, and which of its tickets was drawn. */
static inline int draw_ticket(const Draw *draw, Rng *rng, int *ticket)
{
    uint32_t drawn = rng_below(rng, draw->starts[draw->count] + 1);
    int i = 0;
    while (i < draw->count && drawn >= draw->starts[i + 1])
        i++;
    *ticket = (int)(drawn - draw->starts[i]);
    return i < draw->count ? draw->ids[i] : NO_PIECE;
}

static Action pick_move(const Setup *setup, const Position *position, Rng *rng)
{
    Draw draw;
    draw_begin(&draw);
    for (Slots set = position->fresh; set; set = rest_of(set)) {
        int id = first_id(position->common.mover, set);
        draw_add(&draw, id, FACINGS * ambit_of(setup, position, id)->count);
    }
    for (;;) {
        int ticket = 0;
        int id = draw_ticket(&draw, rng, &ticket);
        if (id == NO_PIECE)
            return bare_action(END);
        const Piece *piece = &position->pieces[id];
        const Goal *goal = &ambit_of(setup, position, id)->goals[ticket / FACINGS];
        int facing = ticket % FACINGS;
        if (may_move(setup, position, id, goal, facing))
            return action_of(MOVE, piece->square, goal->square, facing);
        /* To stay just as it is is never a move, so that ticket stands for leaving the board. */
        if (goal->square == piece->square && facing == piece->facing &&
            leaving_points(setup, position, id) >= 0)
            return action_of(LEAVE, piece->square, NOWHERE, 0);
    }
}

static Action pick_setting(const Setup *setup, const Position *position, Rng *rng)
{
    Draw draw;
    draw_begin(&draw);
    for (Slots set = position->fresh; set; set = rest_of(set))
        draw_add(&draw, first_id(position->common.mover, set), FACINGS * square_count(setup));
    for (;;) {
        int ticket = 0;
        int id = draw_ticket(&draw, rng, &ticket);
        if (id == NO_PIECE)
            return bare_action(END);
        Square to = nth_square(setup, ticket / FACINGS);
        if (has(frontier_setting_facings(setup, position, id, to), ticket % FACINGS))
            return action_of(SET, position->pieces[id].square, to, ticket % FACINGS);
    }
}

static Action pick_shot(const Setup *setup, const Position *position, Rng *rng)
{
    Draw draw;
    draw_begin(&draw);
    for (Slots set = position->fresh; set; set = rest_of(set)) {
        int id = first_id(position->common.mover, set);
        draw_add(&draw, id, frontier_field_size(setup, gun_of(setup, position, id)));
    }
    int ticket = 0;
    int id = draw_ticket(&draw, rng, &ticket);
    if (id == NO_PIECE)
        return bare_action(END);
    Gun gun = gun_of(setup, position, id);
    return action_of(FIRE, gun.square, frontier_field_square(setup, gun, ticket), 0);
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
