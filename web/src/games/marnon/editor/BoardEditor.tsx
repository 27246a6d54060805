// The editor's map of a war, and the tools beside it.
import { useMemo } from "preact/hooks";
import { Canvas, troubled, Warning } from "../../../features/editor/Canvas";
import { Panel, useToolState } from "../../../features/editor/parts";
import { picked, pickingTool } from "../../../features/editor/surprises/Places";
import { SurprisesTab } from "../../../features/editor/surprises/Tab";
import type { BoardEditorProps } from "../../../features/editor/tools";
import { inWords, named } from "../force";
import { SPAN } from "../map/geometry";
import { SEA_INK } from "../map/inks";
import { Garrisons } from "../map/Neutrals";
import { Trays } from "../map/Trays";
import { WarMap } from "../map/WarMap";
import type { AreaId, MarnonScenario } from "../types";
import { aimsPage, forcesPage } from "./ForcesPage";
import { mapPage } from "./MapPage";
import { Plan } from "./outlines";
import { addressOf } from "./picture";
import { RulesTab } from "./RulesTab";
import { kit, sections } from "./surprises";
import { areaOf, FIRST_STATE, type ToolContext, type ToolPage } from "./toolState";

export const PAGES: Record<string, ToolPage> = { Map: mapPage, Forces: forcesPage, Aims: aimsPage };

const IDLE = { hint: "", tap() {} };

function describe(scenario: MarnonScenario, id: AreaId | null): string {
  const area = areaOf(scenario, id);
  return area
    ? [
        area.name,
        area.terrain,
        area.neutral ? "neutral" : area.holder,
        inWords(named(scenario, area.side, area.force)),
      ]
        .filter(Boolean)
        .join(", ")
    : "No area";
}

/** Over the land's colours and under its lines, so that both the picture and the tracing can be read. */
function Traced({ draft, scenario, plan }: ToolContext) {
  const { picture } = scenario.atlas;
  if (!picture) return null;
  const { scale } = plan.chart;
  const href = addressOf(draft.script.value, picture);
  return (
    <image
      href={href}
      width={picture.width / scale}
      height={picture.height / scale}
      preserveAspectRatio="none"
      opacity="0.6"
    />
  );
}

function DraftMap({ drawing, ...context }: ToolContext & { drawing: boolean }) {
  const { draft, scenario, plan, state } = context;
  const { chart } = plan;
  const faults = troubled(draft, (word) => chart.region.has(word), /(?<=')[\w-]+(?=')/g).flatMap(
    (id) => chart.region.get(id) ?? [],
  );
  const groups = scenario.areas.map(({ id, side, force }) =>
    side ? [{ area: id, side, force, spent: false }] : [],
  );
  const chosen = chart.region.get(state.chosen ?? "");
  return (
    <>
      <g transform={plan.transform}>
        <WarMap scenario={scenario} washes={drawing && state.tracing && <Traced {...context} />}>
          {chosen && <path class="ed-chosen" d={chosen.path} />}
          {picked.value.map((id) => (
            <path key={id} class="ed-picked" d={chart.region.get(id)?.path} />
          ))}
          <Trays chart={chart} groups={groups} />
          <Garrisons chart={chart} scenario={scenario} />
          {faults.map(({ id, path, centre: [x, y] }) => (
            <g key={id}>
              <path class="ed-fault" d={path} />
              <Warning at={{ x, y: y - 26 }} size={0.55} />
            </g>
          ))}
        </WarMap>
      </g>
      {drawing &&
        state.brush === "sea" &&
        scenario.atlas.sea.map(([x, y]) => (
          <circle
            key={`${x} ${y}`}
            cx={x}
            cy={y}
            r={8 * chart.scale}
            fill="none"
            stroke={SEA_INK}
            stroke-width={3 * chart.scale}
          />
        ))}
    </>
  );
}

export function BoardEditor({ draft, scenario, page, open, children }: BoardEditorProps<MarnonScenario>) {
  const [state, adjust] = useToolState({
    ...FIRST_STATE,
    ...(scenario.areas.length > 0 && { brush: "move" as const }),
  });
  const plan = useMemo(() => new Plan(scenario), [scenario]);
  const context = { draft, scenario, plan, state, adjust };
  const tools = PAGES[page];
  return (
    <>
      <Panel key={page}>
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
        box={plan.box}
        tool={pickingTool((at) => plan.areaAt(at)) ?? tools?.tool(context) ?? IDLE}
        step={SPAN / 2}
        describe={(at) => describe(scenario, plan.areaAt(at))}
      >
        <DraftMap {...context} drawing={tools === mapPage} />
      </Canvas>
    </>
  );
}
