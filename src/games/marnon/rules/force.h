/* Figures, and the forces that they make. Rulebook: "Figures and corps". */
#ifndef MARNON_RULES_FORCE_H
#define MARNON_RULES_FORCE_H

#include <stdbool.h>
#include <stdint.h>

/* The kinds of troops, in the order in which a force is written. LEADER is a kind only in marks. */
enum { INF, CAV, ART, ENG, TROOP_KINDS, LEADER = TROOP_KINDS };
enum { MOST_OF_A_KIND = 99, MOST_LEADERS = 8 };

/* A count of each kind, a byte each. No count passes MOST_OF_A_KIND, so + and - work on the whole. */
typedef uint32_t Troops;

#define TROOPS(inf, cav, art, eng)                                                                           \
    ((Troops)(inf) | (Troops)(cav) << 8 | (Troops)(art) << 16 | (Troops)(eng) << 24)

#define MOST_TROOPS (TROOPS(1, 1, 1, 1) * MOST_OF_A_KIND)

static inline Troops troops_of(int kind, int count)
{
    return (Troops)count << (8 * kind);
}

static inline int troops_count(Troops troops, int kind)
{
    return (int)(troops >> (8 * kind) & 0xff);
}

static inline int troops_total(Troops troops)
{
    Troops pairs = (troops & 0x00ff00ff) + (troops >> 8 & 0x00ff00ff);
    return (int)((pairs & 0xffff) + (pairs >> 16));
}

/* The top bit of each byte is spare, and survives the subtraction only where `whole` has enough. */
static inline Troops troops_enough(Troops whole, Troops part)
{
    return ((whole | 0x80808080U) - part) & 0x80808080U;
}

static inline bool troops_include(Troops whole, Troops part)
{
    return troops_enough(whole, part) == 0x80808080U;
}

/* The smaller count of each kind. */
static inline Troops troops_least(Troops a, Troops b)
{
    Troops take_b = (troops_enough(a, b) >> 7) * 0xff;
    return (b & take_b) | (a & ~take_b);
}

/* The first kind that is present. There must be one. */
static inline int troops_kind(Troops troops)
{
    return __builtin_ctz(troops) / 8;
}

typedef struct Force {
    Troops troops;
    uint32_t
        leaders; /* a bit for each, by his index in his side; a whole word, so that there is no padding */
} Force;

static inline bool force_empty(Force force)
{
    return !(force.troops | force.leaders);
}

/* How many figures of a kind, which may be LEADER. */
static inline int force_count(Force force, int kind)
{
    return kind == LEADER ? __builtin_popcount(force.leaders) : troops_count(force.troops, kind);
}

static inline bool force_includes(Force whole, Force part)
{
    return !((troops_enough(whole.troops, part.troops) ^ 0x80808080U) | (part.leaders & ~whole.leaders));
}

/* `whole` includes `part`. */
static inline Force force_without(Force whole, Force part)
{
    return (Force){whole.troops - part.troops, whole.leaders & ~part.leaders};
}

/* What can be activated together. */
typedef enum Formation { NO_FORMATION, SINGLE_FIGURE, ARMY_CORPS, CAVALRY_CORPS } Formation;

#define FULL_ARMY_CORPS TROOPS(4, 2, 2, 1)
#define FULL_CAVALRY_CORPS TROOPS(0, 4, 1, 0)

/* Whether the troops make such a corps under a leader. These use & and |, here and elsewhere, because in
   random play a branch on the answer is a guess. */
static inline bool makes_army_corps(Troops troops)
{
    bool foot = troops_count(troops, INF);
    return foot & (troops != TROOPS(1, 0, 0, 0)) & troops_include(FULL_ARMY_CORPS, troops);
}

static inline bool makes_cavalry_corps(Troops troops)
{
    bool horse = troops_count(troops, CAV);
    return horse & troops_include(FULL_CAVALRY_CORPS, troops);
}

static inline Formation force_formation(Force force)
{
    int troops = troops_total(force.troops);
    if (!force.leaders)
        return troops == 1 ? SINGLE_FIGURE : NO_FORMATION;
    if (force.leaders & (force.leaders - 1))
        return NO_FORMATION;
    if (troops == 0)
        return SINGLE_FIGURE;
    if (makes_army_corps(force.troops))
        return ARMY_CORPS;
    return makes_cavalry_corps(force.troops) ? CAVALRY_CORPS : NO_FORMATION;
}

static inline bool force_mounted(Force force)
{
    bool horseman = (force.leaders == 0) & (force.troops == TROOPS(0, 1, 0, 0));
    bool led = __builtin_popcount(force.leaders) == 1;
    return horseman | (led & ((force.troops == 0) | makes_cavalry_corps(force.troops)));
}

#endif
