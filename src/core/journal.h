/* What a session remembers beside the state, such as the names and histories of a war's divisions. It follows
   the events, no rule reads it, and search never copies it. */
#ifndef CORE_JOURNAL_H
#define CORE_JOURNAL_H

#include "core/game.h"

/* A snapshot copies `present`, and keeps only the length of `past`: replaying writes the same bytes again. */
struct Journal {
    void *present;        /* JournalRules.size bytes with no pointers in them, zero at first */
    size_t present_bytes; /* how many of them are in use */
    char *past;           /* only ever added to */
    size_t past_bytes, capacity;
    bool failed; /* memory ran out, and the past is lost */
};

/* Each takes the outer game's scenario and state, also during a battle. */
struct JournalRules {
    size_t size;
    /* At the start, and after every step. Game.tell has seen the step's events, with Events.journal set. */
    void (*keep_up)(const Scenario *scenario, const State *state, Journal *journal);
    /* The first words of the directives that change only the journal; ends in NULL. */
    const char *const *directives;
    /* Reads and applies one, from its first word on, and gives the side that it speaks for. */
    bool (*direct)(const Scenario *scenario, Words *words, Events *events, int *side, Error *error);
    /* The first words of the questions that `ask` answers in place of Game.ask; ends in NULL. */
    const char *const *questions;
    bool (*ask)(const Scenario *scenario, const State *state, const Journal *journal, Words *question,
                Json *json, Error *error);
    /* Adds keys to the open view. */
    void (*view)(const Scenario *scenario, const Journal *journal, Json *json);
    /* All of it as text, for a terminal. */
    void (*write)(const Scenario *scenario, const Journal *journal, Text *out);
};

/* Adds to the past, and gives the place from which to read it back. No entry is at 0, which means failure. */
uint32_t journal_add(Journal *journal, const void *entry, size_t size);
/* The entry, which may not be aligned; NULL for place 0. Valid until the next is added. */
const char *journal_entry(const Journal *journal, uint32_t place);
void journal_free(Journal *journal);

#endif
