/* Columns, blinds and larger objectives, as data and in words. */
#ifndef FRONTIER_SHOW_SURPRISES_H
#define FRONTIER_SHOW_SURPRISES_H

#include "games/frontier/rules/blinds.h"
#include "games/frontier/rules/columns.h"
#include "games/frontier/show/sheet.h"

/* ---- A die's table ---- */

/* A table with each row's result in words. */
typedef struct WordedTable {
    DieTable die;
    Phrase results[FACES];
} WordedTable;

/* "4", "1-3", or "1-2 or 6". */
Phrase frontier_scores_phrase(unsigned faces);
/* "1-2 nothing, 3-5 cavalry, 6 roll again". */
void frontier_write_table(const WordedTable *table, Text *out);
void frontier_put_table(Json *json, const char *key, const WordedTable *table);
void sheet_die_table(const Sheet *sheet, const char *heading, const WordedTable *table);

/* ---- Columns ---- */

/* The members that tell when and where a waiting piece comes. The position may be NULL. */
void frontier_put_prospect(Json *json, const Setup *setup, const Position *position, int id);
void frontier_put_columns(Json *json, const Setup *setup);
/* The view's "wavesLeft" and "columnRoll". */
void frontier_view_columns(Json *json, const Setup *setup, const Position *position);
void frontier_prompt_column(const Setup *setup, const Position *position, Text *out);
void frontier_tell_column(const Setup *setup, const Position *position, int face, Events *events);
void frontier_tell_wave(const Setup *setup, const Position *position, int id, Events *events);
void sheet_columns(const Sheet *sheet);

/* ---- Blinds ---- */

/* The key "blinds": each kind, and what it may be. With a NULL position, at the start. */
void frontier_put_blinds(Json *json, const Setup *setup, const Position *position);
void frontier_prompt_blind(const Setup *setup, const Position *position, Text *out);
void frontier_tell_spot(const Setup *setup, const Position *position, int id, int spotter, Events *events);
void frontier_tell_reveal(const Setup *setup, const Position *position, const uint8_t *faces, Events *events);
/* A line for each kind that is on the board. */
void frontier_draw_blinds(const Setup *setup, const Position *position, Text *out);
void sheet_blinds(const Sheet *sheet);

/* ---- Objectives ---- */

/* The members that tell of its extent and its earnings. */
void frontier_put_extent(Json *json, const Setup *setup, int index);
void frontier_tell_earning(const Setup *setup, const Position *position, int index, Events *events);
void sheet_objectives(const Sheet *sheet);

#endif
