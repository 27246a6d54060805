/* Writes "The rules of this game": sections of sentences and tables. web/src/rulebook/types.ts has the shape.
 */
#ifndef CORE_RULES_SHEET_H
#define CORE_RULES_SHEET_H

#include "core/text/json.h"

/* Whether a sentence is in the rulebook, is a house rule, or differs only because the board is of hexes. */
/* SURPRISES are the scenario's own blinds, columns, events and objectives, which no rule set holds. */
typedef enum Provenance { PUBLISHED, HOUSE, HEX_BOARD, SURPRISES } Provenance;

static inline Provenance house_if(bool house)
{
    return house ? HOUSE : PUBLISHED;
}

void rules_sheet_section(Json *json, const char *title);
/* Opens a paragraph or a table, for a caller that adds keys of its own. */
void rules_sheet_block(Json *json, Provenance provenance);
/* Each row is an array of strings, the headings first. */
void rules_sheet_table(Json *json, Provenance provenance);
/* Ends the table or the section that is open. */
void rules_sheet_end(Json *json);
/* Writes the text as a paragraph, and frees it. */
void rules_sheet_paragraph(Json *json, Provenance provenance, Text *text);
void rules_sheet_say(Json *json, Provenance provenance, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
