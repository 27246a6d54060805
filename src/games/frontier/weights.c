/* Fitted to self-play by: sandtable train frontier --agent veteran --games 10000 --seed 1 */
#include "core/tactics.h"

const Weight frontier_weights[MOST_FEATURES] = {
    /* lead */
    {0.0000f, 0.0000f},
    /* ahead */
    {0.0000f, 0.2439f},
    /* prospect */
    {0.0000f, 0.0000f},
    /* safety */
    {0.0190f, 0.4767f},
    /* force */
    {2.1621f, -2.1621f},
    /* guns */
    {0.0000f, 0.0000f},
    /* reserve */
    {0.9044f, -0.2438f},
    /* brink */
    {0.0000f, 0.2529f},
    /* reach */
    {0.0000f, 0.0000f},
    /* garrison */
    {0.0000f, 0.0000f},
    /* pressure */
    {0.1895f, -0.1895f},
    /* exits */
    {0.1253f, -0.1253f},
    /* exit-progress */
    {0.0000f, 0.0000f},
    /* battles */
    {0.0000f, 0.0000f},
    /* threats */
    {0.0989f, 0.1301f},
    /* next-threats */
    {0.0961f, 0.0787f},
    /* shots */
    {0.0857f, 0.1332f},
    /* range */
    {0.0000f, 0.0000f},
    /* ground */
    {0.0000f, 0.1933f},
    /* closing */
    {0.0000f, 0.4669f},
    /* to-move */
    {0.2218f, -0.2218f},
    /* last-move */
    {0.0000f, 0.0000f},
    /* to-come */
    {0.0000f, 0.0000f},
};
