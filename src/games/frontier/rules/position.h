/* The state of a battle, and what can be read from it at a glance: who stands where, and who is in contact.
 */
#ifndef FRONTIER_RULES_POSITION_H
#define FRONTIER_RULES_POSITION_H

#include <string.h>

#include "core/incidents/log.h"
#include "games/frontier/rules/grid.h"

typedef enum Phase {
    PHASE_DEPLOY,
    PHASE_FIRE,
    PHASE_FALL,
    PHASE_EFFECT,
    PHASE_INITIATIVE,
    PHASE_MOVE,
    PHASE_BATTLE,
    PHASE_MELEE,
    PHASE_ADVANCE,
    PHASE_OVER,
    /* Only house rules lead to these. */
    PHASE_ACTIVATIONS,
    PHASE_SHOOTING,
    PHASE_HITS,
    PHASE_RETREAT,
    PHASE_EVENT, /* a roll for one of the scenario's events */
    PHASE_SETUP,
    PHASE_ARRIVAL, /* whether a column comes */
    PHASE_ENTRY,   /* and where */
    PHASE_REVEAL,
    PHASES,
} Phase;

/* A piece's id is its side times MOST_PIECES, plus its slot: the file's pieces in order, then the umpire's.
 */
enum { NO_PIECE = -MOST_PIECES };

/* A set of one side's slots. */
typedef uint64_t Slots;

typedef struct Piece {
    uint16_t square; /* where it stands or last stood; NOWHERE while it waits */
    uint8_t facing, troop;
} Piece;

typedef struct Cell {
    uint8_t occupant;  /* the id plus MOST_PIECES, which gives each side a bit of its own; 0 if empty */
    uint8_t fronts[2]; /* for each side, the facings toward the enemies that engage a piece of it here */
} Cell;

typedef enum Cause { BY_FIRE, BY_BATTLE, BY_SHOOTING, BY_UMPIRE, BY_EVENT } Cause;

/* What a throw has still to do to its target. */
typedef struct Strike {
    Effect effect;
    uint16_t from; /* where the enemy stood when it threw */
    uint8_t target, cause;
} Strike;

/* A gun's hit that waits until both sides have fired. */
typedef struct GunHit {
    uint16_t from, target;
} GunHit;

enum { MOST_GUN_HITS = 2 * MOST_PIECES, NO_LIMIT = 255 /* to the activations */ };

/* A piece's part in a column. */
typedef struct Marcher {
    uint16_t due;
    uint8_t column, entry; /* each from 1, or 0 if it has none */
} Marcher;

/* What only a battle with columns or blinds keeps. */
typedef struct Reserves {
    Marcher marchers[2 * MOST_PIECES];
    uint8_t waves[MOST_COLUMNS]; /* sent so far */
    uint8_t drawn[MOST_BLINDS];  /* sets of cards */
} Reserves;

typedef struct Position {
    State common;
    /* Each slot in use is in just one of these four. */
    Slots standing[2], waiting[2], lost[2], left[2];
    Slots guns[2], fired[2], hit[2], pinned[2];
    Slots blinds[2]; /* unrevealed, or lost because they were nothing */
    /* These five are the mover's. */
    Slots fresh; /* those that may still be set, fire or move in this phase */
    Slots ready;
    Slots loaded;             /* those that may still shoot */
    Slots moved, acted;       /* in this turn; the second have taken an activation */
    Strike strike, reply;     /* the one being settled, and in a battle the defender's, which comes next */
    int32_t earned_points[2]; /* by holding objectives */
    uint16_t loss_points[2], exit_points[2]; /* scored by each side */
    uint16_t target, fell; /* of the shot being rolled; in a battle, `target` is where the leader stood */
    uint8_t subject;       /* the piece that fires, shoots, leads the attack or is revealed; or a column */
    uint8_t phase;
    uint8_t broken_off;  /* the phase that goes on once a blind is rolled for */
    int8_t first;        /* who won the initiative, or NOBODY */
    uint8_t activations; /* that the mover has left */
    uint8_t gun_hit_count;
    bool exhausted[2];
    uint8_t slots_used[2];
    int8_t holder[MOST_OBJECTIVES];
    uint8_t strengths[2 * MOST_PIECES];
    Piece pieces[2 * MOST_PIECES];
    Cell cells[]; /* as many as the board and its margins need, and then any GunHits and Reserves */
} Position;

/* Room on the stack for a position of any scenario. */
typedef union Scratch {
    Position position;
    char room[sizeof(Position) + CELLS * sizeof(Cell) + MOST_GUN_HITS * sizeof(GunHit) + sizeof(Reserves) +
              INCIDENT_LOG_ROOM];
} Scratch;

static inline Position *copy_position(const Setup *setup, const Position *position, Scratch *scratch)
{
    memcpy(scratch, position, setup->common.state_size);
    return &scratch->position;
}

static inline const Position *position_of(const State *state)
{
    return (const Position *)state;
}

static inline GunHit *gun_hits(const Setup *setup, Position *position)
{
    return (GunHit *)((char *)position + setup->gun_hits_offset);
}

static inline Reserves *reserves_of(const Setup *setup, Position *position)
{
    return (Reserves *)((char *)position + setup->reserves_offset);
}

static inline const Reserves *reserves_in(const Setup *setup, const Position *position)
{
    return (const Reserves *)((const char *)position + setup->reserves_offset);
}

/* ---- Pieces ---- */

static inline int id_of(int side, int slot)
{
    return side * MOST_PIECES + slot;
}

static inline int side_of(int id)
{
    return id >= MOST_PIECES;
}

static inline int slot_of(int id)
{
    return id & (MOST_PIECES - 1);
}

static inline Slots slot_bit(int id)
{
    return (Slots)1 << slot_of(id);
}

/* The id of the first piece in a set of that side's. */
static inline int first_id(int side, Slots set)
{
    return id_of(side, first_of(set));
}

static inline const Troop *troop_of(const Setup *setup, const Position *position, int id)
{
    return &setup->troops[position->pieces[id].troop];
}

static inline bool is_standing(const Position *position, int id)
{
    return position->standing[side_of(id)] & slot_bit(id);
}

static inline bool is_blind(const Position *position, int id)
{
    return position->blinds[side_of(id)] & slot_bit(id);
}

/* Its id, or NO_PIECE. */
static inline int piece_at(const Position *position, Square square)
{
    return position->cells[square].occupant - MOST_PIECES;
}

static inline bool occupied(const Position *position, Square square)
{
    return position->cells[square].occupant != 0;
}

/* Whether a piece that is no blind stands there. */
static inline bool manned(const Position *position, Square square)
{
    return occupied(position, square) && !is_blind(position, piece_at(position, square));
}

static inline bool side_at(const Position *position, int side, Square square)
{
    return position->cells[square].occupant & (MOST_PIECES << side);
}

static inline Square front_of(const Setup *setup, const Position *position, int id)
{
    return beside(setup, position->pieces[id].square, position->pieces[id].facing);
}

/* How many of the side's pieces have not been lost. */
static inline int pieces_left(const Position *position, int side)
{
    return position->slots_used[side] - size_of(position->lost[side]);
}

static inline bool broken(const Setup *setup, const Position *position, int side)
{
    return pieces_left(position, side) <= setup->forces[side].break_at;
}

/* ---- Contact. These hold for a piece of `side` in `square`, whether or not one stands there. ---- */

/* The facings toward the enemies that engage it. */
static inline unsigned fronts_on(const Position *position, int side, Square square)
{
    return position->cells[square].fronts[side];
}

static inline bool engages(const Setup *setup, const Position *position, int side, Square square, int facing)
{
    return side_at(position, enemy_of(side), beside(setup, square, facing)) &&
           !river_line(setup, square, facing);
}

/* The facings toward enemies, across a river line or not. */
static inline unsigned enemies_beside(const Setup *setup, const Position *position, int side, Square square)
{
    unsigned facings = 0;
    for (int facing = 0; facing < setup->grid.facings; facing++)
        facings |= (unsigned)side_at(position, enemy_of(side), beside(setup, square, facing)) << facing;
    return facings;
}

/* The facings in which it would engage an enemy. */
static inline unsigned engaging_facings(const Setup *setup, const Position *position, int side, Square square)
{
    return enemies_beside(setup, position, side, square) & ~(unsigned)setup->ground[square].river_lines;
}

static inline bool contact_at(const Setup *setup, const Position *position, int side, Square square,
                              int facing)
{
    return fronts_on(position, side, square) || engages(setup, position, side, square, facing);
}

static inline bool in_contact(const Setup *setup, const Position *position, int id)
{
    return contact_at(setup, position, side_of(id), position->pieces[id].square, position->pieces[id].facing);
}

/* ---- The only ways in which the cells change ---- */

static inline void lift_piece(const Setup *setup, Position *position, int id)
{
    const Piece *piece = &position->pieces[id];
    position->cells[front_of(setup, position, id)].fronts[enemy_of(side_of(id))] &=
        (uint8_t) ~(1U << opposite(setup, piece->facing));
    position->cells[piece->square].occupant = 0;
}

static inline void stand_piece(const Setup *setup, Position *position, int id, Square square, int facing)
{
    position->pieces[id].square = (uint16_t)square;
    position->pieces[id].facing = (uint8_t)facing;
    position->cells[square].occupant = (uint8_t)(id + MOST_PIECES);
    if (!river_line(setup, square, facing))
        position->cells[beside(setup, square, facing)].fronts[enemy_of(side_of(id))] |=
            (uint8_t)(1U << opposite(setup, facing));
}

static inline void shift_piece(const Setup *setup, Position *position, int id, Square square, int facing)
{
    lift_piece(setup, position, id);
    stand_piece(setup, position, id, square, facing);
}

#endif
