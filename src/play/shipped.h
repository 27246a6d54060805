/* The scenarios and rule sets built into the program, from the files in scenarios/ and rule-sets/. */
#ifndef PLAY_SHIPPED_H
#define PLAY_SHIPPED_H

#include "core/scenario.h"

typedef struct Shipped {
    const char *name;
    const char *text;
} Shipped;

/* In the order in which a player should meet them. Ends with an empty entry. */
extern const Shipped shipped_scenarios[], shipped_rule_sets[];

/* NULL if there is none of that name. */
const Shipped *shipped_find(const char *name);
/* NULL if memory runs out. */
Scenario *shipped_read(const Shipped *shipped);
/* An array of {"name", "game", "title"}, each with its file as "text" if that is wanted. */
void shipped_list(Json *json, bool with_text);

/* The name that stands for a game's own rules, which is to say an empty rule set. */
#define PUBLISHED_RULES "published"

/* The text of the rule set of that name, or NULL. */
const char *shipped_rules(Word name);
/* The same, or else what was given, which is then a rule set itself. */
Word shipped_rules_or(Word rules);
/* An array of {"name", "game", "title", "description", "credit"}, with "text" if that is wanted. */
void shipped_list_rules(Json *json, bool with_text);

#endif
