/* The title, the briefing and the orders. */
#include "core/generate/story.h"
#include "games/marnon/generate/generate.h"

/* {A} attacks {B}. {C} is the prize, {D} the river, and {E} and {F} the capitals of {A} and {B}. */
static const Story stories[MISSIONS] = {
    [MISSION_MEETING] =
        {{"The War for {C}", "The Marches of {C}"},
         "Between them lie the Marches, with the free town of {C}, which until today both were content to "
         "leave alone. Every area there scores for whoever holds it at the peace.",
         {"Get into the Marches first, and push them out of what they take. Lose {E} and you lose the war.",
          "Claim all that you can, and turn on any corps that comes too far. Lose {F} and you lose the war."},
         6},
    [MISSION_ASSAULT] =
        {{"The Siege of {C}", "The War for {C}"},
         "{A} has mobilised first, but the fortress of {C} stands in the way. As things are, {B} wins the "
         "peace, so {A} must take a town and keep it.",
         {"Take {C}, with an engineer to halve its walls, or go round it and take another town. Do not leave "
          "{E} bare.",
          "You win if nothing changes. Raise troops quickly, hold every town, and above all {F}."},
         7},
    [MISSION_CROSSING] = {{"The War of the {D}", "Over the {D}"},
                          "The {D} is the frontier, and {C} watches the bridge. As things are, {B} wins the "
                          "peace, so {A} must take a town and keep it.",
                          {"Your engineers can bridge the {D} wherever they stand beside it. Cross where "
                           "they are not, take a town and keep it. Guard {E}.",
                           "You win if nothing changes. Watch their engineers, keep a corps free to meet the "
                           "crossing, and hold {F}."},
                          7},
    [MISSION_RAID] = {{"The Harvest War", "The Ride past {C}"},
                      "{B} has three rich farming districts near {C}, and the harvest is just in. {A} has "
                      "the cavalry to reach them.",
                      {"You start behind on points. Overrun the farmlands, or take a town, to get ahead. "
                       "Keep {E} safe meanwhile.",
                       "You win if nothing changes. Their horse moves two areas at a time, so cover the "
                       "farmlands as well as the towns, and hold {F}."},
                      6},
};

void draft_story(MapDraft *draft)
{
    int defender = enemy_of(draft->attacker);
    StoryNames names = {draft->nations[draft->attacker],
                        draft->nations[defender],
                        {draft->cells[draft->prize].name.text, draft->river.text,
                         draft->cells[draft->towns[draft->attacker][1]].name.text,
                         draft->cells[draft->towns[defender][1]].name.text}};
    story_write(&stories[draft->mission], &names, draft->attacker, draft->scale, draft->rng, draft->out);
}
