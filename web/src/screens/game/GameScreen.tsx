// The one screen on which any game is played, wherever its players and its dice may be.

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { gameModule } from "../../shell/games";
import { sitAtTable } from "../../shell/router";
import { titleOf } from "../../table/local";
import type { Table } from "../../table/table";
import { useScreenArmies } from "../../ui/armies";
import { useTitle } from "../../ui/Page";
import { EndDialog } from "./EndDialog";
import { Log, Narration } from "./Log";
import { Menu } from "./Menu";
import { Messages } from "./Messages";
import { Prompt } from "./Prompt";
import { ReplayBar } from "./ReplayBar";
import { Scoreboard } from "./Scoreboard";
import { Tools } from "./Tools";
import "./head.css";
import "./prompt.css";
import "./log.css";
import "./end.css";
import "./game.css";

interface Props {
  table: Table;
  /** Stands under the prompt. Keep it low: on a phone it takes room from the board. */
  banner?: ComponentChildren;
  /** More buttons for the menu. */
  menu?: ComponentChildren;
  /** Stands on the end screen, in place of "Play again". */
  ending?: ComponentChildren;
  /** The player may change who plays each side. */
  reseat?: boolean;
  /** The banner tells the player what to do, so a small screen can spare the prompt. */
  coached?: boolean;
  /** The board takes no orders for now. */
  held?: boolean;
  /** The record is only looked at. */
  replay?: boolean;
}

/** A button that has done its work goes away, and must not take the keyboard with it. */
function focusBoardIfLost(): void {
  if (document.activeElement !== document.body) return;
  const quietly = { preventScroll: true, focusVisible: false };
  document.querySelector<SVGElement>(".board-area [tabindex]")?.focus(quietly);
}

export function GameScreen({ table, banner, menu, ending, reseat, coached, held, replay }: Props) {
  const [logOpen, setLogOpen] = useState(false);
  const [endSeen, setEndSeen] = useState(false);
  const over = table.position.value.view.result !== null && !table.browsing.value;
  const title = titleOf(table.scenario);
  const { Banner } = gameModule(table.scenario.game);
  useScreenArmies(table.scenario.armies);
  useTitle(title);
  useLayoutEffect(() => sitAtTable(replay ? "replay" : coached ? "lesson" : "game"), [replay, coached]);
  useEffect(() => {
    if (!table.finished) setEndSeen(false);
  }, [table.finished]);
  useEffect(focusBoardIfLost, [table.deciding.value, table.position.value, held]);
  return (
    <div
      class={`game ${logOpen ? "log-open" : ""} ${coached ? "coached" : ""}`}
      data-step={table.position.value.view.step}
      data-deciding={table.deciding.value}
    >
      <header class="game-head">
        <Menu table={table} reseat={reseat}>
          {menu}
        </Menu>
        <h1>{title}</h1>
        <Scoreboard table={table} />
      </header>
      <main class="game-main">
        <div class="prompt-area">
          <Prompt table={table} held={coached && held} />
          <div class="banner">
            <Messages table={table} />
            {Banner && <Banner table={table} />}
            {banner}
          </div>
        </div>
        <Play table={table} held={held} />
        <div class="tools-area">
          {table.browsing.value ? (
            <ReplayBar table={table} replay={replay} />
          ) : (
            <Tools table={table} logOpen={logOpen} onLog={setLogOpen} onResult={() => setEndSeen(false)} />
          )}
        </div>
        <Log table={table} />
        <Narration table={table} />
      </main>
      {over && !endSeen && <EndDialog ending={ending} table={table} onClose={() => setEndSeen(true)} />}
    </div>
  );
}

function Play({ table, held }: Pick<Props, "table" | "held">) {
  const position = table.position.value;
  const module = gameModule(position.view.game);
  return (
    <module.Play
      {...position}
      table={table}
      deciding={held ? null : table.deciding.value}
      playing={table.animator.playing.value}
      suggestion={table.suggestion.value}
    />
  );
}
