/* The rulebook's troops and options, and what a step costs. */
#include "games/frontier/rules/position.h"

const char *const frontier_class_names[CLASSES] = {"infantry",  "cavalry", "maxim",
                                                   "artillery", "command", "train"};

const OptionRule frontier_options[] = {
    [OPTION_SIDESTEP] = {"sidestep",
                         "Whether a piece may march straight at an enemy's flank or rear and then pass it.",
                         {"no", "yes"},
                         {"A piece halts when it walks straight at an enemy's flank or rear.",
                          "A piece may walk past an enemy's flank or rear."}},
    [OPTION_PASS_FRIENDS] = {"pass-friends",
                             "Whether a piece may step through a friend's square.",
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

void frontier_prepare(Scenario *scenario)
{
    Setup *setup = (Setup *)scenario;
    setup->width = setup->height = 12;
    setup->troop_count = COUNT_OF(built_in_troops);
    for (int i = 0; i < setup->troop_count; i++) {
        setup->troops[i] = built_in_troops[i];
        setup->troops[i].worth = 1;
        setup->troops[i].built_in = true;
    }
}

static bool town_links(const Ground *a, const Ground *b)
{
    return (a->kind & TOWN) && ((b->kind & TOWN) || b->roads);
}

static int step_cost(const Setup *setup, Footing footing, Square square, int facing)
{
    const Ground *from = &setup->ground[square];
    const Ground *to = &setup->ground[beside(square, facing)];
    bool road = has(from->roads, facing);
    bool rampart = option(setup, OPTION_WALLS) == WALLS_RAMPART && has(from->walls, facing) && !road;
    if ((to->kind & (ON_BOARD | BLOCKED)) != ON_BOARD)
        return NO_STEP;
    if (footing == MOUNTED && (rampart || abs(from->level - to->level) >= 2))
        return NO_STEP;
    if (road)
        return HALF_STEP;
    if (has(from->river_lines, facing))
        return WADING_STEP;
    if (town_links(from, to) || town_links(to, from))
        return HALF_STEP;
    return to->kind & RIVER ? WADING_STEP : PLAIN_STEP;
}

static void cost_steps(Setup *setup)
{
    for (int n = 0; n < square_count(setup); n++)
        setup->ground[nth_square(setup, n)].kind |= ON_BOARD;
    for (int n = 0; n < square_count(setup); n++) {
        Square square = nth_square(setup, n);
        for (int footing = 0; footing < FOOTINGS; footing++)
            for (int facing = 0; facing < FACINGS; facing++)
                setup->ground[square].step[footing][facing] =
                    (uint8_t)step_cost(setup, (Footing)footing, square, facing);
    }
    for (int i = 0; i < setup->troop_count; i++) {
        Troop *troop = &setup->troops[i];
        troop->footing = troop->class == INFANTRY || troop->class == COMMAND ? ON_FOOT : MOUNTED;
    }
}

/* An umpire may fill every slot, and each piece has at most four facings in each square, and an exit. */
static size_t most_actions(const Setup *setup)
{
    int squares = square_count(setup);
    return (size_t)lesser(MOST_PIECES, squares) * (size_t)(FACINGS * squares + 1) + 1;
}

void frontier_compile_rules(Setup *setup)
{
    cost_steps(setup);
    setup->common.state_size = sizeof(Position) + (size_t)(setup->height + 2) * STRIDE * sizeof(Cell);
    setup->common.most_actions = most_actions(setup);
}
