import type { ComponentChildren } from "preact";
import { PanelArea } from "../../../ui/Areas";
import { Button } from "../../../ui/Button";
import { capital, count } from "../../../ui/format";
import { Icon } from "../../../ui/Icon";
import { angleOf, FACINGS } from "../map/geometry";
import { Tray } from "../map/Tray";
import type { Facing, Phase, Piece } from "../types";
import { BattleCard, FireCard } from "./Cards";
import { HATCH } from "./Overlay";
import type { Orders } from "./orders";
import type { OrderProps } from "./Play";
import type { Plan } from "./plans";
import { Standing } from "./Standing";
import { groundWords, statistics, troopName } from "./words";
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
  const idle = orders.reach.value?.now === false ? orders.reach.value.reason : orders.field.value?.reason;
  const inCommand = !table.browsing.value && !table.standIn.value;
  const ours = inCommand && table.players.some((side) => side === view.toAct);
  return (
    <PanelArea buttons={ours && <Buttons {...props} />}>
      {orders.note.value && (
        <p class="problem" role="alert">
          {capital(orders.note.value)}.
        </p>
      )}
      {orders.live && view.phase === "fire" && !plan && !orders.gunWithMark() && (
        <p>No gun has a shot worth taking. Hold fire, and the game goes on.</p>
      )}
      {fight && <BattleCard odds={fight} heading={`The battle for ${fight.defender.square}`} />}
      {plan?.odds && <PlanCard plan={plan} />}
      {shown && !fight && plan?.kind !== "attack" && <UnitCard piece={shown} />}
      <Facings orders={orders} />
      {idle && orders.live && <p class="soft">{capital(idle)}.</p>}
      {orders.field.value && <FieldKey />}
      <Guidance orders={orders} />
      {view.phase === "move" &&
        !selected &&
        orders.battles.map(({ action, odds, compulsory }) => (
          <BattleCard
            key={action}
            odds={odds}
            heading={`${compulsory ? "To be fought" : "May be fought"} after the movement`}
          />
        ))}
      <p class="fr-here">{pointer && groundWords(scenario, view, pointer)}</p>
      <Standing scenario={scenario} view={view} />
    </PanelArea>
  );
}

/** What to do with no piece in hand, and what the marks mean with one. */
function Guidance({ orders }: { orders: Orders }) {
  if (!orders.moving || orders.plan.value?.odds) return null;
  if (!orders.selected.value && !orders.turning && orders.actors.length > 0)
    return <p class="soft">Choose a piece in a dashed yellow square, then where it is to go.</p>;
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
  const heading = `From ${plan.destination.square}, it ${plan.compulsory ? "must" : "may"} fight`;
  return plan.odds && <BattleCard odds={plan.odds} heading={heading} />;
}

function UnitCard({ piece }: { piece: Piece }) {
  const state = [piece.inContact && "in contact", piece.hit && "hit"].filter(Boolean);
  return (
    <div class="fr-unit">
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        <Tray unit={piece} facing={piece.facing} />
      </svg>
      <div>
        <h2>{piece.name}</h2>
        <span class="soft">
          {capital(
            [piece.named ? `${troopName(piece)}: ${statistics(piece)}` : statistics(piece), ...state].join(
              "; ",
            ),
          )}
        </span>
      </div>
    </div>
  );
}

/** The facing of a move that waits for a second tap, or else of the piece in hand. */
function Facings({ orders }: { orders: Orders }) {
  const [plan, turning] = [orders.pointed.value, orders.turning];
  const move = plan?.kind === "move" ? plan : null;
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
          : turning?.piece.canAct
            ? "Turn on the spot"
            : "Change its facing"}
      </span>
      {FACINGS.map((facing) => (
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

function FieldKey() {
  const item = (look: string, hatched: boolean, words: string) => (
    <li>
      <svg viewBox="-25 -25 50 50" aria-hidden="true">
        <path class={look} d="M-25-25h50v50h-50z" />
        {hatched && <path class="fr-hatch" d={`M0 0${HATCH}`} style={{ strokeWidth: 4 }} />}
      </svg>
      {words}
    </li>
  );
  return (
    <ul class="fr-key" aria-label="Key to the field of fire">
      {item("fr-field", false, "in plain sight")}
      {item("fr-covered", true, "cover")}
      {item("fr-dead", true, "dead ground")}
      <li>Dark tags give the chance of hitting an enemy, pale ones a friend.</li>
    </ul>
  );
}

function planLabel(plan: Plan): string {
  if (plan.kind === "move") return `Move to ${plan.destination.square}`;
  return plan.kind === "fire" ? `Fire at ${plan.odds.target}` : `Attack ${plan.odds.defender.square}`;
}

function Buttons({ table, view, orders, suggestion }: OrderProps) {
  const plan = orders.plan.value;
  const leave = orders.reach.value?.leave;
  const button = (label: ComponentChildren, act: () => unknown, primary: boolean) => (
    <Button
      kind={primary && orders.live ? "primary" : "plain"}
      aria-disabled={!orders.live}
      onClick={() => orders.live && act()}
    >
      {label}
    </Button>
  );
  const order = (action: string, label: string | undefined, primary: boolean) =>
    view.actions.includes(action) && button(label, () => table.act(action), primary || suggestion === action);
  // A mouse cannot reach a button without leaving the square, so only a plan that stays is offered.
  const offered = plan && (plan.kind !== "move" || orders.hand.byTouch) ? plan : null;
  const done = view.phase === "fire" ? !orders.gunWithMark() : orders.actors.length === 0;
  return (
    <>
      {offered && button(planLabel(offered), () => orders.carryOut(offered), true)}
      {leave && order(leave.action, `Leave for ${count(leave.points, "point")}`, true)}
      {order("advance", `Advance to ${view.advance?.to}`, suggestion !== "hold")}
      {order("hold", "Hold", false)}
      {order("end", ENDINGS[view.phase], done && !offered)}
    </>
  );
}
