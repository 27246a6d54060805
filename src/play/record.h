/* The steps of a game as text, in the order played. Private to this folder. */
#ifndef PLAY_RECORD_H
#define PLAY_RECORD_H

#include "play/step.h"

typedef struct Entry {
    uint32_t start;  /* where its text begins in Record.file */
    uint32_t line;   /* where its canonical line begins in Record.lines */
    uint32_t header; /* likewise for the header of the battle that it chose, or 0 */
    uint8_t kind;
    int8_t side;
    bool final;
} Entry;

/* Start from {0}. */
typedef struct Record {
    Text file;  /* all that follows `play`, with comments and battles' headers */
    Text lines; /* strings that each end in NUL */
    Entry *entries;
    size_t count, capacity;
    size_t actions;
} Record;

/* Those that add return false if memory runs out; record_cut then makes the record usable again. */
/* `rest` is what was left of the typed line: nothing, or a comment. */
bool record_add(Record *record, Taken taken, const char *line, const char *rest);
bool record_add_comment(Record *record, const char *comment);
/* The battle that the last step chose. */
bool record_add_battle(Record *record, const Scenario *battle, Error *error);
/* Keeps the first `count` steps. */
void record_cut(Record *record, size_t count);
void record_free(Record *record);

#endif
