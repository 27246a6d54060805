/* Fitted to self-play by: sandtable train frontier --agent veteran --games 12000 --seed 1 */
#include "core/tactics.h"

const Weight frontier_weights[MOST_FEATURES] = {
    /* lead */
    {0.1072f, 0.1314f},
    /* ahead */
    {-0.5917f, 1.0027f},
    /* prospect */
    {0.1120f, -0.2985f},
    /* safety */
    {0.3995f, -0.0805f},
    /* force */
    {1.5336f, -1.1335f},
    /* guns */
    {-0.3022f, -0.0368f},
    /* reserve */
    {0.7588f, -0.5207f},
    /* brink */
    {0.9800f, 0.4918f},
    /* reach */
    {0.1376f, 0.1376f},
    /* garrison */
    {-0.3913f, 0.3894f},
    /* pressure */
    {0.2292f, -0.2619f},
    /* exits */
    {-0.3992f, -0.0209f},
    /* exit-progress */
    {0.2952f, 0.4128f},
    /* battles */
    {-0.1941f, -0.0504f},
    /* threats */
    {0.0275f, 0.0804f},
    /* next-threats */
    {0.1131f, -0.0252f},
    /* shots */
    {0.2662f, 0.1638f},
    /* range */
    {-0.1131f, 0.2104f},
    /* ground */
    {-0.1177f, 0.4777f},
    /* closing */
    {-0.0513f, 0.6948f},
    /* to-move */
    {0.2109f, -0.2570f},
    /* last-move */
    {0.0479f, 0.0479f},
    /* to-come */
    {-0.0683f, -0.0473f},
};
