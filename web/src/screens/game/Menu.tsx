import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { features } from "../../shell/features";
import { copyText, download, fileName } from "../../shell/files";
import { href } from "../../shell/router";
import { fileToKeep, titleOf } from "../../table/local";
import type { Table } from "../../table/table";
import { Button, LinkButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { useKeys } from "../../ui/keys";
import { Briefing } from "../Briefing";
import { Settings } from "../Settings";
import { InWords } from "./InWords";
import { Players, Resignation } from "./Players";
import "./menu.css";

export function saveToFile(table: Table): void {
  download(fileName(titleOf(table.scenario)), fileToKeep(table));
}

interface Props {
  table: Table;
  reseat?: boolean;
  children: ComponentChildren;
}

type Sheet = "Briefing" | "The board in words" | "Players" | "Resign" | "Settings";

function Group({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <fieldset>
      <legend class="caption">{title}</legend>
      {children}
    </fieldset>
  );
}

export function Menu({ table, reseat, children }: Props) {
  const menu = useRef<HTMLDetailsElement>(null);
  const sheet = useSignal<Sheet | null>(null);
  const { scenario, view } = table.position.value;

  useEffect(() => {
    const shut = (event: Event) => {
      const summary = menu.current?.querySelector("summary");
      const shuts =
        event instanceof KeyboardEvent ? event.key === "Escape" : !summary?.contains(event.target as Node);
      if (!menu.current?.open || !shuts) return;
      if (menu.current.contains(document.activeElement)) summary?.focus();
      menu.current.open = false;
    };
    for (const type of ["click", "keydown"]) addEventListener(type, shut);
    return () => {
      for (const type of ["click", "keydown"]) removeEventListener(type, shut);
    };
  }, []);

  const show = (next: Sheet | null) => () => {
    sheet.value = next;
  };
  useKeys({ w: show("The board in words") });
  const live = reseat && !table.finished;
  return (
    <details ref={menu} class="menu">
      <summary class="button quiet" aria-label="Menu">
        <Icon name="menu" />
      </summary>
      <div class="menu-list">
        <Group title="Look up">
          <Button onClick={show("Briefing")}>Briefing</Button>
          <LinkButton href={href("rules", view.game)}>Rules</LinkButton>
          <Button onClick={show("The board in words")}>The board in words</Button>
        </Group>
        <Group title="The game so far">
          <Button onClick={() => table.browse(table.steps.value.length)}>Look back</Button>
          {features.map(
            ({ StudyButtons }, index) => StudyButtons && <StudyButtons key={index} table={table} />,
          )}
        </Group>
        <Group title="Keep and share">
          <Button onClick={() => saveToFile(table)}>Save to a file</Button>
          <Button onClick={() => copyText(fileToKeep(table))}>Copy as text</Button>
          {features.map(({ GameButtons }, index) => GameButtons && <GameButtons key={index} table={table} />)}
        </Group>
        <Group title="At the table">
          {live && <Button onClick={show("Players")}>Change players</Button>}
          {children}
          {live && table.players.length > 0 && <Button onClick={show("Resign")}>Resign</Button>}
        </Group>
        <div class="menu-foot">
          <Button onClick={show("Settings")}>Settings and keys</Button>
          <LinkButton href={href()}>Leave the table</LinkButton>
        </div>
      </div>
      {sheet.value && (
        <Dialog title={sheet.value} onClose={show(null)}>
          {sheet.value === "Briefing" && <Briefing scenario={scenario} />}
          {sheet.value === "The board in words" && <InWords table={table} />}
          {sheet.value === "Players" && <Players table={table} onDone={show(null)} />}
          {sheet.value === "Resign" && <Resignation table={table} onDone={show(null)} />}
          {sheet.value === "Settings" && <Settings />}
        </Dialog>
      )}
    </details>
  );
}
