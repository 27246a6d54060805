// The dialog in which one of the player's armies is changed.
import { download, fileName } from "../../shell/files";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { ArmyForm } from "./ArmyForm";
import { type KeptArmy, keepArmy, keptArmies } from "./stored";

export const saveArmy = ({ army, text }: KeptArmy) => download(fileName(army?.name ?? "army", "army"), text);

export function KeptDialog({ id, types, onClose }: { id: string; types?: string[]; onClose(): void }) {
  const kept = keptArmies().find((each) => each.id === id);
  if (!kept?.army) return null;
  return (
    <Dialog title="Your army" onClose={onClose}>
      <ArmyForm name={`army ${id}`} army={kept.army} types={types} onChange={(army) => keepArmy(army, id)} />
      <div class="row army-done">
        <Button kind="primary" onClick={onClose}>
          Done
        </Button>
        <Button onClick={() => saveArmy(kept)}>Save to a file</Button>
      </div>
    </Dialog>
  );
}
