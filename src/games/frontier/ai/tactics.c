/* Frontier's table of tactics. */
#include "games/frontier/ai/tactics.h"

#include "games/frontier/ai/tables.h"
#include "games/frontier/rules/pieces.h"

static const Feature features[FEATURES] = {
    [FEATURE_LEAD] = {"lead", "improves the score"},
    [FEATURE_AHEAD] = {"ahead", "puts the side ahead on points"},
    [FEATURE_PROSPECT] = {"prospect", "improves the score that is likely at the end"},
    [FEATURE_SAFETY] = {"safety", "makes the result safer"},
    [FEATURE_FORCE] = {"force", "keeps the stronger force"},
    [FEATURE_GUNS] = {"guns", "gains the upper hand in guns"},
    [FEATURE_RESERVE] = {"reserve", "leaves the enemy nearer to breaking"},
    [FEATURE_BRINK] = {"brink", "brings the enemy to the point of breaking"},
    [FEATURE_REACH] = {"reach", "gets nearer to the objectives than the enemy is"},
    [FEATURE_GARRISON] = {"garrison", "keeps troops in the objectives"},
    [FEATURE_PRESSURE] = {"pressure", "brings more weight to bear on the objectives"},
    [FEATURE_EXITS] = {"exits", "keeps an exit within reach"},
    [FEATURE_EXIT_PROGRESS] = {"exit-progress", "gets nearer to the exit"},
    [FEATURE_BATTLES] = {"battles", "sets up battles at good odds"},
    [FEATURE_THREATS] = {"threats", "leaves the army as a whole better placed to attack"},
    [FEATURE_NEXT_THREATS] = {"next-threats", "leaves the better attacks for the next turn"},
    [FEATURE_SHOTS] = {"shots", "gives its guns better marks than the enemy's have"},
    [FEATURE_RANGE] = {"range", "keeps more guns in range than the enemy does"},
    [FEATURE_GROUND] = {"ground", "holds the higher and better covered ground"},
    [FEATURE_CLOSING] = {"closing", "sets the distance between the armies to suit the score"},
    [FEATURE_TO_MOVE] = {"to-move", "has the move"},
    [FEATURE_LAST_MOVE] = {"last-move", "has the last move"},
    [FEATURE_TO_COME] = {"to-come", "has more troops still to come"},
    [FEATURE_WOUNDS] = {"wounds", "costs the enemy more strength than it loses"},
    [FEATURE_PINS] = {"pins", "leaves more of the enemy pinned"},
    [FEATURE_WEAR] = {"wear", "brings the enemy nearer to exhaustion"},
    [FEATURE_VOLLEYS] = {"volleys", "leaves its troops better shots than the enemy's have"},
};

static uint32_t occasion(const Scenario *scenario, const State *state)
{
    (void)scenario;
    const Position *position = position_of(state);
    int subject = position->phase == PHASE_HITS          ? position->strike.target
                  : position->phase == PHASE_ACTIVATIONS ? state->mover
                                                         : position->subject;
    return position->phase == PHASE_INITIATIVE ? 0 : (uint32_t)(position->phase << 8 | subject);
}

static float importance(const State *state)
{
    const Position *position = position_of(state);
    if (position->phase == PHASE_MOVE && !position->fresh)
        return position->loaded || rallying_pieces(position) ? 0.1F : 0;
    if (position->phase == PHASE_MOVE || position->phase == PHASE_DEPLOY)
        return position->fresh != 0;
    return position->phase == PHASE_BATTLE || position->phase == PHASE_RETREAT ? 0.1F : 0.25F;
}

/* Deployment, fire, and each side's turn. */
static int part(const State *state)
{
    const Position *position = position_of(state);
    if (position->first == NOBODY)
        return position->phase != PHASE_DEPLOY;
    return state->mover == position->first ? 2 : 3;
}

static const Evaluation evaluation = {
#include "weights/frontier-evaluation.inc"
};
static UnpackedNetwork unpacked;

static int likely_last_round(const Scenario *scenario, const State *state)
{
    return last_round(setup_in(scenario, state), position_of(state));
}

const Tactics frontier_tactics = {
    .recruit = frontier_recruit,
    .veteran = frontier_veteran,
    .playout = frontier_playout,
    .stand_still = frontier_stand_still,
    .obey = frontier_obey,
    .candidates = frontier_candidates,
    .importance = importance,
    .occasion = occasion,
    .feature_count = FEATURES,
    .features = features,
    .weights = evaluation.weights,
    .measure = frontier_measure,
    .part = part,
    .encode = frontier_encode,
    .network = &evaluation.network,
    .unpacked = &unpacked,
    .last_round = likely_last_round,
    .foregone = frontier_foregone,
    .write_practice = frontier_write_practice,
    .model = &frontier_model,
    .explain = frontier_explain,
};
