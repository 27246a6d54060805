/* Carries out an umpire's overrulings. No section of the rulebook binds them. */
#include "games/marnon/rules/umpire.h"

#include "games/marnon/rules/decision.h"
#include "games/marnon/rules/figures.h"

static void take_off(Position *position, int area, Force force)
{
    marnon_lift(position, area, force);
    Force spent = force_without(force_in(position, area), fresh_in(position, area));
    if (position->ride.at == area && !force_includes(spent, position->ride.force))
        position->ride = (Ride){0};
}

/* A leader who is on the map already is moved. */
static void place(const Setup *setup, Position *position, int side, int area, Force force)
{
    for (uint32_t left = force.leaders; left; left &= left - 1) {
        int leader = __builtin_ctz(left);
        if (position->leader_at[side][leader] != NO_AREA)
            take_off(position, position->leader_at[side][leader], one_leader(leader));
    }
    marnon_put(position, side, area, force);
    if (force.troops)
        marnon_change_holder(setup, position, area, side);
}

static void place_neutrals(const Setup *setup, Position *position, int area, Troops troops)
{
    position->troops[area] += troops;
    marnon_change_holder(setup, position, area, NOBODY);
}

void marnon_overrule(const Setup *setup, Position *position, Overruling ruling, Events *events)
{
    if (ruling.kind == UMPIRE_PLACE)
        place(setup, position, ruling.side, ruling.area, ruling.force);
    else if (ruling.kind == UMPIRE_NEUTRAL)
        place_neutrals(setup, position, ruling.area, ruling.force.troops);
    else if (ruling.kind == UMPIRE_CROSSING)
        position->berths[ruling.side][crossing_between(setup, ruling.from, ruling.area)] =
            (uint8_t)ruling.berths;
    else if (ruling.kind == UMPIRE_REMOVE && ruling.side == NOBODY)
        position->troops[ruling.area] -= ruling.force.troops;
    else if (ruling.kind == UMPIRE_REMOVE)
        take_off(position, ruling.area, ruling.force);
    else if (ruling.kind == UMPIRE_FUNDS)
        position->funds[ruling.side] = ruling.funds;
    else
        marnon_change_holder(setup, position, ruling.area, ruling.side);
    emit(events, setup, position, (EventType)(EVENT_UMPIRE_PLACE + ruling.kind), .side = ruling.side,
         .from = ruling.from, .to = ruling.area, .force = ruling.force);
}
