// The battle's Forces tab: placing, moving, turning and naming pieces.
import { useSignal } from "@preact/signals";
import type { Stroke, Tool } from "../../../features/editor/Easel";
import { TextField } from "../../../features/editor/Field";
import { Group, Palette, SideChoice, Sign, Swatch } from "../../../features/editor/parts";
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
import { type Bench, onSquare, RUBBER, sample, type ToolPage } from "./kit";
import { Tick } from "./rules/parts";
import { conditionOf, rulesIn } from "./rules/statements";
import { squaresAlong } from "./squares";
import { TroopDialog } from "./TroopDialog";

export const facingOptions = (board: Board) =>
  facingsOf(board).map((value) => ({ value, label: capital(value) }));

function turn({ draft, kit, adjust }: Bench, piece: PlacedUnit, facing: Facing): void {
  draft.edit((script) => turnPiece(script, piece.square, facing));
  adjust({ facings: { ...kit.facings, [piece.side]: facing } });
}

function rubberTool({ draft, scenario }: Bench): Tool {
  const rub: Stroke = (points) => (script) => removePieces(script, among(squaresAlong(scenario, points)));
  return {
    hint: "Tap or drag over pieces to take them off.",
    tap: onSquare(scenario, (square) => draft.edit((script) => removePieces(script, among([square])))),
    grab: onSquare(scenario, () => rub),
  };
}

function tool(bench: Bench): Tool {
  const { draft, scenario, kit, adjust } = bench;
  if (kit.troop === RUBBER) return rubberTool(bench);
  const taken = (square: Square) => hasPiece(draft.script.value, square);
  const line: Stroke = (points) => (script) => {
    for (const square of squaresAlong(scenario, points, true))
      placePiece(script, kit.side, kit.troop, square, kit.facings[kit.side]);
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
      if (piece && kit.chosen === square) turn(bench, piece, turned(scenario, piece.facing, 1));
      else adjust({ chosen: square, picked: piece !== undefined });
      if (place && !taken(square)) draft.edit(place);
    }),
    grab: onSquare(scenario, (square) => {
      adjust({ chosen: null, picked: false });
      return taken(square) ? carry(square) : line;
    }),
  };
}

function Damage({ draft, scenario, piece: { square, fullStrength } }: Bench & { piece: PlacedUnit }) {
  const { strength, pinned } = conditionOf(scenario, square, fullStrength);
  const state = (keyword: string, bodies: string[]) =>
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
            state("damage", left < fullStrength ? [`damage ${square} ${fullStrength - left}`] : [])
          }
        />
      )}
      {(pins || pinned) && (
        <Tick on={pinned} onChange={(on) => state("pinned", on ? [`pinned ${square}`] : [])}>
          It begins pinned
        </Tick>
      )}
    </>
  );
}

function Chosen({ piece, ...bench }: Bench & { piece: PlacedUnit }) {
  const { draft } = bench;
  const { square } = piece;
  return (
    <Group title={`${inWords(piece.troop)} at ${square}`} wanted={bench.kit.picked}>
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
        options={facingOptions(bench.scenario)}
        value={piece.facing}
        onChange={(facing) => turn(bench, piece, facing)}
      />
      <Damage {...bench} piece={piece} />
    </Group>
  );
}

function Controls(bench: Bench) {
  const { scenario, kit, adjust } = bench;
  const dialog = useSignal<"define" | "change" | null>(null);
  const show = (which: typeof dialog.value) => () => {
    dialog.value = which;
  };
  const piece = scenario.pieces.find(({ square }) => square === kit.chosen);
  const troop = scenario.troops.find(({ name }) => name === kit.troop) ?? scenario.troops[0];
  const trays = scenario.troops.map((each) => ({
    value: each.name,
    label: inWords(each.name),
    picture: (
      <Swatch>
        <Tray unit={sample(each, kit.side)} facing={kit.facings[kit.side]} />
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
        value={kit.side}
        onChange={(side) => adjust({ side })}
      />
      <Palette
        label="Troops"
        tools={[...trays, { value: RUBBER, label: "Take off", picture: <Sign name="rubber" /> }]}
        value={kit.troop}
        onChange={(name) => adjust({ troop: name })}
      />
      <div class="ed-pair">
        <Button onClick={show("define")}>Define a troop type…</Button>
        <Button disabled={kit.troop === RUBBER} onClick={show("change")}>
          Change this type…
        </Button>
      </div>
      {piece && <Chosen {...bench} piece={piece} />}
      {dialog.value && troop && (
        <TroopDialog {...bench} model={troop} fresh={dialog.value === "define"} onClose={show(null)} />
      )}
    </>
  );
}

export const forcesPage: ToolPage = { tool, Controls };
