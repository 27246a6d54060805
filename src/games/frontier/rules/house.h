/* House rules as data: tables, what each troop throws, and modifiers. Frontier's own rules are the defaults.
 */
#ifndef FRONTIER_RULES_HOUSE_H
#define FRONTIER_RULES_HOUSE_H

#include "games/frontier/rules/board.h"

enum {
    MOST_TROOPS = 200,
    MOST_STRENGTH = 99,
    MOST_THROWN = 20, /* dice */
    MOST_HITS = 99,
    HIGHEST_SCORE = 20,
    MOST_TABLES = 16,    /* of a scenario's own */
    MOST_MODIFIERS = 64, /* likewise */
    FRONTIER_MODIFIERS = 10,
};

typedef enum TroopClass { INFANTRY, CAVALRY, MAXIM, ARTILLERY, COMMAND, TRAIN, CLASSES } TroopClass;

enum { ANY_CLASS = (1 << CLASSES) - 1 };

/* The troop types that a rule is about: those of these classes, and these by their index. */
typedef struct Who {
    uint8_t classes;
    uint64_t troops[(MOST_TROOPS + 63) / 64];
} Who;

/* Terrain by its number. A set of terrains has a bit for each. */
enum {
    TERRAIN_WOOD,
    TERRAIN_TOWN,
    TERRAIN_RIVER,
    TERRAIN_HILL,
    FIRST_OWN_TERRAIN,
    TERRAINS = FIRST_OWN_TERRAIN + 8
};

/* What a terrain costs a troop: one of these, or 1 to 9. */
enum { GOING_USUAL = 0, GOING_STOP = 10, GOING_NEVER = 11 };

/* What a die does, or all the dice of a throw together. A miss is all 0. */
typedef struct Effect {
    uint8_t hits, retreats, pins, destroys;
} Effect;

enum { TABLE_POWER, TABLE_SCORE, FIRST_OWN_TABLE };

typedef struct ResultTable {
    const char *name;
    int line;
    int first, last; /* the scores that it was written for */
    Effect rows[HIGHEST_SCORE + 1];
} ResultTable;

enum { DICE_BY_STRENGTH = 255 };

/* A `fight` or a `shoot` statement. */
typedef struct Weapon {
    uint8_t dice, table;
    uint8_t range; /* 0 for a troop that does not shoot */
    bool indirect;
} Weapon;

typedef enum TroopRuleKind { RULE_STRENGTH, RULE_FIGHT, RULE_SHOOT, RULE_HIT, RULE_GOING } TroopRuleKind;

/* A statement about some troops. What its kind does not use is 0. */
typedef struct TroopRule {
    TroopRuleKind kind;
    int line;
    Who who;
    int value; /* the strength, or the going */
    int terrains;
    Weapon weapon; /* for `hit`, only its table */
} TroopRule;

/* What a condition asks. The states are of one piece, and the relations are between the two. */
typedef enum Test {
    TEST_IS,
    TEST_IN,
    TEST_PINNED,
    TEST_ATTACKING,
    TEST_MOVED,
    TEST_HIGHER,
    TEST_LED,
    TEST_FLANKED,
    TEST_OVER_WALL,
    TEST_OVER_RIVER,
    TEST_BEYOND,
    TEST_HIDDEN,
    TESTS,
    FIRST_RELATION = TEST_OVER_WALL,
} Test;

typedef struct Condition {
    Test test;
    bool negated, of_enemy;
    int value; /* the set of terrains, or the distance */
    Who who;
} Condition;

typedef enum ModifierKind { CHANGE_DIE, CHANGE_DICE, CHANGE_NO_DICE, CHANGE_DOUBLINGS } ModifierKind;
typedef enum Per { ONCE, PER_LEVEL, PER_FOE, PER_FRIEND } Per;

/* A set of what is so about a throw, with the bits of throw.h. */
typedef uint64_t Facts;

typedef struct Modifier {
    ModifierKind change;
    int amount; /* halving is -1 doublings */
    Per per;
    int condition_count;
    const Condition *conditions;
    const char *name, *reason; /* Frontier's own have these: "uphill", "attacking uphill" */
    bool shooting;
    int line;
    Facts needed, barred; /* a quick test that rules most modifiers out */
} Modifier;

#endif
