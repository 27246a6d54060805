/* Tells one figure from another, which the rules never do: each is a division, with a name and a history.
   They are kept in the session's journal. Rulebook (the campaign's): "Divisions". */
#ifndef MARNON_RULES_DIVISIONS_H
#define MARNON_RULES_DIVISIONS_H

#include "core/journal.h"
#include "games/marnon/rules/events.h"

enum { MOST_DIVISION_NAMES = 1000, MOST_DIVISIONS = 4 * TROOP_KINDS * MOST_OF_A_KIND, MOST_PICKED = 99 };

/* A `name-division`. It goes to the next figure of its side and kind that appears in its area. */
typedef struct DivisionName {
    int side, area, kind;
    uint32_t number; /* if it reads like a name that the program gives, such as "3rd Foot", and is the first
                        to; else 0 */
    const char *text;
    int line;
} DivisionName;

typedef struct DivisionNames {
    int count;
    DivisionName names[MOST_DIVISION_NAMES];
} DivisionNames;

typedef enum Settlement { BY_DICE, BY_BATTLE, ON_TABLE } Settlement;

/* Beside the causes of LossCause: it was taken off the map by an umpire or an event. */
enum { LOST_OTHERWISE = LOST_OVERRUN + 1 };

typedef enum DeedType { DEED_RAISED, DEED_COMBAT, DEED_LOST } DeedType;

/* One line of a division's history. */
typedef struct Deed {
    uint32_t earlier; /* its place in the journal, or 0 */
    uint16_t round;   /* 0 for a division that was there at the start */
    uint8_t type, area;
    uint8_t cause;      /* of DEED_LOST */
    uint8_t settlement; /* this and the rest are of DEED_COMBAT */
    uint8_t trays_lost;
    bool attacking, won, honour;
    uint8_t unused[2];
} Deed;

typedef struct Division {
    uint32_t number;      /* from 1, within its side and kind */
    uint32_t name, deeds; /* places in the journal: of its own name or 0, and of its latest deed */
    uint8_t side, kind;
    uint8_t area;    /* where it is, or was lost */
    uint8_t leader;  /* the bit of the leader with whom it last marched, or 0 */
    uint8_t urgency; /* the higher, the sooner it marches or falls */
    uint8_t trays_lost, cause;
    bool lost, spent;
    bool riding;   /* it is in the force that last took a step */
    bool engaged;  /* it has a part in this combat */
    bool fighting; /* and has neither fallen nor retreated */
    bool told;     /* the latest event is about it */
} Division;

/* One that has been lost, as the journal's past has it. */
typedef struct FallenDivision {
    uint32_t earlier;
    Division division;
} FallenDivision;

/* The journal's present. */
typedef struct Divisions {
    bool begun;
    uint8_t settlement;
    int figures[2];  /* of each part, as this combat began */
    uint32_t fallen; /* the place of the latest FallenDivision */
    uint32_t numbers[2][TROOP_KINDS];
    int regiments[2][TROOP_KINDS]; /* how many of the army's own names have been given */
    bool names_given[MOST_DIVISION_NAMES];
    /* The map as it was when they were last brought up to date, unless some are `lost` and still listed. */
    bool up_to_date;
    Troops troops[MOST_AREAS];
    int8_t sides[MOST_AREAS];
    int count;
    Division all[MOST_DIVISIONS]; /* the senior first. A lost one stays until its combat is over. */
} Divisions;

static inline Divisions *divisions_of(const Journal *journal)
{
    return journal->present;
}

/* Moves, raises or loses the divisions that the event is about, and marks them as `told`. */
void divisions_follow(const Setup *setup, const Position *position, const Event *event, Journal *journal);
/* A member of JournalRules. Figures that came or went with no event are raised or lost here. */
void divisions_keep_up(const Scenario *scenario, const State *state, Journal *journal);
/* Marks as `told` those that would march as that force. */
void divisions_foresee(Divisions *copy, int side, int area, Force force);
/* Whether one of the scenario's names has taken the number. */
bool division_number_reserved(const Setup *setup, int side, int kind, uint32_t number);
/* Of the side's divisions of that kind in this combat, the one at `index` by seniority. NULL if there is
   none, or no journal. */
Division *division_engaged(const Journal *journal, int side, int kind, int index);

#endif
