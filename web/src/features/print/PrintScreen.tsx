// The print-and-play screen: what to print and how large, over a preview.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { engine } from "../../engine/client";
import type { Position } from "../../engine/engine";
import type { Scenario, Side } from "../../engine/types";
import { titleOf } from "../../table/local";
import { positionUnder, secrecyOf } from "../../table/secrets";
import { opponentOf, SIDES } from "../../table/setup";
import { useScreenArmies } from "../../ui/armies";
import { Button } from "../../ui/Button";
import { Choices } from "../../ui/Choices";
import { count } from "../../ui/format";
import { Page } from "../../ui/Page";
import { Counters } from "./Counters";
import { printerOf } from "./printer";
import { Rules } from "./Rules";
import { Orders, SetupMap } from "./Setup";
import { Tiles } from "./Tiles";
import { readSize, tilesOf, UNITS, type Unit } from "./tiling";
import "./print.css";

const PARTS = ["Set-up map", "Orders of battle", "Rules", "Counters", "Board"] as const;
type Part = (typeof PARTS)[number];

const inUnit = (millimetres: number, unit: Unit) =>
  Number((millimetres / UNITS[unit]).toFixed(unit === "in" ? 2 : 1));

function PartChoice({ left, onChange }: { left: Part[]; onChange(left: Part[]): void }) {
  return (
    <fieldset class="print-parts row">
      <legend class="caption">Sheets</legend>
      {PARTS.map((part) => (
        <label key={part}>
          <input
            type="checkbox"
            checked={!left.includes(part)}
            onChange={() =>
              onChange(left.includes(part) ? left.filter((other) => other !== part) : [...left, part])
            }
          />{" "}
          {part}
        </label>
      ))}
    </fieldset>
  );
}

/** What is typed, and the length that it stands for in millimetres, which is null if it is out of bounds. */
function useSize(scenario: Scenario, asked?: string) {
  const { label, usual, least, most } = printerOf(scenario.game).size(scenario);
  const [{ amount, unit }, setSize] = useState(readSize(asked) ?? { amount: usual, unit: "in" as Unit });
  const fits = amount >= inUnit(least, unit) && amount <= inUnit(most, unit);
  const controls = (
    <>
      <label class="field print-size">
        <span class="caption">{label}</span>
        <input
          type="number"
          step="any"
          key={unit}
          defaultValue={amount}
          aria-invalid={!fits}
          onInput={(event) => setSize({ amount: event.currentTarget.valueAsNumber, unit })}
        />
      </label>
      <Choices<Unit>
        legend="Units"
        options={[
          { value: "in", label: "inches" },
          { value: "mm", label: "mm" },
        ]}
        value={unit}
        onChange={(other) =>
          setSize({ amount: inUnit(amount * UNITS[unit] || usual * UNITS.in, other), unit: other })
        }
      />
    </>
  );
  const problem = `${label} must be from ${inUnit(least, unit)} to ${inUnit(most, unit)} ${unit}.`;
  return { length: fits ? amount * UNITS[unit] : null, unit, controls, problem };
}

function Printout({ position, asked }: { position: Position; asked?: string }) {
  const { scenario } = position;
  useScreenArmies(scenario.armies);
  const printer = printerOf(scenario.game);
  const [left, leaveOut] = useState<Part[]>([]);
  const [tinted, tint] = useState<"white" | "tinted">("white");
  const { length, unit, controls, problem } = useSize(scenario, asked);
  const layout = printer.layout(scenario);
  const scale = (length ?? 0) / layout.measure;
  const tiles = scale ? tilesOf(layout, scale).flat() : [];
  const extent = `${[layout.board.width, layout.board.height].map((side) => inUnit(side * scale, unit)).join(" by ")} ${unit}`;
  const printout = useRef<HTMLDivElement>(null);
  const [pages, setPages] = useState(0);
  // A long order of battle runs on, which only the printer can tell.
  useLayoutEffect(() => setPages(printout.current?.querySelectorAll(".print-page").length ?? 0));
  const wanted = (part: Part) => !left.includes(part);
  return (
    <>
      <div class="print-tools">
        <PartChoice left={left} onChange={leaveOut} />
        {controls}
        <Choices
          legend="Colours"
          options={[
            { value: "white", label: "Save ink" },
            { value: "tinted", label: "Full" },
          ]}
          value={tinted}
          onChange={(value) => tint(value)}
        />
        <Button kind="primary" disabled={!scale || left.length === PARTS.length} onClick={() => print()}>
          Print
        </Button>
        <p role="status" class={scale ? "soft" : "problem"}>
          {scale
            ? `The board is ${extent}, in ${count(tiles.length, "tile")}. Print about ${count(pages, "page")} on A4 or Letter, upright, at 100%.`
            : problem}
        </p>
      </div>
      <div ref={printout} class={`printout printout-${tinted}`}>
        {wanted("Set-up map") && <SetupMap {...position} />}
        {wanted("Orders of battle") && <Orders {...position} />}
        {wanted("Rules") && <Rules scenario={scenario} books={printer.books(engine, scenario)} />}
        {wanted("Counters") && scale > 0 && (
          <Counters
            counters={printer.counters(position)}
            wanted={layout.counterSide * scale}
            of={titleOf(scenario)}
          />
        )}
        {wanted("Board") && scale > 0 && (
          <Tiles scenario={scenario} tiles={tiles} scale={scale} extent={extent} />
        )}
      </div>
    </>
  );
}

/** A lone player who prints a game that is still going on is not shown the other side's secrets unasked. */
function readerOf(file: string, over: boolean): Side | "umpire" {
  const [hidden] = secrecyOf(file, over) ?? [];
  return hidden ? opponentOf(hidden) : "umpire";
}

export function PrintScreen({ file, asked }: { file: string; asked?: string }) {
  const positions = useMemo(
    () =>
      engine.read(file, (game) => {
        const now = game.position();
        game.seek(0);
        return { now, start: game.position() };
      }),
    [file],
  );
  const [moment, setMoment] = useState<keyof typeof positions>("start");
  const [reader, setReader] = useState<Side | "umpire">(() =>
    readerOf(file, positions.now.view.result !== null),
  );
  const position = useMemo(
    () => positionUnder(reader === "umpire" ? null : [opponentOf(reader)], positions[moment]),
    [positions, moment, reader],
  );
  return (
    <Page title={`Print and play: ${titleOf(positions.start.scenario)}`}>
      <div class="print-tools">
        {positions.now.view.steps > 0 && (
          <Choices
            legend="Position"
            options={[
              { value: "start", label: "At the start" },
              { value: "now", label: "As it stands" },
            ]}
            value={moment}
            onChange={(value) => setMoment(value)}
          />
        )}
        <Choices<Side | "umpire">
          legend="Orders and surprises"
          options={[
            { value: "umpire", label: "All" },
            ...SIDES.map((value) => ({ value, label: `As known to ${position.scenario.sides[value]}` })),
          ]}
          value={reader}
          onChange={setReader}
        />
      </div>
      {/* A campaign may stand in a battle, which has sizes of its own. */}
      <Printout
        key={position.scenario.game}
        position={position}
        asked={position.view.inBattle ? undefined : asked}
      />
    </Page>
  );
}
