// Shots, dice and blows, shown where they happen.
import type { Side } from "../../../engine/types";
import { clamp, type Point } from "../../../ui/camera";
import { Die } from "../../../ui/Die";
import {
  at,
  type Board,
  between,
  boxOf,
  centreOf,
  headingOf,
  headingTo,
  nearest,
  polyline,
  rightOf,
  SIDE,
  toward,
} from "../map/geometry";
import { Arrow } from "../map/Markers";
import { BURST } from "../map/Tray";
import type { BattleOdds, FrontierEvent, FrontierScenario, FrontierView, PlacedUnit } from "../types";
import { LineOfFire, Outcome } from "./HouseMarks";
import { isPlainThrow, tells } from "./harm";
import { Aim, flightPath, Swords, Tag } from "./Marks";
import { Rolled, rollsOf } from "./Throws";

const DIE = 58;
const SMOKE =
  "M-16 8a10 10 0 0 1-2-19 12 12 0 0 1 22-6 10 10 0 0 1 15 11 9 9 0 0 1-7 15 12 12 0 0 1-18 3 9 9 0 0 1-10-4z";

function Bloom({ point, kind }: { point: Point; kind: "smoke" | "burst" }) {
  return (
    <g transform={`${at(point)} scale(1.5)`}>
      <path class={`fr-bloom fr-${kind}`} d={kind === "smoke" ? SMOKE : BURST} />
    </g>
  );
}

/** A die with what it did. It grows with the board, so that it can be read at any size. */
function Thrown({
  board,
  point,
  face,
  side,
  did,
  strong,
}: {
  board: Board;
  point: Point;
  face: number;
  side: Side | null;
  did: string;
  strong?: boolean;
}) {
  const scale = Math.max(1, board.width / 9);
  const x = clamp(point.x, 50 * scale, boxOf(board, 0).width - 50 * scale);
  const y = clamp(point.y, 10 * scale, boxOf(board, 0).height - 40 * scale);
  return (
    <g transform={`${at({ x, y })} scale(${scale})`}>
      <Die face={face} side={side} size={DIE} x={-DIE / 2} y={-DIE / 2 - 12} thrown />
      <Tag point={{ x: 0, y: 34 }} text={did} dark={strong} />
    </g>
  );
}

export function Clash({ board, odds }: { board: Board; odds: BattleOdds }) {
  const defender = centreOf(board, odds.defender.square);
  return (
    <g class={`fr-${odds.attacker.side}`}>
      {odds.supporters.map(({ id, square }) => (
        <Arrow key={id} points={[centreOf(board, square), defender]} short={32} />
      ))}
      <Swords point={between(centreOf(board, odds.attacker.square), defender)} />
    </g>
  );
}

function Melee({ board, event }: { board: Board; event: Extract<FrontierEvent, { type: "melee" }> }) {
  const blow = (piece: PlacedUnit, foe: PlacedUnit, [face = 1]: number[], struck: boolean) => {
    const [here, there] = [centreOf(board, piece.square), centreOf(board, foe.square)];
    const away = headingTo(there, here);
    // Both dice lie on one side of the fight, and that is the side nearer the middle of the board.
    const { width, height } = boxOf(board, 0);
    const beside = (aside: number) => toward(between(here, there), rightOf(away), aside);
    const inward = nearest([-115, 115], (aside) => {
      const { x, y } = beside(aside);
      // The small amounts break a tie the same way for both dice.
      return Math.hypot(x - width / 2 - 0.3, y - height / 2 - 0.1);
    });
    const point = toward(toward(here, rightOf(away), inward), away, board.width * 1.6);
    return (
      <>
        {struck && <Bloom point={there} kind="burst" />}
        <Thrown
          board={board}
          point={point}
          face={face}
          side={piece.side}
          did={struck ? "strikes" : "misses"}
          strong={struck}
        />
      </>
    );
  };
  return (
    <>
      {blow(event.attacker, event.defender, event.attackerThrow.rolled, event.defenderLost)}
      {blow(event.defender, event.attacker, event.defenderThrow.rolled, event.attackerLost)}
    </>
  );
}

const above = (point: Point): Point => ({ x: point.x, y: point.y + (point.y > 1.5 * SIDE ? -110 : 110) });

function Happening({ board, event }: { board: Board; event: FrontierEvent }) {
  const centre = (square: string) => centreOf(board, square);
  switch (event.type) {
    case "shot": {
      const [gun, target] = [centre(event.piece.square), centre(event.target)];
      return (
        <>
          <Aim from={gun} to={target} />
          <Bloom point={toward(gun, headingOf(event.piece.facing), 48)} kind="smoke" />
          <path class="fr-shell" pathLength={1} d={flightPath(gun, target)} />
        </>
      );
    }
    case "fall":
      return (
        <>
          {event.square && <Bloom point={centre(event.square)} kind="smoke" />}
          <Thrown
            board={board}
            point={above(centre(event.square ?? event.target))}
            face={event.die}
            side={event.side}
            did={event.drift === "on" ? "on target" : event.drift}
          />
        </>
      );
    case "effect":
      return (
        <Thrown
          board={board}
          point={above(centre(event.piece.square))}
          face={event.die}
          side={event.side}
          did={event.hit ? "hit" : "no harm"}
          strong={event.hit}
        />
      );
    case "attack":
      return <Clash board={board} odds={event.odds} />;
    case "melee":
      if (isPlainThrow(event)) return <Melee board={board} event={event} />;
      return (
        <>
          <Swords point={between(centre(event.attacker.square), centre(event.defender.square))} />
          {tells(event.attackerThrow.total) && <Bloom point={centre(event.defender.square)} kind="burst" />}
          {tells(event.defenderThrow.total) && <Bloom point={centre(event.attacker.square)} kind="burst" />}
        </>
      );
    case "shoot": {
      const [from, to] = [centre(event.odds.attacker.square), centre(event.odds.defender.square)];
      return (
        <>
          <LineOfFire board={board} odds={event.odds} />
          <Bloom point={toward(from, headingTo(from, to), 52)} kind="smoke" />
        </>
      );
    }
    case "shooting":
      return tells(event.throw.total) ? <Bloom point={centre(event.target.square)} kind="burst" /> : null;
    case "damage":
    case "pin":
    case "rally":
      return <Outcome board={board} event={event} />;
    case "earn":
      return <Tag point={centre(event.square)} text={`+${event.points}`} dark />;
    case "spot":
      return (
        <>
          {event.from && (
            <path class="fr-flight" d={polyline([centre(event.from), centre(event.piece.square)])} />
          )}
          <Tag point={above(centre(event.piece.square))} text={event.from ? "spotted" : "revealed"} dark />
        </>
      );
    case "reveal": {
      const point = above(centre(event.blind.square));
      const did = event.again ? "again" : (event.found?.troop.replaceAll("-", " ") ?? "nothing");
      if (!event.face) return <Tag point={point} text={did} dark />;
      return (
        <Thrown
          board={board}
          point={point}
          face={event.face}
          side={event.side}
          did={did}
          strong={!!event.found}
        />
      );
    }
    case "objective":
      return <Tag point={centre(event.square)} text={event.side ? `+${event.points}` : "lost"} dark />;
    default:
      return null;
  }
}

export function Effects({
  board,
  view,
  event,
}: {
  board: Board;
  view: FrontierView;
  event: FrontierEvent | undefined;
}) {
  const settled = event && !["fall", "effect", "melee", "shooting"].includes(event.type);
  return (
    <>
      {view.shot && !settled && (
        <Aim from={centreOf(board, view.shot.gun)} to={centreOf(board, view.shot.target)} />
      )}
      {view.shooting && !settled && <LineOfFire board={board} odds={view.shooting} />}
      {view.fight && !settled && <Clash board={board} odds={view.fight} />}
      {event && <Happening key={`${view.step} ${event.text}`} board={board} event={event} />}
    </>
  );
}

/** The dice of a roll that is neither a shot nor a blow. */
export function facesOf(event: FrontierEvent): number[] {
  if (event.type === "activations" || event.type === "eventRoll") return event.faces;
  const shown =
    event.type === "column" || event.type === "reveal" || (event.type === "setup" && !event.surprise);
  return shown && event.face ? [event.face] : [];
}

/** What concerns the whole table is told on a slip of paper over the board. */
export function Slip({ event, scenario }: { event: FrontierEvent | undefined; scenario: FrontierScenario }) {
  const { sides } = scenario;
  const rolls = event ? rollsOf(event) : [];
  if (rolls[0]) {
    const high = centreOf(scenario, rolls[0].piece.square).y < boxOf(scenario, 0).height / 2;
    return (
      <div class={`fr-slip fr-slip-dice ${high ? "fr-slip-low" : ""}`} aria-hidden="true" key={event?.text}>
        {rolls.map((roll) => (
          <Rolled key={roll.piece.id} {...roll} large />
        ))}
      </div>
    );
  }
  const faces = event ? facesOf(event) : [];
  if (event && event.type !== "reveal" && faces.length > 0)
    return (
      <div class="fr-slip" aria-hidden="true" key={event.text}>
        {faces.map((face, die) => (
          <Die key={die} face={face} side={event.side} size={faces.length > 3 ? 24 : 44} thrown />
        ))}
        {event.text.replace(/\.$/, "")}
      </div>
    );
  if (event?.type === "round" || event?.type === "exhaustion" || event?.type === "event")
    return (
      <div class="fr-slip" aria-hidden="true">
        {event.text.replace(/\.$/, "")}
      </div>
    );
  if (event?.type !== "initiative") return null;
  return (
    <div class="fr-slip" aria-hidden="true" key={event.text}>
      <Die face={event.faces.red} side="red" size={44} thrown />
      {event.side ? `${sides[event.side]} first` : "A tie"}
      <Die face={event.faces.blue} side="blue" size={44} thrown />
    </div>
  );
}
