#include "games/frontier/rules/odds.h"

/* A throw's faces, grouped by what they do. */
typedef struct FaceGroups {
    int count;
    uint8_t faces[6]; /* the lowest of each group */
    Effect effects[6];
    double chances[6];
} FaceGroups;

static FaceGroups groups_of(const Throw *throw)
{
    FaceGroups groups = {0};
    for (int face = 1; face <= 6; face++) {
        int group = 0;
        while (group < groups.count &&
               memcmp(&groups.effects[group], &throw->faces[face - 1], sizeof(Effect)) != 0)
            group++;
        if (group == groups.count) {
            groups.faces[groups.count] = (uint8_t)face;
            groups.effects[groups.count++] = throw->faces[face - 1];
        }
        groups.chances[group]++;
    }
    for (int group = 0; group < groups.count; group++)
        groups.chances[group] /= 6;
    return groups;
}

/* ---- The ways that dice fall ---- */

typedef struct RollWalk {
    const Throw *throws;
    FaceGroups groups[2];
    ChanceVisitor *visit;
    void *context;
    uint8_t faces[MOST_HITS];
} RollWalk;

/* Shares the first `left` dice of throw number `which` among its groups from `group` on. The last throw is
   chosen first, so the first varies fastest. */
static bool walk_rolls(RollWalk *walk, int which, int group, int left, double chance)
{
    if (left == 0)
        return which > 0 ? walk_rolls(walk, which - 1, 0, walk->throws[which - 1].dice, chance)
                         : walk->visit(walk->context, walk->faces, chance);
    const FaceGroups *groups = &walk->groups[which];
    uint8_t *faces = walk->faces + (which ? walk->throws[0].dice : 0);
    double shares[MOST_HITS + 1] = {chance};
    for (int taken = 1; taken <= left; taken++)
        shares[taken] = shares[taken - 1] * groups->chances[group] * (left - taken + 1) / taken;
    for (int taken = left; taken >= (group == groups->count - 1 ? left : 0); taken--) {
        memset(faces + left - taken, groups->faces[group], (size_t)taken);
        if (!walk_rolls(walk, which, group + 1, left - taken, shares[taken]))
            return false;
    }
    return true;
}

void frontier_throw_chances(const Throw *throws, int count, ChanceVisitor *visit, void *context)
{
    int last = count > 1;
    RollWalk walk = {throws, {groups_of(&throws[0]), groups_of(&throws[last])}, visit, context, {0}};
    walk_rolls(&walk, last, 0, throws[last].dice, 1);
}

/* ---- What the dice add up to ---- */

/* `score` gives the most: its faces differ by 5. A table's differ by 9, but take dice from the pins. */
enum { MOST_SUMS = 2 * (MOST_THROWN + 1) * (9 * MOST_THROWN + 1) };

/* The chance of each sum that destroys nothing, by hits above the least, then pins, then whether it retreats.
 */
typedef struct Sums {
    int least, hit_rows, pin_rows;
    double destroys;
    double chances[MOST_SUMS];
} Sums;

static void sum_dice(const Throw *throw, Sums *sums)
{
    FaceGroups groups = groups_of(throw);
    int least = UINT8_MAX, most = 0, pins = 0;
    for (int i = 0; i < groups.count; i++) {
        least = lesser(least, groups.effects[i].hits);
        most = greater(most, groups.effects[i].hits);
        pins |= groups.effects[i].pins;
    }
    sums->least = least * throw->dice;
    sums->hit_rows = (most - least) * throw->dice + 1;
    sums->pin_rows = pins * throw->dice + 1;
    sums->destroys = 0;
    int row = 2 * sums->pin_rows;
    memset(sums->chances, 0, (size_t)(row * sums->hit_rows) * sizeof(double));
    sums->chances[0] = 1;
    /* A die only adds, so working downward lets one array hold the sums both before and after it. */
    for (int die = 0; die < throw->dice; die++)
        for (int at = ((most - least) * die + 1) * row - 1; at >= 0; at--) {
            double chance = sums->chances[at];
            sums->chances[at] = 0;
            for (int i = 0; chance > 0 && i < groups.count; i++) {
                Effect effect = groups.effects[i];
                int to = (at | effect.retreats) + 2 * effect.pins + row * (effect.hits - least);
                *(effect.destroys ? &sums->destroys : &sums->chances[to]) += chance * groups.chances[i];
            }
        }
}

/* ---- What becomes of the target ---- */

enum { RETREATS = 1, PINNED = 2, PLIGHTS = 4 };

typedef struct Fates {
    int strength;
    double lost;
    double
        chances[MOST_STRENGTH * PLIGHTS]; /* of a piece that is still there: by strength lost, then plight */
} Fates;

/* The index in Fates.chances that an effect leads to, from that plight with no strength lost. */
static int fate_after(int plight, Effect effect)
{
    return strength_cost(effect, plight & PINNED) * PLIGHTS +
           (plight | (effect.retreats ? RETREATS : 0) | (effect.pins ? PINNED : 0));
}

static void roll_for_a_hit(Fates *fates, const FaceGroups *groups)
{
    /* Where each face leads, as a step through the table. The many sums would each work it out again. */
    int steps[PLIGHTS][6];
    for (int plight = 0; plight < PLIGHTS; plight++)
        for (int i = 0; i < groups->count; i++)
            steps[plight][i] = fate_after(plight, groups->effects[i]) - plight;
    int end = fates->strength * PLIGHTS;
    double lost = fates->lost;
    for (int at = end - 1; at >= 0; at--) {
        double chance = fates->chances[at];
        fates->chances[at] = 0;
        for (int i = 0; chance > 0 && i < groups->count; i++) {
            int to = at + steps[at % PLIGHTS][i];
            if (to < end)
                fates->chances[to] += chance * groups->chances[i];
            else
                lost += chance * groups->chances[i];
        }
    }
    fates->lost = lost;
}

static Damage damage_of(const Fates *fates)
{
    Damage damage = {.lost = fates->lost, .loss = fates->lost * fates->strength};
    for (int loss = 0; loss < fates->strength; loss++)
        for (int plight = 0; plight < PLIGHTS; plight++) {
            double chance = fates->chances[loss * PLIGHTS + plight];
            damage.loss += chance * loss;
            damage.retreats += plight & RETREATS ? chance : 0;
            damage.pinned += plight & PINNED ? chance : 0;
        }
    return damage;
}

Damage frontier_damage(const Setup *setup, const Throw *throw, const Fighter *target)
{
    Sums sums;
    Fates fates;
    FaceGroups saves = {0};
    sum_dice(throw, &sums);
    fates.strength = target->strength;
    fates.lost = sums.destroys;
    memset(fates.chances, 0, (size_t)fates.strength * PLIGHTS * sizeof *fates.chances);
    if (target->troop->hit_table) {
        Throw save = frontier_hit_throw(setup, target->troop, 1);
        saves = groups_of(&save);
    }
    /* Horner's rule: the sums with the most hits go in first, and so are rolled for most often. */
    for (int row = sums.hit_rows - 1; row >= 0; row--) {
        int hits = frontier_hits_counted(throw, sums.least + row);
        for (int at = 0; at < 2 * sums.pin_rows; at++) {
            Effect effect = {
                .hits = (uint8_t)(saves.count ? 0 : hits), .retreats = at & 1, .pins = (uint8_t)(at / 2)};
            int to = fate_after(target->pinned ? PINNED : 0, effect);
            *(to < fates.strength * PLIGHTS ? &fates.chances[to] : &fates.lost) +=
                sums.chances[2 * sums.pin_rows * row + at];
        }
        int fewer = row ? frontier_hits_counted(throw, sums.least + row - 1) : 0;
        for (; saves.count && hits > fewer; hits--)
            roll_for_a_hit(&fates, &saves);
    }
    return damage_of(&fates);
}
