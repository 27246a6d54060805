// The panel of orders beside a battle's board.

import { useMemo } from "preact/hooks";
import { tryAsk } from "../../../engine/actions";
import type { Step } from "../../../engine/types";
import { PanelArea } from "../../../ui/Areas";
import { Button } from "../../../ui/Button";
import { capital, count } from "../../../ui/format";
import { Icon } from "../../../ui/Icon";
import { OrderButtons } from "../../../ui/OrderButtons";
import { angleOf, type Board, facingsOf, gridOf, hatching } from "../map/geometry";
import { Tray } from "../map/Tray";
import type { Facing, FrontierEvent, Phase, Piece, TerrainEffects } from "../types";
import { BattleCard, FireCard } from "./Cards";
import { ShootCard } from "./HouseCards";
import { Activations, HitsCard, LastThrows, TargetList, TerrainKey } from "./HousePanel";
import type { Orders } from "./orders";
import type { OrderProps } from "./Play";
import type { Plan } from "./plans";
import { Standing } from "./Standing";
import { ChanceCard } from "./Surprises";
import { effectsAt, groundWords, statistics, troopName } from "./words";
import "./panel.css";

const ENDINGS: Partial<Record<Phase, string>> = {
  deploy: "End deployment",
  fire: "Hold fire",
  move: "End movement",
  battle: "End the turn",
};

export function Panel(props: OrderProps) {
  const { scenario, view, orders, playing, table } = props;
  const [selected, plan, pointer] = [orders.selected.value, orders.plan.value, orders.hand.pointer.value];
  const shown = selected ?? orders.turning?.piece ?? orders.pieceAt(pointer);
  const fight = playing?.event.type === "attack" ? playing.event.odds : view.fight;
  const shot = playing?.event.type === "shoot" ? playing.event.odds : view.shooting;
  const idle = orders.reach.value?.now === false ? orders.reach.value.reason : orders.field.value?.reason;
  const [prospects, noShot] = [orders.prospects.value, orders.whyNoShot(pointer)];
  const terrains = useMemo(
    () => tryAsk<TerrainEffects>(table.game, "terrains") ?? { effects: {} },
    [scenario],
  );
  const thrown = !playing && !plan?.odds && !shot && !fight && (!selected || view.retreat);
  const inCommand = !table.browsing.value && !table.standIn.value;
  const ours = inCommand && table.players.some((side) => side === view.toAct);
  return (
    <PanelArea buttons={ours ? <Buttons {...props} /> : <span />}>
      {orders.note.value && (
        <p class="problem" role="alert">
          {capital(orders.note.value)}.
        </p>
      )}
      <Activations scenario={scenario} view={view} />
      {orders.live && view.phase === "fire" && !plan && !orders.gunWithMark() && (
        <p>No gun has a shot worth taking. Hold fire, and the game goes on.</p>
      )}
      {fight && <BattleCard odds={fight} heading={`The battle for ${fight.defender.square}`} />}
      {shot && <ShootCard odds={shot} heading={`The shot at ${shot.defender.square}`} />}
      <HitsCard scenario={scenario} view={view} />
      {thrown && <LastThrows steps={table.steps.value.slice(0, view.step) as Step<FrontierEvent>[]} />}
      {plan?.odds && <PlanCard plan={plan} />}
      {noShot && !orders.note.value && <p class="soft">No shot: {noShot}.</p>}
      {prospects && !noShot && !selected?.pinned && (
        <TargetList targets={prospects} moved={prospects !== orders.targets.value} />
      )}
      {shown && !fight && plan?.kind !== "attack" && <UnitCard piece={shown} />}
      {!playing && <ChanceCard view={view} shown={shown} />}
      <Facings board={scenario} orders={orders} />
      {idle && orders.live && <p class="soft">{capital(idle)}.</p>}
      {orders.field.value && <FieldKey />}
      <Guidance board={scenario} orders={orders} />
      {view.phase === "move" &&
        !selected &&
        orders.battles.map(({ action, odds, compulsory }) => (
          <BattleCard
            key={action}
            odds={odds}
            heading={`${compulsory ? "To be fought" : "May be fought"} after the movement`}
          />
        ))}
      <p class="fr-here">
        {pointer && groundWords(scenario, view, pointer) + effectsAt(scenario, terrains, pointer)}
      </p>
      <TerrainKey scenario={scenario} {...terrains} />
      <Standing scenario={scenario} view={view} />
    </PanelArea>
  );
}

/** What to do with no piece in hand, and what the marks mean with one. */
function Guidance({ board, orders }: { board: Board; orders: Orders }) {
  const { retreat } = orders.view;
  if (orders.live && retreat)
    return (
      <p class="soft">
        Dots are where it may retreat.{retreat.steps > 1 && ` It has ${retreat.steps} steps to go.`}
      </p>
    );
  if (orders.plan.value?.kind === "rally")
    return <p class="soft">It is pinned. To rally frees it, and is all that it does this turn.</p>;
  if (!orders.moving || orders.plan.value?.odds) return null;
  if (!orders.selected.value && !orders.turning && orders.actors.length > 0)
    return (
      <p class="soft">Choose a piece in a dashed yellow {gridOf(board).cell}, then where it is to go.</p>
    );
  if (!orders.reach.value?.now) return null;
  return (
    <p class="soft">
      Dots are where it may go.
      {orders.fronts.value && " A zigzag is an enemy's front, which stops it. Crossed swords are a fight."}
    </p>
  );
}

function PlanCard({ plan }: { plan: Plan }) {
  if (plan.kind === "fire") return <FireCard odds={plan.odds} />;
  if (plan.kind === "attack")
    return <BattleCard odds={plan.odds} heading={`The attack on ${plan.odds.defender.square}`} />;
  if (plan.kind === "shoot")
    return (
      <ShootCard
        odds={plan.odds}
        heading={`A shot at ${plan.odds.defender.name}, ${plan.odds.defender.square}`}
      />
    );
  if (plan.kind !== "move") return null;
  const heading = `From ${plan.destination.square}, it ${plan.compulsory ? "must" : "may"} fight`;
  return plan.odds && <BattleCard odds={plan.odds} heading={heading} />;
}

function UnitCard({ piece }: { piece: Piece }) {
  const state = [piece.inContact && "in contact", piece.pinned && "pinned", piece.hit && "hit"].filter(
    Boolean,
  );
  return (
    <div class="fr-unit">
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        <Tray unit={piece} facing={piece.facing} />
      </svg>
      <div>
        <h2>{piece.name}</h2>
        <span class="soft">
          {capital(
            [
              piece.named && !piece.blind ? `${troopName(piece)}: ${statistics(piece)}` : statistics(piece),
              ...state,
            ].join("; "),
          )}
        </span>
      </div>
    </div>
  );
}

/** The facing of a move that waits for a second tap, or else of the piece in hand. */
function Facings({ board, orders }: { board: Board; orders: Orders }) {
  const [plan, turning] = [orders.pointed.value, orders.turning];
  // A mouse would have left the square before it got here.
  const stays = orders.hand.byTouch || orders.hand.byKeys.value;
  const move = plan?.kind === "move" && stays ? plan : null;
  const choices = move?.destination.facings ?? turning?.choices;
  if (!choices) return null;
  const current = move?.facing ?? turning?.piece.facing;
  const choose = (facing: Facing) =>
    move ? orders.aimFacing(move.destination.square, facing) : orders.face(facing);
  return (
    <div class="fr-facings">
      <span class="caption">
        {move
          ? `Facing at ${move.destination.square}`
          : turning?.piece.moved
            ? "Change its facing"
            : "Turn on the spot"}
      </span>
      {facingsOf(board).map((facing) => (
        <Button
          key={facing}
          aria-label={`Face ${facing}`}
          aria-pressed={facing === current}
          disabled={facing !== current && !choices.some((choice) => choice.facing === facing)}
          onClick={() => choose(facing)}
        >
          <Icon name="up" turn={angleOf(facing)} />
        </Button>
      ))}
    </div>
  );
}

const HATCH = hatching({ grid: "squares", width: 1, height: 1 }, ["a1"]);

function FieldKey() {
  const item = (look: string, hatched: boolean, words: string) => (
    <li>
      <svg viewBox="-25 -25 50 50" aria-hidden="true">
        <path class={look} d="M-25-25h50v50h-50z" />
        {hatched && (
          <path class="fr-hatch" d={HATCH} transform="translate(-50 -50)" style={{ strokeWidth: 4 }} />
        )}
      </svg>
      {words}
    </li>
  );
  return (
    <ul class="bare-list fr-key" aria-label="Key to the field of fire">
      {item("fr-field", false, "in plain sight")}
      {item("fr-covered", true, "cover")}
      {item("fr-dead", true, "dead ground")}
      <li>Dark tags give the chance of hitting an enemy, pale ones a friend.</li>
    </ul>
  );
}

function planLabel(plan: Plan): string {
  if (plan.kind === "move") return `Move to ${plan.destination.square}`;
  if (!plan.odds) return plan.kind === "rally" ? "Rally" : `Retreat to ${plan.square}`;
  if (plan.kind === "fire") return `Fire at ${plan.odds.target}`;
  return `${plan.kind === "shoot" ? "Shoot at" : "Attack"} ${plan.odds.defender.square}`;
}

/** What the player would give up by ending the phase now. */
function waste({ view, orders }: OrderProps): string | false {
  if (view.phase === "fire") {
    const gun = orders.gunWithMark();
    return !!gun && `${gun.name}, on ${gun.square}, still has a shot worth taking.`;
  }
  if (view.phase === "battle")
    return orders.battles.length > 0 && `You could still make ${count(orders.battles.length, "attack")}.`;
  if (view.phase !== "move") return false;
  // Once something has moved, a piece with a reason to stand is not worth a question.
  const begun = view.pieces.some(({ side, moved }) => moved && side === view.toAct);
  const stands = ({ range, inContact, square }: Piece) =>
    range > 0 || inContact || view.objectives.some((objective) => objective.squares.includes(square));
  const movers = orders.actors.filter(({ moved, pinned }) => !moved && !pinned);
  const could = (pieces: unknown[], deed: string) =>
    pieces.length > 0 ? `${count(pieces.length, "piece")} could still ${deed}.` : [];
  const chances = [
    could(orders.choices.shooters, "shoot"),
    could(orders.choices.rallies, "rally"),
    could(movers.some((piece) => !begun || !stands(piece)) ? movers : [], "move"),
  ].flat();
  const unspent = view.activations ? ` You have ${count(view.activations, "activation")} left.` : "";
  return chances.length > 0 && chances.join(" ") + unspent;
}

function Buttons(props: OrderProps) {
  const { table, view, orders, suggestion } = props;
  const plan = orders.plan.value;
  const leave = orders.reach.value?.leave;
  const order = (action: string, label: string, primary: boolean) =>
    view.actions.includes(action) && { label, action, primary, press: () => table.act(action) };
  // A mouse cannot reach a button without leaving the square, so only a plan that stays is offered.
  const offered = plan && (plan.kind !== "move" || orders.hand.byTouch) ? plan : null;
  const given = offered && {
    label: planLabel(offered),
    primary: true,
    press: () => orders.carryOut(offered),
  };
  const left = waste(props);
  const { stand } = orders.choices;
  const standing = stand && order(stand.action, "Stand fast", false);
  const last = orders.selected.value?.strength === 1;
  const leaving = leave && order(leave.action, `Leave for ${count(leave.points, "point")}`, !given);
  const blind = orders.choices.reveals.find(({ square }) => square === orders.selected.value?.square);
  const revealing = blind && order(blind.action, "Reveal it", false);
  const end = order("end", ENDINGS[view.phase] ?? "End", !left && !offered);
  return (
    <OrderButtons
      table={table}
      live={orders.live}
      main={
        given ||
        leaving ||
        revealing ||
        order("advance", `Advance to ${view.advance?.to}`, suggestion !== "hold")
      }
      other={offered?.kind === "shoot" && leaving}
      ending={
        (end && { ...end, waste: left }) ||
        (standing && {
          ...standing,
          waste: `To stand costs it 1 strength${last ? ", which is its last" : ""}.`,
        }) ||
        order("hold", "Hold", false)
      }
    />
  );
}
