#include "core/incidents/finish.h"

#include "core/incidents/read.h"

/* A depth-first search of the draws and calls. */
typedef struct ChainSearch {
    Incidents *incidents;
    Problems *problems;
    bool open[MOST_INCIDENTS];
    int length[MOST_INCIDENTS]; /* of the longest chain that starts with each; 0 until it is known */
} ChainSearch;

/* The chance that the consequence leads straight to that event. */
static double leads_to(const Consequence *then, int index)
{
    double chance = then->kind == THEN_CALL && then->called == index;
    for (int score = 1; then->kind == THEN_DRAW && score <= HIGHEST_DRAW; score++)
        chance += then->cards[score] == index ? score_chance(then->number, score) : 0;
    return chance;
}

static void add_stakes(Payoff *stakes, const Payoff *more, float chance)
{
    float playing = chance * (1 - stakes->ends);
    for (int side = RED; side <= BLUE; side++) {
        stakes->points[side] += chance * more->points[side];
        stakes->brought[side] += chance * more->brought[side];
        stakes->removed[side] += chance * more->removed[side];
        stakes->wins[side] += playing * more->wins[side];
    }
    stakes->ends += playing * more->ends;
}

static void add_own_stakes(Payoff *stakes, const Consequence *then)
{
    if (then->kind == THEN_SCORE) {
        stakes->points[then->side] += (float)then->number;
    } else if (then->kind == THEN_BRING) {
        stakes->brought[then->side] += (float)then->number;
    } else if (then->kind == THEN_REMOVE) {
        stakes->removed[then->side] += (float)(then->number ? then->number : 1);
    } else if (then->kind == THEN_END) {
        stakes->ends = 1;
        stakes->wins[RED] = (float)(then->side == RED);
        stakes->wins[BLUE] = (float)(then->side == BLUE);
    }
}

static void follow_chains(ChainSearch *search, int index);

/* Gives the length of the longest chain that goes on from the consequence. */
static int follow_consequence(ChainSearch *search, const Consequence *then) /* NOLINT(misc-no-recursion) */
{
    Incident *all = search->incidents->all, *incident = &all[then->incident];
    Payoff drawn = {0};
    int longest = 0;
    for (int next = 0; next < search->incidents->count; next++) {
        float chance = (float)leads_to(then, next), ends = drawn.ends;
        if (chance > 0 && search->open[next])
            problem(search->problems, then->line,
                    "'%s' leads back to '%s', and events may not loop; to repeat one, write 'again' on its "
                    "'event' line",
                    incident->name, all[next].name);
        if (chance <= 0 || search->open[next])
            continue;
        follow_chains(search, next);
        /* Only one card of a table is drawn, so their chances of ending the game add up. */
        drawn.ends = 0;
        add_stakes(&drawn, &all[next].stakes, chance);
        drawn.ends += ends;
        longest = search->length[next] > longest ? search->length[next] : longest;
    }
    if (longest == LONGEST_CHAIN)
        problem(search->problems, then->line,
                "'%s' begins a chain of %d events that draw or call one another, and the most is %d",
                incident->name, LONGEST_CHAIN + 1, LONGEST_CHAIN);
    add_stakes(&incident->stakes, &drawn, 1);
    add_own_stakes(&incident->stakes, then);
    return longest;
}

static void follow_chains(ChainSearch *search, int index) /* NOLINT(misc-no-recursion) */
{
    const Incident *incident = &search->incidents->all[index];
    int longest = 0;
    if (search->length[index])
        return;
    search->open[index] = true;
    for (int i = 0; i < incident->count; i++) {
        int length = follow_consequence(search, &search->incidents->consequences[incident->first + i]);
        longest = length > longest ? length : longest;
    }
    search->open[index] = false;
    search->length[index] = longest + 1;
}

/* Whether it has a trigger of its own, or follows from one of `possible`. */
static bool can_follow(const Incidents *incidents, const bool *possible, int index)
{
    const Incident *incident = &incidents->all[index];
    const Trigger *trigger = &incident->trigger;
    bool can = incident->start.times || incident->start.count ||
               (trigger->kind == WHEN_AFTER ? trigger->after == NO_INCIDENT || possible[trigger->after]
                                            : trigger->kind != WHEN_CALLED);
    for (int i = 0; i < incidents->consequence_count; i++)
        can |=
            possible[incidents->consequences[i].incident] && leads_to(&incidents->consequences[i], index) > 0;
    return can;
}

static void doubt_incidents(const Scenario *scenario, Problems *problems)
{
    const Incidents *incidents = scenario->incidents;
    bool possible[MOST_INCIDENTS] = {0};
    for (int pass = 0; pass < incidents->count; pass++)
        for (int i = 0; i < incidents->count; i++)
            possible[i] = possible[i] || can_follow(incidents, possible, i);
    for (int i = 0; i < incidents->count; i++) {
        const Incident *incident = &incidents->all[i];
        const Trigger *trigger = &incident->trigger;
        if (!possible[i])
            warning(problems, incident->line,
                    "nothing leads to '%s', so only the umpire can make it happen: give it a 'when', or "
                    "draw it",
                    incident->name);
        else if (trigger->kind <= WHEN_FROM && trigger->number > scenario->limit)
            warning(problems, incident->line,
                    "the %s ends with %s %d, so '%s' never happens: make it earlier, or raise the limit",
                    scenario->game->incidents->contest, scenario->game->round_name, scenario->limit,
                    incident->name);
    }
}

size_t incidents_finish(Scenario *scenario, size_t offset, Problems *problems)
{
    Incidents *incidents = scenario->incidents;
    if (!incidents)
        return offset;
    ChainSearch search = {.incidents = incidents, .problems = problems};
    for (int i = 0; i < incidents->count; i++) {
        Trigger *trigger = &incidents->all[i].trigger;
        Error error;
        if (trigger->kind == WHEN_AFTER &&
            !incidents_word_name(scenario, word_of(trigger->after_name), &trigger->after, &error))
            problem(problems, incidents->all[i].line, "%s", error.message);
        follow_chains(&search, i);
    }
    doubt_incidents(scenario, problems);
    size_t size = offsetof(IncidentLog, records) + (size_t)incidents->count * sizeof(IncidentRecord);
    incidents->log_offset = (offset + 1) / 2 * 2;
    return incidents->log_offset + size;
}
