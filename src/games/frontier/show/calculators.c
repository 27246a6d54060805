/* A battle and a shot, for the calculator. Red attacks or fires. */
#include "games/frontier/show/calculators.h"

static const char *const troops[] = {"infantry",     "native-infantry", "cavalry",   "native-cavalry",
                                     "maxim",        "command",         "light-gun", "field-gun",
                                     "position-gun", "wagon",           NULL};
enum { FIRST_GUN = 6, LAST_GUN = 8 };

/* ---- A battle ---- */

enum {
    ATTACKER,
    ATTACKER_HEIGHT,
    ATTACKER_WOOD,
    SUPPORTERS,
    DEFENDER,
    DEFENDER_HEIGHT,
    DEFENDER_WOOD,
    FLANKERS,
    RIVER,
    WALL,
    BATTLE_SETTINGS
};
enum { NO_RIVER, RIVER_BETWEEN, RIVER_UNDERFOOT };

static const char *const rivers[] = {"none", "between", "underfoot", NULL};
static const char *const walls[] = {"none", "cover", "rampart", NULL};

static const Setting battle_settings[BATTLE_SETTINGS + 1] = {
    [ATTACKER] = {"attacker", "The attacker", "Troop", troops, 0, 0},
    [ATTACKER_HEIGHT] = {"attacker-height", "The attacker", "Hill level", NULL, 2, 0},
    [ATTACKER_WOOD] = {"attacker-wood", "The attacker", "In a wood", NO_OR_YES, 0, 0},
    [SUPPORTERS] = {"supporters", "The attacker", "Friends who also face the defender", NULL, 3, 0},
    [DEFENDER] = {"defender", "The defender", "Troop", troops, 0, 0},
    [DEFENDER_HEIGHT] = {"defender-height", "The defender", "Hill level", NULL, 2, 0},
    [DEFENDER_WOOD] = {"defender-wood", "The defender", "In a wood", NO_OR_YES, 0, 0},
    [FLANKERS] = {"flankers", "The defender", "Friends who also engage the attacker", NULL, 3, 0},
    [RIVER] = {"river", "In the attacker's way", "River", rivers, 0, 0},
    [WALL] = {"wall", "In the attacker's way", "Wall", walls, 0, 0},
};

/* A gun that is not in contact is asked whether it fires. */
static void hold_fire(int troop, int enemies_beside, int river, Text *file)
{
    if (troop >= FIRST_GUN && troop <= LAST_GUN && river == RIVER_BETWEEN && !enemies_beside)
        text_add(file, "end\n");
}

static void write_battle(const int *values, Text *file, Text *action)
{
    static const char *const supporting[] = {"a3 east", "c3 west", "b4 south"};
    static const char *const flanking[] = {"a2 east", "c2 west", "b1 north"};
    static const char *const water[] = {"", "river-line a2/a3 b2/b3 c2/c3\n", "river a2:c2\n"};
    text_printf(file, "board 3 4\nhill %d a1:c2\nhill %d a3:c4\n", values[ATTACKER_HEIGHT],
                values[DEFENDER_HEIGHT]);
    text_printf(file, "piece red %s b2 north\npiece blue %s b3 south\n", troops[values[ATTACKER]],
                troops[values[DEFENDER]]);
    for (int i = 0; i < COUNT_OF(supporting); i++) {
        if (i < values[SUPPORTERS])
            text_printf(file, "piece red infantry %s\n", supporting[i]);
        if (i < values[FLANKERS])
            text_printf(file, "piece blue infantry %s\n", flanking[i]);
    }
    text_add(file, values[ATTACKER_WOOD] ? "wood b2\n" : "");
    text_add(file, values[DEFENDER_WOOD] ? "wood b3\n" : "");
    text_add(file, water[values[RIVER]]);
    if (values[WALL])
        text_printf(file, "wall b2/b3\noption walls %s\n", walls[values[WALL]]);
    /* Across a river line the defender engages nobody, so b2 may still lead. */
    text_add(file, "play\n");
    hold_fire(values[ATTACKER], values[FLANKERS], values[RIVER], file);
    hold_fire(values[DEFENDER], values[SUPPORTERS], values[RIVER], file);
    text_add(file, "roll 6 1\nend\n");
    text_add(action, "attack b2");
}

/* ---- A shot ---- */

enum { GUN_HEIGHT, SCREEN, TARGET, COVER, LEFT, BEYOND, RIGHT, SHORT, SHOT_SETTINGS };
enum { EMPTY, AN_ENEMY, A_FRIEND };

static const char *const screens[] = {"nothing", "wall", "wood", "ridge", NULL};
static const char *const covers[] = {"open", "wood", "town", NULL};
static const char *const neighbours[] = {"empty", "enemy", "friend", NULL};

static const Setting shot_settings[SHOT_SETTINGS + 1] = {
    [GUN_HEIGHT] = {"gun-height", "The gun", "Levels above the target", NULL, 2, 0},
    [SCREEN] = {"between", "The gun", "Between it and the target", screens, 0, 0},
    [TARGET] = {"target", "The target", "Troop", troops, 0, 0},
    [COVER] = {"ground", "The target", "Its ground", covers, 0, 0},
    [LEFT] = {"left", "Next to the target", "Left", neighbours, 0, 0},
    [BEYOND] = {"beyond", "Next to the target", "Beyond", neighbours, 0, 0},
    [RIGHT] = {"right", "Next to the target", "Right", neighbours, 0, 0},
    [SHORT] = {"short", "Next to the target", "Short", neighbours, 0, 0},
};

static void write_shot(const int *values, Text *file, Text *action)
{
    static const char *const screening[] = {"", "wall a2/a3 b2/b3 c2/c3\n", "wood a2:c2\n", "hill 1 a2:c2\n"};
    static const char *const squares[] = {"a4", "b5", "c4", "b3"};
    text_printf(file, "board 3 5\nhill %d a1:c1\n%s", values[GUN_HEIGHT], screening[values[SCREEN]]);
    text_printf(file, "piece red field-gun b1 north\npiece blue %s b4 south\n", troops[values[TARGET]]);
    if (values[COVER])
        text_printf(file, "%s b4\n", covers[values[COVER]]);
    for (int i = 0; i < COUNT_OF(squares); i++)
        if (values[LEFT + i] != EMPTY)
            text_printf(file, "piece %s infantry %s %s\n", values[LEFT + i] == A_FRIEND ? "red" : "blue",
                        squares[i], values[LEFT + i] == A_FRIEND ? "north" : "south");
    text_add(action, "fire b1 b4");
}

const Calculator frontier_calculators[] = {
    {"battle", "A battle", battle_settings, write_battle},
    {"shot", "A shot", shot_settings, write_shot},
    {0},
};
