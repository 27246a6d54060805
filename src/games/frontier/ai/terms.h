/* What the veteran notices about a move, and about the situation in which it is made. Values and prizes are
   counted in ordinary pieces, so that each term means the same on any map. */
#ifndef FRONTIER_AI_TERMS_H
#define FRONTIER_AI_TERMS_H

/* Each of the three runs is a multiple of four long, so that it is summed in vectors. */
typedef enum Term {
    /* ---- Of the square ---- */
    TERM_OCCUPY, /* the prize of the objective here */
    TERM_CAPTURE,
    TERM_GARRISON,
    TERM_DECISIVE, /* how far taking it turns a losing score into a winning one */
    TERM_ABANDON,  /* it leaves an objective that the enemy could then enter */
    TERM_MISSION,  /* progress, times the errand's prize */
    TERM_MARCH,    /* progress alone */
    TERM_IN_TIME,
    TERM_POISED, /* one move from the errand's goal */
    TERM_NEAR_THEIRS,
    TERM_NEAR_OURS,
    TERM_RAID,    /* one move from an empty objective that is not ours */
    TERM_RESERVE, /* one move from one that is */
    TERM_QUARRY,
    TERM_CHASE,
    TERM_GAP, /* to the nearest enemy */
    TERM_MENACE,
    TERM_MENACE_WEAK, /* the guns and trains that it could attack next */
    TERM_PINCER,      /* the friends that could join its next attack */
    TERM_AMBUSH,      /* the enemy is near, but cannot reach it */
    TERM_HEIGHT,
    TERM_COVER,
    TERM_SCREEN,
    TERM_PICKET, /* it fills a square from which the enemy could attack an objective */
    TERM_ELBOW,  /* friends side by side with it */
    TERM_COMPANY,
    TERM_ODDS_NEARBY,
    TERM_DANGER, /* what the enemy would gain by its best attack */
    TERM_EXPOSED,
    TERM_GANG,
    TERM_ENEMY_EDGE,
    TERM_POST_IN_DANGER,
    TERM_LURE, /* what the enemy would lose by its best attack */
    TERM_AVENGED,
    TERM_IN_FIELD,
    TERM_IN_RANGE,
    TERM_BUNCHED,
    TERM_UNDER_FIRE,
    TERM_MOBILITY,
    TERM_STAY,
    /* ---- Of the facing ---- */
    TERM_SHOT,
    TERM_SHOT_SOON,
    TERM_MARKS,
    TERM_WATCH,
    TERM_WATCH_POST, /* it faces a square that an enemy could reach */
    TERM_COVER_FRIEND,
    TERM_COVER_OBJECTIVE,
    TERM_BLIND,
    /* ---- Of the battle that it brings ---- */
    TERM_FIGHT,
    TERM_KILL,
    TERM_DIE,
    TERM_POINTS,
    TERM_PIPS,
    TERM_JOIN,
    TERM_HELPED,
    TERM_HELPERS,
    TERM_DISLODGE,
    TERM_STORM,
    TERM_FOLLOWED, /* it clears an objective that a friend could enter next turn */
    TERM_DESERT,   /* it risks an objective's garrison */
    TERM_FORESTALL,
    TERM_SILENCE,
    TERM_SWING, /* how far it is likely to turn a losing score into a winning one */
    TERM_BREAK,
    TERM_RESCUE, /* its enemy menaces a gun or a train */
    TERM_SURVIVE,
    TERM_DOOMED, /* it would be in danger here if it did not fight */
    TERM_OPTIONAL,
    /* ---- Of leaving the board ---- */
    TERM_LEAVE,
    TERM_EXIT_POINTS,
    TERMS,

    FACING_TERMS = TERM_SHOT,
    BATTLE_TERMS = TERM_FIGHT,
    LEAVING_TERMS = TERM_LEAVE,
} Term;

typedef enum Sign {
    /* ---- Of the side ---- */
    SIGN_HASTE,
    SIGN_LAST_TURN,
    SIGN_LAST_BUT_ONE,
    SIGN_FUTURE,
    SIGN_SECOND,
    SIGN_LAST_WORD, /* the enemy moves no more */
    SIGN_NEED,
    SIGN_AHEAD,
    SIGN_LIKELY, /* the lead, once the battles that are set up have been fought */
    SIGN_BATTLES,
    SIGN_NUMBERS,
    SIGN_UNGUARDED, /* the objectives to take that have no garrison */
    SIGN_FORCE,
    SIGN_GUNS,
    SIGN_TO_COME,
    SIGN_OWN_BRINK,
    SIGN_ENEMY_BRINK,
    SIGN_TO_TAKE,
    SIGN_TO_LOSE,
    SIGN_CARGO,
    SIGN_UNMOVED,
    SIGN_SIZE,
    SIGN_DEPLOYING,
    SIGN_FOLLOWING_UP,
    /* ---- Of the piece ---- */
    SIGN_GUN,
    SIGN_TRAIN,
    SIGN_POWER,
    SIGN_SPEED,
    SIGN_VALUE,
    SIGN_POSTED,
    SIGN_IN_CONTACT,
    SIGN_EXIT_BOUND,
    SIGN_PRIZE,
    SIGN_URGENCY,
    SIGN_SPARE, /* enough friends are nearer to its objective */
    SIGN_ENEMY_NEAR,
    SIGNS,

    PIECE_SIGNS = SIGN_GUN,
} Sign;

#endif
