// The roll of honour, as a report ends with it.

import { useMemo } from "preact/hooks";
import type { Engine } from "../../../engine/engine";
import { SIDES } from "../../../table/setup";
import { SideMark } from "../../../ui/SideMark";
import type { MarnonScenario } from "../types";
import { HonoursList } from "./Honours";
import type { Honours } from "./types";

export function Appendix({
  engine,
  file,
  scenario,
}: {
  engine: Engine;
  file: string;
  scenario: MarnonScenario;
}) {
  const { divisions } = useMemo(() => engine.read(file, (game) => game.ask<Honours>("honours")), [file]);
  return (
    <>
      <h2>The roll of honour</h2>
      <div class="honours-sides">
        {SIDES.map((side) => (
          <section key={side}>
            <h3>
              <SideMark side={side} /> {scenario.sides[side]}
            </h3>
            <HonoursList scenario={scenario} divisions={divisions} side={side} />
          </section>
        ))}
      </div>
    </>
  );
}
