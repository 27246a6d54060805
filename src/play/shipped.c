#include "play/shipped.h"

#include "core/words.h"

const Shipped *shipped_find(const char *name)
{
    for (const Shipped *shipped = shipped_scenarios; shipped->name; shipped++)
        if (word_is(word_of(name), shipped->name))
            return shipped;
    return NULL;
}
