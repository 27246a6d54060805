// What stands on a tray: the figures of its troop's look, and its name.
import type { Armies } from "../../../engine/types";
import { lookOf, useArmies } from "../../../ui/armies";
import type { Point } from "../../../ui/camera";
import { Flag } from "../../../ui/Flag";
import { abreast } from "../../../ui/figures";
import { type Figure, OwnPicture, Silhouette } from "../../../ui/Silhouette";
import type { Unit } from "../types";

type Troops = Pick<Unit, "side" | "troop" | "class" | "move">;

function usualFigure({ troop, class: kind }: Troops): Figure {
  const native = troop.includes("native");
  if (kind === "infantry") return native ? "spearman" : troop === "engineers" ? "engineer" : "foot";
  if (kind === "cavalry") return native ? "lancer" : "horse";
  return ({ command: "leader", artillery: "gun", maxim: "maxim", train: "wagon" } as const)[kind];
}

/** Engineers are infantry in a battle, but are not drawn as the rest of it. */
const lookFor = (armies: Armies | undefined, { side, troop, class: kind }: Troops) =>
  lookOf(armies, side, troop, troop === "engineers" ? troop : kind);

type Placing = [figure: Figure, x: number, y: number, size: number];

function placings(unit: Troops, figure: Figure): Placing[] {
  const rank = abreast(figure);
  if (unit.class === "command") return [[figure, 7, 1, 52]];
  if (rank === 3) return [-21, -1, 19].map((x) => [figure, x, 0, 50]);
  if (rank === 2) return [-17, 13].map((x) => [figure, x, 0, 50]);
  if (figure === "gun") return [[figure, 0, -7, unit.move > 1 ? 54 : 64]];
  if (figure === "maxim") return [[figure, 0, -8, 60]];
  const low = ["wagon", "lorry", "tank", "catapult"].includes(figure);
  return [low ? [figure, 0, -7, 60] : [figure, 0, -1, 57]];
}

/** They stay upright, a little back from the tray's front, which is toward `ahead`. */
export function TrayFigures({ unit, ahead }: { unit: Troops; ahead: Point }) {
  const armies = useArmies();
  const look = lookFor(armies, unit);
  const flip = ahead.x < 0 || (ahead.x === 0 && unit.side === "blue");
  const [back, down] = [-5 * ahead.x, -5 * ahead.y];
  if (look?.image) return <OwnPicture image={look.image} x={back} y={down} size={54} />;
  const flag = unit.class === "command" && armies?.[unit.side].flag;
  const standard: Placing[] = unit.class === "command" && !flag ? [["flag", -19, -8, 38]] : [];
  return (
    <>
      {flag && (
        <g transform={`translate(${back + (flip ? 33 : -33)} ${down - 25}) scale(${flip ? -0.5 : 0.5} 0.5)`}>
          <path d="M0-4v96" stroke="currentColor" stroke-width="4" />
          <g transform={flip && flag.image ? "matrix(-1 0 0 1 60 0)" : undefined}>
            <Flag flag={flag} side={unit.side} />
          </g>
        </g>
      )}
      {[...standard, ...placings(unit, (look?.figure as Figure) ?? usualFigure(unit))].map(
        ([figure, x, y, size]) => (
          <Silhouette
            key={x}
            figure={figure}
            x={(flip ? -x : x) + back}
            y={y + down}
            size={size}
            flip={flip}
          />
        ),
      )}
    </>
  );
}

const [MOST_LETTERS, LETTER_WIDTH, MOST_WIDTH] = [17, 7.6, 90];

/** A label under the tray, or over it if that would hide its front, if the side shows its names. */
export function TrayName({ unit, ahead }: { unit: Pick<Unit, "side" | "name">; ahead: Point }) {
  if (!useArmies()?.[unit.side].trayNames) return null;
  const whole = [...unit.name];
  const letters = whole.length > MOST_LETTERS ? [...whole.slice(0, MOST_LETTERS - 1), "…"] : whole;
  const width = Math.min(MOST_WIDTH, letters.length * LETTER_WIDTH);
  return (
    <g class="fr-tray-name" transform={`translate(0 ${ahead.y > 0.9 ? -49 : 49})`}>
      <rect x={-width / 2 - 3} y="-8" width={width + 6} height="16" rx="2" />
      <text y="5" textLength={width} lengthAdjust="spacingAndGlyphs">
        {letters.join("")}
      </text>
    </g>
  );
}
