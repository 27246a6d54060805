/* The defaults of a scenario, and what can be checked or worked out only when all of it has been read. */
#include "games/frontier/ai/survey.h"
#include "games/frontier/notation/notation.h"
#include "games/frontier/notation/statements.h"
#include "games/frontier/rules/routes.h"

const char *const frontier_class_names[CLASSES] = {"infantry",  "cavalry", "maxim",
                                                   "artillery", "command", "train"};

const OptionRule frontier_options[] = {
    [OPTION_SIDESTEP] = {"sidestep",
                         "Whether a piece may march straight at an enemy's flank or rear and then pass it.",
                         {"no", "yes"}},
    [OPTION_PASS_FRIENDS] = {"pass-friends",
                             "Whether a piece may step through a friend's square.",
                             {"no", "yes"}},
    [OPTION_BATTLES] = {"battles",
                        "Whether a piece that engages an enemy must attack it.",
                        {"compulsory", "optional"}},
    [OPTION_WALLS] = {"walls",
                      "A wall may only block sight. As cover it also costs an attacker 1 power; as a "
                      "rampart, 2, and it stops horses and wheels.",
                      {"sight", "cover", "rampart"}},
    [OPTION_OBJECTIVES] = {"objectives",
                           "Whether an objective stays with its last holder, or must be occupied to count.",
                           {"last", "occupied"}},
    {0},
};

const StatementRule frontier_statements[] = {
    {"board", 0, frontier_read_board},
    {"troop", 0, frontier_read_troop_type},
    {"break", 0, frontier_read_break},
    {"hill", 1, frontier_read_hill},
    {"wood", 1, frontier_read_wood},
    {"town", 1, frontier_read_town},
    {"river", 1, frontier_read_river},
    {"blocked", 1, frontier_read_blocked},
    {"river-line", 1, frontier_read_river_line},
    {"wall", 1, frontier_read_wall},
    {"road", 1, frontier_read_road},
    {"label", 1, frontier_read_label},
    {"objective", 1, frontier_read_objective},
    {"deploy", 1, frontier_read_deploy},
    {"exit", 1, frontier_read_exit},
    {"piece", 2, frontier_read_piece},
    {"arrive", 2, frontier_read_arrive},
    {"name", 3, frontier_read_name},
    {"name-arrival", 3, frontier_read_name_arrival},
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

/* Each `hill` statement is blamed once, for the first cliff that it makes. */
static void check_slopes(const Setup *setup, Problems *problems)
{
    int blamed[MOST_PROBLEMS];
    int count = 0;
    for (int n = 0; n < 2 * square_count(setup) && count < MOST_PROBLEMS; n++) {
        Square a = nth_square(setup, n / 2);
        Square b = beside(a, n % 2 ? EAST : NORTH);
        if (!ground_is(setup, b, ON_BOARD) || abs(setup->ground[a].level - setup->ground[b].level) <= 2)
            continue;
        int line = greater(setup->hill_lines[a], setup->hill_lines[b]);
        bool known = false;
        for (int i = 0; i < count; i++)
            known |= blamed[i] == line;
        if (known)
            continue;
        blamed[count++] = line;
        problem(problems, line,
                "%s is at level %d and %s at level %d, but side-by-side squares may differ by 2 at most",
                SQUARE(a), setup->ground[a].level, SQUARE(b), setup->ground[b].level);
    }
}

static void check_force(const Setup *setup, int side, Problems *problems)
{
    const Force *force = &setup->forces[side];
    if (!force->count)
        problem(problems, setup->common.game_line, "%s has no pieces: give it a 'piece' or an 'arrive'",
                side_word(side));
    else if (force->count <= force->break_at)
        problem(problems, force->break_line,
                "%s would be broken from the start: it breaks at %d, so it needs more than the %d it has",
                side_word(side), force->break_at, force->count);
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

void frontier_finish(Scenario *scenario, Problems *problems)
{
    Setup *setup = (Setup *)scenario;
    /* A force may be short only because one of its pieces was refused. */
    bool all_read = problems->count == 0;
    cost_steps(setup);
    check_slopes(setup, problems);
    for (int side = RED; all_read && side <= BLUE; side++)
        check_force(setup, side, problems);
    scenario->state_size = sizeof(Position) + (size_t)(setup->height + 2) * STRIDE * sizeof(Cell);
    scenario->most_actions = most_actions(setup);
    if (problems->count == 0 && frontier_chart_routes(setup))
        frontier_survey(setup);
}
