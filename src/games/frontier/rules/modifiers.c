/* What lowers a piece's power. These are modifiers like any house rule's. Rulebook: "Battle". */
#include "games/frontier/rules/throw.h"

#define IF(...)                                                                                              \
    .conditions = (const Condition[]){__VA_ARGS__},                                                          \
    .condition_count = COUNT_OF(((const Condition[]){__VA_ARGS__}))
#define LEADING                                                                                              \
    {                                                                                                        \
        .test = TEST_ATTACKING                                                                               \
    }
#define NOT_LEADING                                                                                          \
    {                                                                                                        \
        .test = TEST_ATTACKING, .negated = true                                                              \
    }
#define IS_CAVALRY                                                                                           \
    {                                                                                                        \
        .test = TEST_IS, .who = {.classes = 1 << CAVALRY }                                                   \
    }
#define IN(terrain, ...)                                                                                     \
    {                                                                                                        \
        .test = TEST_IN, .value = terrain, __VA_ARGS__                                                       \
    }

/* Each takes 1 from the die. */
static const Modifier rows[FRONTIER_MODIFIERS] = {
    {.name = "uphill", .reason = "attacking uphill", .per = PER_LEVEL, IF(LEADING)},
    {.name = "river", .reason = "attacking across water", IF(LEADING, {.test = TEST_OVER_RIVER})},
    {.name = "river",
     .reason = "attacking across water",
     IF(LEADING, IN(RIVER, .negated = false), {.test = TEST_OVER_RIVER, .negated = true})},
    {.name = "wood",
     .reason = "cavalry fighting in a wood",
     IF(LEADING, IS_CAVALRY, IN(WOOD, .negated = false))},
    {.name = "wood",
     .reason = "cavalry fighting in a wood",
     IF(LEADING, IS_CAVALRY, IN(WOOD, .of_enemy = true), IN(WOOD, .negated = true))},
    {.name = "wall", .reason = "attacking over a wall", IF(LEADING, {.test = TEST_OVER_WALL})},
    {.name = "flanked", .reason = "being faced by other enemies", .per = PER_FOE, IF(LEADING)},
    {.name = "outnumbered", .reason = "being outnumbered", .per = PER_FOE, IF(NOT_LEADING)},
    {.name = "downhill",
     .reason = "being attacked from above",
     IF(NOT_LEADING, {.test = TEST_HIGHER, .of_enemy = true})},
    {.name = "wood",
     .reason = "cavalry caught in a wood",
     IF(NOT_LEADING, IS_CAVALRY, IN(WOOD, .negated = false))},
};

int frontier_own_modifiers(const Setup *setup, Modifier modifiers[FRONTIER_MODIFIERS])
{
    int count = 0;
    for (int i = 0; i < FRONTIER_MODIFIERS && !option(setup, OPTION_MODIFIERS); i++) {
        modifiers[count] = rows[i];
        /* The option's values are in the order of what they cost: sight 0, cover 1, rampart 2. */
        modifiers[count].amount = strcmp(rows[i].name, "wall") == 0 ? -option(setup, OPTION_WALLS) : -1;
        count += modifiers[count].amount != 0;
    }
    return count;
}
