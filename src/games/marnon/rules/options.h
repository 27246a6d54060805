/* The options, by their places in marnon_options. */
#ifndef MARNON_RULES_OPTIONS_H
#define MARNON_RULES_OPTIONS_H

enum {
    OPTION_MOUNTAINS,
    OPTION_ROUT,
    OPTION_ENGINEERS,
    OPTION_TRAPPED,
    OPTION_SAVINGS,
    OPTION_WORKS,
    OPTION_RETREATS
};

#endif
