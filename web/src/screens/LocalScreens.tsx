// The game screen over an autosave, and over a record that is only looked at.
import { useErrorBoundary, useMemo } from "preact/hooks";
import { explain } from "../engine/wasm";
import type { RouteProps } from "../shell/features";
import { download } from "../shell/files";
import { openSaved, saveFailure } from "../table/local";
import { openTable, useTable } from "../table/open";
import { readSave, type Save } from "../table/saves";
import { Button } from "../ui/Button";
import { Desk, UmpireButtons } from "../umpire/Desk";
import { Umpire } from "../umpire/umpire";
import { GameScreen } from "./game/GameScreen";
import { saveToFile } from "./game/Menu";
import { Lost } from "./Lost";

export function SavedGameScreen({ path: [id = ""] }: RouteProps) {
  const [error] = useErrorBoundary();
  const stored = useMemo(() => readSave(id), [id, error]);
  if (!stored) return <Lost title="No such game">This browser keeps no game at this address.</Lost>;
  if (stored.save && !error) return <SavedGame id={id} save={stored.save} />;
  const rescue = () => download("rescued.sand", stored.save?.file ?? stored.text);
  return (
    <Lost title="This game cannot be opened" buttons={<Button onClick={rescue}>Save what there is</Button>}>
      {error ? explain(error) : "Its autosave is damaged."} It has been left as it was.
    </Lost>
  );
}

function SavedGame({ id, save }: { id: string; save: Save }) {
  const umpire = useMemo(() => new Umpire(save.umpiring ?? null), []);
  const table = useTable(() => openSaved(id, save, umpire));
  const warning = saveFailure.value && (
    <div class="row problem" role="alert">
      {saveFailure.value} The game will be lost when this tab closes.
      <Button onClick={() => saveToFile(table)}>Save to a file</Button>
    </div>
  );
  const banner = (warning || umpire.settings.value) && (
    <>
      {warning}
      <Desk table={table} umpire={umpire} />
    </>
  );
  return (
    <GameScreen table={table} banner={banner} menu={<UmpireButtons table={table} umpire={umpire} />} reseat />
  );
}

export function ReplayScreen({ data }: RouteProps) {
  if (!data) return <Lost title="No game to show">Open its file again to step through it.</Lost>;
  return <Replay {...(data as { file: string; step: number })} />;
}

function Replay({ file, step }: { file: string; step: number }) {
  const table = useTable(() => {
    const opened = openTable(file, {
      seats: { red: { kind: "away" }, blue: { kind: "away" } },
      dice: "away",
    });
    if (step < opened.steps.value.length || !opened.position.value.view.result) void opened.browse(step);
    return opened;
  });
  return <GameScreen table={table} />;
}
