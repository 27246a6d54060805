/* The scenarios built into the program, from the files in scenarios/. */
#ifndef PLAY_SHIPPED_H
#define PLAY_SHIPPED_H

#include "core/scenario.h"

typedef struct Shipped {
    const char *name;
    const char *text;
} Shipped;

/* In the order in which a player should meet them. Ends with an empty entry. */
extern const Shipped shipped_scenarios[];

/* NULL if there is none of that name. */
const Shipped *shipped_find(const char *name);
/* NULL if memory runs out. */
Scenario *shipped_read(const Shipped *shipped);
/* An array of {"name", "game", "title"}, each with its file as "text" if that is wanted. */
void shipped_list(Json *json, bool with_text);

#endif
