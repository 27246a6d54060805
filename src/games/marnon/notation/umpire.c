/* The umpire's overrulings. */
#include "games/marnon/notation/notation.h"
#include "games/marnon/rules/figures.h"
#include "games/marnon/rules/play.h"
#include "games/marnon/show/phrases.h"
#include "games/marnon/show/show.h"

/* Above all that 999 turns of the largest income can save. */
enum { MOST_UMPIRE_FUNDS = 99999 };

typedef bool Overruling(const Theatre *theatre, War *war, Words *words, Events *events, Error *error);

static void report_overruling(const Theatre *theatre, int side, int area, const Phrase *what, Events *events)
{
    if (!events_told(events))
        return;
    marnon_put_area(event_begin(events, "overruling", side, "The umpire %s.", what->text), "area", theatre,
                    area);
    event_end(events);
}

/* The dice were counted, and the refuges found, with the figures as they stand. */
static bool check_no_combat(const Theatre *theatre, const War *war, Error *error)
{
    return !war_in_combat(war) ||
           refuse(error, "the umpire moves no figures until the attack on %s is settled",
                  area_name(theatre, war->combat.to));
}

static void take_off(War *war, int area, Force force)
{
    marnon_lift(war, area, force);
    Force spent = force_without(war_force(war, area), war_fresh(war, area));
    if (war->ride.at == area && !force_includes(spent, war->ride.force))
        war->ride = (Ride){0};
}

static bool overrule_place(const Theatre *theatre, War *war, Words *words, Events *events, Error *error)
{
    int side;
    int area;
    Force force;
    if (!read_side(words, &side, error) || !marnon_read_area(theatre, words, &area, error) ||
        !marnon_read_force(theatre, side, words, &force, error) || !check_no_combat(theatre, war, error) ||
        !marnon_check_room(war->on_map[side], force.troops, error))
        return false;
    if (war->side[area] == enemy_of(side))
        return refuse(error, "two sides' figures never share an area: first remove %s's from %s",
                      army_name(theatre, enemy_of(side)), area_name(theatre, area));
    for (uint32_t left = force.leaders; left; left &= left - 1) {
        int leader = __builtin_ctz(left);
        if (war->leader_at[side][leader] != NO_AREA)
            take_off(war, war->leader_at[side][leader], one_leader(leader));
    }
    marnon_put(war, side, area, force);
    if (force.troops)
        marnon_change_holder(theatre, war, area, side);
    Phrase what = {""};
    marnon_phrase_add(&what, "places %s in %s for %s", marnon_force_phrase(theatre, side, force).text,
                      area_name(theatre, area), army_name(theatre, side));
    report_overruling(theatre, side, area, &what, events);
    return true;
}

static bool overrule_remove(const Theatre *theatre, War *war, Words *words, Events *events, Error *error)
{
    int area;
    if (!marnon_read_area(theatre, words, &area, error))
        return false;
    int side = war->side[area];
    if (side == NOBODY)
        return refuse(error, "there are no figures in %s to remove", area_name(theatre, area));
    Force force;
    if (!marnon_read_force(theatre, side, words, &force, error) || !check_no_combat(theatre, war, error))
        return false;
    if (!force_includes(war_force(war, area), force))
        return refuse(error, "only figures that are there can be removed, and %s has %s",
                      area_name(theatre, area),
                      marnon_force_phrase(theatre, side, war_force(war, area)).text);
    take_off(war, area, force);
    Phrase what = {""};
    marnon_phrase_add(&what, "removes %s from %s", marnon_force_phrase(theatre, side, force).text,
                      area_name(theatre, area));
    report_overruling(theatre, side, area, &what, events);
    return true;
}

static bool overrule_funds(const Theatre *theatre, War *war, Words *words, Events *events, Error *error)
{
    int side;
    int funds;
    if (!read_side(words, &side, error) ||
        !read_number(words, "the funds", 0, MOST_UMPIRE_FUNDS, &funds, error) || !read_end(words, error))
        return false;
    war->funds[side] = funds;
    Phrase what = {""};
    marnon_phrase_add(&what, "sets %s's funds at %d CU", army_name(theatre, side), funds);
    report_overruling(theatre, side, NO_AREA, &what, events);
    return true;
}

static bool overrule_holder(const Theatre *theatre, War *war, Words *words, Events *events, Error *error)
{
    static const char *const holders[] = {"nobody", "red", "blue"};
    int area;
    int choice;
    if (!marnon_read_area(theatre, words, &area, error) ||
        !read_choice(words, "the holder", holders, COUNT_OF(holders), &choice, error) ||
        !read_end(words, error))
        return false;
    int side = NOBODY + choice;
    if (war->troops[area] && war->side[area] != side)
        return refuse(error, "troops hold the area where they stand: first remove %s's from %s",
                      army_name(theatre, war->side[area]), area_name(theatre, area));
    marnon_change_holder(theatre, war, area, side);
    Phrase what = {""};
    marnon_phrase_add(&what, "rules that %s holds %s", side == NOBODY ? "nobody" : army_name(theatre, side),
                      area_name(theatre, area));
    report_overruling(theatre, side, area, &what, events);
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
           overrulings[index](theatre_of(scenario), (War *)state, words, events, error);
}
