/* The terms that depend on the square alone: the goal, the company, the ground and the dangers. */
#include "games/frontier/ai/merit.h"

/* How much the post needs the piece: not at all if it is of the wrong troops, and little if friends hold it
 * anyway. */
static float share_in_post(const PieceStudy *study, int post)
{
    const Outlook *outlook = study->outlook;
    if (!counts_in_post(outlook->setup, post, outlook->side, outlook->position->pieces[study->id].troop))
        return 0;
    if (!post_of(outlook->setup, post)->large)
        return 1;
    Slots friends = frontier_garrison(outlook->setup, outlook->position, outlook->side, post);
    Slots enemies = frontier_garrison(outlook->setup, outlook->position, enemy_of(outlook->side), post);
    return size_of(friends & ~slot_bit(study->id)) > size_of(enemies) ? 0.3F : 1;
}

static void goal_terms(const PieceStudy *study, Square square, float *terms)
{
    const Outlook *outlook = study->outlook;
    const Setup *setup = outlook->setup;
    const Goal *goal = &study->goal;
    for (uint64_t set = posts_at(setup, square); set; set = rest_of(set)) {
        const Prize *prize = &outlook->prizes[first_of(set)];
        float share = share_in_post(study, first_of(set));
        terms[TERM_OCCUPY] += share * prize->value;
        terms[TERM_CAPTURE] += prize->ours ? 0 : share * prize->points;
        terms[TERM_GARRISON] = larger(terms[TERM_GARRISON], prize->value > 0 ? share : 0);
    }
    if (posts_at(setup, square) || study->held > 0)
        terms[TERM_DECISIVE] =
            standing_after(outlook, swing_at(outlook, square) - study->held) - outlook->inputs[INPUT_LIKELY];
    if (square != study->home && study->behind.rank)
        terms[TERM_ABANDON] = prize_at(outlook, study->home);
    if (goal->way) {
        int far = goal->way[square];
        terms[TERM_MARCH] = progress_of(goal, square);
        terms[TERM_GOAL] = terms[TERM_MARCH] * goal->prize;
        terms[TERM_IN_TIME] = far > goal->deadline ? -goal->prize : 0;
        terms[TERM_POISED] = far > 2 * study->troop->move ? -goal->prize : 0;
    }
    const DistanceTable *table = study->profile->distances;
    for (int i = 0; i < setup->board_tables->post_count; i++) {
        Distances way = table->to_post[i];
        float *poised = &terms[outlook->prizes[i].ours ? TERM_RESERVE : TERM_RAID];
        if (way[square] <= 2 * study->troop->move &&
            !is_garrisoned(setup, outlook->position, enemy_of(outlook->side), i))
            *poised = larger(*poised, outlook->prizes[i].value);
        int nearer = lesser(way[study->home], 12) - lesser(way[square], 12);
        terms[outlook->prizes[i].ours ? TERM_NEAR_OURS : TERM_NEAR_THEIRS] +=
            outlook->prizes[i].value * (float)nearer / 8;
    }
}

static void company_terms(const PieceStudy *study, Square square, float *terms)
{
    const Outlook *outlook = study->outlook;
    int gap = 6;
    int menaced = 0;
    int hunters = 0;
    int foes = 0;
    int friends = 0;
    for (int i = 0; i < study->enemy_count; i++) {
        const Neighbour *enemy = &study->enemies[i];
        int far = distance_to(enemy, square);
        bool within_reach = far <= study->troop->move + 1;
        gap = lesser(gap, far);
        menaced += within_reach;
        foes += enemy->fighter & (far <= 4);
        hunters = greater(hunters, far <= study->troop->move + 2 ? enemy->hunters : 0);
        if (!enemy->fighter && within_reach)
            terms[TERM_MENACE_WEAK] = larger(terms[TERM_MENACE_WEAK], outlook->values[enemy->id]);
    }
    for (int i = 0; i < study->friend_count; i++)
        friends += study->friends[i].fighter & (distance_to(&study->friends[i], square) <= 3);
    terms[TERM_CHASE] = progress_of(&study->target, square);
    terms[TERM_TARGET] = terms[TERM_CHASE] * study->target.prize;
    terms[TERM_GAP] = 0.5F * (float)(gap - 3);
    terms[TERM_MENACE] = (float)(menaced > 0);
    terms[TERM_PINCER] = 0.5F * (float)lesser(hunters, 3);
    terms[TERM_AMBUSH] = (float)(gap <= 5);
    terms[TERM_COMPANY] = 0.5F * (float)lesser(friends, 4);
    terms[TERM_ODDS_NEARBY] = foes ? 0.5F * (float)greater(lesser(friends + 1 - foes, 3), -3) : 0;
}

/* By filling a square that an enemy could reach, it shields the guns, trains and objectives beside it. */
static void screen_terms(const PieceStudy *study, Square square, unsigned friends, float *terms)
{
    const Setup *setup = study->outlook->setup;
    const Outlook *outlook = study->outlook;
    for (int facing = 0; facing < setup->grid.facings; facing++) {
        Square next = beside(setup, square, facing);
        int id = piece_at(outlook->position, next);
        if (has(friends, facing) && !profile_of(setup, outlook->position, id)->fights)
            terms[TERM_SCREEN] += outlook->values[id];
        if (!side_at(outlook->position, enemy_of(outlook->side), next))
            terms[TERM_PICKET] += prize_at(outlook, next);
    }
}

/* The enemy's best attack on the piece there, with a supporter on each other side that one could reach. */
static void danger_terms(const PieceStudy *study, Square square, Merit *merit)
{
    float *terms = merit->of_square;
    const Setup *setup = study->outlook->setup;
    const Outlook *outlook = study->outlook;
    const Position *position = outlook->position;
    unsigned sides = 0;
    unsigned who = 0;
    for (int facing = 0; facing < setup->grid.facings; facing++) {
        Attackers approach = approach_at(study, beside(setup, square, facing));
        sides |= (unsigned)(approach.rank > 0) << facing;
        who |= approach.who;
    }
    if (!sides || position->exhausted[enemy_of(outlook->side)])
        return;
    int supporters = lesser(lesser(size_of(sides), size_of(who)), outlook->most_attackers) - 1;
    float edge = -0.5F;
    float worst = -1;
    for (uint64_t set = sides; set; set = rest_of(set)) {
        int side = first_of(set);
        Square post = beside(setup, square, side);
        int enemy = approach_at(study, post).id;
        int covering = size_of(fronts_on(position, side_of(enemy), post));
        covering -= covering && post == front_of(setup, position, study->id);
        Clash clash = {enemy, study->id, post, opposite(setup, side), covering, supporters, side};
        Tolls odds = frontier_exchange(setup, position, clash);
        worst = larger(worst, odds.dealt.harm * study->value - odds.taken.harm * outlook->values[enemy]);
        edge = larger(edge, odds.dealt.harm - odds.taken.harm);
        if (!has(setup->tests_used, TEST_FLANKED))
            continue;
        clash.guard = clash.facing;
        Tolls flank = frontier_exchange(setup, position, clash);
        note_flank(study, bearing_of(setup, square, post).arcs,
                   flank.dealt.harm - odds.dealt.harm + odds.taken.harm - flank.taken.harm, merit);
    }
    terms[TERM_DANGER] = larger(worst, 0);
    terms[TERM_LURE] = 2 * larger(-worst, 0);
    terms[TERM_EXPOSED] = 1;
    terms[TERM_AMBUSH] = 0;
    terms[TERM_AVENGED] = terms[TERM_COMPANY];
    terms[TERM_GANG] = (float)supporters;
    terms[TERM_ENEMY_EDGE] = 3 * smaller(edge, 0.5F);
    terms[TERM_POST_IN_DANGER] = terms[TERM_OCCUPY] * (1 + 0.3F * (float)supporters);
}

void frontier_square_terms(const PieceStudy *study, Square square, Merit *merit)
{
    float *terms = merit->of_square;
    const Setup *setup = study->outlook->setup;
    unsigned friends = friends_beside(study, square);
    const MoveTable *move_tables = study->troop->move_tables;
    memset(terms, 0, FACING_TERMS * sizeof *terms);
    goal_terms(study, square, terms);
    company_terms(study, square, terms);
    if (approach_at(study, square).rank)
        screen_terms(study, square, friends, terms);
    danger_terms(study, square, merit);
    frontier_exposure_terms(study, square, size_of(friends), merit);
    terms[TERM_HEIGHT] = (float)(setup->ground[square].level - setup->ground[study->home].level);
    terms[TERM_COVER] = (float)ground_is(setup, square, setup->hiding);
    terms[TERM_ELBOW] = 0.5F * (float)size_of(friends);
    terms[TERM_MOBILITY] = (float)(move_tables[square].count - move_tables[study->home].count) /
                           (float)(move_tables[study->home].count + 4);
    terms[TERM_STAY] = (float)(square == study->home);
}
