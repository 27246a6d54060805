/* Memory that a search keeps from one decision to the next, and that grows to suit each scenario. */
#ifndef AGENTS_SEARCH_BUFFER_H
#define AGENTS_SEARCH_BUFFER_H

#include <stddef.h>

/* Start from {0}. */
typedef struct Buffer {
    void *memory;
    size_t size;
} Buffer;

/* At least `size` bytes, or NULL. What it held is lost if it has to grow. */
void *buffer_reserve(Buffer *buffer, size_t size);
void buffer_free(Buffer *buffer);

#endif
