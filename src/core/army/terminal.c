/* Finds the nearest of a terminal's 256 colours. It is the ground, as the terminal's own may be any. */
#include "core/army/terminal.h"

#include "core/army/army.h"

enum { CUBE_START = 16, CUBE_BLACK = 16, CUBE_WHITE = 231 };

Phrase army_ink(const Scenario *scenario, int side, const char *usual)
{
    /* The light that each of the cube's six levels gives, and each primary's share, in hundredths. */
    static const int light[] = {0, 11, 24, 43, 68, 100}, share[] = {21, 72, 7};
    Colour colour = 0;
    if (!army_colour(scenario, side, &colour))
        return phrase_of("%s", usual);
    int index = 0, brightness = 0;
    for (int primary = 0; primary < 3; primary++) {
        int value = (int)(colour >> (16 - 8 * primary) & 0xff);
        int level = value < 64 ? 0 : value < 115 ? 1 : (value - 35) / 40;
        index = 6 * index + level;
        brightness += share[primary] * light[level];
    }
    return phrase_of("1;38;5;%d;48;5;%d", brightness > 1800 ? CUBE_BLACK : CUBE_WHITE, CUBE_START + index);
}
