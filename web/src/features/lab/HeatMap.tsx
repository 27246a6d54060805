// Where the fights, losses and captures fall on the map.
import { useMemo, useState } from "preact/hooks";
import { engine } from "../../engine/client";
import type { BySide } from "../../engine/types";
import { gameModule } from "../../shell/games";
import { optionOf } from "../../ui/Select";
import { Board } from "./Board";
import type { Findings, Place } from "./types";

interface Layer {
  label: string;
  count(place: Place): number;
  /** Of the count for one game. */
  write(figure: number): string;
}

const TOP_PLACES = 8;

const inAGame = (figure: number) => `${figure.toFixed(2)} a game`;

function layersFor(sides: BySide<string>): [Layer, ...Layer[]] {
  return [
    { label: "Where figures are lost", count: ({ losses }) => losses.red + losses.blue, write: inAGame },
    { label: `Losses of ${sides.red}`, count: ({ losses }) => losses.red, write: inAGame },
    { label: `Losses of ${sides.blue}`, count: ({ losses }) => losses.blue, write: inAGame },
    { label: "Where the fights are", count: ({ fights }) => fights, write: inAGame },
    {
      label: "What changes hands",
      count: ({ changedHands }) => changedHands,
      write: (figure) => `${(100 * figure).toFixed(1)}% of games`,
    },
  ];
}

export function HeatMap({
  file,
  findings,
  sides,
}: {
  file: string;
  findings: Findings;
  sides: BySide<string>;
}) {
  const [picked, setPicked] = useState(0);
  const scenario = useMemo(() => engine.read(file, (game) => game.describe()), [file]);
  const { placeName } = gameModule(scenario.game);
  const layers = layersFor(sides);
  const layer = layers[picked] ?? layers[0];
  const ranked = findings.places
    .filter((place) => layer.count(place) > 0)
    .sort((a, b) => layer.count(b) - layer.count(a));
  const most = ranked[0] ? layer.count(ranked[0]) : 1;
  const heat = Object.fromEntries(ranked.map((place) => [place.name, layer.count(place) / most]));
  return (
    <section class="lab-panel lab-wide">
      <h3>On the ground</h3>
      <div class="lab-heat">
        <Board file={file} heat={heat} label={`${layer.label}: the darker the wash, the more.`} />
        <div class="stack">
          <select
            aria-label="What the map shows"
            value={picked}
            onChange={({ currentTarget }) => setPicked(Number(currentTarget.value))}
          >
            {layers.map(({ label }, i) => optionOf(i, label))}
          </select>
          <p class="soft">{ranked.length ? "The darker the wash, the more." : "This never happened."}</p>
          <dl class="lab-facts">
            {ranked.slice(0, TOP_PLACES).map((place) => (
              <div key={place.name}>
                <dt>{placeName?.(scenario, place.name) ?? place.name}</dt>
                <dd>{layer.write(layer.count(place) / findings.games)}</dd>
              </div>
            ))}
          </dl>
        </div>
      </div>
    </section>
  );
}
