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
    TERM_GOAL,     /* progress, times the goal's prize */
    TERM_MARCH,    /* progress alone */
    TERM_IN_TIME,
    TERM_POISED, /* one move from the goal's goal */
    TERM_NEAR_THEIRS,
    TERM_NEAR_OURS,
    TERM_RAID,    /* one move from an empty objective that is not ours */
    TERM_RESERVE, /* one move from one that is */
    TERM_TARGET,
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
    TERM_SHOT_AT, /* what the enemy's shooting would cost it */
    TERM_SHOT_AT_WORST,
    TERM_SHOT_AT_SOON,
    TERM_POST_SHOT_AT,
    TERM_MOBILITY,
    TERM_STAY,
    /* ---- Of the facing ---- */
    TERM_SHOT,
    TERM_SHOT_SOON,
    TERM_MARKS,
    TERM_VOLLEY, /* what it would gain by shooting in this turn */
    TERM_VOLLEY_ANY,
    TERM_VOLLEY_HARM,
    TERM_VOLLEY_OUSTS, /* from an objective */
    TERM_VOLLEY_POINTS,
    TERM_AIM, /* the shot that it would have in its next turn */
    TERM_AIM_SOON,
    TERM_FLANK, /* what more it would suffer for showing one */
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
    /* ---- Of other orders ---- */
    TERM_LEAVE,
    TERM_EXIT_POINTS,
    TERM_RALLY,
    TERM_STAND, /* what it pays not to retreat */
    TERMS,

    FACING_TERMS = TERM_SHOT,
    BATTLE_TERMS = TERM_FIGHT,
    ORDER_TERMS = TERM_LEAVE,
} Term;

typedef enum PolicyInput {
    /* ---- Of the side ---- */
    INPUT_HASTE,
    INPUT_LAST_TURN,
    INPUT_LAST_BUT_ONE,
    INPUT_FUTURE,
    INPUT_SECOND,
    INPUT_LAST_WORD, /* the enemy moves no more */
    INPUT_NEED,
    INPUT_AHEAD,
    INPUT_LIKELY, /* the lead, once the battles that are set up have been fought */
    INPUT_BATTLES,
    INPUT_NUMBERS,
    INPUT_UNGUARDED, /* the objectives to take that have no garrison */
    INPUT_FORCE,
    INPUT_GUNS,
    INPUT_TO_COME,
    INPUT_OWN_BRINK,
    INPUT_ENEMY_BRINK,
    INPUT_TO_TAKE,
    INPUT_TO_LOSE,
    INPUT_CARGO,
    INPUT_UNMOVED,
    INPUT_SIZE,
    INPUT_DEPLOYING,
    INPUT_FOLLOWING_UP,
    INPUT_RETREATING,
    INPUT_MILD,     /* it takes many throws to destroy a piece */
    INPUT_SHOOTING, /* how much of both armies' might is in it */
    INPUT_MOVE_OR_SHOOT,
    INPUT_FIRE,     /* the side shoots better than the enemy */
    INPUT_SCARCE,   /* activations */
    INPUT_OWN_WEAR, /* how near it is to exhaustion */
    INPUT_ENEMY_WEAR,
    /* ---- Of the piece ---- */
    INPUT_GUN,
    INPUT_BAGGAGE,
    INPUT_MIGHT,
    INPUT_SPEED,
    INPUT_VALUE,
    INPUT_POSTED,
    INPUT_IN_CONTACT,
    INPUT_EXIT_BOUND,
    INPUT_PRIZE,
    INPUT_URGENCY,
    INPUT_SPARE, /* enough friends are nearer to its objective */
    INPUT_ENEMY_NEAR,
    INPUT_SHOOTER,
    INPUT_WOUNDS,
    POLICY_INPUTS,

    SIDE_INPUTS = INPUT_GUN,
} PolicyInput;

#endif
