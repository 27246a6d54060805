/* A Frontier scenario: the ground, the forces and the mission, with the tables that follow from them. */
#ifndef FRONTIER_RULES_SETUP_H
#define FRONTIER_RULES_SETUP_H

#include "core/game.h"
#include "games/frontier/rules/board.h"

enum {
    MOST_PIECES = 64, /* a side */
    MOST_TROOPS = 200,
    MOST_OBJECTIVES = 16,
    MOST_EXITS = 16,
    MOST_ENTRIES = 16, /* the squares of one arrival */
    TROOP_NAME_SIZE = 48,
    ANY_TROOP = 255,
};

enum { OPTION_SIDESTEP, OPTION_PASS_FRIENDS, OPTION_BATTLES, OPTION_WALLS, OPTION_OBJECTIVES };
enum { WALLS_SIGHT, WALLS_COVER, WALLS_RAMPART };

typedef enum TroopClass { INFANTRY, CAVALRY, MAXIM, ARTILLERY, COMMAND, TRAIN, CLASSES } TroopClass;

/* Horses and wheels are kept from cliffs and ramparts. */
typedef enum Footing { ON_FOOT, MOUNTED, FOOTINGS } Footing;

typedef struct MoveTable MoveTable;

typedef struct Troop {
    uint8_t class, move, power, range, worth, footing;
    bool built_in;
    const MoveTable *move_tables; /* by square; see routes.h */
    const char *name;
} Troop;

enum {
    ON_BOARD = 1,
    WOOD = 2,
    TOWN = 4,
    RIVER = 8,
    BLOCKED = 16,
    DEPLOY_ZONE = 32, /* Red's; Blue's is the next bit */
};

/* Movement is counted in halves of a square. */
enum { NO_STEP = 0, HALF_STEP = 1, PLAIN_STEP = 2, WADING_STEP = 4 };

typedef struct Ground {
    uint8_t kind, level;
    uint8_t roads, walls, river_lines; /* sets of facings */
    uint8_t objective;                 /* from 1, or 0 */
    uint16_t exits;                    /* the set of `exit` statements that name it */
    uint8_t step[FOOTINGS][FACINGS];   /* the cost of leaving it each way */
} Ground;

/* A `piece` or an `arrive`. */
typedef struct Unit {
    uint8_t troop, facing, entry_count;
    uint16_t due;                   /* the sequence of its arrival, or 0 if it starts on the board */
    uint16_t entries[MOST_ENTRIES]; /* where it starts, or where it may arrive */
    int line;
    const char *name; /* NULL if it has none */
} Unit;

typedef struct OrderOfBattle {
    int count, break_at, break_line;
    bool deploys;
    Unit units[MOST_PIECES]; /* in the file's order */
} OrderOfBattle;

typedef struct Objective {
    Square square;
    int points, holder;
} Objective;

typedef struct Exit {
    int side, troop, points;
} Exit;

typedef struct BoardTables BoardTables;

typedef struct Setup {
    Scenario common;
    int width, height, board_line;
    int troop_count, objective_count, exit_count;
    Ground ground[CELLS];
    Troop troops[MOST_TROOPS];
    OrderOfBattle forces[2];
    Objective objectives[MOST_OBJECTIVES];
    Exit exits[MOST_EXITS];
    const BoardTables *tables; /* for the computer players */
    const char *labels[CELLS];
    int hill_lines[CELLS];
} Setup;

static inline const Setup *setup_of(const Scenario *scenario)
{
    return (const Setup *)scenario;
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

/* The points for leaving the board from this square, or -1 if that troop cannot. The last exit that fits
   holds. */
static inline int exit_points(const Setup *setup, int side, int troop, Square square)
{
    int points = -1;
    for (uint64_t set = setup->ground[square].exits; set; set = rest_of(set)) {
        const Exit *way = &setup->exits[first_of(set)];
        if (way->side == side && (way->troop == ANY_TROOP || way->troop == troop))
            points = way->points;
    }
    return points;
}

extern const char *const frontier_class_names[CLASSES];
extern const OptionRule frontier_options[];

void frontier_prepare(Scenario *scenario);
/* Works out what follows from the header, even a faulty one. */
void frontier_compile_rules(Setup *setup);

#endif
