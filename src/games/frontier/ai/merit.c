/* Studies a piece, and adds up its terms' merit in a square. */
#include "games/frontier/ai/merit.h"

#include "games/frontier/ai/scouting.h"
#include "games/frontier/rules/tasks.h"

static int gather(const PieceStudy *study, int side, int within, Neighbour *neighbours)
{
    const Setup *setup = study->outlook->setup;
    const Position *position = study->outlook->position;
    int count = 0;
    for (Slots set = position->standing[side]; set; set = rest_of(set)) {
        int id = first_id(side, set);
        Square square = position->pieces[id].square;
        neighbours[count] = (Neighbour){bearings_from(setup, square), (uint16_t)square,
                                        is_fighter(profile_of(setup, position, id)), (uint8_t)id, 0};
        count += (id != study->id) & (distance_to(&neighbours[count], study->home) <= within);
    }
    return count;
}

static void count_hunters(PieceStudy *study)
{
    for (int i = 0; i < study->enemy_count; i++) {
        Neighbour *enemy = &study->enemies[i];
        for (int j = 0; j < study->friend_count; j++)
            enemy->hunters +=
                study->friends[j].fighter & (distance_to(&study->friends[j], enemy->square) <= 4);
    }
}

/* Where the enemy would stand after a move straight at the piece, stopping short of it. */
static Square closer_stand(const PieceStudy *study, const Fighter *enemy)
{
    const Setup *setup = study->outlook->setup;
    Square square = enemy->square;
    for (int spent = 0; bearing_of(setup, square, study->home).distance > 2;) {
        int facing = bearing_of(setup, square, study->home).facing;
        int cost = step_cost(enemy->troop, square, facing);
        spent = spend(spent, cost);
        if (cost == NO_STEP || spent > 2 * enemy->troop->move ||
            occupied(study->outlook->position, beside(setup, square, facing)))
            break;
        square = beside(setup, square, facing);
        spent += cost & STOPS;
    }
    return square;
}

static void gather_shooters(PieceStudy *study, int stride)
{
    const Outlook *outlook = study->outlook;
    const Setup *setup = outlook->setup;
    const Position *position = outlook->position;
    int side = enemy_of(outlook->side);
    Slots set =
        setup->has_shooting && outlook->enemy_turns ? position->standing[side] & ~position->pinned[side] : 0;
    for (study->shooter_count = 0; set && study->shooter_count < MOST_SHOOTERS; set = rest_of(set)) {
        Fighter enemy = fighter_of(setup, position, first_id(side, set));
        int range = enemy.troop->shoot.range;
        if (!range ||
            bearing_of(setup, enemy.square, study->home).distance > range + enemy.troop->move + stride)
            continue;
        Shooter *shooter = &study->shooters[study->shooter_count++];
        enemy.moved = false;
        shooter->now = shooter->next = enemy;
        shooter->next.moved = true;
        if (shoots_on_the_move(setup))
            shooter->next.square = closer_stand(study, &enemy);
    }
}

static void read_piece_inputs(PieceStudy *study)
{
    const Outlook *outlook = study->outlook;
    const Goal *goal = &study->goal;
    float *inputs = study->inputs;
    const TroopProfile *profile = study->profile;
    memcpy(inputs, outlook->inputs, sizeof outlook->inputs);
    inputs[INPUT_GUN] = 1.5F * (float)(profile->range && !profile->fights);
    inputs[INPUT_BAGGAGE] = 1.5F * (float)is_baggage(profile);
    inputs[INPUT_MIGHT] = is_fighter(profile) ? 0.6F * smaller(larger(profile->might - 5, -2), 2.5F) : 0;
    inputs[INPUT_SPEED] = 0.6F * (float)(lesser(study->troop->move, 4) - 2);
    inputs[INPUT_VALUE] = 3 * saturate(study->value, 1) - 1.5F;
    inputs[INPUT_POSTED] = (float)(prize_at(outlook, study->home) > 0);
    inputs[INPUT_IN_CONTACT] = (float)in_contact(outlook->setup, outlook->position, study->id);
    inputs[INPUT_EXIT_BOUND] = (float)(goal->way && goal->square == NOWHERE);
    inputs[INPUT_PRIZE] = 2 * saturate(goal->prize, 0.7F) - 0.7F;
    inputs[INPUT_URGENCY] = goal->way ? 2 / (1 + goal->slack) - 0.5F : -0.5F;
    inputs[INPUT_SPARE] = saturate(goal->surplus, 1);
    inputs[INPUT_ENEMY_NEAR] = 5 / (float)(study->nearest.distance + 2) - 1;
    inputs[INPUT_SHOOTER] = profile->fire > 0 ? 0.5F + profile->fire / profile->might : 0;
    inputs[INPUT_WOUNDS] = 3 * wounds_of(outlook->setup, outlook->position, study->id);
}

/* Within what his orders allow, a bold commander presses forward and a cautious one hangs back. */
static void lean(PieceStudy *study, Commander commander)
{
    static const struct {
        Term term;
        float bold, cautious;
    } leanings[] = {
        {TERM_CHASE, 8, -2},   {TERM_MENACE, 3, 0}, {TERM_EXPOSED, 0, -8}, {TERM_DANGER, 0, -10},
        {TERM_COVER, 0, 3},    {TERM_HEIGHT, 0, 2}, {TERM_COMPANY, 0, 2},  {TERM_UNDER_FIRE, 0, -3},
        {TERM_SHOT_AT, 0, -6}, {TERM_FIGHT, 4, -3},
    };
    for (int i = 0; i < COUNT_OF(leanings) && !is_baggage(study->profile); i++)
        study->weights[leanings[i].term] += commander == BOLD ? leanings[i].bold : leanings[i].cautious;
}

void frontier_study(PieceStudy *study, Outlook *outlook, int id)
{
    const Position *position = outlook->position;
    const Troop *troop = troop_of(outlook->setup, position, id);
    bool deploying = position->phase == PHASE_DEPLOY;
    frontier_map_approaches(outlook, deploying ? NO_PIECE : id);
    study->profile = profile_of(outlook->setup, position, id);
    if (study->profile->gun && outlook->volleys)
        frontier_mark_targets(outlook);
    study->outlook = outlook;
    study->id = id;
    study->troop = troop;
    study->home = position->pieces[id].square;
    study->value = outlook->values[id];
    study->gun_harm = gun_harm(outlook->setup, position, id);
    study->held = swing_at(outlook, study->home);
    study->goal = frontier_goal(outlook, id);
    study->target = frontier_target(outlook, id);
    frontier_plan(outlook, id, &study->goal, &study->target, &study->plan);
    study->behind = frontier_approach_behind(outlook, id);
    study->nearest = nearest_enemy(outlook->setup, position, id);
    study->may_fight = position->phase == PHASE_MOVE && (position->ready & slot_bit(id));
    int stride = deploying ? 2 * LONGEST_SIDE : troop->move + 1;
    study->friend_count = gather(study, outlook->side, stride + 3, study->friends);
    study->enemy_count = gather(study, enemy_of(outlook->side),
                                stride + greater(study->profile->range + 2, 5), study->enemies);
    count_hunters(study);
    gather_shooters(study, stride - 1);
    read_piece_inputs(study);
    float units[POLICY_UNITS];
    frontier_policy(outlook->policy, study->inputs, units, study->weights);
    if (commander_of(outlook->setup, outlook->position, outlook->side) != STEADY)
        lean(study, commander_of(outlook->setup, outlook->position, outlook->side));
}

enum { NO_FACING = -1 };
static const float IN_THE_WAY = 100;

/* A front stops any enemy that enters it, and weakens that enemy's attack on anybody else. */
static void watch_terms(const PieceStudy *study, Square square, int facing, int toward, float *terms)
{
    const Setup *setup = study->outlook->setup;
    const Outlook *outlook = study->outlook;
    Square front = beside(setup, square, facing);
    terms[TERM_WATCH - FACING_TERMS] = (float)(facing == toward);
    terms[TERM_BLIND - FACING_TERMS] =
        (float)(opposite(setup, facing) == toward || !ground_is(outlook->setup, front, ON_BOARD));
    if (!approach_at(study, front).rank || river_line(outlook->setup, square, facing))
        return;
    terms[TERM_WATCH_POST - FACING_TERMS] = 1;
    terms[TERM_COVER_FRIEND - FACING_TERMS] = (float)size_of(friends_beside(study, front));
    for (int way = 0; way < setup->grid.facings; way++)
        if (way != opposite(setup, facing))
            terms[TERM_COVER_OBJECTIVE - FACING_TERMS] += prize_at(outlook, beside(setup, front, way));
}

/* Four running sums, in a fixed order, so that the compiler may use vectors and every machine agrees. */
static inline float weigh(const float *terms, const float *weights, int count)
{
    float sums[4] = {0};
    for (int i = 0; i < count; i += 4)
        for (int lane = 0; lane < 4; lane++)
            sums[lane] += terms[i + lane] * weights[i + lane];
    return (sums[0] + sums[2]) + (sums[1] + sums[3]);
}

/* How far the move carries out the plan: a move's march counts 1, and so does a blow or a shot at its end. */
static float planned_gain(const PieceStudy *study, Square square, int facing, const Merit *merit)
{
    const PiecePlan *plan = &study->plan;
    float gain = progress_of(&plan->aim, square);
    Square front = beside(study->outlook->setup, square, facing);
    bool at_aim = plan->kind == PLAN_OBJECTIVE ? plan->aim.way[front] == 0 : front == plan->aim.square;
    if (has(merit->fights, facing)) {
        const float *terms = merit->of_battle[facing];
        bool favourable = terms[TERM_KILL - BATTLE_TERMS] > 1.5F * terms[TERM_DIE - BATTLE_TERMS];
        return (at_aim || plan->kind == PLAN_HUNT) && favourable ? larger(gain, 0) + 1 : smaller(gain, 0);
    }
    if (plan->kind != PLAN_HUNT)
        return gain;
    const float *terms = merit->of_facing[facing];
    bool aimed = terms[TERM_SHOT - FACING_TERMS] + terms[TERM_AIM - FACING_TERMS] > 0;
    return gain + (float)aimed + terms[TERM_VOLLEY_ANY - FACING_TERMS];
}

void frontier_merit(const PieceStudy *study, Square square, unsigned facings, Merit *merit)
{
    const Setup *setup = study->outlook->setup;
    const Outlook *outlook = study->outlook;
    const Position *position = outlook->position;
    const float *weights = study->weights;
    memset(merit->of_facing, 0, (size_t)setup->grid.facings * sizeof *merit->of_facing);
    frontier_square_terms(study, square, merit);
    float sum = weigh(merit->of_square, weights, FACING_TERMS);
    if (setup->blind_count)
        sum += frontier_scouting_merit(setup, position, study->id, square);
    if (setup->common.incidents && stands_in_the_way(study, square))
        sum -= IN_THE_WAY;
    if (study->profile->range)
        frontier_fire_terms(study, square, facings, merit);
    unsigned enemies = enemies_beside(setup, position, outlook->side, square);
    bool fights = study->may_fight && enemies &&
                  (square == study->home || !in_contact(outlook->setup, position, study->id));
    int toward = study->nearest.square == NOWHERE ? NO_FACING
                                                  : bearing_of(setup, square, study->nearest.square).facing;
    merit->fights = 0;
    for (uint64_t set = facings; set; set = rest_of(set)) {
        int facing = first_of(set);
        float terms[TERMS];
        if (has(enemies, facing) && !river_line(outlook->setup, square, facing))
            memset(merit->of_facing[facing], 0, sizeof merit->of_facing[facing]);
        else
            watch_terms(study, square, facing, toward, merit->of_facing[facing]);
        merit->total[facing] =
            sum + weigh(merit->of_facing[facing], weights + FACING_TERMS, BATTLE_TERMS - FACING_TERMS);
        /* A piece that shoots is not ready for battle. */
        if (!fights || !has(enemies, facing) ||
            merit->of_facing[facing][TERM_VOLLEY_ANY - FACING_TERMS] > 0 ||
            !frontier_battle_terms(study, square, facing, merit->of_square[TERM_DANGER], terms))
            continue;
        merit->fights |= 1U << facing;
        memcpy(merit->of_battle[facing], terms + BATTLE_TERMS, sizeof merit->of_battle[facing]);
        merit->total[facing] +=
            weigh(merit->of_battle[facing], weights + BATTLE_TERMS, ORDER_TERMS - BATTLE_TERMS);
    }
    for (uint64_t set = study->plan.pressure > 0 ? facings : 0; set; set = rest_of(set))
        merit->total[first_of(set)] +=
            study->plan.pressure * planned_gain(study, square, first_of(set), merit);
}

void frontier_terms(const Merit *merit, int facing, float terms[TERMS])
{
    memset(terms, 0, TERMS * sizeof *terms);
    memcpy(terms, merit->of_square, sizeof merit->of_square);
    memcpy(terms + FACING_TERMS, merit->of_facing[facing], sizeof merit->of_facing[facing]);
    if (has(merit->fights, facing))
        memcpy(terms + BATTLE_TERMS, merit->of_battle[facing], sizeof merit->of_battle[facing]);
}
