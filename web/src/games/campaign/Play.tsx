// The map of a campaign: Marnon's, with the choice of how an attack is settled.

import { useEffect, useState } from "preact/hooks";
import type { Step } from "../../engine/types";
import type { PlayProps } from "../../shell/games";
import { Button } from "../../ui/Button";
import { percent } from "../../ui/format";
import { useKeys } from "../../ui/keys";
import { Play as WarPlay } from "../marnon/play/Play";
import type { War } from "../marnon/play/war";
import type { MarnonScenario } from "../marnon/types";
import { Account, latestBattle } from "./Account";
import { attacksOf } from "./battles";
import { ProposalButtons, ProposalNote, proposalIn } from "./Proposal";
import { RealTable } from "./RealTable";
import type { CampaignEvent, CampaignView } from "./types";
import "./campaign.css";

/** A battle may use the last activation, so its account outlasts the steps that hand the turn on. */
function battleInMind(steps: Step[], view: CampaignView) {
  const handsOn = ({ game, kind, verb, events }: Step) =>
    game === view.game && (kind === "roll" || verb === "end") && !events.some(({ type }) => type === "round");
  if (view.phase === "raising") return undefined;
  return latestBattle(steps, steps.findLastIndex((step) => step.index < view.step && !handsOn(step)) + 1);
}

/** The latest attack is, or is being, settled by a battle, so the dice that it would have had are not shown. */
function undiced({ table, view, playing }: PlayProps<MarnonScenario, CampaignView, CampaignEvent>): boolean {
  const steps = [...table.steps.value.slice(0, view.step), ...(playing ? [playing.step] : [])];
  return attacksOf(steps).at(-1)?.title !== undefined;
}

export function Play(props: PlayProps<MarnonScenario, CampaignView, CampaignEvent>) {
  const { table, view, scenario, deciding, playing } = props;
  const [atTable, setAtTable] = useState(false);
  const offer = playing || table.browsing.value || table.working.value ? null : view.offer;
  const proposal = offer && table.setup.commit ? proposalIn(table.steps.value) : undefined;
  const choose = (line: string) => () => offer && deciding && !proposal && table.act(line);
  useKeys({ f: choose("fight"), d: choose("dice") });
  // By link either player may give the result, for the other to confirm; by e-mail nobody could. An umpire may
  // take up the computer's attack.
  const figuresAtHand = table.setup.commit
    ? table.players.length > 0
    : !table.setup.unaided && (deciding || table.setup.announce);
  useEffect(() => setAtTable(false), [view.actionCount, view.offer === null]);
  const ended = !view.offer && battleInMind(table.steps.value, view);

  const panel = offer ? (
    <div class="war-part">
      <h2>{offer.title}</h2>
      {proposal ? (
        <ProposalNote table={table} proposal={proposal} />
      ) : (
        <p class="soft">
          The dice give the attackers {percent(offer.taken)}. Between equal generals, a battle gives about the
          same.
        </p>
      )}
    </div>
  ) : (
    ended && <Account title={ended.title} battle={ended} scenario={scenario} heading="h2" />
  );
  const buttons = offer && (
    <>
      {proposal && <ProposalButtons table={table} proposal={proposal} />}
      {deciding && !proposal && (
        <>
          <Button kind="primary" onClick={choose("fight")}>
            Fight it out
          </Button>
          <Button onClick={choose("dice")}>Throw the dice</Button>
        </>
      )}
      {figuresAtHand && !proposal && <Button onClick={() => setAtTable(true)}>On a real table</Button>}
    </>
  );
  // Marnon's map passes over the events that it does not know.
  return (
    <>
      <WarPlay {...(props as War)} panel={panel} toldAttack={undiced(props)} buttons={buttons} />
      {atTable && view.offer && (
        <RealTable table={table} offer={view.offer} onClose={() => setAtTable(false)} />
      )}
    </>
  );
}
