/* The exact odds of an attack. Rulebook: "Read the doubles".

   A throw can have tens of thousands of distinct effects, but its odds need only the number of figures that
   it touches. So each face gets a generating function in its dice and its doubles, where k dice weigh 1 / k!,
   and these are multiplied. With many dice, "enough to take all there is" would be a long series: it is kept
   as "any number" less the few counts that fall short. */
#include <string.h>

#include "games/marnon/rules/dice.h"

/* With many dice the target is a formation: at most 9 troops, of which no one kind of loss reaches over 5. */
enum {
    MOST_COUNTED = 6 * (2 * 9 - 1),
    MOST_SUMS = (9 + 1) * 7 * (MOST_COUNTED + 1),
    MOST_TERMS = (9 + 1) * (7 + (2 * 5 - 1) * (1 + 2 + 3 + 4 + 5 + 6)),
};

typedef struct Monomial {
    uint8_t figures; /* that its doubles touch */
    uint8_t free;    /* faces that any number of dice may show */
    uint8_t counted; /* dice that show the other faces */
    double weight;
} Monomial;

/* A sum of terms, over some of the faces. */
typedef struct Tallies {
    int faces, count;
    Monomial terms[MOST_TERMS];
} Tallies;

typedef enum Sixes { ANY_SIXES, NO_ROUT, ROUT } Sixes;

typedef struct Casting {
    const HouseRules *rules;
    Troops target;
    int dice;
    Sixes sixes;
    /* What a weight of 1 is as a chance, by free faces and counted dice. */
    double scale[7][MOST_COUNTED + 1];
} Casting;

static void measure(Casting *cast)
{
    int most = least(cast->dice, MOST_COUNTED);
    for (int free = 0; free <= 6; free++) {
        double rest = 1; /* the chance that the dice not counted all show free faces */
        for (int n = cast->dice; n >= 0; n--) {
            if (n <= most)
                cast->scale[free][n] = rest;
            rest = rest < 1e-290 ? 0 : rest * free / 6;
        }
        double ways = 1;
        for (int n = 0; n <= most; n++) {
            cast->scale[free][n] *= ways;
            ways *= (cast->dice - n) / 6.0;
        }
    }
}

static void add_term(Tallies *tallies, int figures, int free, int counted, double weight)
{
    tallies->terms[tallies->count++] = (Monomial){(uint8_t)figures, (uint8_t)free, (uint8_t)counted, weight};
}

static void begin_tallies(Tallies *tallies)
{
    tallies->faces = tallies->count = 0;
    add_term(tallies, 0, 0, 0, 1);
}

/* One face, whose doubles touch up to `most` figures. */
static void tally_face(const Casting *cast, int face, int most, Tallies *out)
{
    int low = face == 6 && cast->sixes == ROUT ? ROUT_SIXES : 0;
    int high = face == 6 && cast->sixes == NO_ROUT ? least(ROUT_SIXES - 1, cast->dice) : cast->dice;
    bool open_ended = high > MOST_ATTACK_DICE;
    out->faces = 1;
    out->count = 0;
    if (open_ended) {
        high = (2 * most > low ? 2 * most : low) - 1;
        add_term(out, most, 1, 0, 1);
    }
    double weight = 1;
    for (int k = 0; k <= high; weight /= ++k) {
        if (k >= low)
            add_term(out, least(k / 2, most), 0, k, weight);
        if (open_ended)
            add_term(out, most, 0, k, -weight);
    }
}

static int most_counted(const Tallies *tallies)
{
    int most = 0;
    for (int i = 0; i < tallies->count; i++)
        most = tallies->terms[i].counted > most ? tallies->terms[i].counted : most;
    return most;
}

/* Joins the tallies of other faces to these. Together they touch up to `most` figures. */
static void multiply(const Casting *cast, Tallies *tallies, const Tallies *other, int most)
{
    int rows = least(most, cast->dice / 2) + 1;
    int frees = cast->dice > MOST_ATTACK_DICE ? tallies->faces + other->faces + 1 : 1;
    int counts = least(most_counted(tallies) + most_counted(other), cast->dice) + 1;
    double sums[MOST_SUMS];
    memset(sums, 0, (size_t)rows * (size_t)(frees * counts) * sizeof *sums);
    for (const Monomial *a = tallies->terms; a < tallies->terms + tallies->count; a++) {
        for (const Monomial *b = other->terms; b < other->terms + other->count; b++) {
            int row = least(a->figures + b->figures, rows - 1), counted = a->counted + b->counted;
            if (counted < counts)
                sums[(row * frees + a->free + b->free) * counts + counted] += a->weight * b->weight;
        }
    }
    tallies->faces += other->faces;
    tallies->count = 0;
    const double *sum = sums;
    for (int row = 0; row < rows; row++)
        for (int free = 0; free < frees; free++)
            for (int counted = 0; counted < counts; counted++, sum++)
                if (*sum != 0)
                    add_term(tallies, row, free, counted, *sum);
}

static void join_face(const Casting *cast, int face, int most_of_face, Tallies *tallies, int most)
{
    Tallies one;
    tally_face(cast, face, most_of_face, &one);
    multiply(cast, tallies, &one, most);
}

/* Joins all the faces whose doubles have one result. */
static void join_result(const Casting *cast, int result, Tallies *tallies, int most)
{
    for (int face = 1; face <= 6; face++)
        if (cast->rules->doubles[face] == result)
            join_face(cast, face, most, tallies, most);
}

static void tally_result(const Casting *cast, int result, int most, Tallies *out)
{
    begin_tallies(out);
    join_result(cast, result, out, most);
}

/* A kind's losses. Under `engineers foot` the engineers' begin with the infantry's that find nobody. */
static double mean_loss(const Casting *cast, int kind)
{
    int present = troops_count(cast->target, kind), inf = troops_count(cast->target, INF);
    if (present == 0)
        return 0;
    Tallies tallies;
    begin_tallies(&tallies);
    if (kind == ENG && cast->rules->engineers_are_foot) {
        join_result(cast, INF, &tallies, inf + present);
        for (int i = 0; i < tallies.count; i++)
            tallies.terms[i].figures -= least(tallies.terms[i].figures, inf);
    }
    join_result(cast, kind, &tallies, present);
    double mean = 0;
    for (const Monomial *term = tallies.terms; term < tallies.terms + tallies.count; term++)
        mean += term->figures * term->weight * cast->scale[term->free + 6 - tallies.faces][term->counted];
    return mean;
}

/* All the figures destroyed, of whatever kind. */
static void tally_losses(const Casting *cast, Tallies *out)
{
    int total = troops_total(cast->target);
    tally_result(cast, ENG, troops_count(cast->target, ENG), out);
    for (int kind = INF; kind < ENG; kind++) {
        int most = doubles_felt(cast->rules, kind, cast->target);
        Tallies of_kind;
        tally_result(cast, kind, most, &of_kind);
        multiply(cast, out, &of_kind, kind == INF && cast->rules->engineers_are_foot ? most : total);
    }
    if (cast->rules->doubles[6] == DOUBLE_NOTHING)
        join_face(cast, 6, 0, out, total);
}

static void weigh_effect(ThrowOdds *odds, Blow blow, int left, bool stands, double chance)
{
    odds->routed += blow.rout ? chance : 0;
    odds->retreat += blow.retreats && left ? chance : 0;
    odds->cleared += (blow.rout ? !stands || left <= 1 : blow.retreats >= left) ? chance : 0;
}

/* Adds the throws whose sixes are as `cast` says. `stands`: a rout only costs the target one figure. */
static void weigh_throws(const Casting *cast, bool led, bool stands, ThrowOdds *odds)
{
    int total = troops_total(cast->target);
    bool rout = cast->sixes == ROUT;
    Tallies losses, retreats;
    tally_losses(cast, &losses);
    tally_result(cast, DOUBLE_RETREAT, rout ? 0 : total, &retreats);
    int others = 6 - losses.faces - retreats.faces;
    for (const Monomial *a = losses.terms; a < losses.terms + losses.count; a++) {
        int left = total - a->figures;
        for (const Monomial *b = retreats.terms; b < retreats.terms + retreats.count; b++) {
            int counted = a->counted + b->counted;
            if (counted <= cast->dice)
                weigh_effect(odds, (Blow){.retreats = b->figures, .rout = rout && (left || led)}, left,
                             stands,
                             a->weight * b->weight * cast->scale[a->free + b->free + others][counted]);
        }
    }
}

/* Rounding can leave a sum of terms with mixed signs just out of range. */
static double bounded(double value, double most)
{
    return value < 0 ? 0 : value > most ? most : value;
}

ThrowOdds marnon_throw_odds(const HouseRules *rules, int dice, Force target, bool cornered)
{
    Casting cast = {.rules = rules, .target = target.troops, .dice = dice, .sixes = ANY_SIXES};
    measure(&cast);
    ThrowOdds odds = {0};
    for (int kind = 0; kind < TROOP_KINDS; kind++)
        odds.losses[kind] = bounded(mean_loss(&cast, kind), troops_count(target.troops, kind));
    cast.sixes = rules->routs ? NO_ROUT : ANY_SIXES;
    weigh_throws(&cast, target.leaders, false, &odds);
    cast.sixes = ROUT;
    if (rules->routs)
        weigh_throws(&cast, target.leaders, cornered && rules->trapped_stand, &odds);
    odds.cleared = bounded(odds.cleared, 1);
    odds.routed = bounded(odds.routed, 1);
    odds.retreat = bounded(odds.retreat, 1);
    return odds;
}

MapOdds marnon_attack_odds(const Setup *setup, const MapAttack *attack)
{
    MapOdds odds = {.taken = 1};
    for (int part = ATTACKERS; part <= DEFENDERS; part++) {
        ThrowOdds suffered = marnon_throw_odds(&setup->rules, attack->dice[!part], attack->force[part],
                                               part == DEFENDERS && attack->cornered);
        odds.taken *= part == DEFENDERS ? suffered.cleared : 1 - suffered.cleared;
        odds.routed[part] = suffered.routed;
        odds.retreat[part] = suffered.retreat;
        memcpy(odds.losses[part], suffered.losses, sizeof suffered.losses);
    }
    return odds;
}
