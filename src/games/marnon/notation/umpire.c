/* The umpire's overrulings. */
#include "games/marnon/notation/notation.h"
#include "games/marnon/rules/figures.h"
#include "games/marnon/rules/turn.h"
#include "games/marnon/show/phrases.h"
#include "games/marnon/show/show.h"

/* Above all that 999 turns of the largest income can save. */
enum { MOST_UMPIRE_FUNDS = 99999 };

typedef bool Overruling(const Setup *setup, Position *position, Words *words, Events *events, Error *error);

static void report_overruling(const Setup *setup, int side, int area, const Phrase *what, Events *events)
{
    if (!events_told(events))
        return;
    marnon_put_area(event_begin(events, "overruling", side, "The umpire %s.", what->text), "area", setup,
                    area);
    event_end(events);
}

/* The dice were counted, and the refuges found, with the figures as they stand. */
static bool check_no_combat(const Setup *setup, const Position *position, Error *error)
{
    return !in_combat(position) ||
           refuse(error, "the umpire moves no figures until the attack on %s is settled",
                  area_name(setup, position->combat.to));
}

static void take_off(Position *position, int area, Force force)
{
    marnon_lift(position, area, force);
    Force spent = force_without(force_in(position, area), fresh_in(position, area));
    if (position->ride.at == area && !force_includes(spent, position->ride.force))
        position->ride = (Ride){0};
}

static bool overrule_place(const Setup *setup, Position *position, Words *words, Events *events, Error *error)
{
    int side;
    int area;
    Force force;
    if (!read_side(words, &side, error) || !marnon_read_area(setup, words, &area, error) ||
        !marnon_read_force(setup, side, words, &force, error) || !check_no_combat(setup, position, error) ||
        !marnon_check_room(position->on_map[side], force.troops, error))
        return false;
    if (position->side[area] == enemy_of(side))
        return refuse(error, "two sides' figures never share an area: first remove %s's from %s",
                      army_name(setup, enemy_of(side)), area_name(setup, area));
    for (uint32_t left = force.leaders; left; left &= left - 1) {
        int leader = __builtin_ctz(left);
        if (position->leader_at[side][leader] != NO_AREA)
            take_off(position, position->leader_at[side][leader], one_leader(leader));
    }
    marnon_put(position, side, area, force);
    if (force.troops)
        marnon_change_holder(setup, position, area, side);
    Phrase what = {""};
    phrase_add(&what, "places %s in %s for %s", marnon_force_phrase(setup, side, force).text,
               area_name(setup, area), army_name(setup, side));
    report_overruling(setup, side, area, &what, events);
    return true;
}

static bool overrule_remove(const Setup *setup, Position *position, Words *words, Events *events,
                            Error *error)
{
    int area;
    if (!marnon_read_area(setup, words, &area, error))
        return false;
    int side = position->side[area];
    if (side == NOBODY)
        return refuse(error, "there are no figures in %s to remove", area_name(setup, area));
    Force force;
    if (!marnon_read_force(setup, side, words, &force, error) || !check_no_combat(setup, position, error))
        return false;
    if (!force_includes(force_in(position, area), force))
        return refuse(error, "only figures that are there can be removed, and %s has %s",
                      area_name(setup, area),
                      marnon_force_phrase(setup, side, force_in(position, area)).text);
    take_off(position, area, force);
    Phrase what = {""};
    phrase_add(&what, "removes %s from %s", marnon_force_phrase(setup, side, force).text,
               area_name(setup, area));
    report_overruling(setup, side, area, &what, events);
    return true;
}

static bool overrule_funds(const Setup *setup, Position *position, Words *words, Events *events, Error *error)
{
    int side;
    int funds;
    if (!read_side(words, &side, error) ||
        !read_number(words, "the funds", 0, MOST_UMPIRE_FUNDS, &funds, error) || !read_end(words, error))
        return false;
    position->funds[side] = funds;
    Phrase what = {""};
    phrase_add(&what, "sets %s's funds at %d CU", army_name(setup, side), funds);
    report_overruling(setup, side, NO_AREA, &what, events);
    return true;
}

static bool overrule_holder(const Setup *setup, Position *position, Words *words, Events *events,
                            Error *error)
{
    static const char *const holders[] = {"nobody", "red", "blue"};
    int area;
    int choice;
    if (!marnon_read_area(setup, words, &area, error) ||
        !read_choice(words, "the holder", holders, COUNT_OF(holders), &choice, error) ||
        !read_end(words, error))
        return false;
    int side = NOBODY + choice;
    if (position->troops[area] && position->side[area] != side)
        return refuse(error, "troops hold the area where they stand: first remove %s's from %s",
                      army_name(setup, position->side[area]), area_name(setup, area));
    marnon_change_holder(setup, position, area, side);
    Phrase what = {""};
    phrase_add(&what, "rules that %s holds %s", side == NOBODY ? "nobody" : army_name(setup, side),
               area_name(setup, area));
    report_overruling(setup, side, area, &what, events);
    return true;
}

bool marnon_direct(const Scenario *scenario, State *state, Words *words, Events *events, Error *error)
{
    static const char *const directive[] = {"umpire"};
    static const char *const names[] = {"place", "remove", "funds", "holder"};
    static Overruling *const overrulings[] = {overrule_place, overrule_remove, overrule_funds,
                                              overrule_holder};
    int index;
    return read_choice(words, "a directive", directive, 1, &index, error) &&
           read_choice(words, "what the umpire does", names, COUNT_OF(names), &index, error) &&
           overrulings[index](setup_of(scenario), (Position *)state, words, events, error);
}
