// The game screen over an autosave, and over a record that is only looked at.

import { useErrorBoundary, useMemo } from "preact/hooks";
import type { RouteProps } from "../shell/features";
import { gameLeft } from "../shell/router";
import { openSaved } from "../table/local";
import { openTable } from "../table/open";
import { readSave, type Save, saveSlot } from "../table/saves";
import { seatingOf, withoutSeating } from "../table/seating";
import { WayBack } from "../ui/Page";
import { useOpened } from "../ui/useOpened";
import { UmpireBanner, UmpireButtons } from "../umpire/Controls";
import { Umpire } from "../umpire/umpire";
import { GameScreen } from "./game/GameScreen";
import { Unsaved } from "./game/Unsaved";
import { Lost } from "./Lost";
import { Rescue } from "./Rescue";

export function SavedGameScreen({ path: [id = ""] }: RouteProps) {
  const [error] = useErrorBoundary();
  const stored = useMemo(() => readSave(id), [id, error]);
  if (!stored) return <Lost title="No such game">This browser keeps no game at this address.</Lost>;
  if (stored.save && !error) return <SavedGame id={id} save={stored.save} />;
  return <Rescue stored={stored.text} error={error} />;
}

function SavedGame({ id, save }: { id: string; save: Save }) {
  const umpire = useMemo(() => new Umpire(save.umpiring ?? null), []);
  const slot = useMemo(() => saveSlot(id), []);
  const table = useOpened(() => openSaved(slot, save, umpire));
  const warning = slot.failure.value && <Unsaved table={table} reason={slot.failure.value} />;
  const banner = (warning || umpire.settings.value) && (
    <>
      {warning}
      <UmpireBanner table={table} umpire={umpire} />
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
  const table = useOpened(() => {
    const opened = openTable(withoutSeating(file), {
      seats: { red: { kind: "away" }, blue: { kind: "away" } },
      dice: "away",
      seating: () => seatingOf(file),
    });
    if (step < opened.steps.value.length || !opened.position.value.view.result) void opened.browse(step);
    return opened;
  });
  return <GameScreen table={table} banner={gameLeft.value?.kind === "game" && <WayBack />} replay />;
}
