#include "agents/room.h"

#include <stdlib.h>

void *room_for(Room *room, size_t size)
{
    if (size > room->size) {
        free(room->memory);
        room->memory = malloc(size);
        room->size = room->memory ? size : 0;
    }
    return room->memory;
}

void room_free(Room *room)
{
    free(room->memory);
    *room = (Room){0};
}
