/* The terms of a battle that a piece would begin or join. Each is what the piece adds to the battle that its
   friends would fight without it. */
#include "games/frontier/ai/merit.h"

static bool can_get_to(const Outlook *outlook, int id, Square square)
{
    const Troop *troop = troop_of(outlook->setup, outlook->position, id);
    return distances_of(outlook->setup, troop)->to_square[square][outlook->position->pieces[id].square] <=
           2 * troop->move;
}

/* How many friends that have yet to move could probably join an attack on the square, each from its own side.
 */
static int helpers_against(const PieceStudy *study, Square target, Square taken)
{
    const Setup *setup = study->outlook->setup;
    const Outlook *outlook = study->outlook;
    const Position *position = outlook->position;
    Slots free = position->fresh & ~position->guns[outlook->side] & ~slot_bit(study->id);
    int helpers = 0;
    for (int facing = 0; facing < setup->grid.facings; facing++) {
        Square post = beside(setup, target, facing);
        if (post == taken || !ground_is(outlook->setup, post, ON_BOARD) ||
            side_at(position, enemy_of(outlook->side), post))
            continue;
        bool filled = occupied(position, post) && post != study->home;
        for (Slots set = filled ? free & slot_bit(piece_at(position, post)) : free; set; set = rest_of(set)) {
            int friend = first_id(outlook->side, set);
            if (can_get_to(outlook, friend, post) && profile_of(setup, position, friend)->fights &&
                !in_contact(outlook->setup, position, friend) &&
                prize_at(outlook, position->pieces[friend].square) == 0) {
                free &= ~slot_bit(friend);
                helpers++;
                break;
            }
        }
    }
    return lesser(helpers, position->activations - (taken != study->home));
}

static bool friend_could_follow(const PieceStudy *study, int leader, Square target)
{
    for (int i = 0; i < study->friend_count; i++)
        if (study->friends[i].id != leader && can_get_to(study->outlook, study->friends[i].id, target))
            return true;
    return false;
}

/* The greatest prize that the enemy could walk into or attack in its next turn. */
static float prize_menaced_by(const Outlook *outlook, int enemy)
{
    const Setup *setup = outlook->setup;
    const Troop *troop = troop_of(setup, outlook->position, enemy);
    float most = 0;
    for (int i = 0; i < setup->board_tables->post_count && outlook->enemy_turns; i++) {
        int far = distances_of(setup, troop)->to_post[i][outlook->position->pieces[enemy].square];
        if (far > 0 && far <= 2 * troop->move + PLAIN_STEP &&
            !is_garrisoned(setup, outlook->position, side_of(enemy), i))
            most = larger(most, outlook->prizes[i].value);
    }
    return most;
}

static float ward_menaced_by(const PieceStudy *study, int enemy)
{
    const Outlook *outlook = study->outlook;
    int reach = troop_of(outlook->setup, outlook->position, enemy)->move + 1;
    float most = 0;
    for (int i = 0; i < study->friend_count && outlook->enemy_turns; i++)
        if (!study->friends[i].fighter &&
            distance_to(&study->friends[i], outlook->position->pieces[enemy].square) <= reach)
            most = larger(most, outlook->values[study->friends[i].id]);
    return most;
}

/* The mean of how surely the side would be ahead after the battle, less how surely it would be without it. */
static float swing_of(const PieceStudy *study, Clash clash, Tolls odds)
{
    const Outlook *outlook = study->outlook;
    const Troop *attacker = troop_of(outlook->setup, outlook->position, clash.attacker);
    float post = swing_at(outlook, clash.from);
    float base = post - study->held;
    float won = (float)troop_of(outlook->setup, outlook->position, clash.defender)->worth;
    float lost = (float)attacker->worth + post;
    float taken = 0;
    if (may_advance(attacker, clash.from, clash.facing))
        taken = larger(swing_at(outlook, beside(study->outlook->setup, clash.from, clash.facing)) - post, 0);
    float kills = odds.dealt.lost;
    float dies = odds.taken.lost;
    float drives = (odds.dealt.ousted - kills) * (1 - odds.taken.ousted);
    float before = standing_after(outlook, base);
    return kills * (1 - dies) * (standing_after(outlook, base + won + taken) - before) +
           kills * dies * (standing_after(outlook, base + won - lost) - before) +
           drives * (standing_after(outlook, base + taken) - before) +
           (1 - kills) * dies * (standing_after(outlook, base - lost) - before);
}

static bool on_the_brink(const Outlook *outlook, int side)
{
    return pieces_left(outlook->position, side) == outlook->setup->forces[side].break_at + 1;
}

/* Adds the terms of a battle that `leader` leads from that stand, times `sign`. */
static void add_battle(const PieceStudy *study, int leader, Piece stand, int supporters, float sign,
                       float *terms)
{
    const Outlook *outlook = study->outlook;
    const Setup *setup = outlook->setup;
    Square target = beside(setup, stand.square, stand.facing);
    Clash clash = clash_at(setup, outlook->position, leader, stand.square, stand.facing, supporters);
    Tolls odds = frontier_exchange(setup, outlook->position, clash);
    int enemy = clash.defender;
    const Troop *troop = &setup->troops[stand.troop];
    float dealt = sign * odds.dealt.harm, taken = sign * odds.taken.harm;
    float kills = sign * odds.dealt.lost, dies = sign * odds.taken.lost;
    float clears = sign * odds.dealt.ousted * prize_at(outlook, target);
    terms[TERM_FIGHT] += sign;
    terms[TERM_KILL] += dealt * outlook->values[enemy];
    terms[TERM_DIE] += taken * outlook->values[leader];
    terms[TERM_POINTS] +=
        4 * outlook->point *
        (kills * (float)troop_of(setup, outlook->position, enemy)->worth - dies * (float)troop->worth);
    terms[TERM_PIPS] += 3 * (dealt - taken);
    terms[TERM_DISLODGE] += dealt * prize_at(outlook, target);
    if (may_advance(troop, stand.square, stand.facing))
        terms[TERM_STORM] += 3 * clears * (1 - odds.taken.ousted);
    if (clears != 0 && outlook->turns > 1 && friend_could_follow(study, leader, target))
        terms[TERM_FOLLOWED] += clears;
    terms[TERM_DESERT] += sign * odds.taken.ousted * prize_at(outlook, stand.square);
    terms[TERM_FORESTALL] += dealt * prize_menaced_by(outlook, enemy);
    terms[TERM_SWING] += 4 * sign * swing_of(study, clash, odds);
    terms[TERM_BREAK] += 2 * (kills * (float)on_the_brink(outlook, side_of(enemy)) -
                              dies * (float)on_the_brink(outlook, outlook->side));
    terms[TERM_SURVIVE] += 2 * (sign - dies);
    if (profile_of(setup, outlook->position, enemy)->fights)
        terms[TERM_RESCUE] += dealt * ward_menaced_by(study, enemy);
    else
        terms[TERM_SILENCE] += dealt;
}

/* The attacker that the defender faces, if it faces one. */
static int leader_among(const Outlook *outlook, Slots attackers, Square target)
{
    Square front = front_of(outlook->setup, outlook->position, piece_at(outlook->position, target));
    int faced = piece_at(outlook->position, front);
    return side_at(outlook->position, outlook->side, front) && (attackers & slot_bit(faced))
               ? faced
               : first_id(outlook->side, attackers);
}

bool frontier_battle_terms(const PieceStudy *study, Square square, int facing, float danger, float *terms)
{
    const Setup *setup = study->outlook->setup;
    const Outlook *outlook = study->outlook;
    const Piece *pieces = outlook->position->pieces;
    Square target = beside(setup, square, facing);
    Slots others = frontier_attackers(setup, outlook->position, target) & ~slot_bit(study->id);
    int count = size_of(others);
    bool across = river_line(outlook->setup, square, facing);
    bool stays = square == study->home && facing == pieces[study->id].facing;
    memset(terms + BATTLE_TERMS, 0, (ORDER_TERMS - BATTLE_TERMS) * sizeof *terms);
    /* The defender turns to the last piece that engages it, which must then lead. */
    int leader = study->id;
    if (others) {
        int before = leader_among(outlook, others, target);
        add_battle(study, before, pieces[before], count - 1, -1, terms);
        if (across || stays)
            leader = leader_among(outlook, across ? others : others | slot_bit(study->id), target);
    }
    Piece stand = {(uint16_t)square, (uint8_t)facing, pieces[study->id].troop};
    add_battle(study, leader, leader == study->id ? stand : pieces[leader], count, 1, terms);
    int helpers = helpers_against(study, target, square);
    bool optional = !others && (across || option(outlook->setup, OPTION_BATTLES));
    terms[TERM_JOIN] = (float)(count > 0);
    terms[TERM_HELPED] = (float)(helpers > 0 && !count);
    terms[TERM_HELPERS] =
        (float)helpers *
        (float)profile_of(setup, outlook->position, piece_at(outlook->position, target))->fights;
    terms[TERM_DOOMED] = leader == study->id ? danger : 0;
    terms[TERM_OPTIONAL] = (float)optional;
    return !optional ||
           terms[TERM_KILL] + terms[TERM_DISLODGE] + 0.2F * (float)helpers > 0.6F * terms[TERM_DIE];
}
