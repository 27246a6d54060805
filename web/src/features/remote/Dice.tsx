// What the player is told of the check on a server's dice.
import { useMemo } from "preact/hooks";
import type { Table } from "../../table/table";
import { DialogButton } from "../../ui/Dialog";
import { auditDice } from "./audit";

interface Props {
  table: Table;
  /** The commitment that was seen when the game began. */
  promised?: string;
}

function useAudit({ table, promised }: Props) {
  return useMemo(() => auditDice(table.game, promised), [table.steps.value, promised]);
}

/** Says nothing of a game whose dice were not a server's. */
export function DiceFinding(props: Props) {
  const { fairness, report } = useAudit(props);
  return fairness === "trust" ? null : <p class={fairness === "false" ? "problem" : ""}>{report}</p>;
}

function DiceAccount(props: Props) {
  return (
    <>
      <DiceFinding {...props} />
      <p>
        Before the first roll the server chose a secret, and bound itself to it with the code below. Each roll
        is worked out from that secret and the moves so far, so the server cannot pick a roll, and no player
        can foresee one.
      </p>
      <p class="afar-code">
        <code>{useAudit(props).commitment}</code>
      </p>
      <p class="soft">
        Whoever runs the server can read the secret, and so could look ahead. The check cannot show that they
        did not.
      </p>
    </>
  );
}

export function DiceButton(props: Props) {
  return <DialogButton label="Check the dice">{() => <DiceAccount {...props} />}</DialogButton>;
}
