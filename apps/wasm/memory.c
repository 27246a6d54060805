/* The page passes strings by writing them into the module's memory. It releases them with sandtable_free. */
#include <stdlib.h>

#include "export.h"

WASM_EXPORT void *wasm_allocate(size_t size);

void *wasm_allocate(size_t size)
{
    return malloc(size);
}
