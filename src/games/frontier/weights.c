/* Fitted to self-play by: sandtable train frontier --agent veteran --games 6000 --seed 1 */
#include "core/tactics.h"

const Weight frontier_weights[MOST_FEATURES] = {
    /* lead */
    {-0.0657f, -0.0545f},
    /* ahead */
    {-0.4489f, 1.2971f},
    /* prospect */
    {-0.1133f, 0.1380f},
    /* safety */
    {0.0748f, 0.2325f},
    /* force */
    {2.1547f, -1.8798f},
    /* guns */
    {-0.1795f, -0.1656f},
    /* reserve */
    {0.8882f, -0.1865f},
    /* brink */
    {0.1463f, 0.5347f},
    /* reach */
    {-0.1903f, 0.4781f},
    /* garrison */
    {-0.1494f, -0.0635f},
    /* pressure */
    {0.5565f, -0.1192f},
    /* exits */
    {-0.3919f, -0.0396f},
    /* exit-progress */
    {0.3333f, 0.3595f},
    /* battles */
    {-0.1579f, 0.0905f},
    /* threats */
    {0.1030f, 0.0263f},
    /* next-threats */
    {0.1187f, 0.0426f},
    /* shots */
    {0.3135f, 0.2108f},
    /* range */
    {0.0115f, -0.0196f},
    /* ground */
    {-0.0456f, 0.1740f},
    /* closing */
    {-0.0271f, 0.7793f},
    /* to-move */
    {0.1695f, -0.2579f},
    /* last-move */
    {0.0637f, 0.0637f},
    /* to-come */
    {-0.1653f, -0.0445f},
};
