/* Changes to a game file's header, which make a variant of it. They are written a line each:

       -STATEMENT   takes out that statement or, if there is none, all that begin with these words
       +STATEMENT   appends one
       >STATEMENT   puts one where the last that was taken out stood
       *LINE        is one line of a rule set, which takes the place of the house rules before any other
   change */
#ifndef LAB_VARIANTS_CHANGES_H
#define LAB_VARIANTS_CHANGES_H

#include "play/session.h"

enum {
    CHANGE_REMOVE = '-',
    CHANGE_APPEND = '+',
    CHANGE_REPLACE = '>',
    CHANGE_RULES = '*',
    VARIANT_SIGN = '=',
    MOST_VARIANTS = 64
};

/* Adds one line to a list of changes. Refuses what is not a single header statement. */
bool changes_add(Text *changes, char sign, const char *statement, Error *error);

/* Adds the lines of a rule set, in any encoding. */
bool changes_add_rules(Text *changes, Word rules, Error *error);

/* Opens a canonical game file with the changes made. `difference`, which may be NULL, gets a line for each
   statement that went ("- ...") or came ("+ ..."). A refusal quotes the statement at fault. */
Session *changes_apply(const char *file, const char *changes, Text *difference, Error *error);

/* Steps through a string's lines: `for (const char *at = text; next_line(&at, &line);)`. */
bool next_line(const char **at, Word *line);

#endif
