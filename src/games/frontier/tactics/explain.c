/* The reason for an action, from the terms of the veteran's merit that it raises most. */
#include "games/frontier/phrases.h"
#include "games/frontier/tactics/gunnery.h"
#include "games/frontier/tactics/tactics.h"
#include "games/frontier/tactics/veteran.h"

static Phrase odds_phrase(const Fight *fight)
{
    return frontier_phrase("%d%% to destroy it, at a %d%% risk",
                           percent(6 * striking_faces(fight->powers.attacker)),
                           percent(6 * striking_faces(fight->powers.defender)));
}

static void write_battle(const Setup *setup, const Position *position, Decision move, Text *out)
{
    Scratch scratch;
    Position *after = copy_position(setup, position, &scratch);
    int id = piece_at(position, move.from);
    Square front = beside(move.to, move.facing);
    frontier_move(setup, after, move, NULL);
    int bound = frontier_bound_leader(setup, after, front);
    Fight fight = frontier_fight(setup, after, bound == NO_PIECE ? id : bound);
    text_printf(out, "%s the enemy at %s (%s)",
                size_of(fight.attackers) > 1 ? "joins the attack on" : "attacks", SQUARE(front),
                odds_phrase(&fight).text);
}

static void write_objective(const Outlook *outlook, Square square, Text *out)
{
    const Setup *setup = outlook->setup;
    int index = setup->ground[square].objective - 1;
    int points = setup->objectives[index].points;
    text_printf(out, "%s %s, worth %d point%s",
                outlook->position->holder[index] == outlook->side ? "guards" : "takes", PLACE(square), points,
                plural(points));
}

static void write_term(const Study *study, Decision move, Term term, Text *out)
{
    static const char *const plain[TERMS] = {
        [TERM_GROUND] = "gains higher ground",
        [TERM_SCREEN] = "shields a friend that cannot defend itself",
        [TERM_DANGER] = "stands where the enemy's attack would be weaker, or could not reach",
        [TERM_SHELLING] = "offers the enemy's guns a poorer mark",
        [TERM_SHOT] = "gives the gun a better shot",
        [TERM_WATCH] = "faces the way that the enemy may come",
    };
    const Setup *setup = study->outlook->setup;
    if (term == TERM_BATTLE &&
        side_at(study->outlook->position, enemy_of(side_of(study->id)), beside(move.to, move.facing)))
        write_battle(setup, study->outlook->position, move, out);
    else if (term == TERM_BATTLE)
        text_add(out, "avoids a battle at bad odds");
    else if (term == TERM_OBJECTIVE)
        write_objective(study->outlook, move.to, out);
    else if (term == TERM_MISSION && study->mission.goal == NOWHERE)
        text_add(out, "makes for the exit");
    else if (term == TERM_MISSION)
        text_printf(out, "makes for the objective at %s", PLACE(study->mission.goal));
    else if (term == TERM_QUARRY)
        text_printf(out, "closes on the enemy at %s", SQUARE(study->quarry.goal));
    else
        text_add(out, plain[term]);
}

static Term greatest(const float gains[TERMS])
{
    Term best = 0;
    for (Term term = 1; term < TERMS; term++)
        best = gains[term] > gains[best] ? term : best;
    return best;
}

/* `move` may also be an advance, written as the step that it makes. */
static void explain_shift(Outlook *outlook, Decision move, Text *out)
{
    const Position *position = outlook->position;
    Study study = frontier_study(outlook, piece_at(position, move.from));
    int facing = position->pieces[study.id].facing;
    Merit before;
    Merit after;
    float gains[TERMS];
    frontier_merit(&study, move.from, 1U << facing, &before);
    frontier_merit(&study, move.to, 1U << move.facing, &after);
    for (Term term = 0; term < TERMS; term++)
        gains[term] = term_of(&after, move.facing, term) - term_of(&before, facing, term);
    if (gains[TERM_OBJECTIVE] > 0)
        gains[TERM_MISSION] = 0;
    /* A move into battle is above all that, however the odds look. */
    bool attacks = study.may_fight && engages(outlook->setup, position, outlook->side, move.to, move.facing);
    Term first = attacks ? TERM_BATTLE : greatest(gains);
    if (!attacks && gains[first] <= 0) {
        text_add(out, "It gains nothing at once, and only changes the piece's place in the line.");
        return;
    }
    float most = gains[first];
    gains[first] = 0;
    gains[TERM_QUARRY] = attacks ? 0 : gains[TERM_QUARRY];
    Term second = greatest(gains);
    text_add(out, "It ");
    write_term(&study, move, first, out);
    if (gains[second] > larger(most / 3, 0.01F)) {
        text_add(out, ", and ");
        write_term(&study, move, second, out);
    }
    text_add(out, ".");
}

static void explain_shot(const Setup *setup, const Position *position, Decision fire, Text *out)
{
    int side = position->common.mover;
    int hits[2];
    frontier_shot_chances(setup, position, gun_of(setup, position, piece_at(position, fire.from)), fire.to,
                          hits);
    text_printf(out, "The shot has a %d%% chance of hitting an enemy, and ", percent(hits[enemy_of(side)]));
    if (hits[side])
        text_printf(out, "%d%% of hitting a friend.", percent(hits[side]));
    else
        text_add(out, "none of hitting a friend.");
}

static const char *reason_to_end(const Position *position)
{
    if (position->phase == PHASE_FIRE)
        return "No shot that is left is worth the risk to friends, or has a mark at all.";
    if (position->phase == PHASE_BATTLE)
        return "No battle that is left has to be fought, and none promises more than it risks.";
    return position->fresh ? "The other pieces do best where they stand." : "Every piece has had its order.";
}

void frontier_explain(const Scenario *scenario, const State *state, Action action, Text *out)
{
    const Setup *setup = setup_of(scenario);
    const Position *position = position_of(state);
    Decision decision = decision_of(action);
    Outlook outlook;
    frontier_outlook(&outlook, setup, position, &frontier_doctrine);
    if (decision.verb == MOVE || decision.verb == SET) {
        explain_shift(&outlook, decision, out);
    } else if (decision.verb == ADVANCE) {
        const Piece *piece = &position->pieces[position->subject];
        explain_shift(
            &outlook,
            (Decision){ADVANCE, piece->square, front_of(position, position->subject), piece->facing}, out);
    } else if (decision.verb == FIRE) {
        explain_shot(setup, position, decision, out);
    } else if (decision.verb == ATTACK) {
        Fight fight = frontier_fight(setup, position, piece_at(position, decision.from));
        text_printf(out, "It fights the enemy at %s with power %d against %d: %s.",
                    SQUARE(front_of(position, fight.attacker)), fight.powers.attacker, fight.powers.defender,
                    odds_phrase(&fight).text);
    } else if (decision.verb == LEAVE) {
        int points = leaving_points(setup, position, piece_at(position, decision.from));
        text_printf(out, "It scores %d point%s by leaving, and can no longer be lost.", points,
                    plural(points));
    } else {
        text_add(out, decision.verb == HOLD
                          ? "The square that it holds is as good as the one that it has won."
                          : reason_to_end(position));
    }
}
