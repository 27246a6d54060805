/* The built-in troops and the options. Rulebook: "The board and the pieces" and "Options". */
#include <string.h>

#include "games/frontier/rules/grid.h"

const char *const frontier_class_names[CLASSES] = {"infantry",  "cavalry", "maxim",
                                                   "artillery", "command", "train"};

const OptionRule frontier_options[] = {
    [OPTION_SIDESTEP] = {"sidestep",
                         "Whether a piece may march straight at an enemy's flank or rear and then pass it.",
                         {"no", "yes"},
                         {"A piece halts when it walks straight at an enemy's flank or rear.",
                          "A piece may walk past an enemy's flank or rear."}},
    [OPTION_PASS_FRIENDS] = {"pass-friends",
                             "Whether a piece may pass through its friends.",
                             {"no", "yes"},
                             {"A piece cannot pass through its friends.",
                              "A piece may pass through its friends."}},
    [OPTION_BATTLES] = {"battles",
                        "Whether a piece that engages an enemy must attack it.",
                        {"compulsory", "optional"},
                        {"A piece that engages an enemy must attack.",
                         "A piece that engages an enemy need not attack."}},
    [OPTION_WALLS] =
        {"walls",
         "A wall may only block sight. As cover it also costs an attacker 1 power; as a "
         "rampart, 2, and it stops horses and wheels.",
         {"sight", "cover", "rampart"},
         {"Walls only block sight.", "Walls give cover: an attack across one loses 1 power.",
          "Walls are ramparts: an attack across one loses 2 power, and they stop horses and wheels."}},
    [OPTION_OBJECTIVES] = {"objectives",
                           "Whether an objective stays with its last holder, or must be occupied to count.",
                           {"last", "occupied"},
                           {"An objective belongs to the last side that held it.",
                            "An objective counts only while a piece stands on it."}},
    [OPTION_MODIFIERS] = {"modifiers",
                          "Whether Frontier's own modifiers apply in battle, beside any of your own.",
                          {"frontier", "none"},
                          {"Frontier's own modifiers apply in battle.",
                           "Frontier's own modifiers are dropped."}},
    [OPTION_TURNING] = {"turning",
                        "Whether a piece turns to meet an attacker.",
                        {"yes", "no"},
                        {"A piece turns to meet an attacker.",
                         "No piece turns to meet an attacker, so flanks stay open."}},
    [OPTION_RETREATS] = {"retreats",
                         "Whether a piece that is driven back may stand and lose 1 strength instead.",
                         {"forced", "chosen"},
                         {"A piece that is driven back must retreat if it can.",
                          "A piece that is driven back may stand and lose 1 strength instead."}},
    [OPTION_SHOOTING] = {"shooting",
                         "Whether a piece may shoot after it has moved.",
                         {"after-move", "or-move"},
                         {"A piece may move and then shoot.", "A piece may move or shoot, not both."}},
    [OPTION_INITIATIVE] = {"initiative",
                           "Who takes the first turn of each sequence.",
                           {"roll", "red", "blue"},
                           {"The sides roll for the first turn of each sequence.",
                            "Red always takes the first turn.", "Blue always takes the first turn."}},
    {0},
};

static const Troop built_in_troops[] = {
    {.name = "infantry", .class = INFANTRY, .move = 2, .power = 5},
    {.name = "native-infantry", .class = INFANTRY, .move = 2, .power = 4},
    {.name = "cavalry", .class = CAVALRY, .move = 2, .power = 5},
    {.name = "native-cavalry", .class = CAVALRY, .move = 2, .power = 4},
    {.name = "maxim", .class = MAXIM, .move = 2, .power = 6},
    {.name = "light-gun", .class = ARTILLERY, .move = 2, .power = 1, .range = 4},
    {.name = "field-gun", .class = ARTILLERY, .move = 1, .power = 1, .range = 6},
    {.name = "position-gun", .class = ARTILLERY, .move = 0, .power = 1, .range = 10},
    {.name = "command", .class = COMMAND, .move = 3, .power = 6},
    {.name = "wagon", .class = TRAIN, .move = 1, .power = 1},
};

const Troop *frontier_built_in_troop(int index)
{
    return index >= 0 && index < COUNT_OF(built_in_troops) ? &built_in_troops[index] : NULL;
}

void frontier_prepare(Scenario *scenario)
{
    Setup *setup = (Setup *)scenario;
    static const char *const terrains[FIRST_OWN_TERRAIN] = {"wood", "town", "river", "hill"};
    setup->grid = frontier_squares;
    setup->width = setup->height = 12;
    setup->tables[TABLE_POWER].name = "power";
    setup->tables[TABLE_SCORE].name = "score";
    setup->table_count = FIRST_OWN_TABLE;
    memcpy(setup->terrain_names, terrains, sizeof terrains);
    setup->terrain_count = FIRST_OWN_TERRAIN;
    setup->hiding = WOOD | TOWN;
    setup->troop_count = COUNT_OF(built_in_troops);
    for (int i = 0; i < setup->troop_count; i++) {
        setup->troops[i] = built_in_troops[i];
        setup->troops[i].worth = 1;
        setup->troops[i].built_in = true;
    }
}
