/* Generates a war: runs the stages, and writes the map. */
#include "games/marnon/generate/generate.h"

#include <stdlib.h>

void chart_write_id(const Chart *chart, int cell)
{
    text_add_char(chart->out, ' ');
    for (const char *at = chart->cells[cell].name.text; *at; at++)
        text_add_char(chart->out, (char)(*at == ' '                 ? '-'
                                         : *at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a'
                                                                    : *at));
}

/* Each border is written once, from the cell to its west or north. */
static void write_borders(const Chart *chart, int cell, const char *statement, unsigned banks)
{
    bool begun = false;
    for (int way = 0; way < CHART_WAYS / 2; way++) {
        int beside = chart_beside(cell, way);
        if (!chart_is_land(chart, beside) || !(banks >> chart->cells[cell].bank[way] & 1U))
            continue;
        if (!begun) {
            text_add(chart->out, statement);
            chart_write_id(chart, cell);
        }
        begun = true;
        chart_write_id(chart, beside);
    }
    if (begun)
        text_add_char(chart->out, '\n');
}

static void write_area(const Chart *chart, int index)
{
    static const char *const terrains[] = {[COVER_OPEN] = "open",
                                           [COVER_WOODS] = "woods",
                                           [COVER_MOUNTAINS] = "mountains",
                                           [COVER_TOWN] = "town",
                                           [COVER_FORTRESS] = "fortress"};
    const Cell *cell = &chart->cells[index];
    Text *out = chart->out;
    text_add(out, "\narea");
    chart_write_id(chart, index);
    text_printf(out, " %s", terrains[cell->cover]);
    if (!cell->unheld)
        text_printf(out, " %s", side_word(cell->half));
    text_add(out, "\nat");
    chart_write_id(chart, index);
    text_printf(out, " %d %d\n", cell->x, cell->y);
    write_borders(chart, index, "link", 1U << BANK_DRY | 1U << BANK_BRIDGED);
    write_borders(chart, index, "river", 1U << BANK_RIVER);
    write_borders(chart, index, "bridged", 1U << BANK_BRIDGED);
    if (cell->points > 0) {
        text_add(out, "objective");
        chart_write_id(chart, index);
        text_printf(out, " %d\n", cell->points);
    }
}

/* The cells of water beside the land give the coast its bays, and keep areas apart across them. */
static void write_sea(const Chart *chart)
{
    text_add(chart->out, "\nsea");
    for (int cell = 0; cell < CHART_CELLS; cell++) {
        bool offshore = false;
        for (int way = 0; way < CHART_WAYS; way++)
            offshore = offshore || chart_is_land(chart, chart_beside(cell, way));
        if (offshore && !chart_is_land(chart, cell))
            text_printf(chart->out, " %d %d", chart->cells[cell].x, chart->cells[cell].y);
    }
    text_add_char(chart->out, '\n');
}

static void write_war(Rng *rng, Scale scale, Mission mission, Text *out)
{
    Chart *chart = calloc(1, sizeof *chart);
    if (!chart) {
        out->failed = true;
        return;
    }
    chart->rng = rng;
    chart->scale = scale;
    chart->mission = mission;
    chart->out = out;
    chart->attacker = draw_between(rng, RED, BLUE);
    gazetteer_open(&chart->gazetteer, rng);
    draw_nations(rng, chart->nations);

    chart_island(chart);
    chart_river(chart);
    chart_settle(chart);
    chart_story(chart);
    chart_armies(chart);
    for (int cell = 0; cell < CHART_CELLS; cell++) {
        if (chart_is_land(chart, cell))
            write_area(chart, cell);
    }
    write_sea(chart);
    free(chart);
}

const Generator marnon_generator = {
    .scales = {"20 areas, 2 corps a side", "32 areas, 3 corps a side", "46 areas, 4 corps a side"},
    .missions = {"both sides march into unclaimed land", "a frontier fortress bars the way",
                 "a river is the frontier", "cavalry ride for the farmlands"},
    .write = write_war,
};
