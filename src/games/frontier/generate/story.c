/* The title, the briefing and the orders, with the limit and the options that they speak of. */
#include "core/generate/story.h"
#include "games/frontier/generate/generate.h"

/* {A} attacks {B}. {C} is the chief town, {D} the village, {E} the hill or third depot, and {F} the river.
 * {G} is when help comes. */
static const Story stories[MISSIONS] = {
    [MISSION_MEETING] = {{"The Race for {C}", "Encounter at {C}", "The Battle of {E}"},
                         "Both armies have marched through the night for the crossroads at {C}, and at "
                         "first light each sees the other's dust. Nobody yet holds the town, the village of "
                         "{D} or {E}.",
                         {"Take two of the three places, and keep a reserve to take back what you lose.",
                          "Be first into {C} if you can. If not, bring two pieces against each of theirs."},
                         6},
    [MISSION_ASSAULT] =
        {{"The Storming of {C}", "The Walls of {C}", "The Assault on {C}"},
         "{B} holds the walled town of {C}, with outposts at {D} and on {E}. {A} has the "
         "numbers, but no time for a siege. An attack across the wall loses 1 from its power.",
         {"They hold everything, so waiting loses. Overwhelm an outpost, then close on {C} "
          "from two sides.",
          "Make them pay for the outposts, and have something left to hold {C} at dusk."},
         5},
    [MISSION_CROSSING] = {{"Crossing the {F}", "The Bridge at {C}", "The Line of the {F}"},
                          "The army of {A} has reached the {F}, and {B} is waiting on the far bank, at {C}, "
                          "{D} and {E}. The river can be waded, slowly. More defenders are on the road.",
                          {"Get over before their help comes. A bridge is quick, but they know that too.",
                           "Meet them at the water's edge. Help {G}."},
                          6},
    [MISSION_RAID] = {{"The Raid on {C}", "The Depots at {C}", "Hoofbeats at {D}"},
                      "{B} has stored a season's powder and flour at {C}, {D} and {E}, under a thin guard. "
                      "The horsemen of {A} have ridden three days to get there before the alarm.",
                      {"Fall on one depot at a time, with everything. A depot stays yours until they walk "
                       "back into it.",
                       "Your guards are scattered. Hold on until help {G}, then "
                       "take back what was lost."},
                      5},
};

void sketch_story(Sketch *sketch)
{
    StoryNames names = {
        sketch->nations[ROLE_ATTACKER],
        sketch->nations[ROLE_DEFENDER],
        {sketch->sites[0].name.text, sketch->sites[1].name.text, sketch->sites[2].name.text,
         sketch->river.text,
         sketch->devices[DEVICE_COLUMNS] ? "comes, when the dice allow" : "begins to arrive in sequence 3"}};
    story_write(&stories[sketch->mission], &names, sketch->attacker, sketch->scale, sketch->rng, sketch->out);
    if (sketch->mission == MISSION_ASSAULT)
        text_add(sketch->out, "option walls cover\n");
}
