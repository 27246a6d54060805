/* How a position looks to one side: what each area is worth, what the enemy can bring against it, and where
   corps are wanted. The veteran weighs every action by the difference that it makes to these. */
#ifndef MARNON_AI_APPRAISAL_H
#define MARNON_AI_APPRAISAL_H

#include "games/marnon/ai/exchange.h"
#include "games/marnon/ai/parameters.h"

enum { MOST_THREATS = 3 };

/* An enemy corps that can attack an area. */
typedef struct Threat {
    Troops troops;
    float chance; /* that it does */
    uint8_t dice, from;
} Threat;

typedef struct AreaAppraisal {
    float swing;     /* what the lead changes by if it changes hands */
    float bounty;    /* what holding it will bring in, in CU */
    float gain;      /* of taking it; 0 if it is ours */
    float stake;     /* what is lost with it, once it is ours */
    float walk_in;   /* the chance that the enemy enters if it is left empty */
    float menace;    /* the harm that the enemy corps here may do us */
    float danger;    /* to what we have here now */
    float risk;      /* the chance of losing it, if it is ours */
    float influence; /* the worth of our figures' being here now */
    Troops relief;   /* what can be raised here before the enemy moves */
    int threat_count;
    Threat threats[MOST_THREATS];
} AreaAppraisal;

/* For each area, the worth of being there, which fades with the distance from what is wanted. */
typedef struct InfluenceMap {
    float at[MOST_AREAS];
} InfluenceMap;

typedef struct Appraisal {
    const Setup *setup;
    const Position *position;
    const MapTables *tables;
    const Parameters *parameters;
    int side;
    int moves_left[2];                /* rounds of activations still to begin: ours, then the enemy's */
    float lead;                       /* in points, counting those that events are likely to give */
    float standing;                   /* what that lead is worth, from -1 to 1 */
    float own_figures, enemy_figures; /* the worth of a CU of troops */
    float loss_points[2];             /* what events make each figure lost worth: ours, then the enemy's */
    bool raises[2];                   /* whether there are the means to raise troops, likewise */
    bool opposed;                     /* the enemy has a corps */
    bool lively;                      /* and makes good his losses */
    AreaAppraisal areas[MOST_AREAS];
    InfluenceMap front;       /* for a full corps */
    InfluenceMap over_rivers; /* for one with an engineer */
    InfluenceMap muster;      /* for a leader with no troops */
} Appraisal;

/* In points as they stand, with a half for winning ties. */
float marnon_lead(const Setup *setup, const Position *position, int side);
int marnon_moves_left(const Setup *setup, const Position *position, int side);
/* Whether the side is beaten without the area. */
bool marnon_is_vital(const Appraisal *appraisal, int side, int area);

/* The stakes, the threats and the dangers. */
void marnon_appraise_danger(Appraisal *appraisal, const Parameters *parameters, const Setup *setup,
                            const Position *position, int side);
/* The influence maps, after that. A side that is not `advancing` is drawn nowhere. */
void marnon_appraise_influence(Appraisal *appraisal, bool advancing);

/* The evaluation's features, from each side's appraisal of the dangers. */
void marnon_measure_appraised(const Appraisal appraisals[2], float *values);

/* What the enemy's next move may cost us in an area of this land, if we hold it with this force. */
float marnon_danger(const Appraisal *appraisal, int area, Land land, Force force);
/* The worth of having the force in the area, for what it can do from there. */
float marnon_influence(const Appraisal *appraisal, int area, Force force);

static inline Force own_force(const Appraisal *appraisal, int area)
{
    return appraisal->position->side[area] == appraisal->side ? force_in(appraisal->position, area)
                                                              : (Force){0};
}

static inline bool rivers_remain(const Setup *setup, const Position *position)
{
    return __builtin_popcountll(position->bridges[0]) + __builtin_popcountll(position->bridges[1]) <
           setup->river_count;
}

static inline float greater(float a, float b)
{
    return a > b ? a : b;
}

#endif
