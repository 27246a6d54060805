/* Quick play for a battle's terms. A few battles fought to the last tray give a first estimate for all terms
   at once, since each shows who would have won on any. Then the likeliest terms are tried in turn, and what
   each trial shows corrects the estimates near it. docs/campaign.md has the figures. */
#include "games/campaign/notation/trials.h"

#include <math.h>
#include <stdlib.h>

#include "core/ai/tactics.h"
#include "core/stack.h"
#include "games/campaign/notation/notation.h"
#include "games/campaign/rules/setup.h"
#include "games/frontier/rules/outcome.h"

enum { FIRST_NIGHTFALL = 2, LAST_NIGHTFALL = 10, SCOUTS = 40, TRIALS = 24, BATTLES_A_TRIAL = 12 };
/* Decisions and rolls, in all. So a large battle gets fewer trials than a small one, and takes no longer. */
enum { SCOUTING_STEPS = 6000, ALL_STEPS = 16000 };
/* The veteran plays the trials. Its quicker form, whose results can be far off, does only the scouting, and
   not even that with so few trays in all that each choice tells. */
enum { FEW_TRAYS = 8 };
enum { NEVER = 9999 };

/* The course of one battle. Time counts the turns of either side. */
typedef struct Course {
    int lost_at[2][MOST_RESOLVE + 1]; /* when each part had lost so many trays */
    int dusk[LAST_NIGHTFALL + 1];     /* when each sequence ended */
    bool ahead[LAST_NIGHTFALL + 1];   /* whether the attackers would have won then */
} Course;

typedef struct Tried {
    Terms terms;
    int battles, wins;
} Tried;

typedef struct TermsSearch {
    const Setup *setup;
    const MapAttack *attack;
    float chance;
    int trays[2], stakes[2];
    float losses[2]; /* the figures that the dice would cost each part, on average */
    Rng rng;
    int steps, scout_count, tried_count;
    Course scouts[SCOUTS];
    Tried tried[TRIALS];
    float surprises[TRIALS]; /* how much more often each was won than the scouts foretold */
} TermsSearch;

/* ---- Playing ---- */

static void note_time(const TermsSearch *search, const Frame *battle, int time, int round, Course *course)
{
    const State *state = battle->state;
    int side = search->attack->side;
    for (int part = ATTACKERS; part <= DEFENDERS; part++) {
        int lost = field_casualties(battle->scenario, state, side_of_part(search->attack, part)).total;
        for (int count = 1; count <= lost && count <= MOST_RESOLVE; count++)
            course->lost_at[part][count] =
                course->lost_at[part][count] < time ? course->lost_at[part][count] : time;
    }
    bool over = state->actor == NOBODY;
    bool ahead = over ? state->result == side
                      : frontier_game.score(battle->scenario, state, side) >
                            frontier_game.score(battle->scenario, state, enemy_of(side));
    for (int later = round; later <= (over ? LAST_NIGHTFALL : round); later++) {
        course->dusk[later] = time;
        course->ahead[later] = ahead;
    }
}

static bool play_battle(TermsSearch *search, const Scenario *scenario, Course *course)
{
    Stack stack;
    if (!stack_start(&stack, scenario, NULL))
        return false;
    for (int count = 0; count <= MOST_RESOLVE; count++)
        course->lost_at[ATTACKERS][count] = course->lost_at[DEFENDERS][count] = NEVER;
    const State *state = stack.outer.state;
    bool few = search->trays[ATTACKERS] + search->trays[DEFENDERS] <= FEW_TRAYS;
    Policy *policy =
        few || search->scout_count ? frontier_game.tactics->veteran : frontier_game.tactics->playout;
    for (int time = 0; !stack_over(&stack); search->steps++) {
        State before = *state;
        uint8_t faces[MOST_DICE];
        rng_roll(&search->rng, faces, state->dice);
        if (state->actor == DICE)
            stack_roll(&stack, faces, NULL);
        else
            stack_apply(&stack, policy(scenario, state, &search->rng), NULL);
        if (state->mover != before.mover || state->round != before.round || stack_over(&stack))
            note_time(search, &stack.outer, time++, before.round, course);
    }
    stack_free(&stack);
    return true;
}

/* Plays `most` battles, or fewer once the steps have passed `budget`. Gives how many; 0 for want of memory.
 */
static int play_battles(TermsSearch *search, Terms terms, int most, int budget, Course *courses)
{
    Text header = {0};
    Problems problems = {0};
    field_lay_out_on(search->setup, search->attack, terms, NULL, &header);
    Scenario *battle =
        scenario_parse(text_string(&header), (const Game *[]){&frontier_game, NULL}, &problems);
    int played = 0;
    while (!problems.count && !header.failed && played < most && (!played || search->steps < budget) &&
           play_battle(search, battle, &courses[played]))
        played++;
    scenario_free(battle);
    text_free(&header);
    return played;
}

/* ---- Estimating ---- */

static bool won_on(const Course *course, Terms terms)
{
    int broken = course->lost_at[ATTACKERS][terms.resolve[ATTACKERS]],
        breaks = course->lost_at[DEFENDERS][terms.resolve[DEFENDERS]], dusk = course->dusk[terms.limit];
    return broken <= dusk || breaks <= dusk ? breaks < broken : course->ahead[terms.limit];
}

static float scouted_chance(const TermsSearch *search, Terms terms)
{
    int wins = 0;
    for (int i = 0; i < search->scout_count; i++)
        wins += won_on(&search->scouts[i], terms);
    return (float)wins / (float)search->scout_count;
}

/* How far the figures lost on these terms would be from the dice's. */
static float scouted_loss_miss(const TermsSearch *search, Terms terms, int part)
{
    int figures = 0;
    for (const Course *course = search->scouts; course < search->scouts + search->scout_count; course++) {
        int end = course->lost_at[!part][terms.resolve[!part]], lost = terms.resolve[part];
        end = end < course->dusk[terms.limit] ? end : course->dusk[terms.limit];
        while (lost && course->lost_at[part][lost] > end)
            lost--;
        figures += search->stakes[part] * lost / terms.resolve[part];
    }
    return fabsf((float)figures / (float)search->scout_count - search->losses[part]);
}

/* How much a battle on some terms tells of others. */
static float likeness(Terms a, Terms b)
{
    int apart = 2 * abs(a.resolve[ATTACKERS] - b.resolve[ATTACKERS]) +
                2 * abs(a.resolve[DEFENDERS] - b.resolve[DEFENDERS]) + abs(a.limit - b.limit);
    return apart ? 1.0F / (float)(2 + 2 * apart * apart) : 1;
}

/* Of terms that are about as fair, the best cost what the dice would and give a day of usual length, and no
 * side breaks at one blow. */
static float awkwardness(const TermsSearch *search, Terms terms)
{
    float cost = 0.002F * (float)abs(terms.limit - 6);
    for (int part = ATTACKERS; part <= DEFENDERS; part++)
        cost += 0.015F * scouted_loss_miss(search, terms, part) +
                (terms.resolve[part] < least_resolve(search->trays[part]) ? 0.015F : 0);
    return terms.limit < SHORTEST_DAY ? cost + 0.01F : cost;
}

/* The likely miss. `caution` is the weight of what is not yet known. */
static float cost_of(const TermsSearch *search, Terms terms, float caution)
{
    float weight = 2, surprise = 0;
    for (int i = 0; i < search->tried_count; i++) {
        float share = likeness(terms, search->tried[i].terms) * (float)search->tried[i].battles;
        weight += share;
        surprise += share * search->surprises[i];
    }
    float miss = scouted_chance(search, terms) + surprise / weight - search->chance;
    return sqrtf(miss * miss + caution / weight) + awkwardness(search, terms);
}

static Terms likeliest(const TermsSearch *search, float caution)
{
    Terms best = {{1, 1}, LONGEST_DAY};
    float least = INFINITY;
    for (int a = 1; a <= most_resolve(search->trays[ATTACKERS]); a++) {
        for (int d = 1; d <= most_resolve(search->trays[DEFENDERS]); d++) {
            for (int limit = FIRST_NIGHTFALL; limit <= LAST_NIGHTFALL; limit++) {
                Terms terms = {{a, d}, limit};
                float cost = cost_of(search, terms, caution);
                best = cost < least ? terms : best;
                least = cost < least ? cost : least;
            }
        }
    }
    return best;
}

static bool try_terms(TermsSearch *search, Terms terms)
{
    Course courses[BATTLES_A_TRIAL];
    Tried trial = {terms, play_battles(search, terms, BATTLES_A_TRIAL, ALL_STEPS, courses), 0};
    if (!trial.battles)
        return false;
    for (int i = 0; i < trial.battles; i++)
        trial.wins += courses[i].ahead[LAST_NIGHTFALL];
    search->surprises[search->tried_count] =
        (float)trial.wins / (float)trial.battles - scouted_chance(search, terms);
    search->tried[search->tried_count++] = trial;
    return true;
}

static bool search_terms(TermsSearch *search, Terms *terms)
{
    const float while_trying = 0.01F, at_last = 0.15F;
    Terms longest = {{most_resolve(search->trays[ATTACKERS]), most_resolve(search->trays[DEFENDERS])},
                     LAST_NIGHTFALL};
    search->scout_count = play_battles(search, longest, SCOUTS, SCOUTING_STEPS, search->scouts);
    bool sound = search->scout_count > 0;
    while (sound && search->tried_count < TRIALS && search->steps < ALL_STEPS)
        sound = try_terms(search, likeliest(search, while_trying));
    if (sound)
        *terms = likeliest(search, at_last);
    return sound;
}

/* ---- Remembering. An entry is one word, so threads may share the cache without locks. ---- */

enum { TERM_BITS = 4, TERM_MASK = 15, TERMS_MASK = 4095 };

/* No name has a part in it, so that names change no battle. */
static uint64_t key_of(const MapAttack *attack, double chance)
{
    const uint64_t parts[] = {attack->force[ATTACKERS].troops,
                              attack->force[DEFENDERS].troops,
                              (uint64_t)force_count(attack->force[ATTACKERS], LEADER),
                              (uint64_t)force_count(attack->force[DEFENDERS], LEADER),
                              (uint64_t)attack->side,
                              (uint64_t)attack->from,
                              (uint64_t)attack->to,
                              attack->land,
                              attack->bridged,
                              attack->cornered,
                              (uint64_t)(chance * 1e6)};
    uint64_t key = 0;
    for (int i = 0; i < COUNT_OF(parts); i++)
        key = scramble(key + parts[i] + 1);
    return key;
}

bool terms_by_trial(const Setup *setup, const MapAttack *attack, const MapOdds *odds, Terms *terms)
{
    uint64_t key = key_of(attack, odds->taken);
    _Atomic uint64_t *slot = &campaign_of(setup)->terms_cache[key % TERMS_CACHE_SIZE];
    uint64_t entry = atomic_load_explicit(slot, memory_order_relaxed);
    if (entry && (entry | TERMS_MASK) == (key | TERMS_MASK)) {
        *terms =
            (Terms){{entry & TERM_MASK, entry >> TERM_BITS & TERM_MASK}, entry >> 2 * TERM_BITS & TERM_MASK};
        return true;
    }
    TermsSearch search = {
        .setup = setup,
        .attack = attack,
        .chance = (float)odds->taken,
        .trays = {trays_of(attack->force[ATTACKERS]).total, trays_of(attack->force[DEFENDERS]).total},
        .rng = {key},
    };
    for (int part = ATTACKERS; part <= DEFENDERS; part++) {
        search.stakes[part] = terms_stake(attack, odds, part);
        for (int kind = INF; kind < TROOP_KINDS; kind++)
            search.losses[part] += (float)odds->losses[part][kind];
    }
    if (!search_terms(&search, terms))
        return false;
    int packed =
        terms->resolve[ATTACKERS] | terms->resolve[DEFENDERS] << TERM_BITS | terms->limit << 2 * TERM_BITS;
    atomic_store_explicit(slot, (key & ~(uint64_t)TERMS_MASK) | (uint64_t)packed, memory_order_relaxed);
    return true;
}
