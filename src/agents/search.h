/* What agent.c asks of an agent that searches. The functions are those of agent.h. */
#ifndef AGENTS_SEARCH_H
#define AGENTS_SEARCH_H

#include "agents/search/budget.h"
#include "agents/search/queue.h"

enum { SEARCH_OVER = -1 };

/* The first member of each search's own struct, which starts zeroed. */
typedef struct Search {
    Frame frame;
    Budget budget;
    Rng rng;
    Threads threads;
} Search;

typedef struct SearchKind {
    size_t size;
    bool (*begin)(Search *search, bool new_turn);
    /* Works for a slice and gives the nodes to be counted for it, or SEARCH_OVER when it has decided. */
    int (*think)(Search *search);
    Action (*choice)(const Search *search);
    void (*reason)(const Search *search, Text *out);
    /* Frees what the struct holds. */
    void (*release)(Search *search);
    /* May be NULL. The work that others can share. */
    JobQueue *(*queue)(Search *search);
} SearchKind;

extern const SearchKind marshal_search, mcts_search;

#endif
