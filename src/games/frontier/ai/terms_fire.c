/* The terms of fire: the shots that a piece would have in a square, and those that it would draw there. */
#include "games/frontier/ai/merit.h"
#include "games/frontier/rules/fire.h"

/* An enemy so much out of range may well come into it. */
enum { NEARLY_IN_RANGE = 2 };

static float *facing_term(Merit *merit, int facing, Term term)
{
    return &merit->of_facing[facing][term - FACING_TERMS];
}

static void gunnery_terms(const PieceStudy *study, Square square, Merit *merit)
{
    const Outlook *outlook = study->outlook;
    const Setup *setup = outlook->setup;
    Square marks[MOST_FACINGS] = {NOWHERE};
    for (int i = 0; i < study->enemy_count; i++) {
        Square mark = study->enemies[i].square;
        Bearing bearing = bearing_of(setup, square, mark);
        int beyond = bearing.distance - study->profile->range;
        float gain = 3 * outlook->marks[slot_of(study->enemies[i].id)];
        for (uint64_t set = beyond <= NEARLY_IN_RANGE ? bearing.arcs : 0; set; set = rest_of(set)) {
            int facing = first_of(set);
            float *best = facing_term(merit, facing, beyond > 0 ? TERM_SHOT_SOON : TERM_SHOT);
            *facing_term(merit, facing, TERM_MARKS) += (1 - *facing_term(merit, facing, TERM_MARKS)) / 3;
            if (gain > *best && beyond <= 0)
                marks[facing] = mark;
            *best = larger(*best, gain);
        }
    }
    for (int facing = 0; facing < setup->grid.facings; facing++)
        if (marks[facing] != NOWHERE && !ground_is(setup, marks[facing], setup->hiding) &&
            frontier_hidden(setup, outlook->position, square, marks[facing]))
            *facing_term(merit, facing, TERM_SHOT) *= 2.0F / 3;
}

static void note_volley(const PieceStudy *study, int target, Toll toll, int facing, Merit *merit)
{
    const Outlook *outlook = study->outlook;
    float gain = toll.harm * target_value(outlook, target);
    if (gain <= *facing_term(merit, facing, TERM_VOLLEY))
        return;
    float prize = prize_at(outlook, outlook->position->pieces[target].square);
    float worth = (float)troop_of(outlook->setup, outlook->position, target)->worth;
    *facing_term(merit, facing, TERM_VOLLEY) = gain;
    *facing_term(merit, facing, TERM_VOLLEY_ANY) = 1;
    *facing_term(merit, facing, TERM_VOLLEY_HARM) = 2 * toll.harm;
    *facing_term(merit, facing, TERM_VOLLEY_OUSTS) = 2 * toll.ousted * prize;
    *facing_term(merit, facing, TERM_VOLLEY_POINTS) = 4 * toll.lost * worth * outlook->point;
}

/* The facings in which it could still shoot from there in this turn. */
static unsigned loaded_facings(const PieceStudy *study, Square square)
{
    const Position *position = study->outlook->position;
    if (position->phase != PHASE_MOVE || !(position->loaded & slot_bit(study->id)))
        return 0;
    if (shoots_on_the_move(study->outlook->setup))
        return any_facing(study->outlook->setup);
    return (unsigned)(square == study->home) << position->pieces[study->id].facing;
}

static void shooting_terms(const PieceStudy *study, Square square, unsigned facings, Merit *merit)
{
    const Outlook *outlook = study->outlook;
    const Setup *setup = outlook->setup;
    unsigned loaded = loaded_facings(study, square);
    Fighter own = fighter_of(setup, outlook->position, study->id);
    own.square = square;
    own.moved = loaded && square != study->home;
    own.pinned = false;
    facings &= ~engaging_facings(setup, outlook->position, outlook->side, square);
    for (int i = 0; i < study->enemy_count; i++) {
        int target = study->enemies[i].id;
        Bearing bearing = bearing_of(setup, square, study->enemies[i].square);
        uint64_t arcs = bearing.arcs & facings;
        if (!arcs || bearing.distance > study->profile->range + NEARLY_IN_RANGE)
            continue;
        own.facing = first_of(arcs);
        Toll toll = {0};
        if (bearing.distance <= study->profile->range)
            toll = frontier_shot_toll(setup, outlook->position, own,
                                      fighter_of(setup, outlook->position, target));
        for (; arcs; arcs = rest_of(arcs)) {
            int facing = first_of(arcs);
            float *aim = facing_term(merit, facing, TERM_AIM),
                  *soon = facing_term(merit, facing, TERM_AIM_SOON);
            *aim = larger(*aim, outlook->turns > 1 ? 2 * toll.harm : 0);
            *soon += (1 - *soon) / 2;
            if (has(loaded, facing))
                note_volley(study, target, toll, facing, merit);
        }
    }
}

void frontier_fire_terms(const PieceStudy *study, Square square, unsigned facings, Merit *merit)
{
    if (fronts_on(study->outlook->position, study->outlook->side, square))
        return;
    if (!study->profile->gun)
        shooting_terms(study, square, facings, merit);
    else if (study->outlook->volleys)
        gunnery_terms(study, square, merit);
}

/* ---- The enemy's fire ---- */

static void shelling_terms(const PieceStudy *study, Square square, int friends, float *terms)
{
    const Outlook *outlook = study->outlook;
    const Setup *setup = outlook->setup;
    const Position *position = outlook->position;
    int enemy = enemy_of(outlook->side);
    int in_range = 0;
    int aimed = 0;
    Slots set = outlook->volleys ? position->guns[enemy] & position->standing[enemy] : 0;
    for (; set; set = rest_of(set)) {
        Gun gun = gun_of(setup, position, first_id(enemy, set));
        Bearing bearing = bearing_of(setup, gun.square, square);
        bool reaches = bearing.distance <= gun.range && !fronts_on(position, enemy, gun.square);
        in_range += reaches;
        aimed += reaches && has(bearing.arcs, gun.facing);
    }
    if (!in_range)
        return;
    int faces = size_of(hitting_faces(study->troop, !ground_is(setup, square, setup->hiding)));
    float loss = study->value * study->gun_harm * (float)faces / 6;
    terms[TERM_IN_FIELD] = loss * (float)lesser(aimed, 3);
    terms[TERM_IN_RANGE] = loss * (float)lesser(in_range, 3);
    terms[TERM_BUNCHED] = (terms[TERM_IN_FIELD] + terms[TERM_IN_RANGE]) * 0.5F * (float)friends;
    terms[TERM_UNDER_FIRE] = (float)(aimed > 0);
}

/* The harm of one enemy's shot from a stand. What more it would do on a flank goes to the facings that would
   show it one. */
static float harm_from(const PieceStudy *study, Fighter shooter, Square square, Merit *merit)
{
    const Setup *setup = study->outlook->setup;
    const Position *position = study->outlook->position;
    Bearing bearing = bearing_of(setup, shooter.square, square);
    if (bearing.distance > shooter.troop->shoot.range || !bearing.distance)
        return 0;
    if (!has(bearing.arcs, shooter.facing) && shoots_on_the_move(setup)) {
        shooter.facing = bearing.facing;
        shooter.moved = true;
    }
    Bearing back = bearing_of(setup, square, shooter.square);
    Fighter own = fighter_of(setup, position, study->id);
    own.square = square;
    own.facing = back.facing;
    own.moved = false;
    float harm = frontier_shot_toll(setup, position, shooter, own).harm;
    if (harm > 0 && has(setup->tests_used, TEST_FLANKED)) {
        own.facing = opposite(setup, back.facing);
        note_flank(study, back.arcs, frontier_shot_toll(setup, position, shooter, own).harm - harm, merit);
    }
    return harm;
}

static void volley_terms(const PieceStudy *study, Square square, Merit *merit)
{
    const Setup *setup = study->outlook->setup;
    float *terms = merit->of_square;
    float sum = 0;
    for (int i = 0; i < study->shooter_count; i++) {
        const Shooter *shooter = &study->shooters[i];
        int beyond =
            bearing_of(setup, shooter->now.square, square).distance - shooter->now.troop->shoot.range;
        if (beyond > shooter->now.troop->move)
            continue;
        float harm = harm_from(study, shooter->now, square, merit);
        if (harm == 0 && shooter->next.square != shooter->now.square)
            harm = harm_from(study, shooter->next, square, merit);
        sum += harm;
        terms[TERM_SHOT_AT_WORST] = larger(terms[TERM_SHOT_AT_WORST], 2 * harm);
        terms[TERM_SHOT_AT_SOON] += (1 - terms[TERM_SHOT_AT_SOON]) / 3;
    }
    terms[TERM_SHOT_AT] = smaller(sum, 2) * study->value;
    terms[TERM_POST_SHOT_AT] = smaller(sum, 2) * terms[TERM_OCCUPY];
}

void frontier_exposure_terms(const PieceStudy *study, Square square, int friends, Merit *merit)
{
    shelling_terms(study, square, friends, merit->of_square);
    if (study->shooter_count)
        volley_terms(study, square, merit);
}
