#include "games/frontier/generate/levers.h"

#include <limits.h>
#include <stdio.h>

#include "games/frontier/generate/numbers.h"
#include "games/frontier/notation/notation.h"

enum { PIECE_SIZE = 3 };

static const char *statement_on(const Setup *setup, int line)
{
    for (int i = 0; i < setup->common.statement_count; i++)
        if (setup->common.statements[i].line == line)
            return setup->common.statements[i].text;
    return "";
}

/* How far the nearest piece of that side stands at the start. */
static int nearest(const Setup *setup, int side, Square square)
{
    int least = 2 * LONGEST_SIDE;
    for (int slot = 0; slot < setup->forces[side].count; slot++) {
        const Unit *unit = &setup->forces[side].units[slot];
        if (!unit->due)
            least = lesser(least, distance(setup, unit->entries[0], square));
    }
    return least;
}

/* The free square nearest to a piece, in line with it or else behind it, and clear of the enemy. */
static Square room_beside(const Setup *setup, int side, const Unit *unit)
{
    Square home = unit->entries[0], best = NOWHERE;
    int least = INT_MAX;
    for (int n = 0; n < square_count(setup); n++) {
        Square square = nth_square(setup, n);
        if (ground_is(setup, square, BLOCKED | RIVER) || setup->ground[square].objective ||
            nearest(setup, side, square) == 0 || nearest(setup, enemy_of(side), square) <= 1)
            continue;
        int ahead = halves_ahead(setup, home, unit->facing, square);
        int cost = 4 * distance(setup, home, square) + (ahead > 0 ? 6 : ahead < 0);
        if (cost < least) {
            least = cost;
            best = square;
        }
    }
    return best;
}

static void write_arrival(const Setup *setup, int side, const Unit *unit, int due, Text *out)
{
    text_printf(out, "arrive %d %s %s", due, side_word(side), setup->troops[unit->troop].name);
    for (int i = 0; i < unit->entry_count; i++)
        text_printf(out, " %s", SQUARE(unit->entries[i]));
    text_printf(out, " %s\n", facing_name(setup, unit->facing));
}

static void propose_another(const Setup *setup, int side, const Unit *unit, Proposer *proposer)
{
    const char *troop = setup->troops[unit->troop].name;
    Square square = unit->due ? unit->entries[0] : room_beside(setup, side, unit);
    if (square == NOWHERE)
        return;
    text_printf(&proposer->label, "%s: one more %s, ", setup->common.side_name[side], troop);
    if (unit->due) {
        text_printf(&proposer->label, "arriving in sequence %d", unit->due);
        write_arrival(setup, side, unit, unit->due, &proposer->add);
    } else {
        text_printf(&proposer->label, "at %s", SQUARE(square));
        text_printf(&proposer->add, "piece %s %s %s %s\n", side_word(side), troop, SQUARE(square),
                    facing_name(setup, unit->facing));
    }
    proposer_offer(proposer, LEVER_FORCE, side, PIECE_SIZE);
}

/* Arrivals are named by their number, so those after the one that goes move up. */
static void renumber_arrivals(const Setup *setup, int side, const Unit *gone, Proposer *proposer)
{
    const OrderOfBattle *force = &setup->forces[side];
    int number = 0;
    for (const Unit *unit = force->units; unit < force->units + force->count; unit++) {
        number += unit->due > 0;
        if (!unit->due || unit < gone || !unit->name)
            continue;
        text_printf(&proposer->remove, "name-arrival %s %d\n", side_word(side), number);
        if (unit > gone)
            text_printf(&proposer->add, "name-arrival %s %d %s\n", side_word(side), number - 1, unit->name);
    }
}

static void propose_without(const Setup *setup, int side, const Unit *unit, Proposer *proposer)
{
    text_printf(&proposer->label, "%s: one %s fewer, ", setup->common.side_name[side],
                setup->troops[unit->troop].name);
    text_printf(&proposer->remove, "%s\n", statement_on(setup, unit->line));
    if (unit->due) {
        text_printf(&proposer->label, "of sequence %d's arrivals", unit->due);
        renumber_arrivals(setup, side, unit, proposer);
    } else {
        text_printf(&proposer->label, "at %s", SQUARE(unit->entries[0]));
        if (unit->name)
            text_printf(&proposer->remove, "name %s\n", SQUARE(unit->entries[0]));
        if (unit->damage)
            text_printf(&proposer->remove, "damage %s\n", SQUARE(unit->entries[0]));
        if (unit->pinned)
            text_printf(&proposer->remove, "pinned %s\n", SQUARE(unit->entries[0]));
    }
    proposer_offer(proposer, LEVER_FORCE, enemy_of(side), PIECE_SIZE);
}

static void propose_timing(const Setup *setup, int side, const Unit *unit, Proposer *proposer)
{
    for (int due = unit->due - 1; due <= unit->due + 1; due += 2) {
        text_printf(&proposer->label, "%s: one %s arrives in sequence %d, not %d",
                    setup->common.side_name[side], setup->troops[unit->troop].name, due, unit->due);
        text_printf(&proposer->remove, "%s\n", statement_on(setup, unit->line));
        write_arrival(setup, side, unit, due, &proposer->add);
        proposer_offer(proposer, LEVER_FORCE, due < unit->due ? side : enemy_of(side), 1);
    }
}

static bool is_last_of_its_troop(const OrderOfBattle *force, int slot)
{
    for (int later = slot + 1; later < force->count; later++)
        if (force->units[later].troop == force->units[slot].troop)
            return false;
    return true;
}

static void propose_pieces(const Setup *setup, int side, Proposer *proposer)
{
    const OrderOfBattle *force = &setup->forces[side];
    for (int slot = 0; slot < force->count; slot++) {
        const Unit *unit = &force->units[slot];
        /* A side's one commander belongs to the story, not to the sum. */
        if (!is_last_of_its_troop(force, slot) || setup->troops[unit->troop].class == COMMAND ||
            (unit->column && unit->due))
            continue;
        propose_another(setup, side, unit, proposer);
        propose_without(setup, side, unit, proposer);
        if (unit->due)
            propose_timing(setup, side, unit, proposer);
    }
}

/* A sequence or a pip sooner or later, and a wave more or fewer. */
static void propose_column(const Setup *setup, const Column *column, Proposer *proposer)
{
    const char *name = column->name, *owner = setup->common.side_name[column->side];
    Phrase due = phrase_of("due %s", name), waves = phrase_of("waves %s", name);
    for (int step = -1; step <= 1; step += 2) {
        int helped = step < 0 ? column->side : enemy_of(column->side), needs = column->needs + step;
        text_printf(&proposer->label, "%s: the column '%s' is due from sequence %d, not %d", owner, name,
                    column->due + step, column->due);
        proposer_renumber(proposer, &setup->common, due.text, column->due + step,
                          phrase_of("on %d+", column->needs).text);
        proposer_offer(proposer, LEVER_FORCE, helped, 2);
        if (needs >= 1 && needs <= FACES) {
            text_printf(&proposer->label, "%s: the column '%s' comes on a %d, not a %d", owner, name, needs,
                        column->needs);
            proposer_renumber(proposer, &setup->common, due.text, column->due,
                              phrase_of("on %d+", needs).text);
            proposer_offer(proposer, LEVER_FORCE, helped, 1);
        }
        if (column->waves && column->waves > step) {
            text_printf(&proposer->label, "%s: the column '%s' has %d waves, not %d", owner, name,
                        column->waves - step, column->waves);
            proposer_renumber(proposer, &setup->common, waves.text, column->waves - step,
                              phrase_of("after %d", column->after).text);
            proposer_offer(proposer, LEVER_FORCE, helped, 2);
        }
    }
}

static void propose_breaking(const Setup *setup, int side, Proposer *proposer)
{
    int now = setup->forces[side].break_at;
    for (int left = now > 0 ? now - 1 : 1; left <= now + 1; left += 2) {
        text_printf(&proposer->label, "%s: broken with %d left, not %d", setup->common.side_name[side], left,
                    now);
        proposer_renumber(proposer, &setup->common, side == RED ? "break red" : "break blue", left, "");
        proposer_offer(proposer, LEVER_FORCE, left < now ? side : enemy_of(side), 2);
    }
}

static void propose_worth(const Setup *setup, const Objective *objective, Proposer *proposer)
{
    char start[20];
    snprintf(start, sizeof start, "objective %s", SQUARE(objective->square));
    /* With many objectives, the small steps are choice enough. */
    int reach = setup->objective_count <= 3 ? 2 : 1;
    for (int more = -reach; more <= reach; more++) {
        int points = objective->points + more;
        if (more == 0 || points < 1 || points > MOST_BATTLE_POINTS)
            continue;
        text_printf(&proposer->label, "The objective at %s is worth %d, not %d", SQUARE(objective->square),
                    points, objective->points);
        proposer_renumber(proposer, &setup->common, start, points,
                          objective->holder == NOBODY ? "" : side_word(objective->holder));
        proposer_offer(proposer, LEVER_OBJECTIVE, NOBODY, abs(more));
    }
}

static bool propose(const Scenario *scenario, LeverVisitor *visit, void *context)
{
    const Setup *setup = setup_of(scenario);
    Proposer proposer = {.visit = visit, .context = context};
    for (int side = RED; side <= BLUE; side++) {
        propose_pieces(setup, side, &proposer);
        propose_breaking(setup, side, &proposer);
    }
    for (int i = 0; i < setup->objective_count; i++)
        propose_worth(setup, &setup->objectives[i], &proposer);
    for (int i = 0; i < setup->column_count; i++)
        propose_column(setup, &setup->columns[i], &proposer);
    return proposer_close(&proposer);
}

const Levers frontier_levers = {propose, frontier_rule_numbers};
