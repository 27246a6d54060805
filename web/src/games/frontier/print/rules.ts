import type { Excerpt } from "../../../features/print/excerpt";
import type { FrontierScenario } from "../types";

/** All that play needs, less what only explains or repeats it. */
export const BATTLE_RULES: Excerpt = {
  book: "frontier",
  sections: [
    "The game in brief",
    "The board and the pieces",
    "Facing and contact",
    "Fire",
    "Where the shot falls",
    "Direct and indirect fire",
    "Movement",
    "Near the enemy",
    "Breaking contact",
    "Battle",
    "Advancing",
    "Winning",
  ],
  omit: [
    "Only artillery shoots",
    "You win by wiping out",
    "Troop |",
    '"Native" is',
    "Ground |",
    "So a gun on a hill",
    "Morschauser weakens",
    "Morschauser does not say",
  ],
};

/** With the missions that the scenario uses. */
export function rules({ deploy, arrivals, exits, ground, pieces }: FrontierScenario): Excerpt[] {
  const missions = Object.entries({
    Deploying: deploy.red.length + deploy.blue.length > 0,
    Reinforcements: arrivals.length > 0,
    Exits: exits.length > 0,
    Wagons: [...pieces, ...arrivals].some((unit) => unit.class === "train"),
    "Blocked squares": ground.some(({ blocked }) => blocked),
  });
  const unused = missions.filter(([, used]) => !used).map(([opening]) => opening);
  if (unused.length === missions.length) return [BATTLE_RULES];
  const { book, sections, omit } = BATTLE_RULES;
  return [
    {
      book,
      sections: [...sections, "Missions"],
      omit: [...omit, ...unused, "None of this section", "New troops"],
    },
  ];
}
