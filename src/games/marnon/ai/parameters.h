/* How much each consideration counts for the veteran. Values are in CU, unless they are chances or shares. */
#ifndef MARNON_AI_PARAMETERS_H
#define MARNON_AI_PARAMETERS_H

typedef struct Parameters {
    /* ---- What is at stake ---- */
    float victory;                    /* a won war, over an even one */
    float doubt;                      /* the lead, in objectives, that feels safe in the last turn */
    float doubt_turns;                /* and how much more for the root of each turn left */
    float town;                       /* a town, as a place to raise figures */
    float capital_gain, capital_loss; /* as multiples of the whole war */
    float figures;                    /* a CU of troops */
    float idle_funds;                 /* the funds at which a loss is half made good already */
    float leader;                     /* a leader who is overrun */

    /* ---- What the enemy may do: the chance that he does it ---- */
    float assault;      /* attacks with a corps that is adjacent */
    float next_assault; /* each further corps, as a share of the last */
    float approach;     /* brings up a corps from two areas away */
    float distant;      /* and the share of that for each area farther */
    float counter;      /* strikes back with a corps that has just been driven out */
    float walk_in;      /* enters an empty area that he can reach */
    float far_walk_in;  /* the same from two areas away on foot, or past our troops */
    float skirmish;     /* the share of an exchange of losses that counts */
    float retaken;      /* the share of a new conquest that is at risk */

    /* ---- Where corps are drawn ---- */
    float influence;   /* a full corps at a prize, as a multiple of what one attack would win */
    float fading;      /* what is left of that one area farther off */
    float blocked;     /* and past enemy troops */
    float unbridged;   /* and over a river that its engineer must bridge */
    float no_engineer; /* or that some other engineer must */
    float open_prize;  /* the chance that an empty prize will still be empty */
    float rescue;      /* the draw of our own areas that are in danger */
    float hunt;        /* the draw of enemy troops, for each CU */
    float loose;       /* troops with no leader, as a share of a corps */
    float surplus;     /* each figure beyond that */
    float horse;       /* the worth of a second step */
    float muster;      /* the draw of spare troops on a leader with room for them */
    float muster_fading;

    /* ---- Fighting and building ---- */
    float dislodge;  /* driving a corps off, as a multiple of the harm that it threatens next turn */
    float weaken;    /* and for each CU that it loses */
    float scattered; /* the share of a corps' position that is lost in a rout */
    float daring;    /* for any attack, for each chance of success */
    float works;     /* the share of a town's worth that a fortress adds in quiet times */
    float bridge;
    float effort;  /* the least that is worth an activation */
    float thrift;  /* the least that is worth a CU */
    float reserve; /* and how much more for the last figures in the pool */
    float haste;   /* what must be at stake to choose to go first */
} Parameters;

extern const Parameters marnon_parameters;

#endif
