import { PanelArea } from "../../../ui/Areas";
import { Button } from "../../../ui/Button";
import { capital, count } from "../../../ui/format";
import { Icon } from "../../../ui/Icon";
import { OrderButtons } from "../../../ui/OrderButtons";
import { angleOf, type Board, facingsOf, hatching } from "../map/geometry";
import { Tray } from "../map/Tray";
import type { Facing, Phase, Piece } from "../types";
import { BattleCard, FireCard } from "./Cards";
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
    <PanelArea buttons={ours ? <Buttons {...props} /> : <span />}>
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
      <Facings board={scenario} orders={orders} />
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
          : turning?.piece.canAct
            ? "Turn on the spot"
            : "Change its facing"}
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
    range > 0 || inContact || view.objectives.some((objective) => objective.square === square);
  const useful = orders.actors.some((piece) => !begun || !stands(piece));
  return useful && `${count(orders.actors.length, "piece")} could still move.`;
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
  const end = order("end", ENDINGS[view.phase] ?? "End", !left && !offered);
  return (
    <OrderButtons
      table={table}
      live={orders.live}
      main={
        given ||
        (leave && order(leave.action, `Leave for ${count(leave.points, "point")}`, true)) ||
        order("advance", `Advance to ${view.advance?.to}`, suggestion !== "hold")
      }
      ending={end ? { ...end, waste: left } : order("hold", "Hold", false)}
    />
  );
}
