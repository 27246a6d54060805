// The battle's Forces tab: placing, moving, turning and naming pieces.
import { useSignal } from "@preact/signals";
import type { Stroke, Tool } from "../../../features/editor/Canvas";
import { TextField } from "../../../features/editor/Field";
import { Group, Palette, SideChoice, Sign, Swatch } from "../../../features/editor/parts";
import { Tick } from "../../../features/editor/sentence";
import { SIDES } from "../../../table/setup";
import { Button } from "../../../ui/Button";
import { Choices } from "../../../ui/Choices";
import { capital, count, inWords } from "../../../ui/format";
import { Stepper } from "../../../ui/Stepper";
import { type Board, facingsOf, turned } from "../map/geometry";
import { Tray } from "../map/Tray";
import type { Facing, PlacedUnit, Square } from "../types";
import { hasPiece, movePiece, pieceOn, placePiece, removePieces, turnPiece } from "./forces";
import { among } from "./ground";
import { conditionOf, rulesIn } from "./rules/statements";
import { squaresAlong } from "./squares";
import { TroopDialog } from "./TroopDialog";
import { onSquare, placeable, RUBBER, sample, type ToolContext, type ToolPage } from "./toolState";

export const facingOptions = (board: Board) =>
  facingsOf(board).map((value) => ({ value, label: capital(value) }));

function turn({ draft, state, adjust }: ToolContext, piece: PlacedUnit, facing: Facing): void {
  draft.edit((script) => turnPiece(script, piece.square, facing));
  adjust({ facings: { ...state.facings, [piece.side]: facing } });
}

function rubberTool({ draft, scenario }: ToolContext): Tool {
  const rub: Stroke = (points) => (script) => removePieces(script, among(squaresAlong(scenario, points)));
  return {
    hint: "Tap or drag over pieces to take them off.",
    tap: onSquare(scenario, (square) => draft.edit((script) => removePieces(script, among([square])))),
    grab: onSquare(scenario, () => rub),
  };
}

function tool(context: ToolContext): Tool {
  const { draft, scenario, state, adjust } = context;
  if (state.troop === RUBBER) return rubberTool(context);
  const taken = (square: Square) => hasPiece(draft.script.value, square);
  const line: Stroke = (points) => (script) => {
    for (const square of squaresAlong(scenario, points, true))
      placePiece(script, state.side, state.troop, square, state.facings[state.side]);
  };
  const carry =
    (from: Square): Stroke =>
    (points, done) =>
    (script) => {
      const to = squaresAlong(scenario, points.slice(-1))[0] ?? from;
      if (done) adjust({ chosen: hasPiece(script, to) ? from : to });
      movePiece(script, from, to);
    };
  return {
    hint: "Tap to place a piece, or drag for a line of them. Drag a piece to move it; tap it twice to turn it.",
    tap: onSquare(scenario, (square, at) => {
      const piece = scenario.pieces.find((each) => each.square === square);
      const place = line([at], true);
      if (piece && state.chosen === square) turn(context, piece, turned(scenario, piece.facing, 1));
      else adjust({ chosen: square, picked: piece !== undefined });
      if (place && !taken(square)) draft.edit(place);
    }),
    grab: onSquare(scenario, (square) => {
      adjust({ chosen: null, picked: false });
      return taken(square) ? carry(square) : line;
    }),
  };
}

function Damage({ draft, scenario, piece: { square, fullStrength } }: ToolContext & { piece: PlacedUnit }) {
  const { strength, pinned } = conditionOf(scenario, square, fullStrength);
  const write = (keyword: string, bodies: string[]) =>
    draft.edit((script) => script.set([keyword, square], bodies, pieceOn(square)));
  const pins = rulesIn(scenario).tables.some(({ results }) => results.includes("pin"));
  return (
    <>
      {fullStrength > 1 && (
        <Stepper
          label={`Strength, of ${fullStrength}`}
          value={strength}
          least={1}
          most={fullStrength}
          onChange={(left) =>
            write("damage", left < fullStrength ? [`damage ${square} ${fullStrength - left}`] : [])
          }
        />
      )}
      {(pins || pinned) && (
        <Tick on={pinned} onChange={(on) => write("pinned", on ? [`pinned ${square}`] : [])}>
          It begins pinned
        </Tick>
      )}
    </>
  );
}

function Chosen({ piece, ...context }: ToolContext & { piece: PlacedUnit }) {
  const { draft } = context;
  const { square } = piece;
  return (
    <Group title={`${inWords(piece.troop)} at ${square}`} wanted={context.state.picked}>
      <div class="ed-named">
        <TextField
          draft={draft}
          name={`name ${square}`}
          label="Its name"
          value={piece.named ? piece.name : ""}
          change={(text) => (script) => script.state(["name", square], text, pieceOn(square))}
        />
        <Button onClick={() => draft.edit((script) => removePieces(script, among([square])))}>
          Take it off
        </Button>
      </div>
      <Choices
        legend="Facing"
        options={facingOptions(context.scenario)}
        value={piece.facing}
        onChange={(facing) => turn(context, piece, facing)}
      />
      <Damage {...context} piece={piece} />
    </Group>
  );
}

function Controls(context: ToolContext) {
  const { scenario, state, adjust } = context;
  const dialog = useSignal<"define" | "change" | null>(null);
  const show = (which: typeof dialog.value) => () => {
    dialog.value = which;
  };
  const piece = scenario.pieces.find(({ square }) => square === state.chosen);
  const troop = scenario.troops.find(({ name }) => name === state.troop) ?? scenario.troops[0];
  const trays = placeable(scenario).map((each) => ({
    value: each.name,
    label: inWords(each.name),
    picture: (
      <Swatch>
        <Tray unit={sample(each, state.side)} facing={state.facings[state.side]} />
      </Swatch>
    ),
  }));
  const strengths = SIDES.map(
    (side) =>
      `${scenario.sides[side]}: ${count(scenario.pieces.filter((each) => each.side === side).length, "piece")}`,
  );
  return (
    <>
      <SideChoice
        legend={strengths.join(" · ")}
        scenario={scenario}
        value={state.side}
        onChange={(side) => adjust({ side })}
      />
      <Palette
        label="Troops"
        tools={[...trays, { value: RUBBER, label: "Take off", picture: <Sign name="rubber" /> }]}
        value={state.troop}
        onChange={(name) => adjust({ troop: name })}
      />
      <div class="ed-pair">
        <Button onClick={show("define")}>Define a troop type…</Button>
        <Button disabled={troop?.name !== state.troop} onClick={show("change")}>
          Change this type…
        </Button>
      </div>
      {piece && <Chosen {...context} piece={piece} />}
      {dialog.value && troop && (
        <TroopDialog {...context} model={troop} fresh={dialog.value === "define"} onClose={show(null)} />
      )}
    </>
  );
}

export const forcesPage: ToolPage = { tool, Controls };
