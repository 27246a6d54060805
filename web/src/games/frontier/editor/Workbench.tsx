// The battle on the editor's easel, with the tab of tools that is open.
import { Easel, troubled, Warning } from "../../../features/editor/Easel";
import { Panel, useKit } from "../../../features/editor/parts";
import type { WorkbenchProps } from "../../../features/editor/tools";
import { SIDES } from "../../../table/setup";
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
import { FIRST_KIT, RUBBER, type ToolPage } from "./kit";
import { missionPage } from "./MissionPage";
import { RulesTab } from "./rules/RulesTab";
import { conditionOf } from "./rules/statements";
import { cursorAfter, isOn } from "./squares";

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
    piece && `${piece.side} ${piece.name}`,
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
            unit={{ ...piece, ...conditionOf(scenario, piece.square, piece.fullStrength) }}
            facing={piece.facing}
          />
        </g>
      ))}
      <Labels scenario={scenario} pieces={scenario.pieces} />
      <Pennants board={scenario} objectives={scenario.objectives} pieces={scenario.pieces} />
      {chosen && isOn(scenario, chosen) && <path class="ed-chosen" d={tiles(scenario, [chosen])} />}
      {faults.length > 0 && <path class="ed-fault" d={tiles(scenario, faults, 3)} />}
      {faults.map((square) => (
        <Warning key={square} at={toward(centreOf(scenario, square), { x: 1, y: 1 }, 22)} />
      ))}
    </>
  );
}

export function Workbench({ draft, scenario, page, open, children }: WorkbenchProps<FrontierScenario>) {
  const [wanted, adjust] = useKit(FIRST_KIT);
  // The type in hand may have been renamed, removed or undone.
  const known = (key: "troop" | "leaver") =>
    wanted[key] === RUBBER || scenario.troops.some(({ name }) => name === wanted[key])
      ? wanted[key]
      : FIRST_KIT[key];
  // So may the grid have changed.
  const facings = Object.values(wanted.facings).every((facing) => facingsOf(scenario).includes(facing))
    ? wanted.facings
    : FIRST_KIT.facings;
  const lost = wanted.brush === "own" && !scenario.terrains.some(({ name }) => name === wanted.terrain);
  const brush = lost ? FIRST_KIT.brush : wanted.brush;
  const kit = { ...wanted, brush, facings, troop: known("troop"), leaver: known("leaver") };
  const bench = { draft, scenario, kit, adjust, open };
  const tools = PAGES[page];
  const faults = troubled(draft, (word) => groundAt(scenario, word)?.square === word, /\b[a-z]\d+\b/g);
  const onLines = tools === groundPage && [...EDGES, "rubber"].includes(kit.brush);
  return (
    <>
      <Panel key={page}>
        {page === "Rules" ? (
          <RulesTab {...bench}>{children}</RulesTab>
        ) : tools ? (
          <tools.Controls {...bench} />
        ) : (
          children
        )}
      </Panel>
      <Easel
        draft={draft}
        box={boxOf(scenario)}
        tool={tools?.tool(bench) ?? IDLE}
        step={onLines ? SIDE / 2 : SIDE}
        cursorAfter={(from, arrow) => cursorAfter(scenario, from, arrow, onLines)}
        describe={(point) => describe(scenario, point)}
      >
        <Field scenario={scenario} chosen={tools ? kit.chosen : null} faults={faults} />
      </Easel>
    </>
  );
}
