/* Random colours, flags, looks and words for a report, which fit any game. */
#include "soak/invent.h"

/* One pixel. */
#define PNG                                                                                                  \
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJ AAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="

void invent_armies(Rng *rng, Text *out)
{
    static const struct {
        const char *keyword, *rest;
    } lines[] = {{"colours", "green e6b635"},
                 {"colours", "white"},
                 {"flag", "cross navy white scarlet with star gold"},
                 {"flag", "image dot"},
                 {"look", "infantry archer"},
                 {"look", "cav image dot"},
                 {"regiment", "infantry The <Old> Buffs"},
                 {"regiment", "cavalry Greys"},
                 {"tray-names", ""}};
    for (int left = between(rng, 1, 8); left > 0; left--) {
        int line = between(rng, 0, COUNT_OF(lines) - 1);
        text_add(out, lines[line].keyword);
        add_side(rng, out);
        text_printf(out, " %s\n", lines[line].rest);
    }
    text_add(out, "report-text 1 It rained.\nreport-photo end dot The field\n");
    if (one_in(rng, 2))
        text_add(out, "image dot " PNG "\n");
}
