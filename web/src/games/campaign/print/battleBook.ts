// The printed rules of a campaign's battles.
import type { Engine } from "../../../engine/engine";
import type { Book } from "../../../features/print/printer";
import { sheetOf } from "../../../rulebook/Sheet";
import type { CampaignScenario } from "../types";

/** A sheet speaks only of the troops and the ground that its battle has. */
const ANY_BATTLE = `sandtable 1
game frontier
board 8 8
hill 1 a4
wood b4
town c4
road d4 e4
wall g4/g5
river-line h4/h5
piece red infantry a1 north
piece red cavalry b1 north
piece red field-gun c1 north
piece red light-gun d1 north
piece red command e1 north
piece blue infantry a8 south
`;

export function battleBook(engine: Engine, { battleRules }: CampaignScenario): Book {
  if (!battleRules) return "frontier";
  const sheet = engine.read(engine.withRules(ANY_BATTLE, battleRules.text), (game) =>
    sheetOf(game.describe()),
  );
  // Each battle is won on its own terms.
  return {
    title: `Battles: ${battleRules.title}`,
    sheet: sheet?.filter(({ title }) => title !== "Winning") ?? [],
  };
}
