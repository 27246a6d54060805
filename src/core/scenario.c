/* The memory that a scenario owns. */
#include "core/scenario.h"

#include <stdlib.h>

enum { STRING_BLOCK_SIZE = 8192 };

typedef struct Block {
    struct Block *next;
    max_align_t memory[];
} Block;

void *scenario_allocate(Scenario *scenario, size_t size)
{
    Block *block = calloc(1, sizeof *block + size);
    if (!block) {
        scenario->out_of_memory = true;
        return NULL;
    }
    block->next = scenario->blocks;
    scenario->blocks = block;
    scenario->bytes += size;
    return block->memory;
}

/* Strings share blocks, as a header may have a million short lines. */
const char *scenario_keep(Scenario *scenario, Word word)
{
    size_t size = (size_t)word.length + 1;
    if (size > scenario->string_room) {
        size_t room = size > STRING_BLOCK_SIZE ? size : STRING_BLOCK_SIZE;
        char *block = scenario_allocate(scenario, room);
        if (!block)
            return "";
        scenario->strings = block;
        scenario->string_room = room;
    }
    char *copy = scenario->strings;
    word_copy(word, copy, size, false);
    scenario->strings += size;
    scenario->string_room -= size;
    return copy;
}

static void free_reading(Scenario *scenario)
{
    while (scenario->blocks) {
        Block *block = scenario->blocks;
        scenario->blocks = block->next;
        free(block);
    }
    text_free(&scenario->briefing);
    text_free(&scenario->orders[RED]);
    text_free(&scenario->orders[BLUE]);
    text_free(&scenario->credit);
    text_free(&scenario->rules.description);
    text_free(&scenario->rules.credit);
    free(scenario);
}

void scenario_free(Scenario *scenario)
{
    if (!scenario)
        return;
    while (scenario->first == scenario && scenario->next) {
        Scenario *reading = scenario->next;
        scenario->next = reading->next;
        free_reading(reading);
    }
    free_reading(scenario);
}
