/* Says what a diced set-up, an event or the umpire changes in a scenario. */
#include "games/frontier/show/phrases.h"
#include "games/frontier/show/show.h"

enum { MOST_NAMED = 12 };

/* A sentence that lists things, and is written only if there are any. */
typedef struct ListedThings {
    int count;
    Phrase items[MOST_NAMED];
} ListedThings;

static void add_item(ListedThings *listing, Phrase item)
{
    if (listing->count++ < MOST_NAMED)
        listing->items[listing->count - 1] = item;
}

static void write_listing(const ListedThings *listing, const char *opening, Text *out)
{
    if (!listing->count)
        return;
    text_printf(out, "%s%s ", out->length ? " " : "", opening);
    for (int i = 0; i < lesser(listing->count, MOST_NAMED); i++)
        text_printf(out, "%s%s", list_joint(i, listing->count), listing->items[i].text);
    text_add(out, listing->count > MOST_NAMED ? phrase_of(" and %d more.", listing->count - MOST_NAMED).text
                                              : ".");
}

/* ---- The ground ---- */

static void contrast_kind(const Setup *from, const Setup *to, int kind, const char *name, Text *out)
{
    ListedThings changed[2] = {0};
    for (int n = 0; n < square_count(to); n++) {
        Square square = nth_square(to, n);
        if (ground_is(from, square, kind) != ground_is(to, square, kind))
            add_item(&changed[ground_is(to, square, kind)], frontier_place_phrase(to, square));
    }
    write_listing(&changed[false], phrase_of("There is no longer %s at", name).text, out);
    write_listing(&changed[true], phrase_of("There is %s at", name).text, out);
}

static void contrast_levels(const Setup *from, const Setup *to, Text *out)
{
    for (int level = 0; level <= 9; level++) {
        ListedThings changed = {0};
        for (int n = 0; n < square_count(to); n++) {
            Square square = nth_square(to, n);
            if (to->ground[square].level == level && from->ground[square].level != level)
                add_item(&changed, frontier_place_phrase(to, square));
        }
        write_listing(
            &changed,
            level ? phrase_of("There is a hill of level %d at", level).text : "The ground is flat at", out);
    }
}

static unsigned lines_of(const Setup *setup, Square square, int line)
{
    const Ground *ground = &setup->ground[square];
    return (unsigned[]){ground->roads, ground->walls, ground->river_lines}[line];
}

static void contrast_lines(const Setup *from, const Setup *to, Text *out)
{
    static const char *const openings[][2] = {{"The road is cut between", "A road joins"},
                                              {"The wall is down between", "A wall stands between"},
                                              {"The river is dry between", "A river runs between"}};
    int sides = to->grid.facings / 2;
    for (int line = 0; line < COUNT_OF(openings); line++) {
        ListedThings changed[2] = {0};
        for (int n = 0; n < sides * square_count(to); n++) {
            Square square = nth_square(to, n / sides);
            bool now = has(lines_of(to, square, line), n % sides);
            if (now != has(lines_of(from, square, line), n % sides))
                add_item(&changed[now],
                         phrase_of("%s/%s", SQUARE(square), SQUARE(beside(to, square, n % sides))));
        }
        write_listing(&changed[false], openings[line][false], out);
        write_listing(&changed[true], openings[line][true], out);
    }
}

static void contrast_ground(const Setup *from, const Setup *to, Text *out)
{
    contrast_levels(from, to, out);
    for (int terrain = 0; terrain < to->terrain_count; terrain++)
        if (terrain != TERRAIN_HILL)
            contrast_kind(from, to, 1 << terrain, to->terrain_names[terrain], out);
    contrast_kind(from, to, BLOCKED, "impassable ground", out);
    contrast_lines(from, to, out);
}

/* ---- The forces and the mission ---- */

static bool has_unit(const OrderOfBattle *force, int line)
{
    for (int slot = 0; slot < force->count; slot++)
        if (force->units[slot].line == line)
            return true;
    return false;
}

static void contrast_force(const Setup *from, const Setup *to, int side, Text *out)
{
    const OrderOfBattle *force = &to->forces[side];
    ListedThings added = {0};
    for (const Unit *unit = force->units; unit < force->units + force->count; unit++) {
        Phrase troop = frontier_troop_phrase(&to->troops[unit->troop]);
        if (has_unit(&from->forces[side], unit->line) ||
            (unit->due && unit->column && to->columns[unit->column - 1].surprise))
            continue;
        if (unit->due)
            phrase_add(&troop, " due %s sequence %d", unit->column ? "from" : "in", unit->due);
        phrase_add(&troop, " at %s", SQUARE(unit->entries[0]));
        add_item(&added, troop);
    }
    write_listing(&added, phrase_of("For %s:", frontier_side_phrase(to, side).text).text, out);
    if (force->break_at != from->forces[side].break_at)
        text_printf(out, "%sThe break point of %s is %d.", out->length ? " " : "",
                    frontier_side_phrase(to, side).text, force->break_at);
}

static void contrast_mission(const Setup *from, const Setup *to, Text *out)
{
    ListedThings objectives = {0}, exits = {0};
    for (const Objective *aim = to->objectives; aim < to->objectives + to->objective_count; aim++) {
        int before = from->ground[aim->square].objective;
        if (!before || from->objectives[before - 1].points != aim->points)
            add_item(&objectives, phrase_of("%s for %d point%s", frontier_place_phrase(to, aim->square).text,
                                            aim->points, plural(aim->points)));
    }
    for (int n = 0; n < square_count(to); n++)
        if (size_of(to->ground[nth_square(to, n)].exits) > size_of(from->ground[nth_square(to, n)].exits))
            add_item(&exits, frontier_place_phrase(to, nth_square(to, n)));
    write_listing(&objectives, "The sides fight over", out);
    write_listing(&exits, "There is a way off the board at", out);
    if (to->common.limit != from->common.limit)
        text_printf(out, "%sThe battle ends after sequence %d.", out->length ? " " : "", to->common.limit);
}

void frontier_contrast(const Scenario *from, const Scenario *to, Text *out)
{
    contrast_ground(setup_of(from), setup_of(to), out);
    for (int side = RED; side <= BLUE; side++)
        contrast_force(setup_of(from), setup_of(to), side, out);
    contrast_mission(setup_of(from), setup_of(to), out);
}
