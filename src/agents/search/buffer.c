/* A buffer that grows on demand. */
#include "agents/search/buffer.h"

#include <stdlib.h>

void *buffer_reserve(Buffer *buffer, size_t size)
{
    if (size > buffer->size) {
        free(buffer->memory);
        buffer->memory = malloc(size);
        buffer->size = buffer->memory ? size : 0;
    }
    return buffer->memory;
}

void buffer_free(Buffer *buffer)
{
    free(buffer->memory);
    *buffer = (Buffer){0};
}
