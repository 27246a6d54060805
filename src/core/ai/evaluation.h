/* The evaluation's trained numbers, and the inputs that a game gives to its network. */
#ifndef CORE_AI_EVALUATION_H
#define CORE_AI_EVALUATION_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { MOST_FEATURES = 32, INPUT_WIDTH = 64, MOST_ITEMS = 160, HIDDEN_UNITS = INPUT_WIDTH };
enum { RELATION_KINDS = 48, MOST_RELATIONS = 4096, MESSAGE_LAYERS = 2 };

/* The last global inputs are the same in every game, and the evaluation fills them in. */
enum { COMMON_INPUTS = 9 };

/* An input should be about 1 where it matters, and 0 where it can be, which costs nothing. It is clipped to
   this, either way. */
#define LARGEST_INPUT 3.96875F

/* What one item is to another, such as an enemy that it could attack. Each game numbers its own kinds. */
typedef struct Relation {
    uint8_t item, other, kind;
} Relation;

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
    int relation_count;
    Relation relations[MOST_RELATIONS];
} NetworkInputs;

/* The inputs of a new item, all 0. Past MOST_ITEMS they are not read. */
static inline float *add_item(NetworkInputs *inputs, int side)
{
    float *item = memset(inputs->items[inputs->count], 0, sizeof *inputs->items);
    if (inputs->count < MOST_ITEMS)
        inputs->sides[inputs->count++] = (unsigned char)side;
    return item;
}

/* Past MOST_RELATIONS they are dropped. */
static inline void add_relation(NetworkInputs *inputs, int item, int other, int kind)
{
    if (inputs->relation_count < MOST_RELATIONS)
        inputs->relations[inputs->relation_count++] =
            (Relation){(uint8_t)item, (uint8_t)other, (uint8_t)kind};
}

/* A feature counts for `always`, plus `late` times 2 / (1 + the rounds left, this one included). The sum is
   red's log odds. Training never lets a feature count against the side that raises it. */
typedef struct Weight {
    float always, late;
} Weight;

/* A graph network. Every item passes through the same layers, and in each of the MESSAGE_LAYERS it also takes
   a message from every item that it is related to, scaled by that kind's gates. Each side's items are then
   added up, and two more layers give the side's value. A matrix has a row for each input. */
#define NETWORK_MEMBERS(Number)                                                                              \
    Number item_global[INPUT_WIDTH][HIDDEN_UNITS], item_own[INPUT_WIDTH][HIDDEN_UNITS];                      \
    Number update[MESSAGE_LAYERS * HIDDEN_UNITS][HIDDEN_UNITS];                                              \
    Number message[MESSAGE_LAYERS * HIDDEN_UNITS][HIDDEN_UNITS];                                             \
    Number side_global[INPUT_WIDTH][HIDDEN_UNITS], side_own[HIDDEN_UNITS][HIDDEN_UNITS];                     \
    Number side_enemy[HIDDEN_UNITS][HIDDEN_UNITS], side_second[HIDDEN_UNITS][HIDDEN_UNITS];                  \
    Number gates[MESSAGE_LAYERS * RELATION_KINDS][HIDDEN_UNITS];                                             \
    Number side_bias[HIDDEN_UNITS], output[HIDDEN_UNITS];

typedef struct GraphNetwork {
    NETWORK_MEMBERS(float)
} GraphNetwork;

/* The same in hundredths, at a byte each, which keeps the page small. */
typedef struct PackedNetwork {
    NETWORK_MEMBERS(int8_t)
} PackedNetwork;

#define LARGEST_WEIGHT 1.27F

/* Where a packed network is unpacked, on first use. Start from {0}. */
typedef struct UnpackedNetwork {
    _Alignas(64) GraphNetwork network;
    atomic_bool begun, ready;
} UnpackedNetwork;

/* What weights/GAME-evaluation.txt holds. */
typedef struct Evaluation {
    Weight weights[MOST_FEATURES];
    PackedNetwork network;
} Evaluation;

#endif
