// A game that this browser does not have yet, shown before a seat is taken in it.

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { engine } from "../../engine/client";
import { gameModule } from "../../shell/games";
import { titleOf } from "../../table/local";
import { useScreenArmies } from "../../ui/armies";
import { Page } from "../../ui/Page";
import "./afar.css";

export function Invitation({ file, children }: { file: string; children: ComponentChildren }) {
  const { title, scenario, view } = useMemo(
    () => engine.read(file, (game) => ({ title: titleOf(game.describe()), ...game.position() })),
    [file],
  );
  useScreenArmies(scenario.armies);
  const { Picture } = gameModule(view.game);
  return (
    <Page title={title}>
      <div class="stack afar-invitation">
        <Picture scenario={scenario} view={view} small />
        {children}
      </div>
    </Page>
  );
}
