/* The position for a terminal: a table of the areas, then each side's means. */
#include "games/marnon/notation/notation.h"
#include "games/marnon/rules/dice.h"
#include "games/marnon/rules/play.h"
#include "games/marnon/show/phrases.h"
#include "games/marnon/show/show.h"

enum { COLUMN_ID, COLUMN_GROUND, COLUMN_HOLDER, COLUMN_FIGURES, COLUMN_BORDERS, COLUMNS };

static void write_ground(const Theatre *theatre, const War *war, int area, Text *out)
{
    text_add(out, marnon_land_words[war_land(theatre, war, area)]);
    if (war->works[area] && war->works[area] != FORTIFIED)
        text_printf(out, " %d/%d", war->works[area], theatre->rules.works);
    if (theatre->areas[area].points)
        text_printf(out, " %dpt", theatre->areas[area].points);
    if (theatre->armies[RED].capital == area || theatre->armies[BLUE].capital == area)
        text_add(out, " *");
}

static void write_figures(const Theatre *theatre, const War *war, int area, Text *out)
{
    int side = war->side[area];
    Force fresh = war_fresh(war, area);
    Force spent = force_without(war_force(war, area), fresh);
    if (side != NOBODY && side != war->holder[area])
        text_printf(out, "%s: ", side_word(side));
    marnon_write_force(theatre, side, fresh, out);
    if (force_empty(spent))
        return;
    text_add(out, force_empty(fresh) ? "(" : " (");
    marnon_write_force(theatre, side, spent, out);
    text_add_char(out, ')');
}

static void write_borders(const Theatre *theatre, const War *war, const Area *area, Text *out)
{
    for (int i = 0; i < area->border_count; i++) {
        Border border = area->borders[i];
        const char *mark = border.river == NO_RIVER ? "" : "=";
        text_printf(out, "%s%s%s", i ? " " : "", war_border_open(war, border) ? mark : "~",
                    theatre->areas[border.to].id);
    }
}

/* Row -1 is the headings. */
static void write_cell(const Theatre *theatre, const War *war, int area, int column, Text *out)
{
    static const char *const headings[COLUMNS] = {"area", "ground", "held", "figures", "borders"};
    if (area < 0)
        text_add(out, headings[column]);
    else if (column == COLUMN_ID)
        text_add(out, theatre->areas[area].id);
    else if (column == COLUMN_GROUND)
        write_ground(theatre, war, area, out);
    else if (column == COLUMN_HOLDER)
        text_add(out, war->holder[area] == NOBODY ? "-" : side_word(war->holder[area]));
    else if (column == COLUMN_FIGURES)
        write_figures(theatre, war, area, out);
    else
        write_borders(theatre, war, &theatre->areas[area], out);
}

static const char *cell_ink(const War *war, int area, int column)
{
    static const char *const inks[] = {"", "\033[31m", "\033[94m"};
    static const char *const bold_inks[] = {"", "\033[1;31m", "\033[1;94m"};
    if (area < 0 || column == COLUMN_BORDERS)
        return "\033[2m";
    if (column == COLUMN_FIGURES)
        return bold_inks[war->side[area] + 1];
    return column == COLUMN_GROUND ? "" : inks[war->holder[area] + 1];
}

static void measure_columns(const Theatre *theatre, const War *war, size_t widths[COLUMNS], Text *scratch)
{
    size_t start = scratch->length;
    for (int area = -1; area < theatre->area_count; area++) {
        for (int column = 0; column < COLUMNS; column++) {
            write_cell(theatre, war, area, column, scratch);
            if (scratch->length - start > widths[column])
                widths[column] = scratch->length - start;
            text_cut(scratch, start);
        }
    }
}

static void draw_row(const Theatre *theatre, const War *war, int area, const size_t *widths, bool colour,
                     Text *out)
{
    size_t padding = 0;
    for (int column = 0; column < COLUMNS; column++) {
        const char *ink = colour ? cell_ink(war, area, column) : "";
        text_printf(out, "%*s%s", (int)padding, "", ink);
        size_t start = out->length;
        write_cell(theatre, war, area, column, out);
        padding = widths[column] + 2 - (out->length - start);
        text_add(out, *ink ? "\033[0m" : "");
    }
    text_add_char(out, '\n');
}

static void draw_army(const Theatre *theatre, const War *war, int side, Text *out)
{
    int score = marnon_score(&theatre->scenario, &war->state, side);
    text_add(out, army_name(theatre, side));
    if (!word_is(word_of(army_name(theatre, side)), side_word(side)))
        text_printf(out, " (%s)", side_word(side));
    text_printf(out, ": %d point%s, %d CU; left in the pool: ", score, plural_s(score),
                (int)war->funds[side]);
    Force pool = {pool_left(theatre, war, side), 0};
    for (int leader = 0; leader < theatre->armies[side].leader_count; leader++)
        pool.leaders |= (uint32_t)(war->leader_at[side][leader] == NO_AREA) << leader;
    marnon_write_force(theatre, side, pool, out);
    text_add(out, force_empty(pool) ? "nothing\n" : "\n");
}

void marnon_draw(const Scenario *scenario, const State *state, bool colour, Text *out)
{
    const Theatre *theatre = theatre_of(scenario);
    const War *war = war_of(state);
    size_t widths[COLUMNS] = {0};
    measure_columns(theatre, war, widths, out);
    for (int area = -1; area < theatre->area_count; area++)
        draw_row(theatre, war, area, widths, colour, out);
    text_add(out, "(spent figures)  * capital  1/3 works  ~ across a river  = over a bridge\n\n");
    draw_army(theatre, war, RED, out);
    draw_army(theatre, war, BLUE, out);
}
