/* A rule set is a file of house rules that fits any scenario of its game. This copies one into a scenario,
   and takes a scenario's rules out as one.

   The set's `title`, `description` and `credit` become `rules-title`, `rules-description` and `rules-credit`,
   and its statements follow them at the end of the header. */
#ifndef CORE_NOTATION_RULE_SET_H
#define CORE_NOTATION_RULE_SET_H

#include "core/notation/header.h"

/* In a game with battles inside it, each statement of the battles' own set stands after this word. */
#define BATTLE_RULES "battle-rules"

/* Whom a statement belongs to. */
typedef enum Belonging {
    TO_SCENARIO, /* the ground, the forces and the mission: no rule set may have it */
    TO_RULES,
    TO_EITHER, /* to the rule set if it stands after `rules-title`, else to the scenario */
    TO_BOTH,   /* a rule set may have it, but the scenario cannot do without it */
} Belonging;

struct RuleSetGrammar {
    /* The statement need not be one of the scenario's. */
    Belonging (*belonging)(const Scenario *scenario, const char *statement);
    /* Whether a rule set's statement puts an end to one that the scenario would otherwise keep. */
    bool (*displaces)(const char *rule, const char *own);
    /* Writes the line that a set of the scenario's rules needs in place of one of the scenario's own, if any.
     */
    void (*borrow)(const Scenario *scenario, const char *own, Text *out);
};

/* A file's bytes, cut just past the limit, which is enough for it to be refused. */
static inline Word file_bytes(const char *bytes, size_t length)
{
    return (Word){bytes, length > MOST_FILE_BYTES ? MOST_FILE_BYTES + 1 : (int)length};
}

/* Writes the game file under the rule set, in place of the house rules that it had. An empty set gives the
   published rules. A set for the game's battles replaces only theirs. The file may have faults of its own,
   but no moves. Problems and warnings have the lines of the rule set, or line 0 if they are about the file.
 */
bool rule_set_apply(Word file, Word rules, const Game *const *games, Text *out, Problems *problems);
/* Reads a set by itself, as a scenario with nothing else in it. NULL if not even that can be done. */
Scenario *rule_set_read(Word rules, const Game *const *games, Problems *problems);
/* Writes the scenario's house rules as a rule set. */
void rule_set_extract(const Scenario *scenario, Text *out);
/* Whether the statement, one of the scenario's, would go if another set were put in. */
bool rule_set_owns(const Scenario *scenario, int statement);
/* Whether any would. */
bool rule_set_in_force(const Scenario *scenario);

#endif
