/* Playing a study's games. Trial number N, from 1, plays every version once with game_seed(seed, N). */
#ifndef LAB_TRIAL_H
#define LAB_TRIAL_H

#include "agents/agent.h"
#include "lab/study.h"

/* One game, in brief. */
typedef struct Outcome {
    int result;
    Ending ending;
    int rounds;
    int first; /* who moved first in the first round played, or NOBODY */
    int score[2], losses[2];
    int fights, captures;
} Outcome;

/* The agents and the room that one thread needs. */
typedef struct Rig Rig;

/* Asked before each step of a game. True abandons the trial. */
typedef bool Interrupter(void *context);

/* `interrupted` may be NULL. NULL if memory runs out. */
Rig *rig_open(const Study *study, Clock *clock, Interrupter *interrupted, void *context);
void rig_close(Rig *rig);

/* Adds the whole trial to the tally, or none of it. False, with the reason, if it was left unfinished. */
bool rig_play(Rig *rig, int64_t number, Tally *tally, Error *error);
/* The last trial's, one for each version. */
const Outcome *rig_outcomes(const Rig *rig);

/* One game of the study as a game file. */
bool rig_write_game(Rig *rig, int version, int64_t number, Text *out, Error *error);

#endif
