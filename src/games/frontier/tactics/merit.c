#include "games/frontier/tactics/merit.h"

#include "games/frontier/tactics/gunnery.h"

/* Too small to outweigh anything but a tie. */
static const float A_GLANCE = 0.002F;

Study frontier_study(Outlook *outlook, int id)
{
    const Position *position = outlook->position;
    const Troop *troop = troop_of(outlook->setup, position, id);
    Square home = position->pieces[id].square;
    frontier_map_approaches(outlook, position->phase == PHASE_DEPLOY ? NO_PIECE : id);
    if (troop->range && outlook->volleys)
        frontier_mark_targets(outlook);
    return (Study){.outlook = outlook,
                   .id = id,
                   .troop = troop,
                   .home = home,
                   .value = outlook->values[id],
                   .mission = frontier_mission(outlook, id),
                   .quarry = frontier_quarry(outlook, id),
                   .behind = frontier_approach_behind(outlook, id),
                   .nearest = frontier_nearest(position, enemy_of(outlook->side), home),
                   .may_fight = position->phase == PHASE_MOVE};
}

static float prize_at(const Outlook *outlook, Square square)
{
    int objective = outlook->setup->ground[square].objective;
    return objective ? outlook->prizes[objective - 1].points : 0;
}

/* The gain from standing in a square that is an objective. */
static float occupation(const Outlook *outlook, Square square)
{
    const Doctrine *doctrine = outlook->doctrine;
    float prize = prize_at(outlook, square);
    return prize == 0 ? 0 : prize * (doctrine->occupy + doctrine->occupy_late / (float)outlook->turns);
}

float frontier_battle_gain(const Outlook *outlook, int leader, Square from, int facing, Powers powers)
{
    const Doctrine *doctrine = outlook->doctrine;
    Square front = beside(from, facing);
    float kills = (float)powers.attacker / 6;
    float dies = (float)powers.defender / 6;
    float gain = kills * outlook->values[piece_at(outlook->position, front)] -
                 dies * (outlook->values[leader] + occupation(outlook, from));
    float prize = prize_at(outlook, front);
    if (prize == 0)
        return gain;
    if (outlook->turns > 1 || option(outlook->setup, OPTION_OBJECTIVES))
        gain += kills * prize * (doctrine->dislodge + doctrine->dislodge_late / (float)outlook->turns);
    if (may_advance(outlook->setup, troop_of(outlook->setup, outlook->position, leader), from, facing))
        gain += kills * (1 - dies) * doctrine->storm * occupation(outlook, front);
    return gain;
}

/* How many friends that have yet to move could probably join an attack on the square, each from its own side.
 */
static int helpers_against(const Study *study, Square target, Square taken)
{
    const Setup *setup = study->outlook->setup;
    const Position *position = study->outlook->position;
    int side = side_of(study->id);
    Slots free = position->fresh & ~position->guns[side] & ~slot_bit(study->id);
    int helpers = 0;
    for (int facing = 0; facing < FACINGS && free; facing++) {
        Square post = beside(target, facing);
        if (post == taken || !ground_is(setup, post, ON_BOARD) ||
            (occupied(position, post) && post != study->home))
            continue;
        for (Slots set = free; set; set = rest_of(set)) {
            int friend = first_id(side, set);
            const Troop *troop = troop_of(setup, position, friend);
            if (gait_of(setup, troop)->to_square[post][position->pieces[friend].square] <= 2 * troop->move &&
                troop->class != TRAIN && !in_contact(setup, position, friend)) {
                free &= ~slot_bit(friend);
                helpers++;
                break;
            }
        }
    }
    return helpers;
}

static Powers powers_from(const Outlook *outlook, int leader, Square from, int facing, int supporters)
{
    const Position *position = outlook->position;
    unsigned flankers = fronts_on(position, outlook->side, from) & ~(1U << facing);
    return powers_of(outlook->setup,
                     (Clash){troop_of(outlook->setup, position, leader),
                             troop_of(outlook->setup, position, piece_at(position, beside(from, facing))),
                             from, facing, size_of(flankers), supporters});
}

/* The gain from the battle that these attackers would fight if the one that the defender faces led. */
static float standing_gain(const Outlook *outlook, Slots attackers, Square target, int supporters)
{
    const Position *position = outlook->position;
    int leader = first_id(outlook->side, attackers);
    int faced = piece_at(position, front_of(position, piece_at(position, target)));
    if (faced != NO_PIECE && side_of(faced) == outlook->side && (attackers & slot_bit(faced)))
        leader = faced;
    const Piece *piece = &position->pieces[leader];
    return frontier_battle_gain(outlook, leader, piece->square, piece->facing,
                                powers_from(outlook, leader, piece->square, piece->facing, supporters));
}

/* What the piece adds by facing an enemy from the square. `risk` gets its chance of falling there. */
static float battle_merit(const Study *study, Square square, int facing, float *risk)
{
    const Outlook *outlook = study->outlook;
    Square target = beside(square, facing);
    Slots others = frontier_attackers(outlook->position, target) & ~slot_bit(study->id);
    int count = size_of(others);
    float before = others ? standing_gain(outlook, others, target, count - 1) : 0;
    bool across = river_line(outlook->setup, square, facing);
    /* The defender turns to the last piece that engages it, which must then lead. */
    bool stays = square == study->home && facing == outlook->position->pieces[study->id].facing;
    if (others && (across || stays))
        return standing_gain(outlook, others | (across ? 0 : slot_bit(study->id)), target, count) - before;
    Powers powers = powers_from(outlook, study->id, square, facing, count);
    float gain = frontier_battle_gain(outlook, study->id, square, facing, powers) - before;
    int helpers = lesser(helpers_against(study, target, square), powers.defender - 1);
    gain += outlook->doctrine->support * (float)helpers * study->value / 6;
    if (gain < 0 && (across || option(outlook->setup, OPTION_BATTLES)))
        return 0;
    *risk = (float)powers.defender / 6;
    return gain;
}

static Approach approach_at(const Study *study, Square square)
{
    return square == study->home ? study->behind : study->outlook->approaches[square];
}

/* What the enemy could expect from its best attack on the piece there. */
static float danger_at(const Study *study, Square square)
{
    const Outlook *outlook = study->outlook;
    const Doctrine *doctrine = outlook->doctrine;
    unsigned sides = 0;
    unsigned who = 0;
    for (int facing = 0; facing < FACINGS; facing++) {
        Approach approach = approach_at(study, beside(square, facing));
        sides |= (unsigned)(approach.power > 0) << facing;
        who |= approach.who;
    }
    if (!sides)
        return 0;
    float supporters = doctrine->danger_gang * (float)(lesser(size_of(sides), size_of(who)) - 1);
    float worst = 0;
    for (uint64_t set = sides; set; set = rest_of(set)) {
        Square post = beside(square, first_of(set));
        int enemy = approach_at(study, post).id;
        int covering = size_of(fronts_on(outlook->position, side_of(enemy), post));
        covering -= covering && post == front_of(outlook->position, study->id);
        Powers powers =
            powers_of(outlook->setup, (Clash){troop_of(outlook->setup, outlook->position, enemy),
                                              study->troop, post, opposite(first_of(set)), covering, 0});
        worst = larger(worst, (float)powers.attacker * study->value -
                                  larger((float)powers.defender - supporters, 1) * outlook->values[enemy]);
    }
    return (worst / 6 + doctrine->exposure * study->value) *
           (outlook->second ? doctrine->danger_second : doctrine->danger_first);
}

static float shelling_at(const Study *study, Square square)
{
    const Outlook *outlook = study->outlook;
    const Setup *setup = outlook->setup;
    const Position *position = outlook->position;
    const Doctrine *doctrine = outlook->doctrine;
    int enemy = enemy_of(outlook->side);
    float guns = 0;
    Slots set = outlook->volleys ? position->guns[enemy] & position->standing[enemy] : 0;
    for (; set; set = rest_of(set)) {
        Gun gun = gun_of(setup, position, first_id(enemy, set));
        if (distance(gun.square, square) > gun.range || fronts_on(position, enemy, gun.square))
            continue;
        guns += outlook->second && in_arc(gun, square) ? doctrine->shelled_second : doctrine->shelled_first;
    }
    if (guns == 0)
        return 0;
    int friends = 0;
    for (int facing = 0; facing < FACINGS; facing++)
        friends +=
            side_at(position, outlook->side, beside(square, facing)) && beside(square, facing) != study->home;
    int faces = size_of(hitting_faces(study->troop, !ground_is(setup, square, WOOD | TOWN)));
    return guns * study->value * (float)faces / 18 * (1 + doctrine->bunched * (float)friends);
}

/* The value of the guns and trains beside a square, other than the piece itself. */
static float wards_beside(const Study *study, Square square)
{
    const Outlook *outlook = study->outlook;
    float value = 0;
    for (int facing = 0; facing < FACINGS; facing++) {
        int id = piece_at(outlook->position, beside(square, facing));
        if (side_at(outlook->position, outlook->side, beside(square, facing)) && id != study->id &&
            !is_fighter(troop_of(outlook->setup, outlook->position, id)))
            value += outlook->values[id];
    }
    return value;
}

/* The best shot that a gun there would have, each way that it might face. */
static void shots_from(const Study *study, Square square, float shots[FACINGS])
{
    const Outlook *outlook = study->outlook;
    const Position *position = outlook->position;
    const Doctrine *doctrine = outlook->doctrine;
    int enemy = enemy_of(outlook->side);
    Square marks[FACINGS] = {NOWHERE};
    for (Slots set = position->standing[enemy]; set; set = rest_of(set)) {
        Square mark = position->pieces[first_id(enemy, set)].square;
        int beyond = distance(square, mark) - study->troop->range;
        if (beyond > 2)
            continue;
        float gain = outlook->marks[first_of(set)] * (beyond > 0 ? doctrine->shot_soon : 1);
        for (int facing = 0; facing < FACINGS; facing++)
            if (gain > shots[facing] && in_arc((Gun){square, facing, 0}, mark)) {
                shots[facing] = gain;
                marks[facing] = mark;
            }
    }
    for (int facing = 0; facing < FACINGS; facing++) {
        if (marks[facing] == NOWHERE)
            continue;
        if (!ground_is(outlook->setup, marks[facing], WOOD | TOWN) &&
            frontier_hidden(outlook->setup, NULL, square, marks[facing]))
            shots[facing] *= 2.0F / 3;
        shots[facing] *= outlook->second ? doctrine->shot_second : doctrine->shot_first;
    }
}

/* A piece looks toward the enemy, and best of all into a square from which they could attack a friend. */
static float watch_merit(const Study *study, Square square, int facing)
{
    const Outlook *outlook = study->outlook;
    Square front = beside(square, facing);
    float merit = study->nearest != NOWHERE && facing == facing_toward(square, study->nearest) ? A_GLANCE : 0;
    if (!ground_is(outlook->setup, front, ON_BOARD))
        return -A_GLANCE;
    if (!approach_at(study, front).power || occupied(outlook->position, front) || study->troop->range)
        return merit;
    int friends = size_of(enemies_beside(outlook->position, enemy_of(outlook->side), front));
    friends -= distance(front, study->home) == 1;
    return merit + A_GLANCE + outlook->doctrine->cover_friend * outlook->unit * (float)friends;
}

static float rate_square(const Study *study, Square square, float terms[FIRST_OF_FACING])
{
    const Outlook *outlook = study->outlook;
    const Doctrine *doctrine = outlook->doctrine;
    bool screens = is_fighter(study->troop) && approach_at(study, square).power;
    terms[TERM_OBJECTIVE] = occupation(outlook, square);
    terms[TERM_MISSION] = errand_merit(&study->mission, square);
    terms[TERM_QUARRY] = errand_merit(&study->quarry, square);
    terms[TERM_GROUND] =
        doctrine->height * outlook->unit * outlook->future * (float)outlook->setup->ground[square].level;
    terms[TERM_SCREEN] = screens ? doctrine->screen * wards_beside(study, square) : 0;
    terms[TERM_DANGER] = -danger_at(study, square);
    terms[TERM_SHELLING] = -shelling_at(study, square);
    float sum = 0;
    for (int term = 0; term < FIRST_OF_FACING; term++)
        sum += terms[term];
    return sum;
}

void frontier_merit(const Study *study, Square square, unsigned facings, Merit *merit)
{
    const Outlook *outlook = study->outlook;
    const Position *position = outlook->position;
    float sum = rate_square(study, square, merit->of_square);
    float shots[FACINGS] = {0};
    if (study->troop->range && outlook->volleys && !fronts_on(position, outlook->side, square))
        shots_from(study, square, shots);
    unsigned fights = study->may_fight ? enemies_beside(position, outlook->side, square) & facings : 0;
    if (fights && square != study->home && in_contact(outlook->setup, position, study->id))
        fights = 0;
    for (uint64_t set = facings; set; set = rest_of(set)) {
        int facing = first_of(set);
        float *terms = merit->of_facing[facing];
        float battle = 0;
        if (has(fights, facing)) {
            float risk = 0;
            battle = battle_merit(study, square, facing, &risk);
            /* A piece that falls in its own attack is in no further danger. */
            battle -= risk * (merit->of_square[TERM_DANGER] + merit->of_square[TERM_SHELLING]);
            shots[facing] = river_line(outlook->setup, square, facing) ? shots[facing] : 0;
        }
        terms[TERM_BATTLE - FIRST_OF_FACING] = battle;
        terms[TERM_SHOT - FIRST_OF_FACING] = shots[facing];
        terms[TERM_WATCH - FIRST_OF_FACING] = watch_merit(study, square, facing);
        merit->total[facing] = sum + battle + shots[facing] + terms[TERM_WATCH - FIRST_OF_FACING];
    }
}

float frontier_leaving_merit(const Study *study, int points)
{
    const Outlook *outlook = study->outlook;
    const Doctrine *doctrine = outlook->doctrine;
    float use = study->troop->class == TRAIN ? 0 : outlook->unit * outlook->future * doctrine->stay_to_fight;
    return errand_merit(&study->mission, study->home) + errand_merit(&study->quarry, study->home) +
           doctrine->leave * (float)points - use;
}
