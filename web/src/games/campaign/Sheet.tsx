// The sheet from which a battle is set up with real figures.

import { useMemo } from "preact/hooks";
import { engine } from "../../engine/client";
import type { Scenario } from "../../engine/types";
import { Headings } from "../../features/print/PrintPage";
import { Sheet as RulesSheet, sheetOf } from "../../rulebook/Sheet";
import { ThisGameButton } from "../../rulebook/ThisGame";
import { Lost } from "../../screens/Lost";
import type { RouteProps } from "../../shell/features";
import { gameModule } from "../../shell/games";
import { SIDES } from "../../table/table";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { SideMark } from "../../ui/SideMark";
import type { FrontierScenario } from "../frontier/types";
import { inWords, KIND_NAME, kindsIn, named } from "../marnon/force";
import type { MarnonScenario } from "../marnon/types";
import type { BattleAnswer, CampaignView, Offer } from "./types";
import "./campaign.css";

const WALLS: Record<string, string> = {
  cover: "An attack across a wall is at 1 less power.",
  rampart: "An attack across a rampart is at 2 less power. Horse and guns pass only by the gates.",
};

interface Props {
  /** The campaign's. */
  war: Scenario;
  offer: Offer;
  file: string;
  /** On the screen the trays can be ticked. Each is named by its side and number, as `red 3`. */
  lost?: { trays: string[]; toggle(tray: string): void };
}

export function Sheet({ war, offer, file, lost }: Props) {
  const { scenario, view } = useMemo(
    () => engine.read(file, (game) => game.position<FrontierScenario>()),
    [file],
  );
  const { Picture } = gameModule(view.game);
  const walls = scenario.options.find(({ name }) => name === "walls")?.value ?? "";
  return (
    <div class="battle-sheet">
      <div class="battle-sheet-map">
        <Picture
          scenario={scenario}
          view={view}
          label={`The ground of ${offer.title}, with north at the top`}
        />
      </div>
      <p>
        {scenario.briefing.join(" ")} Night falls after {scenario.limit} sequences.{" "}
        {scenario.ruleSet ? `It is fought under ${scenario.ruleSet.title}.` : WALLS[walls]}
      </p>
      {lost && scenario.ruleSet && <ThisGameButton scenario={scenario} />}
      <div class="battle-sheet-forces">
        {SIDES.map((side) => {
          const force = side === offer.attacker ? offer.attackers : offer.defenders;
          return (
            <section key={side}>
              <h2>
                <SideMark side={side} /> {scenario.sides[side]}
              </h2>
              <p>
                <b>On the map:</b> {inWords(named(war as MarnonScenario, side, force))}.{" "}
                {scenario.orders[side].join(" ")}
              </p>
              <table>
                <Headings names={["Lost", "Tray", "At", "Move", scenario.ruleSet ? "Strength" : "Power"]} />
                <tbody>
                  {scenario.pieces
                    .filter((piece) => piece.side === side)
                    .map(({ id, name, square, move, power, range, fullStrength }, index) => (
                      <tr key={id}>
                        <td>
                          {lost ? (
                            <input
                              type="checkbox"
                              aria-label={`Lost: ${name}`}
                              checked={lost.trays.includes(`${side} ${index + 1}`)}
                              onChange={() => lost.toggle(`${side} ${index + 1}`)}
                            />
                          ) : (
                            <span class="tick-box" />
                          )}
                        </td>
                        <td>
                          {name}
                          {range > 0 && !scenario.ruleSet && `, range ${range}`}
                        </td>
                        <td>{square}</td>
                        <td>{move}</td>
                        <td>{scenario.ruleSet ? fullStrength : power}</td>
                      </tr>
                    ))}
                </tbody>
              </table>
              <p class="battle-sheet-result" hidden={Boolean(lost)}>
                Figures left:{" "}
                {kindsIn(force).map((kind) => (
                  <span key={kind}>
                    <span class="blank" /> {KIND_NAME[kind].toLowerCase()}{" "}
                  </span>
                ))}
                <span>
                  <span class="tick-box" /> held the field
                </span>
              </p>
            </section>
          );
        })}
      </div>
      {!lost && scenario.ruleSet && (
        <div class="battle-sheet-rules">
          <RulesSheet sections={sheetOf(scenario) ?? []} />
        </div>
      )}
    </div>
  );
}

/** What `sandtable sheet -o` opens on. Its data is the campaign's file. */
export function SheetScreen({ data }: RouteProps) {
  const found = useMemo(() => {
    if (typeof data !== "string") return null;
    return engine.read(data, (game) => {
      const { offer } = game.view<CampaignView>();
      return offer && { war: game.describe(), offer, file: game.ask<BattleAnswer>("battle").file };
    });
  }, [data]);
  if (!found) return <Lost title="No battle to set up">Open the campaign, and declare an attack.</Lost>;
  return (
    <Page title={found.offer.title}>
      <Button class="unprinted" onClick={() => print()}>
        Print
      </Button>
      <Sheet {...found} />
    </Page>
  );
}
