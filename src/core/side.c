/* The words for the sides. */
#include "core/side.h"

#include <stddef.h>

const char *side_word(int side)
{
    static const char *const words[] = {[RED] = "red", [BLUE] = "blue", [DRAW] = "draw", [DICE] = "dice"};
    return side >= RED && side <= DICE ? words[side] : NULL;
}
