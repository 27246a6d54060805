/* The best marks for a gun, and the natural facing for a move. */
#include "games/frontier/show/advice.h"

#include "games/frontier/rules/battle.h"
#include "games/frontier/rules/odds.h"
#include "games/frontier/rules/shooting.h"

/* No wargamer shells a melee for a small gain, so a friend counts for more than it is worth. */
static const float OWN_MEN = 2;

/* What each piece in a gun's field would be expected to lose by a shot that fell on it; a friend's is
 * negative. */
typedef struct Stakes {
    float of[2 * MOST_PIECES];
    Slots known[2];
} Stakes;

static float stake_at(const Setup *setup, const Position *position, int id, Gun gun, const float *values,
                      Square square, Stakes *stakes)
{
    int victim = piece_at(position, square);
    if (victim == NO_PIECE || victim == id)
        return 0;
    int side = side_of(victim);
    if (!(stakes->known[side] & slot_bit(victim))) {
        bool doomed = is_doomed(setup, position, victim);
        float chance = doomed ? 0 : (float)size_of(frontier_effect_faces(setup, position, gun, square)) / 6;
        stakes->of[victim] = chance * (values ? values[victim] : 1) * (side == side_of(id) ? -OWN_MEN : 1);
        stakes->known[side] |= slot_bit(victim);
    }
    return stakes->of[victim];
}

static int keep_aim(Aim *aims, int count, int capacity, Aim aim)
{
    for (int i = 0; i < count; i++)
        if (aims[i].target == aim.target)
            return count;
    int at = count;
    for (; at > 0 && aims[at - 1].gain < aim.gain; at--)
        if (at < capacity)
            aims[at] = aims[at - 1];
    if (at < capacity)
        aims[at] = aim;
    return lesser(count + 1, capacity);
}

int frontier_aims(const Setup *setup, const Position *position, int id, Gun gun, const float *values,
                  Aim *aims, int capacity)
{
    int enemy = enemy_of(side_of(id));
    int count = 0;
    Stakes stakes;
    stakes.known[RED] = stakes.known[BLUE] = 0;
    for (Slots set = position->standing[enemy]; set; set = rest_of(set)) {
        Square mark = position->pieces[first_id(enemy, set)].square;
        if (!in_field(setup, gun, mark) || is_doomed(setup, position, first_id(enemy, set)))
            continue;
        for (int offset = DRIFT_NONE; offset >= 0; offset--) {
            Aim aim = {fall_of_shot(setup, gun, mark, (Drift)offset), 0};
            if (!in_field(setup, gun, aim.target))
                continue;
            for (Drift drift = 0; drift < DRIFTS; drift++)
                aim.gain += (float)size_of(drift_faces(drift)) / 6 *
                            stake_at(setup, position, id, gun, values,
                                     fall_of_shot(setup, gun, aim.target, drift), &stakes);
            if (aim.gain > 0)
                count = keep_aim(aims, count, capacity, aim);
        }
    }
    return count;
}

Square frontier_nearest(const Setup *setup, const Position *position, int side, Square square)
{
    Square nearest = NOWHERE;
    for (Slots set = position->standing[side]; set; set = rest_of(set)) {
        Square other = position->pieces[first_id(side, set)].square;
        if (nearest == NOWHERE || distance(setup, square, other) < distance(setup, square, nearest))
            nearest = other;
    }
    return nearest;
}

/* How much more of its strength the enemy in front would lose in a battle than the piece, in sixths. */
static float edge_of(const Setup *setup, const Position *position, int id, Square square, int facing)
{
    Fighter own = fighter_of(setup, position, id);
    Encounter encounters[2];
    double shares[2];
    own.square = square;
    own.facing = facing;
    meet(setup, own, fighter_of(setup, position, piece_at(position, beside(setup, square, facing))), 0, 0,
         encounters);
    for (int i = 0; i < 2; i++) {
        Throw throw = frontier_throw(setup, position, &encounters[i]);
        shares[i] = frontier_damage(setup, &throw, &encounters[i].enemy).loss / encounters[i].enemy.strength;
    }
    return (float)(6 * (shares[0] - shares[1]));
}

/* The greatest share of an enemy's strength that a shot from there could be expected to take. */
static float best_shot(const Setup *setup, const Position *position, int id, Square square, int facing)
{
    int enemy = enemy_of(side_of(id));
    double best = 0;
    for (Slots set = position->standing[enemy]; set; set = rest_of(set)) {
        Encounter shot = shot_of(setup, position, id, first_id(enemy, set));
        Throw throw;
        shot.own.square = square;
        shot.own.facing = facing;
        if (frontier_shot_bar(setup, position, &shot, &throw) != SHOT_ALLOWED)
            continue;
        double share = frontier_damage(setup, &throw, &shot.enemy).loss / shot.enemy.strength;
        best = share > best ? share : best;
    }
    return (float)best;
}

/* A fight comes first, or else a shot; then the nearest enemy; then the way it already faces. */
static float appeal(const Setup *setup, const Position *position, int id, Square square, int facing)
{
    const Troop *troop = troop_of(setup, position, id);
    int enemy = enemy_of(side_of(id));
    Square front = beside(setup, square, facing);
    Square nearest = frontier_nearest(setup, position, enemy, square);
    float appeal = facing == position->pieces[id].facing ? 0.5F : 0;
    if (nearest != NOWHERE)
        appeal += (float)halves_ahead(setup, square, facing, nearest) / 2;
    if (!ground_is(setup, front, ON_BOARD))
        appeal -= 100;
    if (side_at(position, enemy, front)) {
        bool fighter = troop->class != ARTILLERY && troop->class != TRAIN;
        if (fighter || !river_line(setup, square, facing))
            return (fighter ? 1000.0F : -1000.0F) + edge_of(setup, position, id, square, facing);
    }
    if (is_gun(troop))
        appeal +=
            1000 * frontier_best_aim(setup, position, id, (Gun){square, facing, troop->range}, NULL).gain;
    if (troop->shoot.range)
        appeal += 500 * best_shot(setup, position, id, square, facing);
    return appeal;
}

int frontier_natural_facing(const Setup *setup, const Position *position, int id, Stop stop)
{
    int best = first_of(stop.facings);
    float most = appeal(setup, position, id, stop.square, best);
    for (uint64_t set = rest_of(stop.facings); set; set = rest_of(set)) {
        float value = appeal(setup, position, id, stop.square, first_of(set));
        if (value > most) {
            most = value;
            best = first_of(set);
        }
    }
    return best;
}
