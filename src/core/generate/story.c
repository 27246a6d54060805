/* Fills in a story's blanks, and draws the cause of its war. */
#include "core/generate/story.h"

static const char *const quarrels[] = {
    "{A} and {B} each have a map of the border, and the two maps do not agree.",
    "{B} has doubled the toll on the only good road, and {A} has stopped paying it.",
    "A treaty gave the high pastures to both {A} and {B}, in different clauses.",
    "Silver has been found in country that neither {A} nor {B} had troubled to claim.",
    "The envoys of {A} and {B} talked all winter, and went home when the roads dried.",
    "An old prince has died, leaving one will in favour of {A} and another in favour of {B}.",
    "{B} has dammed the water that {A} has always drunk.",
    "The truce between {A} and {B} ran out at midnight, and neither asked to renew it.",
};

static void write_line(const char *keyword, const char *pattern, const StoryNames *names, Text *out)
{
    text_printf(out, "%s ", keyword);
    for (const char *at = pattern; *at; at++) {
        if (*at != '{') {
            text_add_char(out, *at);
            continue;
        }
        text_add(out, at[1] == 'A'   ? names->attacker.name
                      : at[1] == 'B' ? names->defender.name
                                     : names->places[at[1] - 'C']);
        at += 2;
    }
    text_add_char(out, '\n');
}

void story_write(const Story *story, const StoryNames *names, int attacker, Scale scale, Rng *rng, Text *out)
{
    write_line("title", story->titles[rng_below(rng, story->titles[2] ? 3 : 2)], names, out);
    write_line("briefing", DRAW_FROM(rng, quarrels), names, out);
    write_line("briefing", story->situation, names, out);
    for (int side = RED; side <= BLUE; side++) {
        const Nation *nation = side == attacker ? &names->attacker : &names->defender;
        text_printf(out, "side %s %s\norders ", side_word(side), nation->style);
        write_line(side_word(side), story->orders[side != attacker], names, out);
    }
    text_printf(out, "limit %d\n", story->limit + (int)scale);
}
