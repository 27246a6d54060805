/* "The rules of this game" as it is being written: sections of sentences and tables. */
#ifndef FRONTIER_SHOW_SHEET_H
#define FRONTIER_SHOW_SHEET_H

#include "core/rules_sheet.h"
#include "games/frontier/show/rules.h"

/* What this battle uses. The sheet is silent about the rest. */
typedef struct Sheet {
    Json *json;
    const Setup *setup;
    bool hexes;
    bool troops[MOST_TROOPS], tables[FIRST_OWN_TABLE + MOST_TABLES];
    bool guns, shooters, strong, hit_rolls;
    bool plain_fights; /* each is one die against the piece's power */
    bool retreats, pins;
    int ground;
    const char *secret_of; /* the side whose surprise is being told, or NULL */
} Sheet;

void sheet_section(const Sheet *sheet, const char *title);
/* Each row is an array of strings, the headings first. */
void sheet_open_table(const Sheet *sheet, Provenance provenance);
/* Ends the table or the section that is open. */
void sheet_end(const Sheet *sheet);
/* In a sentence, this becomes "square" or "hex". It is a line break, which no name can hold. */
#define CELL "\n"
void sheet_say(const Sheet *sheet, Provenance provenance, const char *format, ...) PRINTF_LIKE(3, 4);
/* The option's own sentence. */
void sheet_say_option(const Sheet *sheet, int which);

/* ---- The sections on all that throws dice ---- */

void sheet_troops(const Sheet *sheet);
void sheet_fire(const Sheet *sheet);
void sheet_combat(const Sheet *sheet);

#endif
