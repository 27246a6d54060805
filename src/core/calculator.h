/* The calculator's situations. Each turns a few settings into a small game and the action whose odds are
   wanted, so that the calculator holds no rule of its own. */
#ifndef CORE_CALCULATOR_H
#define CORE_CALCULATOR_H

#include "core/game.h"

enum { MOST_SETTINGS = 20, MOST_CHOICES = 256 };

typedef struct Setting {
    const char *name;  /* on the command line: "attacker-height" */
    const char *group; /* the heading that it stands under in the page */
    const char *label;
    /* A setting is one of these words, which end in NULL; without them it is a number from 0 to `most`. */
    const char *const *choices;
    int most, usual;
} Setting;

/* What is to be worked out. A setting that the rules do not offer has its usual value. */
typedef struct Reckoning {
    const Scenario *rules; /* a scenario with only the rule set in it, which may be empty */
    Setting settings[MOST_SETTINGS];
    int values[MOST_SETTINGS];
} Reckoning;

static inline const char *choice_of(const Reckoning *reckoning, int setting)
{
    return reckoning->settings[setting].choices[reckoning->values[setting]];
}

struct Calculator {
    const char *name, *title;
    const Setting *settings; /* ends with an empty one */
    /* Writes the file from just after the rule set, and the actions that follow it, a line each. The odds are
       those of the last. */
    bool (*write)(const Reckoning *reckoning, Text *file, Text *actions, Error *error);

    /* The rest are optional. Whether there is such a combat under the rules. */
    bool (*applies)(const Scenario *rules);
    /* Fits a setting to the rules, with `choices` as zeroed room. False if they have no use for it. */
    bool (*offer)(const Scenario *rules, int index, Setting *setting, const char **choices);
    /* The action that passes up any decision which stands before a roll. */
    const char *pass;
};

#define NO_OR_YES ((const char *const[]){"no", "yes", NULL})

#endif
