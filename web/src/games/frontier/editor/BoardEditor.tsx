// The battle on the editor's canvas, with the tab of tools that is open.

import type { ComponentChildren } from "preact";
import { Canvas, type Tool, troubled, Warning } from "../../../features/editor/Canvas";
import { Panel, useToolState } from "../../../features/editor/parts";
import { Layers } from "../../../features/editor/surprises/Layers";
import { picked, pickingTool } from "../../../features/editor/surprises/Places";
import { SurprisesTab, section } from "../../../features/editor/surprises/Tab";
import type { BoardEditorProps } from "../../../features/editor/tools";
import { SIDES } from "../../../table/setup";
import { wearsUsualColours } from "../../../ui/armies";
import type { Point } from "../../../ui/camera";
import { Ground } from "../map/Ground";
import { at, boxOf, centreOf, facingsOf, groundAt, SIDE, squareAt, tiles, toward } from "../map/geometry";
import { Labels } from "../map/Labels";
import { Missions, ObjectiveSquares, Pennants, Zone } from "../map/Markers";
import { Tray } from "../map/Tray";
import type { FrontierScenario, Square } from "../types";
import { forcesPage } from "./ForcesPage";
import { groundPage } from "./GroundPage";
import { EDGES, TERRAINS } from "./ground";
import { missionPage } from "./MissionPage";
import { RulesTab } from "./rules/RulesTab";
import { conditionOf } from "./rules/statements";
import { cursorAfter, isOn } from "./squares";
import { kit, ORDERS, sections } from "./surprises/kit";
import { FIRST_STATE, placeable, RUBBER, type ToolPage } from "./toolState";

export const PAGES: Record<string, ToolPage> = {
  Ground: groundPage,
  Forces: forcesPage,
  Mission: missionPage,
};

const IDLE = { hint: "", tap() {} };

function describe(scenario: FrontierScenario, point: Point): string {
  const square = squareAt(scenario, point);
  const ground = groundAt(scenario, square);
  const piece = scenario.pieces.find((each) => each.square === square);
  const parts = [
    square,
    ground?.level && `level ${ground.level}`,
    ...TERRAINS.filter((kind) => ground?.[kind]),
    ...(ground?.terrain ?? []),
    piece &&
      `${wearsUsualColours(scenario.armies, piece.side) ? piece.side : scenario.sides[piece.side]} ${piece.name}`,
  ];
  return parts.filter(Boolean).join(", ");
}

function Field({
  scenario,
  chosen,
  faults,
}: {
  scenario: FrontierScenario;
  chosen: Square | null;
  faults: Square[];
}) {
  return (
    <>
      <Ground scenario={scenario} />
      {SIDES.map((side) => (
        <Zone key={side} board={scenario} side={side} squares={scenario.deploy[side]} />
      ))}
      <ObjectiveSquares board={scenario} objectives={scenario.objectives} />
      <Missions scenario={scenario} waiting={scenario.arrivals} />
      {scenario.pieces.map((piece) => (
        <g key={piece.square} transform={at(centreOf(scenario, piece.square))}>
          <Tray
            onBoard
            unit={{ ...piece, ...conditionOf(scenario, piece.square, piece.fullStrength) }}
            facing={piece.facing}
          />
        </g>
      ))}
      <Labels scenario={scenario} pieces={scenario.pieces} />
      <Pennants board={scenario} objectives={scenario.objectives} pieces={scenario.pieces} />
      {chosen && isOn(scenario, chosen) && <path class="ed-chosen" d={tiles(scenario, [chosen])} />}
      {picked.value.length > 0 && <path class="ed-picked" d={tiles(scenario, picked.value, 3)} />}
      {faults.length > 0 && <path class="ed-fault" d={tiles(scenario, faults, 3)} />}
      {faults.map((square) => (
        <Warning key={square} at={toward(centreOf(scenario, square), { x: 1, y: 1 }, 22)} />
      ))}
    </>
  );
}

/** For a game that draws its battlefields with these tools. */
interface Additions {
  /** At the top of the panel. */
  lead?: ComponentChildren;
  /** The tool of a page that is not one of the battle's. */
  idle?: Tool;
}

export function BoardEditor({
  draft,
  scenario,
  page,
  open,
  children,
  lead,
  idle = IDLE,
}: BoardEditorProps<FrontierScenario> & Additions) {
  const [wanted, adjust] = useToolState(FIRST_STATE);
  // The type in hand may have been renamed, removed or undone.
  const known = (key: "troop" | "leaver") =>
    wanted[key] === RUBBER || placeable(scenario).some(({ name }) => name === wanted[key])
      ? wanted[key]
      : FIRST_STATE[key];
  // So may the grid have changed.
  const facings = Object.values(wanted.facings).every((facing) => facingsOf(scenario).includes(facing))
    ? wanted.facings
    : FIRST_STATE.facings;
  const lost = wanted.brush === "own" && !scenario.terrains.some(({ name }) => name === wanted.terrain);
  const brush = lost ? FIRST_STATE.brush : wanted.brush;
  const state = { ...wanted, brush, facings, troop: known("troop"), leaver: known("leaver") };
  const context = { draft, scenario, state, adjust, open };
  const tools = PAGES[page];
  const faults = troubled(draft, (word) => groundAt(scenario, word)?.square === word, /\b[a-z]\d+\b/g);
  const onLines = tools === groundPage && [...EDGES, "rubber"].includes(state.brush);
  return (
    <>
      <Panel key={page}>
        {lead}
        {!(page === "Surprises" && section.value === ORDERS) && (
          <Layers
            draft={draft}
            scenario={scenario}
            choices={tools !== undefined || page === "Story"}
            events={tools === groundPage}
          />
        )}
        {page === "Surprises" ? (
          <SurprisesTab {...{ draft, scenario, kit, sections, open }} />
        ) : page === "Rules" ? (
          <RulesTab {...context}>{children}</RulesTab>
        ) : tools ? (
          <tools.Controls {...context} />
        ) : (
          children
        )}
      </Panel>
      <Canvas
        draft={draft}
        box={boxOf(scenario)}
        tool={pickingTool((point) => squareAt(scenario, point)) ?? tools?.tool(context) ?? idle}
        step={onLines ? SIDE / 2 : SIDE}
        cursorAfter={(from, arrow) => cursorAfter(scenario, from, arrow, onLines)}
        describe={(point) => describe(scenario, point)}
      >
        <Field scenario={scenario} chosen={tools ? state.chosen : null} faults={faults} />
      </Canvas>
    </>
  );
}
