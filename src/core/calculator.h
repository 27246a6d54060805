/* The calculator's situations. Each turns a few settings into a small game and the action whose odds are
   wanted, so that the calculator holds no rule of its own. */
#ifndef CORE_CALCULATOR_H
#define CORE_CALCULATOR_H

#include "core/game.h"

enum { MOST_SETTINGS = 16 };

typedef struct Setting {
    const char *name;  /* on the command line: "attacker-height" */
    const char *group; /* the heading that it stands under in the page */
    const char *label;
    /* A setting is one of these words, which end in NULL; without them it is a number from 0 to `most`. */
    const char *const *choices;
    int most, usual;
} Setting;

struct Calculator {
    const char *name, *title;
    const Setting *settings; /* ends with an empty one */
    /* Writes a file from just after `game NAME` to where the action is legal, and the action. */
    void (*write)(const int *values, Text *file, Text *action);
};

#define NO_OR_YES ((const char *const[]){"no", "yes", NULL})

#endif
