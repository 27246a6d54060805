/* Studies a piece, and adds up its terms' merit in a square. */
#include "games/frontier/ai/merit.h"

#include "games/frontier/show/advice.h"

static int gather(const PieceStudy *study, int side, int within, Neighbour *neighbours)
{
    const Position *position = study->outlook->position;
    int count = 0;
    for (Slots set = position->standing[side]; set; set = rest_of(set)) {
        int id = first_id(side, set);
        Square square = position->pieces[id].square;
        neighbours[count] =
            (Neighbour){(int8_t)x_of(square), (int8_t)y_of(square),
                        is_fighter(troop_of(study->outlook->setup, position, id)), (uint8_t)id, 0};
        count += (id != study->id) & (distance(study->outlook->setup, square, study->home) <= within);
    }
    return count;
}

static void count_hunters(PieceStudy *study)
{
    for (int i = 0; i < study->enemy_count; i++) {
        Neighbour *enemy = &study->enemies[i];
        for (int j = 0; j < study->friend_count; j++)
            enemy->hunters += study->friends[j].fighter &
                              (distance_to(&study->friends[j], square_at(enemy->x, enemy->y)) <= 4);
    }
}

static void read_piece_inputs(PieceStudy *study)
{
    const Outlook *outlook = study->outlook;
    const Goal *goal = &study->goal;
    float *inputs = study->inputs;
    int gap = study->nearest == NOWHERE ? LONGEST_SIDE
                                        : distance(study->outlook->setup, study->home, study->nearest);
    memcpy(inputs, outlook->inputs, sizeof outlook->inputs);
    inputs[INPUT_GUN] = 1.5F * (float)(study->troop->class == ARTILLERY);
    inputs[INPUT_TRAIN] = 1.5F * (float)(study->troop->class == TRAIN);
    inputs[INPUT_POWER] = is_fighter(study->troop) ? 0.6F * (float)greater(study->troop->power - 5, -2) : 0;
    inputs[INPUT_SPEED] = 0.6F * (float)(lesser(study->troop->move, 4) - 2);
    inputs[INPUT_VALUE] = 3 * saturate(study->value, 1) - 1.5F;
    inputs[INPUT_POSTED] = (float)(prize_at(outlook, study->home) > 0);
    inputs[INPUT_IN_CONTACT] = (float)in_contact(outlook->setup, outlook->position, study->id);
    inputs[INPUT_EXIT_BOUND] = (float)(goal->way && goal->square == NOWHERE);
    inputs[INPUT_PRIZE] = 2 * saturate(goal->prize, 0.7F) - 0.7F;
    inputs[INPUT_URGENCY] = goal->way ? 2 / (1 + goal->slack) - 0.5F : -0.5F;
    inputs[INPUT_SPARE] = saturate(goal->surplus, 1);
    inputs[INPUT_ENEMY_NEAR] = 5 / (float)(gap + 2) - 1;
}

void frontier_study(PieceStudy *study, Outlook *outlook, int id)
{
    const Position *position = outlook->position;
    const Troop *troop = troop_of(outlook->setup, position, id);
    bool deploying = position->phase == PHASE_DEPLOY;
    frontier_map_approaches(outlook, deploying ? NO_PIECE : id);
    if (troop->range && outlook->volleys)
        frontier_mark_targets(outlook);
    study->outlook = outlook;
    study->id = id;
    study->troop = troop;
    study->home = position->pieces[id].square;
    study->value = outlook->values[id];
    study->held = swing_at(outlook, study->home);
    study->goal = frontier_goal(outlook, id);
    study->target = frontier_target(outlook, id);
    study->behind = frontier_approach_behind(outlook, id);
    study->nearest = frontier_nearest(outlook->setup, position, enemy_of(outlook->side), study->home);
    study->may_fight = position->phase == PHASE_MOVE;
    int stride = deploying ? 2 * LONGEST_SIDE : troop->move + 1;
    study->friend_count = gather(study, outlook->side, stride + 3, study->friends);
    study->enemy_count =
        gather(study, enemy_of(outlook->side), stride + greater(troop->range + 2, 5), study->enemies);
    count_hunters(study);
    read_piece_inputs(study);
    float units[POLICY_UNITS];
    frontier_policy(outlook->policy, study->inputs, units, study->weights);
}

enum { NO_FACING = -1 };

/* The shots that a gun there would have, each way that it might face. */
static void shot_terms(const PieceStudy *study, Square square, Merit *merit)
{
    const Setup *setup = study->outlook->setup;
    const Outlook *outlook = study->outlook;
    Square marks[MOST_FACINGS] = {NOWHERE};
    for (int i = 0; i < study->enemy_count; i++) {
        Square mark = square_at(study->enemies[i].x, study->enemies[i].y);
        int beyond = distance(setup, square, mark) - study->troop->range;
        float gain = 3 * outlook->marks[slot_of(study->enemies[i].id)];
        for (int facing = 0; facing < setup->grid.facings && beyond <= 2; facing++) {
            float *terms = merit->of_facing[facing];
            float *best = &terms[(beyond > 0 ? TERM_SHOT_SOON : TERM_SHOT) - FACING_TERMS];
            if (!in_arc(setup, square, facing, mark))
                continue;
            terms[TERM_MARKS - FACING_TERMS] += (1 - terms[TERM_MARKS - FACING_TERMS]) / 3;
            if (gain > *best && beyond <= 0)
                marks[facing] = mark;
            *best = larger(*best, gain);
        }
    }
    for (int facing = 0; facing < setup->grid.facings; facing++)
        if (marks[facing] != NOWHERE && !ground_is(outlook->setup, marks[facing], setup->hiding) &&
            frontier_hidden(outlook->setup, outlook->position, square, marks[facing]))
            merit->of_facing[facing][TERM_SHOT - FACING_TERMS] *= 2.0F / 3;
}

/* A front stops any enemy that enters it, and weakens that enemy's attack on anybody else. */
static void watch_terms(const PieceStudy *study, Square square, int facing, int toward, float *terms)
{
    const Setup *setup = study->outlook->setup;
    const Outlook *outlook = study->outlook;
    Square front = beside(setup, square, facing);
    terms[TERM_WATCH - FACING_TERMS] = (float)(facing == toward);
    terms[TERM_BLIND - FACING_TERMS] =
        (float)(opposite(setup, facing) == toward || !ground_is(outlook->setup, front, ON_BOARD));
    if (!approach_at(study, front).power || river_line(outlook->setup, square, facing))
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

void frontier_merit(const PieceStudy *study, Square square, unsigned facings, Merit *merit)
{
    const Setup *setup = study->outlook->setup;
    const Outlook *outlook = study->outlook;
    const Position *position = outlook->position;
    const float *weights = study->weights;
    frontier_square_terms(study, square, merit->of_square);
    float sum = weigh(merit->of_square, weights, FACING_TERMS);
    memset(merit->of_facing, 0, sizeof merit->of_facing);
    if (study->troop->range && outlook->volleys && !fronts_on(position, outlook->side, square))
        shot_terms(study, square, merit);
    unsigned enemies = enemies_beside(setup, position, outlook->side, square);
    bool fights = study->may_fight && enemies &&
                  (square == study->home || !in_contact(outlook->setup, position, study->id));
    int toward =
        study->nearest == NOWHERE ? NO_FACING : frontier_facing_toward(setup, square, study->nearest);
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
        if (!fights || !has(enemies, facing) ||
            !frontier_battle_terms(study, square, facing, merit->of_square[TERM_DANGER], terms))
            continue;
        merit->fights |= 1U << facing;
        memcpy(merit->of_battle[facing], terms + BATTLE_TERMS, sizeof merit->of_battle[facing]);
        merit->total[facing] +=
            weigh(merit->of_battle[facing], weights + BATTLE_TERMS, LEAVING_TERMS - BATTLE_TERMS);
    }
}

void frontier_terms(const Merit *merit, int facing, float terms[TERMS])
{
    memset(terms, 0, TERMS * sizeof *terms);
    memcpy(terms, merit->of_square, sizeof merit->of_square);
    memcpy(terms + FACING_TERMS, merit->of_facing[facing], sizeof merit->of_facing[facing]);
    if (has(merit->fights, facing))
        memcpy(terms + BATTLE_TERMS, merit->of_battle[facing], sizeof merit->of_battle[facing]);
}

/* It is weighed as a move to a square where nothing can happen. */
float frontier_leaving_merit(const PieceStudy *study, int points, float terms[TERMS])
{
    const float *weights = study->weights;
    float gain = 2 * (float)points * study->outlook->point;
    if (terms) {
        memset(terms, 0, TERMS * sizeof *terms);
        terms[TERM_LEAVE] = 1;
        terms[TERM_EXIT_POINTS] = gain;
    }
    return weights[TERM_LEAVE] + weights[TERM_EXIT_POINTS] * gain;
}
