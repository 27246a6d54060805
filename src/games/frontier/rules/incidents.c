#include "games/frontier/rules/incidents.h"

#include "games/frontier/rules/pieces.h"
#include "games/frontier/rules/victory.h"

/* The side's pieces in those places. With `kinds`, only those of such troops. */
static Slots pieces_in(const Setup *setup, const Position *position, int side, const Selection *places,
                       const Selection *kinds)
{
    Slots found = 0;
    for (Slots set = position->standing[side]; set; set = rest_of(set)) {
        const Piece *piece = &position->pieces[first_id(side, set)];
        if (selected(places, square_number(setup, piece->square)) &&
            (!kinds || selected(kinds, piece->troop)))
            found |= slot_bit(first_of(set));
    }
    return found;
}

bool frontier_holds(const Scenario *scenario, const State *state, const Trigger *trigger)
{
    const Setup *setup = setup_of(scenario);
    const Position *position = position_of(state);
    int side = trigger->side, enemy = enemy_of(side);
    return (pieces_in(setup, position, side, &trigger->places, &trigger->kinds) & ~position->blinds[side]) &&
           !(pieces_in(setup, position, enemy, &trigger->places, NULL) & ~position->blinds[enemy]);
}

static bool has_room(const Setup *setup, const Position *position, int side, Square square, int facing)
{
    return !occupied(position, square) && !ground_is(setup, square, BLOCKED) &&
           !contact_at(setup, position, side, square, facing);
}

/* A piece that is brought does not wait, so it goes as near to its first square as it can. Not into a river,
 * though.
 */
static Square room_for(const Setup *setup, const Position *position, int side, const Unit *unit)
{
    for (int i = 0; i < unit->entry_count; i++)
        if (has_room(setup, position, side, unit->entries[i], unit->facing))
            return unit->entries[i];
    Square best = NOWHERE;
    for (int n = 0; n < square_count(setup); n++) {
        Square square = nth_square(setup, n);
        if (has_room(setup, position, side, square, unit->facing) && !ground_is(setup, square, RIVER) &&
            (best == NOWHERE ||
             distance(setup, unit->entries[0], square) < distance(setup, unit->entries[0], best)))
            best = square;
    }
    return best;
}

Bringing frontier_bring(const Scenario *scenario, State *state, const Consequence *bring, Events *events)
{
    const Setup *setup = setup_of(scenario);
    Position *position = (Position *)state;
    const Unit *unit = bring->arrival;
    if (position->slots_used[bring->side] == MOST_PIECES)
        return ARMY_IS_FULL;
    Square square = room_for(setup, position, bring->side, unit);
    if (square == NOWHERE)
        return NO_ROOM_TO_COME;
    int id = frontier_add_piece(setup, position, bring->side, unit->troop);
    position->standing[bring->side] |= slot_bit(id);
    stand_piece(setup, position, id, square, unit->facing);
    emit(events, setup, position, EVENT_ARRIVAL, .id = id);
    return BROUGHT;
}

void frontier_remove(const Scenario *scenario, State *state, const Consequence *removal, Events *events)
{
    const Setup *setup = setup_of(scenario);
    Position *position = (Position *)state;
    Slots set = pieces_in(setup, position, removal->side, &removal->places, &removal->kinds);
    for (int left = removal->number ? removal->number : MOST_PIECES; set && left; set = rest_of(set), left--)
        frontier_lose(setup, position, first_id(removal->side, set), BY_EVENT, events);
}

void frontier_end(const Scenario *scenario, State *state, int result, Events *events)
{
    const Setup *setup = setup_of(scenario);
    Position *position = (Position *)state;
    if (result != NOBODY) {
        state_finish(state, result, ENDING_DEFEAT);
        position->phase = PHASE_OVER;
        emit(events, setup, position, EVENT_END);
        return;
    }
    /* The position is judged before the scores are counted: objectives pass, and a broken side loses anyway.
     */
    uint8_t by = state->ended_by;
    state->ended_by = 0;
    if (frontier_check_victory(setup, position, events))
        return;
    state->ended_by = by;
    frontier_finish_on_score(setup, position, events);
}

int frontier_suspend(State *state)
{
    Position *position = (Position *)state;
    int phase = position->phase;
    position->phase = PHASE_EVENT;
    if (state->mover == NOBODY)
        state->mover = RED;
    return phase;
}
