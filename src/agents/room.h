/* Memory that a search keeps from one decision to the next, and that grows to suit each scenario. */
#ifndef AGENTS_ROOM_H
#define AGENTS_ROOM_H

#include "core/scenario.h"

/* Start from {0}. */
typedef struct Room {
    void *memory;
    size_t size;
} Room;

/* At least `size` bytes, or NULL. What it held is lost if it has to grow. */
void *room_for(Room *room, size_t size);
void room_free(Room *room);

/* A state's size, rounded up so that states can stand in a row. */
static inline size_t state_stride(const Scenario *scenario)
{
    return (scenario->state_size + 7) / 8 * 8;
}

#endif
