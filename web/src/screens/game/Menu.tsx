// The game screen's menu.
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { RulesLinks } from "../../rulebook/ThisGame";
import { FeatureParts } from "../../shell/features";
import { copyText, download, fileName } from "../../shell/files";
import { href } from "../../shell/router";
import { fileToKeep, titleOf } from "../../table/local";
import type { Table } from "../../table/table";
import { Button, LinkButton } from "../../ui/Button";
import { DialogButton } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { Briefing } from "../Briefing";
import { Settings } from "../Settings";
import { InWords } from "./InWords";
import { Players, ResignButton } from "./Players";
import "./menu.css";

export function saveToFile(table: Table): void {
  download(fileName(titleOf(table.scenario)), fileToKeep(table));
}

interface Props {
  table: Table;
  reseat?: boolean;
  children: ComponentChildren;
}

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
  const { scenario } = table.position.value;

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

  const live = reseat && !table.finished;
  return (
    <details ref={menu} class="menu">
      <summary class="button quiet" aria-label="Menu">
        <Icon name="menu" />
      </summary>
      <div class="menu-list">
        <Group title="Look up">
          <DialogButton label="Briefing">{() => <Briefing scenario={scenario} />}</DialogButton>
          <RulesLinks scenario={scenario} label="Rules" />
          <DialogButton label="The board in words" shortcut="w">
            {() => <InWords table={table} />}
          </DialogButton>
        </Group>
        <Group title="The game so far">
          <Button onClick={() => table.browse(table.steps.value.length)}>Look back</Button>
          <FeatureParts part="StudyButtons" table={table} />
        </Group>
        <Group title="Keep and share">
          <Button onClick={() => saveToFile(table)}>Save to a file</Button>
          <Button onClick={() => copyText(fileToKeep(table))}>Copy as text</Button>
          <FeatureParts part="GameButtons" table={table} />
        </Group>
        <Group title="At the table">
          {live && (
            <DialogButton label="Change players" title="Players">
              {(close) => <Players table={table} onDone={close} />}
            </DialogButton>
          )}
          {children}
          {live && table.players.length > 0 && <ResignButton table={table} />}
        </Group>
        <div class="menu-foot">
          <DialogButton label="Settings and keys" title="Settings">
            {() => <Settings />}
          </DialogButton>
          <LinkButton href={href()}>Leave the table</LinkButton>
        </div>
      </div>
    </details>
  );
}
