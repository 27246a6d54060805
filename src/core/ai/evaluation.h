/* The evaluation's trained numbers, and the inputs that a game gives to its network. */
#ifndef CORE_AI_EVALUATION_H
#define CORE_AI_EVALUATION_H

#include <string.h>

enum { MOST_FEATURES = 32, INPUT_WIDTH = 64, MOST_ITEMS = 160, HIDDEN_UNITS = 32 };

/* The last global inputs are the same in every game, and the evaluation fills them in. */
enum { COMMON_INPUTS = 9 };

/* An input should be about 1 where it matters, and 0 where it can be, which costs nothing. It is clipped to
   this, either way. */
#define LARGEST_INPUT 3.96875F

/* A position as each side sees it, so that the network cannot favour a colour. Each input should mean the
   same on any map. */
typedef struct NetworkInputs {
    /* Of the whole position. They start with the features, which the evaluation fills in. */
    float global[2][INPUT_WIDTH];
    /* Items are such things as pieces, objectives and areas. Each counts for `share` of its side's sum, which
       should be less in a larger scenario. */
    float share;
    int count;
    unsigned char sides[MOST_ITEMS];
    float items[MOST_ITEMS + 1][INPUT_WIDTH];
} NetworkInputs;

/* The inputs of a new item, all 0. Past MOST_ITEMS they are not read. */
static inline float *add_item(NetworkInputs *inputs, int side)
{
    float *item = memset(inputs->items[inputs->count], 0, sizeof *inputs->items);
    if (inputs->count < MOST_ITEMS)
        inputs->sides[inputs->count++] = (unsigned char)side;
    return item;
}

/* A feature counts for `always`, plus `late` times 2 / (1 + the rounds left, this one included). The sum is
   red's log odds. Training never lets a feature count against the side that raises it. */
typedef struct Weight {
    float always, late;
} Weight;

/* A deep set: every item passes through the same two layers, each side's items are added up, and two more
   layers give the side's value. */
typedef struct SetNetwork {
    float item_global[INPUT_WIDTH][HIDDEN_UNITS], item_own[INPUT_WIDTH][HIDDEN_UNITS];
    float item_second[HIDDEN_UNITS][HIDDEN_UNITS];
    float side_global[INPUT_WIDTH][HIDDEN_UNITS];
    float side_own[HIDDEN_UNITS][HIDDEN_UNITS], side_enemy[HIDDEN_UNITS][HIDDEN_UNITS];
    float side_second[HIDDEN_UNITS][HIDDEN_UNITS], side_bias[HIDDEN_UNITS];
    float output[HIDDEN_UNITS];
} SetNetwork;

/* What weights/GAME-evaluation.txt holds. */
typedef struct Evaluation {
    Weight weights[MOST_FEATURES];
    SetNetwork network;
} Evaluation;

#endif
