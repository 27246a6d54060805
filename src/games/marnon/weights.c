/* Fitted to self-play by: sandtable train marnon --agent veteran --games 10000 --seed 1 */
#include "core/tactics.h"

const Weight marnon_weights[MOST_FEATURES] = {
    /* lead */
    {-0.6151f, 0.7409f},
    /* ahead */
    {-0.3372f, 1.5257f},
    /* projected-lead */
    {0.0044f, 1.0639f},
    /* projected-ahead */
    {-0.1580f, 0.6863f},
    /* points-threatened */
    {0.0005f, 0.0760f},
    /* points-threatened-now */
    {0.3541f, -0.1686f},
    /* capital-threatened */
    {-0.0125f, -0.0032f},
    /* capital-threatened-now */
    {0.4139f, 0.3504f},
    /* capital-taken */
    {0.0000f, 0.0000f},
    /* capital-distance */
    {0.2211f, -0.0224f},
    /* troops */
    {0.0799f, 0.0699f},
    /* means */
    {0.0089f, -0.2089f},
    /* corps */
    {0.0977f, 0.8228f},
    /* pressure */
    {-0.1634f, 0.7458f},
    /* towns */
    {1.2378f, -0.3585f},
    /* garrisons */
    {0.0967f, 0.0731f},
    /* income */
    {0.3105f, -0.3368f},
    /* moves-next */
    {0.0598f, -0.0470f},
    /* last-word */
    {0.0828f, 0.0828f},
};
