/* A Frontier scenario: the ground, the forces and the mission, with the tables that follow from them. */
#ifndef FRONTIER_RULES_SETUP_H
#define FRONTIER_RULES_SETUP_H

#include "core/alternatives.h"
#include "core/diced_number.h"
#include "games/frontier/rules/die_table.h"
#include "games/frontier/rules/house.h"

enum {
    MOST_PIECES = 64, /* a side */
    MOST_TROOP_RULES = 500,
    LONGEST_RANGE = 50,
    LONGEST_WAIT = 99,       /* of a wave */
    MOST_BATTLE_POINTS = 99, /* of an objective or an exit */
    HIGHEST_HILL = 9,
    MOST_OBJECTIVES = 16,
    MOST_EXITS = 16,
    MOST_ENTRIES = 16, /* the squares of one arrival */
    NAME_SIZE = 48,    /* of a troop, a table or a terrain */
    ANY_TROOP = 255,
    NO_TROOP = 255, /* what a blind may turn out to be */
    MOST_COLUMNS = 16,
    MOST_BLINDS = 16, /* kinds */
};

enum {
    OPTION_SIDESTEP,
    OPTION_PASS_FRIENDS,
    OPTION_BATTLES,
    OPTION_WALLS,
    OPTION_OBJECTIVES,
    OPTION_MODIFIERS,
    OPTION_TURNING,
    OPTION_RETREATS,
    OPTION_SHOOTING,
    OPTION_INITIATIVE
};
enum { WALLS_SIGHT, WALLS_COVER, WALLS_RAMPART };

/* Horses and wheels are kept from cliffs and ramparts. */
typedef enum Footing { ON_FOOT, MOUNTED, FOOTINGS } Footing;

/* Movement is counted in halves of a square. A step that ends the move also has the bit STOPS. */
enum { NO_STEP = 0, HALF_STEP = 1, PLAIN_STEP = 2, WADING_STEP = 4, STOPS = 64 };

/* The cost of leaving a square each way. */
typedef struct StepCosts {
    uint8_t toward[8];
} StepCosts;

typedef struct MoveTable MoveTable;

typedef struct Troop {
    uint8_t class, move, power, range, worth, footing;
    bool built_in;
    uint8_t strength;
    uint8_t hit_table; /* 0 if its hits are not rolled for */
    Weapon fight, shoot;
    uint8_t going[TERRAINS];
    uint8_t blind;                /* its kind from 1, or 0 for a real troop */
    uint16_t going_terrains;      /* those whose going is not the usual */
    const StepCosts *steps;       /* by square */
    const MoveTable *move_tables; /* by square; see routes.h */
    const char *name;
} Troop;

enum {
    WOOD = 1 << TERRAIN_WOOD,
    TOWN = 1 << TERRAIN_TOWN,
    RIVER = 1 << TERRAIN_RIVER,
    HILL = 1 << TERRAIN_HILL,
    ANY_TERRAIN = (1 << TERRAINS) - 1,
    ON_BOARD = 1 << TERRAINS,
    BLOCKED = 2 * ON_BOARD,
    DEPLOY_ZONE = 2 * BLOCKED, /* Red's; Blue's is the next bit */
};

/* How a terrain of the scenario's own may be drawn. */
enum { LOOKS = 7 };

typedef struct Ground {
    uint16_t kind;
    uint8_t level;
    uint8_t roads, walls, river_lines; /* sets of facings */
    uint8_t objective;                 /* from 1, or 0 */
    uint16_t exits;                    /* the set of `exit` statements that name it */
} Ground;

/* A `piece`, an `arrive`, or one of a column's pieces. */
typedef struct Unit {
    uint8_t troop, facing, entry_count;
    uint8_t damage; /* the strength that it has lost before the battle */
    bool pinned;
    uint8_t column;                 /* from 1, or 0 */
    bool wave;                      /* it is due at its own time, not at its column's */
    uint16_t due;                   /* the sequence of its arrival, or 0 if it starts on the board */
    uint16_t entries[MOST_ENTRIES]; /* where it starts, or where it may arrive */
    int line;
    const char *name; /* NULL if it has none */
} Unit;

/* One place where a column may come on. */
typedef struct EntryPoint {
    const uint16_t *squares; /* in order of preference */
    int count, facing;
    unsigned faces; /* of the die that chooses it */
    int line;
} EntryPoint;

static inline EntryPoint entry_of_unit(const Unit *unit)
{
    return (EntryPoint){unit->entries, unit->entry_count, unit->facing, ALL_FACES, unit->line};
}

/* Pieces that arrive on one roll. */
typedef struct Column {
    const char *name;
    int side, line;
    int due, needs;               /* from that sequence, on that score or more */
    int waves, after, waves_line; /* so many lost pieces come back, so many sequences later */
    bool surprise;
    int entry_count;
    EntryPoint entries[FACES];
} Column;

/* A kind of blind. */
typedef struct Blind {
    int model; /* the troop that it moves as */
    int nearness, sight;
    bool once; /* each card comes only once; otherwise there is one for each face */
    int card_count;
    uint8_t cards[FACES]; /* troops, or NO_TROOP */
    int line;
} Blind;

typedef struct OrderOfBattle {
    int count, break_at, break_line;
    bool deploys;
    DicedNumber activations; /* all 0 if every piece may act */
    int exhausted_at;        /* per cent, or 0 */
    int strength_gone,
        casualties;          /* of pieces that left or fell before the battle, and how much of it was lost */
    Unit units[MOST_PIECES]; /* in the file's order */
} OrderOfBattle;

enum { HELD_ALONE, HELD_BY_MOST, HOLDINGS };

typedef struct Objective {
    Square square; /* that names it */
    int points, holder;
    bool large; /* Ground.objective marks its other squares */
    int holding;
    int earns; /* as each sequence ends */
} Objective;

typedef struct Exit {
    int side, troop, points;
} Exit;

typedef struct BoardTables BoardTables;
typedef struct Tasks Tasks;

typedef struct Setup {
    Scenario common;
    Grid grid;
    int width, height, board_line;
    int troop_count, objective_count, exit_count;
    Ground ground[CELLS];
    Troop troops[MOST_TROOPS];
    OrderOfBattle forces[2];
    Objective objectives[MOST_OBJECTIVES];
    Exit exits[MOST_EXITS];
    const BoardTables *board_tables; /* for the computer players */
    Tasks *tasks;                    /* their orders, or NULL; the rules never read them */

    /* ---- The rules in force ---- */
    int table_count, modifier_count, terrain_count, rule_count;
    ResultTable tables[FIRST_OWN_TABLE + MOST_TABLES];
    Modifier modifiers[FRONTIER_MODIFIERS + MOST_MODIFIERS]; /* Frontier's own come first */
    const char *terrain_names[TERRAINS];
    uint8_t terrain_looks[TERRAINS];
    int hiding;          /* the terrains that block sight and shelter from guns */
    TroopRule *rules;    /* as they were written; each Troop has what holds for it */
    unsigned tests_used; /* by any modifier */
    bool has_shooting;
    size_t
        gun_hits_offset; /* in a Position; 0 if a gun's hit always destroys, so that their order is nothing */
    const StepCosts *usual_steps[FOOTINGS];

    /* ---- Columns and blinds. The blinds are the last of the troops. ---- */
    int column_count, blind_count;
    bool has_earnings;
    size_t reserves_offset; /* in a Position; 0 if there are neither */
    Column columns[MOST_COLUMNS];
    Blind blinds[MOST_BLINDS];

    const char *labels[CELLS];
    int hill_lines[CELLS];
} Setup;

static inline const Setup *setup_of(const Scenario *scenario)
{
    return (const Setup *)scenario;
}

/* The one in force in that state, which may have been reached from `scenario` by a change of ground. */
static inline const Setup *setup_in(const Scenario *scenario, const State *state)
{
    return setup_of(scenario_in_force(scenario, state));
}

static inline int option(const Setup *setup, int which)
{
    return setup->common.option[which];
}

static inline bool on_board(const Setup *setup, int x, int y)
{
    return x >= 0 && x < setup->width && y >= 0 && y < setup->height;
}

static inline int square_count(const Setup *setup)
{
    return setup->width * setup->height;
}

/* How many indices the board and its margins take. */
static inline size_t cell_count(const Setup *setup)
{
    return (size_t)(setup->height + 2) * STRIDE;
}

/* The squares numbered row by row from a1. */
static inline Square nth_square(const Setup *setup, int n)
{
    return square_at(n % setup->width, n / setup->width);
}

static inline int square_number(const Setup *setup, Square square)
{
    return y_of(square) * setup->width + x_of(square);
}

/* Whether the square is of any of these kinds. */
static inline bool ground_is(const Setup *setup, Square square, int kinds)
{
    return setup->ground[square].kind & kinds;
}

static inline bool river_line(const Setup *setup, Square square, int facing)
{
    return has(setup->ground[square].river_lines, facing);
}

static inline int step_cost(const Troop *troop, Square square, int facing)
{
    return troop->steps[square].toward[facing];
}

/* How many of the troops are not blinds. */
static inline int real_troops(const Setup *setup)
{
    return setup->troop_count - setup->blind_count;
}

static inline const Blind *blind_of(const Setup *setup, const Troop *troop)
{
    return &setup->blinds[troop->blind - 1];
}

/* Whether it takes part in the guns' fire. */
static inline bool is_gun(const Troop *troop)
{
    return troop->class == ARTILLERY && !troop->shoot.range;
}

static inline bool fits(const Setup *setup, const Who *who, const Troop *troop)
{
    int index = (int)(troop - setup->troops);
    return has(who->classes, troop->class) || has(who->troops[index / 64], index % 64);
}

/* The points for leaving the board from this square, or -1 if that troop cannot. The last exit that fits
   holds. */
static inline int exit_points(const Setup *setup, int side, int troop, Square square)
{
    int points = -1;
    for (uint64_t set = setup->ground[square].exits; set; set = rest_of(set)) {
        const Exit *way = &setup->exits[first_of(set)];
        if (way->side == side && (way->troop == ANY_TROOP || way->troop == troop) &&
            !setup->troops[troop].blind)
            points = way->points;
    }
    return points;
}

extern const char *const frontier_class_names[CLASSES];
extern const OptionRule frontier_options[];

/* A scenario's troop of that index as it was published, or NULL if it is not a built-in one. */
const Troop *frontier_built_in_troop(int index);
/* Marks the troops that the forces have or events bring, and those that their blinds may turn out to be. */
void frontier_fielded_troops(const Setup *setup, bool fielded[MOST_TROOPS]);
void frontier_prepare(Scenario *scenario);
/* Works out what follows from the header, even a faulty one. */
void frontier_compile_rules(Setup *setup);

#endif
