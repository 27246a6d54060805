/* Fitted to self-play by: sandtable train marnon --agent veteran --games 6000 --seed 1 */
#include "core/tactics.h"

const Weight marnon_weights[MOST_FEATURES] = {
    /* lead */
    {-0.6274f, 0.7558f},
    /* ahead */
    {-0.1493f, 1.4963f},
    /* projected-lead */
    {-0.2956f, 1.0398f},
    /* projected-ahead */
    {-0.2467f, 1.0314f},
    /* points-threatened */
    {-0.2314f, 0.7238f},
    /* points-threatened-now */
    {0.0429f, -0.0795f},
    /* capital-threatened */
    {-0.0223f, 0.8112f},
    /* capital-threatened-now */
    {0.4895f, 1.0244f},
    /* capital-taken */
    {0.0000f, 0.0000f},
    /* capital-distance */
    {0.4075f, -0.3333f},
    /* troops */
    {-0.0498f, 0.0410f},
    /* means */
    {0.2138f, -0.3998f},
    /* corps */
    {0.0084f, 0.4107f},
    /* pressure */
    {0.0799f, 0.3167f},
    /* towns */
    {0.5655f, 0.2486f},
    /* garrisons */
    {-0.0969f, 0.1577f},
    /* income */
    {1.5463f, -0.6862f},
    /* moves-next */
    {0.1008f, -0.1780f},
    /* last-word */
    {0.1659f, 0.1659f},
};
