// Dice under house rules: what each face would do, and what each die did.
import type { Side } from "../../../engine/types";
import { Die } from "../../../ui/Die";
import { capital } from "../../../ui/format";
import { SideMark } from "../../../ui/SideMark";
import type { FrontierEvent, PlacedUnit, Roll, Throw } from "../types";
import { isPlainThrow, tells } from "./harm";
import "./throws.css";

const FACES = [1, 2, 3, 4, 5, 6];
/** More dice than this are drawn smaller. */
const HANDFUL = 8;

/** The faces, gathered by what they do. */
function groupsOf({ faces: effects }: Throw, faces: number[]) {
  const textOf = (face: number) => effects[face - 1]?.text ?? "";
  const sorted = faces.toSorted((a, b) => a - b);
  return [...new Set(sorted.map(textOf))].map((text) => ({
    text,
    faces: sorted.filter((face) => textOf(face) === text),
    telling: tells(effects.find((effect) => effect.text === text)),
  }));
}

function Groups({
  of,
  faces,
  side,
  size,
  thrown,
}: {
  of: Throw;
  faces: number[];
  side: Side | null;
  size: number;
  thrown?: boolean;
}) {
  return (
    <span class="fr-groups">
      {groupsOf(of, faces).map((group) => (
        <span key={group.text} class={group.telling ? "fr-telling" : "soft"}>
          <span>
            {group.faces.map((face, die) => (
              <Die key={die} face={face} side={side} size={size} faded={!group.telling} thrown={thrown} />
            ))}
          </span>
          {group.text.replace(/^a /, "")}
        </span>
      ))}
    </span>
  );
}

/** What each face does, with the modifiers counted in. */
export function Faces({ throw: dice }: { throw: Throw }) {
  return dice.dice > 0 ? <Groups of={dice} faces={FACES} side={null} size={17} /> : null;
}

export interface PieceRoll {
  piece: PlacedUnit;
  roll: Roll;
  /** It is the piece's roll for the hits on it. */
  forHits?: boolean;
}

/** The dice of an event that house rules have had a hand in. */
export function rollsOf(event: FrontierEvent): PieceRoll[] {
  if (event.type === "shooting" || event.type === "hits")
    return [{ piece: event.piece, roll: event.throw, forHits: event.type === "hits" }];
  if (event.type !== "melee" || isPlainThrow(event)) return [];
  return [
    { piece: event.attacker, roll: event.attackerThrow },
    { piece: event.defender, roll: event.defenderThrow },
  ];
}

/** `large` is for the moment of the throw. */
export function Rolled({ piece, roll, forHits, large }: PieceRoll & { large?: boolean }) {
  const size = (large ? 32 : 22) * (roll.dice > HANDFUL ? 0.7 : 1);
  const scaled =
    roll.doublings && roll.total.hits ? (roll.doublings > 0 ? ", once doubled" : ", once halved") : "";
  return (
    <div class="fr-rolled">
      <p>
        <SideMark side={piece.side} /> {piece.name}
        {forHits && `, for the ${roll.dice > 1 ? "hits" : "hit"}`}:{" "}
        <b>{roll.dice ? capital(roll.total.text) : "No dice"}</b>
        {scaled}
      </p>
      <Groups of={roll} faces={roll.rolled} side={piece.side} size={size} thrown={large} />
    </div>
  );
}
