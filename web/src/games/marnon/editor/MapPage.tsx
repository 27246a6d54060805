// The war's Map tab: its brushes, the chosen area, and a picture to trace.

import { TextField } from "../../../features/editor/Field";
import { Group, Palette, Sign, Swatch } from "../../../features/editor/parts";
import { notify } from "../../../shell/notices";
import { Button } from "../../../ui/Button";
import { Choices } from "../../../ui/Choices";
import { FileField } from "../../../ui/FileField";
import { Stepper } from "../../../ui/Stepper";
import { areaName, crossingsFrom, TERRAIN_NAME, TERRAINS } from "../force";
import type { Point } from "../map/atlas";
import { around, SPAN } from "../map/geometry";
import { INK, PAPER, RIVER, SEA, SEA_INK } from "../map/inks";
import { Scenery } from "../map/Scenery";
import { Ship } from "../map/SeaCrossings";
import { Town } from "../map/Works";
import type { MapArea, Terrain } from "../types";
import { identifyArea, nameArea, removeArea, setBorder, setCrossing } from "./areas";
import { mapTool } from "./mapTools";
import { dropPicture, keepPicture, shrink, sizePicture } from "./picture";
import { areaOf, type Brush, type ToolContext, type ToolPage } from "./toolState";

const ISLAND = "M-30-14Q-20-38 6-32T36-4 16 32-24 26-30-14z";
const FLOW = "M0-50q14 25 0 50t0 50";

const island = (mark: string) => (
  <Swatch>
    <rect x="-50" y="-50" width="100" height="100" fill={SEA} />
    <path d={ISLAND} fill={PAPER} stroke={INK} stroke-width="3" />
    <path class="ed-sign" d={mark} />
  </Swatch>
);

const line = (stroke: string, width: number, dashes?: string, over?: string) => (
  <Swatch>
    <path d={FLOW} fill="none" stroke={stroke} stroke-width={width} stroke-dasharray={dashes} />
    {over && <path class="ed-sign" d={over} />}
  </Swatch>
);

const BRUSHES = [
  { value: "add", label: "New area", picture: island("M2-15v30M-13 0h30") },
  { value: "move", label: "Pick, move", picture: <Sign name="hand" /> },
  { value: "stretch", label: "Stretch", picture: island("M0 0h44M32-12L44 0 32 12") },
  {
    value: "sea",
    label: "Bay, lake",
    picture: line(SEA_INK, 0, undefined, "M-36-12q9-12 18 0t18 0 18 0 18 0M-36 16q9-12 18 0t18 0 18 0 18 0"),
  },
  { value: "link", label: "Border", picture: line(INK, 4, "12 7") },
  { value: "river", label: "River", picture: line(RIVER, 18) },
  {
    value: "bridged",
    label: "Bridge",
    picture: line(RIVER, 18, undefined, "M-26-17l8 7h36l8-7M-26 17l8-7h36l8 7"),
  },
  {
    value: "crossing",
    label: "Sea crossing",
    picture: (
      <Swatch>
        <rect x="-50" y="-50" width="100" height="100" fill={SEA} />
        <g transform="scale(2.5) translate(0 5)">
          <Ship />
        </g>
      </Swatch>
    ),
  },
  { value: "none", label: "No way", picture: line(INK, 22, "3 7", FLOW) },
] satisfies { value: Brush; label: string; picture: unknown }[];

function terrainPicture(terrain: Terrain) {
  const ring = Array.from({ length: 80 }, (_, step) => around([0, 0], 48, (step * Math.PI) / 40));
  // Its name would stand far off, and so clears no room among the trees.
  const centre: Point = [500, 500];
  const region = { id: terrain, name: "", terrain, centre, site: centre, rings: [ring], path: "" };
  return (
    <Swatch>
      <g transform="scale(1.7)">
        <Scenery chart={{ regions: [region] }} />
        {(terrain === "town" || terrain === "fortress") && (
          <Town fortified={terrain === "fortress"} progress={0} />
        )}
      </g>
    </Swatch>
  );
}

const TERRAIN_BRUSHES = TERRAINS.map((value) => ({
  value,
  label: TERRAIN_NAME[value],
  picture: terrainPicture(value),
}));

function Chosen({ area: { id, name }, draft, scenario, adjust }: ToolContext & { area: MapArea }) {
  const field = `name ${id}`;
  return (
    <Group title={name} wanted>
      <div class="ed-named">
        <TextField
          draft={draft}
          name={field}
          label="The area's name"
          value={name}
          change={(text) => (script) => nameArea(script, id, text)}
          onDone={() => draft.edit((script) => adjust({ chosen: identifyArea(script, id, name) }), field)}
        />
        <Button onClick={() => draft.edit((script) => removeArea(script, id))}>Remove the area</Button>
      </div>
      {crossingsFrom(scenario, id).map(({ to, limit }) => (
        <Stepper
          key={to}
          label={`Figures a turn by sea to ${areaName(scenario, to)}`}
          value={limit}
          most={scenario.rules.most.troops}
          onChange={(next) =>
            draft.edit((script) =>
              next ? setCrossing(script, id, to, next) : setBorder(script, id, to, "none"),
            )
          }
        />
      ))}
    </Group>
  );
}

function Tracing({ draft, scenario: { atlas }, plan, state, adjust }: ToolContext) {
  const { picture } = atlas;
  const choose = async (file: File) => {
    const tracing = await shrink(file).catch(() => null);
    if (!tracing)
      return notify(`${file.name} is no picture that this browser can read. Try a PNG or a JPEG.`, "problem");
    draft.edit((script) => {
      plan.pin(script);
      keepPicture(script, tracing, atlas.sheet?.[0] ?? plan.box.width);
    });
    adjust({ tracing: true });
  };
  const size = (across: number) =>
    picture && draft.edit((script) => sizePicture(script, across * SPAN, picture.height / picture.width));
  return (
    <Group title="Trace your own map">
      <FileField
        label="A picture to draw over"
        accept="image/png,image/jpeg,image/webp,image/gif"
        onFile={choose}
      />
      {picture && (
        <>
          <Stepper
            label="Areas across it"
            value={Math.round(picture.width / SPAN)}
            least={1}
            most={40}
            onChange={size}
          />
          <div class="row">
            <Button onClick={() => adjust({ tracing: !state.tracing })}>
              {state.tracing ? "Hide" : "Show"} the picture
            </Button>
            <Button onClick={() => draft.edit(dropPicture)}>Remove the picture</Button>
          </div>
        </>
      )}
    </Group>
  );
}

function Controls(context: ToolContext) {
  const { draft, scenario, state, adjust } = context;
  const area = areaOf(scenario, state.chosen);
  const pick = (brush: Brush) => adjust({ brush });
  return (
    <>
      <Palette<Brush> label="Areas and borders" tools={BRUSHES} value={state.brush} onChange={pick} />
      <Palette<Brush> label="Terrain" tools={TERRAIN_BRUSHES} value={state.brush} onChange={pick} />
      {area && <Chosen {...context} area={area} />}
      <Choices
        legend="Beyond the map"
        options={[
          { value: "sea", label: "Sea" },
          { value: "land", label: "More land" },
        ]}
        value={scenario.atlas.surround}
        onChange={(surround) => draft.edit((script) => script.state(["surround"], surround, ["sheet"]))}
      />
      {scenario.atlas.sheet && !scenario.atlas.picture && scenario.areas.length > 1 && (
        <Button onClick={() => draft.edit((script) => script.remove(["sheet"]))}>
          Trim the sheet to the land
        </Button>
      )}
      <Tracing {...context} />
    </>
  );
}

export const mapPage: ToolPage = { tool: mapTool, Controls };
