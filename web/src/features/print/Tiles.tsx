// The board at its true size, a tile to a page. The pages are drawn in millimetres.
import type { Scenario } from "../../engine/types";
import { gameModule } from "../../shell/games";
import { titleOf } from "../../table/local";
import type { Box } from "../../ui/camera";
import { PrintPage } from "./PrintPage";
import { printerOf } from "./printer";
import { PAGE, TILE, type Tile, UNITS } from "./tiling";

/** The drawing runs on past the cut, so that a careless cut leaves no white. */
const BLEED = 2;
const MARGIN = (PAGE.width - TILE.width) / 2;
const HEIGHT = TILE.height + 2 * MARGIN;
const BOARD = "printed-board";

const viewBox = ({ x, y, width, height }: Box) => `${x} ${y} ${width} ${height}`;

/** Marks to cut by at the corners, and on each edge that joins another tile, its name and two half-targets. */
function Joins({ tile: { neighbours }, width, height }: { tile: Tile; width: number; height: number }) {
  const crops = [0, 1].flatMap((right) =>
    [0, 1].map((low) => {
      const [x, y, out, down] = [right * width, low * height, right * 2 - 1, low * 2 - 1];
      return `M${x + out * BLEED} ${y}h${out * 5}M${x} ${y + down * BLEED}v${down * 5}`;
    }),
  );
  const edges = [
    [neighbours.above, `translate(${width / 2} 0)`, width],
    [neighbours.right, `translate(${width} ${height / 2}) rotate(90)`, height],
    [neighbours.below, `translate(${width / 2} ${height}) rotate(180)`, width],
    [neighbours.left, `translate(0 ${height / 2}) rotate(-90)`, height],
  ] as const;
  return (
    <g class="print-marks">
      <path d={crops.join("")} />
      {edges.map(
        ([name, transform, length]) =>
          name && (
            <g key={name} transform={transform}>
              <text y="-3.4">joins {name}</text>
              {[-length / 3, length / 3].map((x) => (
                <path key={x} d={`M${x - 1.5} 0l1.5-1.5 1.5 1.5-1.5 1.5zM${x} -4v6.5`} />
              ))}
            </g>
          ),
      )}
    </g>
  );
}

/** To hold a ruler against. */
function Gauge() {
  return (
    <svg class="print-gauge" width="62mm" height="5mm" viewBox="-1 0 62 5" aria-hidden="true">
      <g class="print-marks">
        <path d={`M0 3v2m0-1h${UNITS.in}m0-1v2M30 3v2m0-1h30m0-1v2`} />
        <text x={UNITS.in / 2} y="2.8">
          1 inch
        </text>
        <text x="45" y="2.8">
          30 mm
        </text>
      </g>
    </svg>
  );
}

function TilePage({ tile, scale, of }: { tile: Tile; scale: number; of: string }) {
  const { box, name } = tile;
  const [width, height, bleed] = [box.width * scale, box.height * scale, BLEED / scale];
  const shown = {
    x: box.x - bleed,
    y: box.y - bleed,
    width: box.width + 2 * bleed,
    height: box.height + 2 * bleed,
  };
  return (
    <PrintPage title={`Tile ${name}`} of={of}>
      <Gauge />
      <svg
        class="print-tile"
        width={`${PAGE.width}mm`}
        height={`${HEIGHT}mm`}
        viewBox={`${-(PAGE.width - width) / 2} ${-MARGIN} ${PAGE.width} ${HEIGHT}`}
        role="img"
        aria-label={`Tile ${name} of the board`}
      >
        <svg
          x={-BLEED}
          y={-BLEED}
          width={width + 2 * BLEED}
          height={height + 2 * BLEED}
          viewBox={viewBox(shown)}
          aria-hidden="true"
        >
          <use href={`#${BOARD}`} />
        </svg>
        <Joins tile={tile} width={width} height={height} />
      </svg>
    </PrintPage>
  );
}

interface Props {
  scenario: Scenario;
  tiles: Tile[];
  scale: number;
  /** The board's size, in words. */
  extent: string;
}

export function Tiles({ scenario, tiles, scale, extent }: Props) {
  const { Picture } = gameModule(scenario.game);
  const { layout, Overprint } = printerOf(scenario.game);
  const { frame } = layout(scenario);
  const lettering = Math.min(...tiles.slice(0, 1).flatMap(({ box }) => [box.width, box.height])) / 4;
  return (
    <>
      <PrintPage title="How the tiles join" of={titleOf(scenario)}>
        <p>
          The board is {extent}. Print at 100%, not "fit to page", and check the gauge on a tile with a ruler.
          Cut each tile between the marks at its corners. Lay the tiles as below, edge to edge, so that the
          halves of each diamond meet, and tape them at the back.
        </p>
        <svg class="print-map" viewBox={viewBox(frame)} role="img" aria-label="The plan of the tiles">
          {/* Every tile shows a part of this one drawing. */}
          <g id={BOARD} class="print-board">
            <svg {...frame} aria-hidden="true">
              <Picture scenario={scenario}>{Overprint && <Overprint scenario={scenario} />}</Picture>
            </svg>
          </g>
          <g class="print-plan" font-size={lettering} stroke-width={frame.width / 300}>
            {tiles.map(({ name, box }) => (
              <g key={name}>
                <rect {...box} />
                <text x={box.x + box.width / 2} y={box.y + box.height / 2 + lettering / 3}>
                  {name}
                </text>
              </g>
            ))}
          </g>
        </svg>
      </PrintPage>
      {tiles.map((tile) => (
        <TilePage key={tile.name} tile={tile} scale={scale} of={titleOf(scenario)} />
      ))}
    </>
  );
}
