/* Playing a study's games. Trial number N, from 1, plays every version once with game_seed(seed, N). */
#ifndef LAB_STUDY_TRIAL_H
#define LAB_STUDY_TRIAL_H

#include "agents/agent.h"
#include "lab/study/study.h"

/* One game, in brief. */
typedef struct Outcome {
    int result;
    Ending ending;
    int rounds;
    int first; /* who moved first in the first round played, or NOBODY */
    int score[2], losses[2];
    int fights, captures;
    Frame end; /* lasts until the next trial */
} Outcome;

/* The agents and the memory that one thread needs. */
typedef struct TrialPlayer TrialPlayer;

/* Asked before each step of a game. True abandons the trial. */
typedef bool Interrupter(void *context);

/* `interrupted` may be NULL. NULL if memory runs out. */
TrialPlayer *trial_player_open(const Study *study, Clock *clock, Interrupter *interrupted, void *context);
void trial_player_close(TrialPlayer *player);

/* Adds the whole trial to the tally, or none of it. False, with the reason, if it was left unfinished. */
bool trial_play(TrialPlayer *player, int64_t number, Tally *tally, Error *error);
/* The last trial's, one for each version. */
const Outcome *trial_outcomes(const TrialPlayer *player);

/* One game of the study as a game file. */
bool trial_write_game(TrialPlayer *player, int version, int64_t number, Text *out, Error *error);

#endif
