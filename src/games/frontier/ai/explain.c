/* The reason for an action, from the terms of the veteran's merit that it raises most. */
#include <float.h>

#include "games/frontier/ai/obedience.h"
#include "games/frontier/ai/scouting.h"
#include "games/frontier/ai/tactics.h"
#include "games/frontier/ai/veteran.h"
#include "games/frontier/rules/shooting.h"
#include "games/frontier/show/tasks.h"
#include "games/frontier/show/throws.h"

/* A chance given in 36ths. */
static int percent(int chances)
{
    return (100 * chances + 18) / 36;
}

static int rounded(double chance)
{
    return (int)(100 * chance + 0.5);
}

static Damage damage_by(const Setup *setup, const Position *position, const Encounter *encounter)
{
    Throw throw = frontier_throw(setup, position, encounter);
    return frontier_damage(setup, &throw, &encounter->enemy);
}

/* "40% to destroy it, 17% to drive it back". Strength is spoken of only where there is some to lose. */
static void write_damage(Damage damage, const Fighter *target, Text *out)
{
    if (target->strength > 1)
        text_printf(out, "it takes %.1f of the enemy's %d strength on average", damage.loss,
                    target->strength);
    if (target->strength == 1 || rounded(damage.lost))
        text_printf(out, "%s%d%% to destroy it", target->strength > 1 ? ", " : "", rounded(damage.lost));
    if (rounded(damage.retreats))
        text_printf(out, ", %d%% to drive it back", rounded(damage.retreats));
    if (rounded(damage.pinned) && !target->pinned)
        text_printf(out, ", %d%% to pin it", rounded(damage.pinned));
}

static void write_odds(const Setup *setup, const Position *position, const Fight *fight, Text *out)
{
    Damage taken = damage_by(setup, position, &fight->encounters[1]);
    write_damage(damage_by(setup, position, &fight->encounters[0]), &fight->encounters[0].enemy, out);
    if (position->strengths[fight->attacker] > 1)
        text_printf(out, ", at a cost of %.1f of its own", taken.loss);
    if (position->strengths[fight->attacker] == 1 || rounded(taken.lost))
        text_printf(out, ", %d%% to be lost", rounded(taken.lost));
}

static void write_battle(const Setup *setup, const Position *position, Decision move, Text *out)
{
    Scratch scratch;
    Position *after = copy_position(setup, position, &scratch);
    int id = piece_at(position, move.from);
    Square front = beside(setup, move.to, move.facing);
    frontier_move(setup, after, move, NULL);
    int bound = frontier_bound_leader(setup, after, front);
    Fight fight = frontier_fight(setup, after, bound == NO_PIECE ? id : bound);
    text_printf(out, "%s the enemy at %s (", size_of(fight.attackers) > 1 ? "joins the attack on" : "attacks",
                SQUARE(front));
    write_odds(setup, after, &fight, out);
    text_add(out, ")");
}

static void write_objective(const Outlook *outlook, Square square, Text *out)
{
    const Setup *setup = outlook->setup;
    int index = setup->ground[square].objective - 1;
    if (index < 0) {
        const BattlePost *post = post_of(setup, first_of(posts_at(setup, square)));
        text_printf(out, "holds %s, to %s the event '%s'", PLACE(square),
                    post->trigger->side == outlook->side ? "bring about" : "prevent",
                    incident_at(&setup->common, post->event)->name);
        return;
    }
    int points = setup->objectives[index].points;
    text_printf(out, "%s %s, worth %d point%s",
                outlook->position->holder[index] == outlook->side ? "guards" : "takes", PLACE(square), points,
                plural(points));
    if (setup->objectives[index].earns)
        text_printf(out, " and %d more each sequence", setup->objectives[index].earns);
}

/* The terms, grouped as a player would think of them. */
typedef enum Motive {
    FOR_OBJECTIVE,
    FOR_GOAL,
    FOR_TARGET,
    FOR_GROUND,
    FOR_SCREEN,
    FOR_COMPANY,
    FOR_SAFETY,
    FOR_SHELTER,
    FOR_COVER,
    FOR_SHOT,
    FOR_VOLLEY,
    FOR_AIM,
    FOR_FLANK,
    FOR_WATCH,
    FOR_BATTLE,
    MOTIVES,
} Motive;

/* Each runs from its first term to before its end. */
static const struct {
    Term first, end;
    const char *phrase;
} motives[MOTIVES] = {
    [FOR_OBJECTIVE] = {TERM_OCCUPY, TERM_GOAL, NULL},
    [FOR_GOAL] = {TERM_GOAL, TERM_TARGET, NULL},
    [FOR_TARGET] = {TERM_TARGET, TERM_HEIGHT, NULL},
    [FOR_GROUND] = {TERM_HEIGHT, TERM_SCREEN, "takes better ground"},
    [FOR_SCREEN] = {TERM_SCREEN, TERM_ELBOW, "fills a place from which the enemy could strike"},
    [FOR_COMPANY] = {TERM_ELBOW, TERM_DANGER, "keeps the line well spaced"},
    [FOR_SAFETY] = {TERM_DANGER, TERM_IN_FIELD, "is less open to attack there"},
    [FOR_SHELTER] = {TERM_IN_FIELD, TERM_SHOT_AT, "offers the enemy's guns a poorer mark"},
    [FOR_COVER] = {TERM_SHOT_AT, TERM_MOBILITY, "is harder to shoot at there"},
    [FOR_SHOT] = {TERM_SHOT, TERM_VOLLEY, "gives the gun a better shot"},
    [FOR_VOLLEY] = {TERM_VOLLEY, TERM_AIM, "can shoot better from there in this turn"},
    [FOR_AIM] = {TERM_AIM, TERM_FLANK, "lines up a shot for its next turn"},
    [FOR_FLANK] = {TERM_FLANK, TERM_WATCH, "turns its flank away from the enemy"},
    [FOR_WATCH] = {TERM_WATCH, TERM_FIGHT, "faces the way that the enemy may come"},
    [FOR_BATTLE] = {TERM_FIGHT, TERM_LEAVE, "avoids a battle at bad odds"},
};

static void write_motive(const PieceStudy *study, Decision move, Motive motive, Text *out)
{
    const Setup *setup = study->outlook->setup;
    if (motive == FOR_OBJECTIVE)
        write_objective(study->outlook, move.to, out);
    else if (motive == FOR_GOAL && study->goal.square == NOWHERE)
        text_add(out, "makes for the exit");
    else if (motive == FOR_GOAL)
        text_printf(out,
                    setup->ground[study->goal.square].objective ? "makes for the objective at %s"
                                                                : "makes for %s, where an event is at stake",
                    PLACE(study->goal.square));
    else if (motive == FOR_TARGET && progress_of(&study->target, move.to) > 0)
        text_printf(out, "closes on the enemy at %s", SQUARE(study->target.square));
    else
        text_add(out, motive == FOR_TARGET ? "keeps the enemy at a safe distance" : motives[motive].phrase);
}

/* How much the move gains over staying, for each motive that it can truly be said to have. */
static bool weigh_motives(const PieceStudy *study, Decision move, float gains[MOTIVES])
{
    int facing = study->outlook->position->pieces[study->id].facing;
    Merit merit;
    float before[TERMS];
    float after[TERMS];
    frontier_merit(study, move.from, 1U << facing, &merit);
    frontier_terms(&merit, facing, before);
    frontier_merit(study, move.to, 1U << move.facing, &merit);
    frontier_terms(&merit, move.facing, after);
    for (Motive motive = 0; motive < MOTIVES; motive++) {
        gains[motive] = 0;
        for (Term term = motives[motive].first; term < motives[motive].end; term++)
            gains[motive] += (after[term] - before[term]) * study->weights[term];
    }
    bool safer = after[TERM_DANGER] < before[TERM_DANGER] || after[TERM_EXPOSED] < before[TERM_EXPOSED];
    bool sheltered =
        after[TERM_IN_FIELD] + after[TERM_BUNCHED] < before[TERM_IN_FIELD] + before[TERM_BUNCHED];
    bool founded[MOTIVES] = {
        [FOR_OBJECTIVE] = after[TERM_OCCUPY] > 0,
        [FOR_GOAL] = after[TERM_MARCH] > 0 && after[TERM_OCCUPY] == 0,
        [FOR_TARGET] = !merit.fights,
        [FOR_GROUND] = after[TERM_HEIGHT] > 0 || after[TERM_COVER] > before[TERM_COVER],
        [FOR_SCREEN] = after[TERM_SCREEN] + after[TERM_PICKET] > 0,
        [FOR_COMPANY] = !merit.fights,
        [FOR_SAFETY] = safer,
        [FOR_SHELTER] = sheltered,
        [FOR_SHOT] = after[TERM_SHOT] + after[TERM_SHOT_SOON] > 0,
        [FOR_COVER] =
            after[TERM_SHOT_AT]<before[TERM_SHOT_AT], [FOR_VOLLEY] = after[TERM_VOLLEY]> before[TERM_VOLLEY],
        [FOR_AIM] = after[TERM_AIM] > before[TERM_AIM] && after[TERM_VOLLEY] == 0,
        [FOR_FLANK] =
            after[TERM_FLANK]<before[TERM_FLANK], [FOR_WATCH] = after[TERM_WATCH] + after[TERM_WATCH_POST]> 0,
        [FOR_BATTLE] = !merit.fights && before[TERM_DIE] > 0,
    };
    for (Motive motive = 0; motive < MOTIVES; motive++)
        gains[motive] = founded[motive] ? gains[motive] : 0;
    return merit.fights;
}

/* Takes the greatest gain out of the array. */
static Motive take_greatest(float gains[MOTIVES], float *gain)
{
    Motive best = 0;
    for (Motive motive = 1; motive < MOTIVES; motive++)
        best = gains[motive] > gains[best] ? motive : best;
    *gain = gains[best];
    gains[best] = 0;
    return best;
}

/* False, with nothing written, unless the move is one of a longer march that the plan calls for. */
static bool explain_plan(const PieceStudy *study, Decision move, Text *out)
{
    const Setup *setup = study->outlook->setup;
    const PiecePlan *plan = &study->plan;
    if ((plan->pressure == 0 && plan->plug == NOWHERE) || plan->moves < 2 ||
        progress_of(&plan->aim, move.to) <= 0)
        return false;
    text_add(out, plan->urgent ? "There is no time to lose, so it " : "The side must score to win, so it ");
    if (plan->plug != NOWHERE)
        text_printf(out, "goes round the piece at %s by %s", SQUARE(plan->plug),
                    PLACE(frontier_way_round(setup, study->troop, plan, study->home)));
    else
        text_add(out, "sets out now");
    if (plan->kind == PLAN_EXIT)
        text_add(out, ", to reach the exit");
    else
        text_printf(out, plan->kind == PLAN_HUNT ? ", to get at the enemy at %s" : ", to reach %s",
                    PLACE(plan->aim.square));
    text_printf(out, " by sequence %d.", study->outlook->position->common.round + plan->moves - 1);
    return true;
}

/* False, with nothing written, unless the piece's task leaves it no choice but to move. */
static bool explain_task(const PieceStudy *study, Text *out)
{
    const Outlook *outlook = study->outlook;
    const BattleTask *task = task_of(outlook->setup, outlook->position, study->id);
    if (!task || outlook->position->phase != PHASE_MOVE ||
        frontier_may_stay(outlook->setup, outlook->position, study->id))
        return false;
    text_add(out, "Its orders are to ");
    frontier_write_task(outlook->setup, outlook->side, task, out);
    text_add(out, ".");
    return true;
}

/* False, with nothing written, unless the move would have an enemy's blind revealed. */
static bool explain_scouting(const PieceStudy *study, Decision move, Text *out)
{
    const Outlook *outlook = study->outlook;
    Slots scouted =
        move.verb == MOVE ? frontier_scouted_from(outlook->setup, outlook->position, study->id, move.to) : 0;
    if (scouted)
        text_printf(out, "It scouts the blind at %s, which must then show what it is.",
                    SQUARE(outlook->position->pieces[first_id(enemy_of(outlook->side), scouted)].square));
    return scouted;
}

/* `move` may also be an advance or a retreat, written as the step that it makes. */
static void explain_shift(Outlook *outlook, Decision move, Text *out)
{
    PieceStudy study;
    float gains[MOTIVES];
    float most = 1;
    float next = 0;
    frontier_study(&study, outlook, piece_at(outlook->position, move.from));
    bool fights = weigh_motives(&study, move, gains);
    if (!fights &&
        (explain_task(&study, out) || explain_plan(&study, move, out) || explain_scouting(&study, move, out)))
        return;
    text_add(out, move.verb == RETREAT ? "It gives ground, and " : "It ");
    if (fights) {
        write_battle(outlook->setup, outlook->position, move, out);
    } else {
        if (move.verb == RETREAT && outlook->setup->ground[move.to].objective)
            gains[FOR_OBJECTIVE] = FLT_MAX;
        Motive first = take_greatest(gains, &most);
        if (most <= 0) {
            text_add(out, move.verb == RETREAT
                              ? "so keeps its strength."
                              : "is a waiting move, since the piece has nothing better to do yet.");
            return;
        }
        write_motive(&study, move, first, out);
    }
    Motive second = take_greatest(gains, &next);
    if (next > most / 3 && move.verb != RETREAT) {
        text_add(out, ", and ");
        write_motive(&study, move, second, out);
    }
    text_add(out, ".");
}

static void explain_shot(const Setup *setup, const Position *position, Decision fire, Text *out)
{
    int side = position->common.mover;
    int hits[2];
    frontier_shot_chances(setup, position, gun_of(setup, position, piece_at(position, fire.from)), fire.to,
                          hits);
    text_printf(out, "The shot hits an enemy %d%% of the time, and ", percent(hits[enemy_of(side)]));
    if (hits[side])
        text_printf(out, "a friend %d%%.", percent(hits[side]));
    else
        text_add(out, "never a friend.");
}

static void explain_shooting(const Setup *setup, const Position *position, Decision shoot, Text *out)
{
    Encounter shot = shot_of(setup, position, piece_at(position, shoot.from), piece_at(position, shoot.to));
    text_printf(out, "It shoots at the enemy at %s with %s: ", SQUARE(shoot.to),
                frontier_dice_phrase(frontier_throw(setup, position, &shot).dice).text);
    write_damage(damage_by(setup, position, &shot), &shot.enemy, out);
    text_add(out, ".");
}

static void explain_attack(const Setup *setup, const Position *position, Square from, Text *out)
{
    Fight fight = frontier_fight(setup, position, piece_at(position, from));
    const Throw *throws = fight.throws;
    text_printf(out, "It fights the enemy at %s with ", SQUARE(front_of(setup, position, fight.attacker)));
    if (is_by_power(&throws[0]) && is_by_power(&throws[1]))
        text_printf(out, "power %d against %d: ", throws[0].power, throws[1].power);
    else
        text_printf(out, "%s against %s: ", frontier_dice_phrase(throws[0].dice).text,
                    frontier_dice_phrase(throws[1].dice).text);
    write_odds(setup, position, &fight, out);
    text_add(out, ".");
}

static void explain_stand(const Setup *setup, const Position *position, Square square, Text *out)
{
    int strength = position->strengths[piece_at(position, square)];
    if (strength == 1)
        text_add(out, "It stands, which costs its last strength, and so it is lost.");
    else
        text_printf(out, "It pays 1 of its %d strength to keep %s%s.", strength,
                    setup->ground[square].objective ? "the objective at " : "its place at ", PLACE(square));
}

static const char *reason_to_end(const Position *position)
{
    if (position->phase == PHASE_MOVE && !position->activations)
        return "No activations are left.";
    if (position->phase == PHASE_FIRE)
        return "No gun has a shot worth taking.";
    if (position->phase == PHASE_BATTLE)
        return "No battle that is left has to be fought, and none promises more than it risks.";
    return position->fresh ? "The other pieces do best where they stand." : "Every piece has had its order.";
}

void frontier_explain(const Scenario *scenario, const State *state, Action action, Text *out)
{
    const Setup *setup = setup_in(scenario, state);
    const Position *position = position_of(state);
    Decision decision = decision_of(action);
    Outlook outlook;
    frontier_outlook(&outlook, setup, position, &networks_for(setup)->policy);
    if (decision.verb == MOVE || decision.verb == SET) {
        explain_shift(&outlook, decision, out);
    } else if (decision.verb == ADVANCE) {
        const Piece *piece = &position->pieces[position->subject];
        explain_shift(
            &outlook,
            (Decision){ADVANCE, piece->square, front_of(setup, position, position->subject), piece->facing},
            out);
    } else if (decision.verb == RETREAT) {
        decision.facing = position->pieces[position->strike.target].facing;
        explain_shift(&outlook, decision, out);
    } else if (decision.verb == STAND) {
        explain_stand(setup, position, decision.from, out);
    } else if (decision.verb == RALLY) {
        text_add(out, "It rallies, so that it can move and fight in its next turn, and another pin will cost "
                      "it no strength.");
    } else if (decision.verb == REVEAL) {
        text_add(out, "It shows what it is, as a blind cannot shoot, hold a place or leave the board.");
    } else if (decision.verb == SHOOT) {
        explain_shooting(setup, position, decision, out);
    } else if (decision.verb == FIRE) {
        explain_shot(setup, position, decision, out);
    } else if (decision.verb == ATTACK) {
        explain_attack(setup, position, decision.from, out);
    } else if (decision.verb == LEAVE) {
        int points = leaving_points(setup, position, piece_at(position, decision.from));
        text_printf(out,
                    points ? "It scores %d point%s by leaving, and can no longer be lost."
                           : "It leaves the board, and can no longer be lost.",
                    points, plural(points));
    } else {
        text_add(out, decision.verb == HOLD
                          ? "The ground that it holds is as good as the ground that it has won."
                          : reason_to_end(position));
    }
}
