/* The position for a terminal: a table of the areas, then each side's means. */
#include "core/army/army.h"
#include "core/army/terminal.h"
#include "core/incidents/show.h"
#include "games/marnon/rules/dice.h"
#include "games/marnon/rules/turn.h"
#include "games/marnon/show/show.h"

enum { COLUMN_ID, COLUMN_GROUND, COLUMN_HOLDER, COLUMN_FIGURES, COLUMN_BORDERS, COLUMNS };

static void write_ground(const Setup *setup, const Position *position, int area, Text *out)
{
    text_add(out, marnon_land_words[land_of(setup, position, area)]);
    if (position->works[area] && position->works[area] != FORTIFIED)
        text_printf(out, " %d/%d", position->works[area], setup->rules.works);
    if (setup->areas[area].points)
        text_printf(out, " %dpt", setup->areas[area].points);
    if (setup->areas[area].revenue)
        text_printf(out, " +%dCU", setup->areas[area].revenue);
    if (setup->armies[RED].capital == area || setup->armies[BLUE].capital == area)
        text_add(out, " *");
}

static void write_figures(const Setup *setup, const Position *position, int area, Text *out)
{
    int side = position->side[area];
    Force fresh = fresh_in(position, area);
    Force spent = force_without(force_in(position, area), fresh);
    if (has_neutrals(position, area))
        text_add(out, "neutral: ");
    if (side != NOBODY && side != position->holder[area])
        text_printf(out, "%s: ", army_label(&setup->scenario, side));
    marnon_write_force(setup, side, fresh, out);
    if (force_empty(spent))
        return;
    text_add(out, force_empty(fresh) ? "(" : " (");
    marnon_write_force(setup, side, spent, out);
    text_add_char(out, ')');
}

static void write_borders(const Setup *setup, const Position *position, const Area *area, Text *out)
{
    for (int i = 0; i < area->border_count; i++) {
        Border border = area->borders[i];
        const char *mark = border.river != NO_RIVER ? "=" : border_by_sea(area, i) ? "^" : "";
        text_printf(out, "%s%s%s", i ? " " : "", border_open(position, border) ? mark : "~",
                    setup->areas[border.to].id);
    }
}

/* Row -1 is the headings. */
static void write_cell(const Setup *setup, const Position *position, int area, int column, Text *out)
{
    static const char *const headings[COLUMNS] = {"area", "ground", "held", "figures", "borders"};
    if (area < 0)
        text_add(out, headings[column]);
    else if (column == COLUMN_ID)
        text_add(out, setup->areas[area].id);
    else if (column == COLUMN_GROUND)
        write_ground(setup, position, area, out);
    else if (column == COLUMN_HOLDER)
        text_add(out, position->holder[area] == NOBODY
                          ? "-"
                          : army_label(&setup->scenario, position->holder[area]));
    else if (column == COLUMN_FIGURES)
        write_figures(setup, position, area, out);
    else
        write_borders(setup, position, &setup->areas[area], out);
}

/* The parameters of an ANSI sequence, or none. */
static Phrase cell_ink(const Setup *setup, const Position *position, int area, int column)
{
    static const char *const inks[2][2] = {{"31", "94"}, {"1;31", "1;94"}};
    if (area < 0 || column == COLUMN_BORDERS)
        return phrase_of("2");
    int side = column == COLUMN_FIGURES ? position->side[area] : position->holder[area];
    if (column == COLUMN_GROUND || (side != RED && side != BLUE))
        return (Phrase){""};
    return army_ink(&setup->scenario, side, inks[column == COLUMN_FIGURES][side]);
}

static void measure_columns(const Setup *setup, const Position *position, size_t widths[COLUMNS],
                            Text *scratch)
{
    size_t start = scratch->length;
    for (int area = -1; area < setup->area_count; area++) {
        for (int column = 0; column < COLUMNS; column++) {
            write_cell(setup, position, area, column, scratch);
            size_t width = text_width(text_string(scratch) + start);
            widths[column] = width > widths[column] ? width : widths[column];
            text_cut(scratch, start);
        }
    }
}

/* Whether the name is only the ID with capitals and spaces. */
static bool spells(const char *id, const char *name)
{
    for (; *id && *name; id++, name++)
        if (!words_equal((Word){id, 1}, (Word){*name == ' ' ? "-" : name, 1}))
            return false;
    return *id == *name;
}

static void draw_row(const Setup *setup, const Position *position, int area, const size_t *widths,
                     bool colour, Text *out)
{
    size_t padding = 0;
    for (int column = 0; column < COLUMNS; column++) {
        Phrase ink = colour ? cell_ink(setup, position, area, column) : (Phrase){""};
        text_printf(out, *ink.text ? "%*s\033[%sm" : "%*s%s", (int)padding, "", ink.text);
        size_t start = out->length;
        write_cell(setup, position, area, column, out);
        padding = widths[column] + 2 - text_width(text_string(out) + start);
        text_add(out, *ink.text ? "\033[0m" : "");
    }
    /* A name comes last, as other scripts would put the columns out. */
    if (area >= 0 && !spells(setup->areas[area].id, area_name(setup, area)))
        text_printf(out, "  \"%s\"", area_name(setup, area));
    if (area >= 0 && setup->areas[area].country)
        text_printf(out, "  in %s", setup->areas[area].country);
    text_add_char(out, '\n');
}

static void draw_army(const Setup *setup, const Position *position, int side, Text *out)
{
    int score = marnon_score(&setup->scenario, &position->state, side);
    text_add(out, army_name(setup, side));
    /* Some actions need the word. */
    if (!word_is(word_of(army_name(setup, side)), side_word(side)))
        text_printf(out, " (%s)", side_word(side));
    text_printf(out, ": %d point%s, %d CU; left in the pool: ", score, plural(score),
                (int)position->funds[side]);
    Force pool = {pool_left(setup, position, side), 0};
    for (int leader = 0; leader < setup->armies[side].leader_count; leader++)
        pool.leaders |= (uint32_t)(position->leader_at[side][leader] == NO_AREA) << leader;
    marnon_write_force(setup, side, pool, out);
    text_add(out, force_empty(pool) ? "nothing\n" : "\n");
    const Army *army = &setup->armies[side];
    for (int leader = 0; leader < army->leader_count; leader++)
        if (army->name_lines[leader])
            text_printf(out, "  leader %s is %s\n", army->leaders[leader], army->leader_names[leader]);
    for (int i = 0; i < setup->reinforcement_count; i++) {
        const Reinforcement *due = &setup->reinforcements[i];
        if (due->side == side && !(position->arrived >> i & 1))
            text_printf(out, "  due in %s from turn %d: %s\n", setup->areas[due->area].id, due->turn,
                        marnon_force_phrase(setup, side, (Force){due->troops, 0}).text);
    }
}

static void draw_crossings(const Setup *setup, const Position *position, Text *out)
{
    for (int i = 0; i < setup->crossing_count; i++) {
        const Crossing *crossing = &setup->crossings[i];
        text_printf(out, "^ by sea, %s to %s: %d a turn; %s has %d left, %s %d\n",
                    setup->areas[crossing->ends[0]].id, setup->areas[crossing->ends[1]].id, crossing->limit,
                    army_label(&setup->scenario, RED), position->berths[RED][i],
                    army_label(&setup->scenario, BLUE), position->berths[BLUE][i]);
    }
}

void marnon_draw(const Scenario *scenario, const State *state, bool colour, Text *out)
{
    const Setup *setup = setup_of(scenario);
    const Position *position = position_of(state);
    size_t widths[COLUMNS] = {0};
    measure_columns(setup, position, widths, out);
    for (int area = -1; area < setup->area_count; area++)
        draw_row(setup, position, area, widths, colour, out);
    text_add(out, "(spent figures)  * capital  1/3 works  ~ across a river  = over a bridge\n");
    draw_crossings(setup, position, out);
    text_add_char(out, '\n');
    draw_army(setup, position, RED, out);
    draw_army(setup, position, BLUE, out);
    incidents_draw(scenario, state, out);
}
