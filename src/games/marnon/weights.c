/* Fitted to self-play by: sandtable train marnon --agent veteran --games 10000 --seed 1 */
#include "core/tactics.h"

const Weight marnon_weights[MOST_FEATURES] = {
    /* lead */
    {0.0000f, 0.1982f},
    /* ahead */
    {0.0000f, 1.0004f},
    /* projected-lead */
    {0.0000f, 0.9150f},
    /* projected-ahead */
    {0.0000f, 0.5953f},
    /* points-threatened */
    {0.2228f, -0.1720f},
    /* points-threatened-now */
    {0.5872f, -0.5519f},
    /* capital-threatened */
    {0.0000f, 0.0000f},
    /* capital-threatened-now */
    {0.1863f, 0.2951f},
    /* capital-taken */
    {0.0000f, 0.0000f},
    /* capital-distance */
    {0.1981f, -0.0062f},
    /* troops */
    {0.0848f, -0.0848f},
    /* means */
    {0.0000f, 0.0000f},
    /* corps */
    {0.1375f, 0.8649f},
    /* pressure */
    {0.0284f, 0.4950f},
    /* towns */
    {0.8696f, -0.0943f},
    /* garrisons */
    {0.0000f, 0.3283f},
    /* income */
    {0.3180f, -0.3180f},
    /* moves-next */
    {0.0549f, -0.0259f},
    /* last-word */
    {0.0000f, 0.1476f},
};
