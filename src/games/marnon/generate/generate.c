/* Generates a war: runs the stages, and writes the map. */
#include "games/marnon/generate/generate.h"

#include <stdlib.h>

void draft_write_id(const MapDraft *draft, int cell)
{
    text_add_char(draft->out, ' ');
    for (const char *at = draft->cells[cell].name.text; *at; at++)
        text_add_char(draft->out, (char)(*at == ' '                 ? '-'
                                         : *at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a'
                                                                    : *at));
}

/* Each border is written once, from the cell to its west or north. */
static void write_borders(const MapDraft *draft, int cell, const char *statement, unsigned banks)
{
    bool begun = false;
    for (int way = 0; way < DRAFT_WAYS / 2; way++) {
        int beside = draft_beside(cell, way);
        if (!draft_is_land(draft, beside) || !(banks >> draft->cells[cell].bank[way] & 1U))
            continue;
        if (!begun) {
            text_add(draft->out, statement);
            draft_write_id(draft, cell);
        }
        begun = true;
        draft_write_id(draft, beside);
    }
    if (begun)
        text_add_char(draft->out, '\n');
}

static void write_area(const MapDraft *draft, int index)
{
    static const char *const terrains[] = {[COVER_OPEN] = "open",
                                           [COVER_WOODS] = "woods",
                                           [COVER_MOUNTAINS] = "mountains",
                                           [COVER_TOWN] = "town",
                                           [COVER_FORTRESS] = "fortress"};
    const MapCell *cell = &draft->cells[index];
    Text *out = draft->out;
    text_add(out, "\narea");
    draft_write_id(draft, index);
    text_printf(out, " %s", terrains[cell->cover]);
    if (!cell->unheld)
        text_printf(out, " %s", side_word(cell->half));
    text_add(out, "\nat");
    draft_write_id(draft, index);
    text_printf(out, " %d %d\n", cell->x, cell->y);
    write_borders(draft, index, "link", 1U << BANK_DRY | 1U << BANK_BRIDGED);
    write_borders(draft, index, "river", 1U << BANK_RIVER);
    write_borders(draft, index, "bridged", 1U << BANK_BRIDGED);
    if (cell->points > 0) {
        text_add(out, "objective");
        draft_write_id(draft, index);
        text_printf(out, " %d\n", cell->points);
    }
}

/* The cells of water beside the land give the coast its bays, and keep areas apart across them. */
static void write_sea(const MapDraft *draft)
{
    text_add(draft->out, "\nsea");
    for (int cell = 0; cell < DRAFT_CELLS; cell++) {
        bool offshore = false;
        for (int way = 0; way < DRAFT_WAYS; way++)
            offshore = offshore || draft_is_land(draft, draft_beside(cell, way));
        if (offshore && !draft_is_land(draft, cell))
            text_printf(draft->out, " %d %d", draft->cells[cell].x, draft->cells[cell].y);
    }
    text_add_char(draft->out, '\n');
}

static void write_war(Rng *rng, Scale scale, Mission mission, Text *out)
{
    MapDraft *draft = calloc(1, sizeof *draft);
    if (!draft) {
        out->failed = true;
        return;
    }
    draft->rng = rng;
    draft->scale = scale;
    draft->mission = mission;
    draft->out = out;
    draft->attacker = draw_between(rng, RED, BLUE);
    gazetteer_open(&draft->gazetteer, rng);
    draw_nations(rng, draft->nations);

    draft_island(draft);
    draft_river(draft);
    draft_settle(draft);
    draft_story(draft);
    draft_armies(draft);
    for (int cell = 0; cell < DRAFT_CELLS; cell++) {
        if (draft_is_land(draft, cell))
            write_area(draft, cell);
    }
    write_sea(draft);
    free(draft);
}

const Generator marnon_generator = {
    .scales = {"20 areas, 2 corps a side", "32 areas, 3 corps a side", "46 areas, 4 corps a side"},
    .missions = {"both sides march into unclaimed land", "a frontier fortress bars the way",
                 "a river is the frontier", "cavalry ride for the farmlands"},
    .write = write_war,
};
