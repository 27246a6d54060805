/* Follows the events, and decides which divisions each is about. Rulebook (the campaign's): "Divisions". */
#include "games/marnon/rules/divisions.h"

#include <stddef.h>
#include <string.h>

#include "core/army/army.h"

#define EACH_DIVISION(division, divisions)                                                                   \
    for (Division * (division) = (divisions)->all; (division) < (divisions)->all + (divisions)->count;       \
         (division)++)

static void record(Journal *journal, Division *division, Deed deed)
{
    deed.earlier = division->deeds;
    division->deeds = journal_add(journal, &deed, sizeof deed);
}

/* ---- New divisions ---- */

static const DivisionName *take_name(const Setup *setup, Divisions *divisions, const Division *division)
{
    for (int i = 0; setup->division_names && i < setup->division_names->count; i++) {
        const DivisionName *name = &setup->division_names->names[i];
        if (!divisions->names_given[i] && name->side == division->side && name->kind == division->kind &&
            name->area == division->area) {
            divisions->names_given[i] = true;
            return name;
        }
    }
    return NULL;
}

bool division_number_reserved(const Setup *setup, int side, int kind, uint32_t number)
{
    for (int i = 0; setup->division_names && i < setup->division_names->count; i++) {
        const DivisionName *name = &setup->division_names->names[i];
        if (name->number == number && name->side == side && name->kind == kind)
            return true;
    }
    return false;
}

static bool name_reserved(const Setup *setup, const char *text)
{
    for (int i = 0; setup->division_names && i < setup->division_names->count; i++)
        if (strcmp(setup->division_names->names[i].text, text) == 0)
            return true;
    return false;
}

/* NULL once the army's list has run out. */
static const char *take_regiment(const Setup *setup, Divisions *divisions, int side, int kind)
{
    static const char *const arms[TROOP_KINDS] = {"infantry", "cavalry", "artillery", "engineers"};
    const char *name = NULL;
    do
        name = army_regiment(&setup->scenario, side, arms[kind], divisions->regiments[side][kind]++);
    while (name && name_reserved(setup, name));
    return name;
}

/* The scenario's name for it, or else the next on its army's list, or else only a number. */
static void name_division(const Setup *setup, Division *raised, Journal *journal)
{
    Divisions *divisions = divisions_of(journal);
    int side = raised->side, kind = raised->kind;
    const DivisionName *given = take_name(setup, divisions, raised);
    raised->number = given ? given->number : 0;
    if (raised->number)
        return;
    do
        raised->number = ++divisions->numbers[side][kind];
    while (division_number_reserved(setup, side, kind, raised->number));
    const char *name = given ? given->text : take_regiment(setup, divisions, side, kind);
    if (name)
        raised->name = journal_add(journal, name, strlen(name) + 1);
}

static void enrol(const Setup *setup, const Position *position, Division raised, Journal *journal)
{
    Divisions *divisions = divisions_of(journal);
    if (divisions->count == MOST_DIVISIONS)
        return;
    name_division(setup, &raised, journal);
    record(journal, &raised,
           (Deed){.type = DEED_RAISED,
                  .area = raised.area,
                  .round = divisions->begun ? position->state.round : 0});
    divisions->all[divisions->count++] = raised;
}

/* ---- Which of them ---- */

typedef enum Lot { TO_MARCH, TO_RIDE_ON, TO_FALL, TO_RETREAT } Lot;

/* The highest goes. A corps keeps its divisions, the senior first; otherwise the junior goes first. */
static int priority(const Division *division, int seniority, Lot duty, uint32_t leader)
{
    bool marching = duty == TO_MARCH || duty == TO_RIDE_ON;
    int able = duty == TO_MARCH     ? !division->spent
               : duty == TO_RIDE_ON ? division->riding
                                    : division->fighting;
    int belongs = !marching ? 0 : division->leader == leader ? 2 : !division->leader;
    int rank = marching && leader ? MOST_DIVISIONS - seniority : seniority;
    int urgency = duty == TO_RETREAT ? 0 : division->urgency;
    return ((able * (UINT8_MAX + 1) + urgency) * 3 + belongs) * (MOST_DIVISIONS + 1) + rank;
}

/* Marks as `told` a division for each figure of the force. */
static void choose(Divisions *divisions, int side, int area, Force force, Lot duty)
{
    for (Troops left = force.troops; left; left -= troops_of(troops_kind(left), 1)) {
        Division *best = NULL;
        int highest = -1;
        EACH_DIVISION (division, divisions) {
            if (division->side != side || division->area != area || division->kind != troops_kind(left) ||
                division->lost || division->told)
                continue;
            int claim = priority(division, (int)(division - divisions->all), duty, force.leaders);
            best = claim > highest ? division : best;
            highest = claim > highest ? claim : highest;
        }
        if (best)
            best->told = true;
    }
}

void divisions_foresee(Divisions *copy, int side, int area, Force force)
{
    EACH_DIVISION (division, copy)
        division->told = false;
    choose(copy, side, area, force, TO_MARCH);
}

static void forget_told(Divisions *divisions)
{
    EACH_DIVISION (division, divisions)
        division->told = false;
}

static void lose(Divisions *divisions, int side, int area, Troops troops, int cause)
{
    choose(divisions, side, area, (Force){troops, 0}, TO_FALL);
    EACH_DIVISION (division, divisions) {
        if (!division->told)
            continue;
        division->lost = true;
        division->fighting = false;
        division->cause = (uint8_t)cause;
    }
}

static void reconcile_area(const Setup *setup, const Position *position, int side, int area, Troops *known,
                           Journal *journal)
{
    Troops present = position->side[area] == side ? position->troops[area] : 0;
    if (present == *known)
        return;
    Troops both = troops_least(present, *known);
    lose(divisions_of(journal), side, area, *known - both, LOST_OTHERWISE);
    forget_told(divisions_of(journal));
    for (Troops left = present - both; left; left -= troops_of(troops_kind(left), 1))
        enrol(setup, position,
              (Division){.side = (uint8_t)side, .kind = (uint8_t)troops_kind(left), .area = (uint8_t)area},
              journal);
    *known = present;
}

/* Makes the divisions agree with the figures on the map. Those with the first leader get the first numbers.
 */
static void reconcile(const Setup *setup, const Position *position, Journal *journal)
{
    Troops known[2][MOST_AREAS] = {0};
    forget_told(divisions_of(journal));
    EACH_DIVISION (division, divisions_of(journal))
        known[division->side][division->area] += troops_of(division->kind, !division->lost);
    for (int side = RED; side <= BLUE; side++) {
        for (int leader = 0; leader < setup->armies[side].leader_count; leader++) {
            int area = position->leader_at[side][leader];
            if (area != NO_AREA)
                reconcile_area(setup, position, side, area, &known[side][area], journal);
        }
        for (int area = 0; area < setup->area_count; area++)
            reconcile_area(setup, position, side, area, &known[side][area], journal);
    }
}

/* ---- The events ---- */

static void set_out(Divisions *divisions, int side, int from, Force force, bool onward)
{
    choose(divisions, side, from, force, onward ? TO_RIDE_ON : TO_MARCH);
    EACH_DIVISION (division, divisions) {
        division->riding = division->told;
        division->spent |= division->told;
        division->leader = division->told ? (uint8_t)force.leaders : division->leader;
        division->urgency = division->side == side ? 0 : division->urgency;
    }
}

static void move_told(Divisions *divisions, int to)
{
    EACH_DIVISION (division, divisions) {
        division->area = division->told ? (uint8_t)to : division->area;
        division->fighting &= !division->told;
    }
}

static void begin_combat(const Position *position, bool onward, Divisions *divisions)
{
    const Combat *combat = &position->combat;
    set_out(divisions, position->state.mover, combat->from, combat->attackers, onward);
    EACH_DIVISION (division, divisions)
        division->engaged = division->fighting =
            division->told || (division->area == combat->to && !division->lost);
    divisions->settlement = BY_DICE;
    divisions->figures[ATTACKERS] = troops_total(combat->attackers.troops);
    divisions->figures[DEFENDERS] = troops_total(position->troops[combat->to]);
}

/* A victory is an honour if it was fought out, or was for a town or an objective, or against the odds. */
static bool is_honour(const Setup *setup, const Divisions *divisions, int area, int winner)
{
    return divisions->settlement != BY_DICE || area_is_town(&setup->areas[area]) ||
           setup->areas[area].points || divisions->figures[!winner] > divisions->figures[winner];
}

static void end_combat(const Setup *setup, const Position *position, bool taken, Journal *journal)
{
    Divisions *divisions = divisions_of(journal);
    int area = position->combat.to;
    bool honour = is_honour(setup, divisions, area, taken ? ATTACKERS : DEFENDERS);
    EACH_DIVISION (division, divisions) {
        bool attacking = division->side == position->state.mover;
        if (division->engaged)
            record(journal, division,
                   (Deed){.type = DEED_COMBAT,
                          .round = position->state.round,
                          .area = (uint8_t)area,
                          .settlement = divisions->settlement,
                          .trays_lost = division->trays_lost,
                          .attacking = attacking,
                          .won = attacking == taken,
                          .honour = honour && attacking == taken && (division->fighting || division->lost)});
        division->riding = division->told = taken && attacking && division->fighting;
        division->area =
            division->told || (division->lost && division->engaged) ? (uint8_t)area : division->area;
        division->engaged = division->fighting = false;
        division->urgency = division->trays_lost = 0;
    }
}

static bool concerns_divisions(const Event *event)
{
    EventType type = event->type;
    bool has_force = type == EVENT_MARCH || type == EVENT_RAISE || type == EVENT_REINFORCEMENT ||
                     type == EVENT_LOSSES || type == EVENT_RETREAT;
    return has_force ? event->force.troops && (event->side == RED || event->side == BLUE)
                     : type == EVENT_ATTACK || type == EVENT_ENTER || type == EVENT_REPULSE;
}

void divisions_follow(const Setup *setup, const Position *position, const Event *event, Journal *journal)
{
    Divisions *divisions = divisions_of(journal);
    EACH_DIVISION (division, divisions) {
        division->told = false;
        division->spent &= event->type != EVENT_HALT;
    }
    if (!concerns_divisions(event))
        return;
    divisions->up_to_date = false;
    reconcile(setup, position, journal);
    if (event->type == EVENT_MARCH) {
        set_out(divisions, event->side, event->from, event->force, event->onward);
        move_told(divisions, event->to);
    } else if (event->type == EVENT_RETREAT) {
        choose(divisions, event->side, event->from, event->force, TO_RETREAT);
        move_told(divisions, event->to);
    } else if (event->type == EVENT_LOSSES) {
        lose(divisions, event->side, event->from, event->force.troops, event->cause);
    } else if (event->type == EVENT_RAISE || event->type == EVENT_REINFORCEMENT) {
        for (Troops left = event->force.troops; left; left -= troops_of(troops_kind(left), 1))
            enrol(setup, position,
                  (Division){.side = (uint8_t)event->side,
                             .kind = (uint8_t)troops_kind(left),
                             .area = (uint8_t)event->to,
                             .told = true},
                  journal);
    } else if (event->type == EVENT_ATTACK) {
        begin_combat(position, event->onward, divisions);
    } else {
        end_combat(setup, position, event->type == EVENT_ENTER, journal);
    }
}

void divisions_keep_up(const Scenario *scenario, const State *state, Journal *journal)
{
    Divisions *divisions = divisions_of(journal);
    const Position *position = position_of(state);
    /* Most steps move no figure, and a file may have millions. */
    if (divisions->up_to_date && state->actor != BATTLE &&
        memcmp(divisions->troops, position->troops, sizeof divisions->troops) == 0 &&
        memcmp(divisions->sides, position->side, sizeof divisions->sides) == 0)
        return;
    if (state->actor != BATTLE)
        reconcile(setup_of(scenario), position, journal);
    memcpy(divisions->troops, position->troops, sizeof divisions->troops);
    memcpy(divisions->sides, position->side, sizeof divisions->sides);
    divisions->up_to_date = state->actor != BATTLE;
    int kept = 0;
    EACH_DIVISION (division, divisions) {
        if (!division->lost || (division->engaged && state->actor != NOBODY)) {
            divisions->up_to_date &= !division->lost;
            divisions->all[kept++] = *division;
            continue;
        }
        record(
            journal, division,
            (Deed){
                .type = DEED_LOST, .round = state->round, .area = division->area, .cause = division->cause});
        divisions->fallen =
            journal_add(journal, &(FallenDivision){divisions->fallen, *division}, sizeof(FallenDivision));
    }
    divisions->count = kept;
    divisions->begun = true;
    journal->present_bytes = offsetof(Divisions, all) + (size_t)kept * sizeof(Division);
}

Division *division_engaged(const Journal *journal, int side, int kind, int index)
{
    if (!journal)
        return NULL;
    EACH_DIVISION (division, divisions_of(journal))
        if (division->engaged && division->side == side && division->kind == kind && index-- == 0)
            return division;
    return NULL;
}
