// The editor's screen: its head, its tabs, and the game's board editor between the tools and the text.

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useErrorBoundary, useMemo, useRef } from "preact/hooks";
import { engine } from "../../engine/client";
import { explain } from "../../engine/wasm";
import { Lost } from "../../screens/Lost";
import { notify } from "../../shell/notices";
import { href } from "../../shell/router";
import { setting } from "../../shell/settings";
import { setUpGame, titleOf } from "../../table/local";
import { useScreenArmies } from "../../ui/armies";
import { Button, IconButton } from "../../ui/Button";
import { capital } from "../../ui/format";
import { Icon } from "../../ui/Icon";
import { isTyping, useKeys } from "../../ui/keys";
import { useTitle } from "../../ui/Page";
import { testInLab } from "../lab/compare";
import type { Draft } from "./draft";
import { Rules, Story } from "./Pages";
import { Problems } from "./Problems";
import { Panel } from "./parts";
import { ShareDialog } from "./Share";
import { openDraft, type SavedDraft } from "./savedDrafts";
import { showLine, TextPane } from "./TextPane";
import { toolsets } from "./tools";
import "./editor.css";

/** Whether the text stands beside the map, where there is room for it. */
const pane = setting("editor-text", ["open", "closed"], "open");

function useWide(): boolean {
  const query = useMemo(() => matchMedia("(min-width: 1100px)"), []);
  const wide = useSignal(query.matches);
  useEffect(() => {
    query.onchange = () => {
      wide.value = query.matches;
    };
    return () => {
      query.onchange = null;
    };
  }, []);
  return wide.value;
}

export function EditorScreen({ id, page }: { id: string; page?: string }) {
  const saved = useMemo(() => openDraft(id), [id]);
  if (!saved) return <Lost title="No such scenario">This browser keeps no scenario at this address.</Lost>;
  return <Editor saved={saved} first={page} />;
}

function Head({ draft, title, children }: { draft: Draft; title: string; children: ComponentChildren }) {
  const sharing = useSignal(false);
  const share = (open: boolean) => () => {
    sharing.value = open;
  };
  const ifSound = (use: (file: string) => void) => () => {
    try {
      engine.open(draft.file).close();
      use(draft.file);
    } catch (error) {
      notify(`Not yet. ${capital(draft.inspection.value.problems[0]?.message ?? explain(error))}.`);
    }
  };
  useUndoKeys(draft);
  return (
    <header class="ed-head">
      <a class="button quiet" href={href("editor")} aria-label="Your scenarios">
        <Icon name="back" />
      </a>
      <h1>{title}</h1>
      <IconButton
        icon="undo"
        label="Undo"
        data-repeats
        title="Undo (Ctrl+Z)"
        disabled={!draft.canUndo.value}
        onClick={() => draft.undo()}
      />
      <IconButton
        icon="undo"
        class="ed-redo"
        label="Redo"
        data-repeats
        title="Redo (Ctrl+Y)"
        disabled={!draft.canRedo.value}
        onClick={() => draft.redo()}
      />
      <div class="ed-actions">
        {children}
        <Button onClick={share(true)}>Share</Button>
        <Button onClick={ifSound(testInLab)}>Is it fair?</Button>
        <Button kind="primary" onClick={ifSound(setUpGame)}>
          Play it
        </Button>
      </div>
      {sharing.value && <ShareDialog file={draft.file} title={title} onClose={share(false)} />}
    </header>
  );
}

/** Ctrl+Shift+Z is heard first, as the other shortcuts would take it for Ctrl+Z. */
function useUndoKeys(draft: Draft): void {
  useKeys({ "ctrl+z": () => draft.undo(), "ctrl+y": () => draft.redo() });
  useEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const asked = (event.ctrlKey || event.metaKey) && event.shiftKey && event.key.toLowerCase() === "z";
      if (!asked || isTyping(event) || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      draft.redo();
    };
    addEventListener("keydown", listen, true);
    return () => removeEventListener("keydown", listen, true);
  }, [draft]);
}

/** A map that cannot be drawn must not take the text with it, or the stored draft could never be mended. */
function Guarded({ text, children }: { text: string; children: ComponentChildren }) {
  const [error, reset] = useErrorBoundary(console.error);
  useEffect(() => void (error && reset()), [text]);
  return error ? <Panel>This map cannot be drawn. Undo, or change the text.</Panel> : children;
}

function Editor({ saved: { draft, slot }, first = "" }: { saved: SavedDraft; first?: string }) {
  const { failure } = slot;
  const { scenario, problems } = draft.inspection.value;
  const tools = toolsets.get(scenario?.game ?? "");
  const wide = useWide();
  const pages = [...(tools ? [...tools.pages, "Story", "Rules"] : []), ...(wide && tools ? [] : ["Text"])];
  const chosen = useSignal(first);
  const page = pages.includes(chosen.value) ? chosen.value : (pages[0] ?? "");
  const withText = page === "Text" || (wide && pane.value === "open");
  const box = useRef<HTMLTextAreaElement>(null);
  const title = scenario ? titleOf(scenario) : "A scenario";
  useScreenArmies(scenario?.armies);
  useTitle(title);

  const open = (name: string) => {
    chosen.value = name;
  };
  const togglePane = () => {
    pane.value = withText ? "closed" : "open";
  };
  const reveal = (line: number) => {
    if (wide) pane.value = "open";
    else open("Text");
    requestAnimationFrame(() => box.current && showLine(box.current, line, true));
  };
  return (
    <div class="editor" data-single-presses>
      <Head draft={draft} title={title}>
        {wide && tools && (
          <Button kind="quiet" onClick={togglePane}>
            {withText ? "Hide the text" : "Show the text"}
          </Button>
        )}
      </Head>
      {failure.value && (
        <p class="ed-failure problem" role="alert">
          {failure.value} Save your work to a file with Share, or it will be lost when this tab closes.
        </p>
      )}
      <main data-page={page}>
        <nav class="ed-tabs" aria-label="Tools">
          {pages.map((name) => (
            <button
              key={name}
              type="button"
              data-page={name}
              aria-pressed={name === page}
              onClick={() => open(name)}
            >
              {name}
            </button>
          ))}
        </nav>
        {scenario && tools ? (
          <Guarded text={draft.text.value}>
            <tools.BoardEditor draft={draft} scenario={scenario} page={page} open={open}>
              {page === "Story" && <Story draft={draft} scenario={scenario} />}
              {page === "Rules" && <Rules draft={draft} scenario={scenario} />}
            </tools.BoardEditor>
          </Guarded>
        ) : (
          <Panel>The map will come back when line {problems[0]?.line} of the text is mended.</Panel>
        )}
        <Problems draft={draft} withText={withText} onShow={reveal} />
        <TextPane draft={draft} box={box} hidden={!withText} />
      </main>
    </div>
  );
}
