/* A header with `choice` or `if` statements is read once for each way that things may turn out. Each reading,
   or alternative, is a whole Scenario with its own tables, and State.alternative says which is in force. So
   the rules never ask whether ground has changed, and a scenario with no alternatives pays nothing. */
#ifndef CORE_ALTERNATIVES_H
#define CORE_ALTERNATIVES_H

#include "core/game.h"

enum {
    MOST_SETUP_DICE = 4,
    MOST_GROUND_EVENTS = 6,
    MOST_PRECONDITIONS = 6 * MOST_SETUP_DICE + MOST_GROUND_EVENTS,
    MOST_SURPRISES = 128,
    MOST_ALTERNATIVES = 64, /* that a header may ask for */
    MOST_AMENDMENTS = 32,
    MOST_READINGS = 256, /* with those that the umpire's amendments need */
};

/* What an `if` may name: a result of a choice, or an event that changes the ground. */
typedef struct Precondition {
    const char *name;
    int line;
    int choice;             /* -1 for an event */
    unsigned faces;         /* that give the result, as bits 1 to 6 */
    const char *difference; /* what it changes, as sentences */
} Precondition;

/* A change that the umpire made to the ground. */
typedef struct Amendment {
    const struct Amendment *earlier;
    const char *statement;
    int count;        /* with the earlier ones */
    uint32_t holding; /* when it was made */
} Amendment;

/* Shared by all the readings of one header. The first reading owns it, and the others. */
typedef struct Alternatives {
    int choice_count, precondition_count, surprise_count, count;
    const char *choices[MOST_SETUP_DICE];
    Precondition preconditions[MOST_PRECONDITIONS];
    struct {
        const char *name;
        int line;
    } surprises[MOST_SURPRISES];
    Scenario *readings[MOST_READINGS]; /* in the first, no `if` holds */
} Alternatives;

static inline const Scenario *scenario_in_force(const Scenario *scenario, const State *state)
{
    return state->alternative == scenario->alternative ? scenario
                                                       : scenario->alternatives->readings[state->alternative];
}

static inline void frame_follow(Frame *frame)
{
    frame->scenario = scenario_in_force(frame->scenario, frame->state);
}

/* Whether the dice for the set-up are still to be rolled. Such a scenario may have no forces. */
static inline bool scenario_undecided(const Scenario *scenario)
{
    return scenario->alternatives && scenario->alternatives->choice_count && !scenario->holding;
}

/* The latest round that a game can reach, however it is set up. */
int scenario_longest_limit(const Scenario *scenario);
/* The index of the precondition, or -1. */
int alternatives_find(const Alternatives *alternatives, Word name);
/* Whether the scenario says `surprise NAME`. */
bool scenario_is_surprise(const Scenario *scenario, const char *name);

/* ---- The set-up: a die for each choice ---- */

/* Starts the game afresh in the alternative that the faces give. */
void setup_roll(const Scenario *scenario, State *state, const uint8_t *faces, Events *events);
void setup_chances(const Scenario *scenario, ChanceVisitor *visit, void *context);
void setup_prompt(const Scenario *scenario, Text *out);

/* ---- Changes of ground. The rest of the step must use the scenario that these give. ---- */

/* The event of that name has happened. */
const Scenario *scenario_meet(const Scenario *scenario, State *state, const char *name, Events *events);
/* Puts another reading in force, tells what it changes and has the game follow. */
const Scenario *scenario_change(const Scenario *from, const Scenario *to, State *state, Events *events);

/* Adds "choices" and "groundChanges" to an open object. */
void alternatives_describe(const Scenario *scenario, Json *json);

#endif
