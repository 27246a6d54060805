// "The rules of this game", at #/this-game, and the ways to it.
import type { Scenario } from "../engine/types";
import { Lost } from "../screens/Lost";
import type { RouteProps } from "../shell/features";
import { href, navigate } from "../shell/router";
import { titleOf } from "../table/local";
import { Button, LinkButton } from "../ui/Button";
import { Page } from "../ui/Page";
import { anyHouse, byTheBook, Sheet, sheetOf } from "./Sheet";
import type { SheetSection } from "./types";

type Handed = Pick<Scenario, "game" | "title" | "ruleSet"> & { sheet: SheetSection[] };

const TITLE = "The rules of this game";

export function ThisGameButton({ scenario }: { scenario: Scenario }) {
  const sheet = sheetOf(scenario);
  if (!sheet) return null;
  const data: Handed = { game: scenario.game, title: titleOf(scenario), ruleSet: scenario.ruleSet, sheet };
  return <Button onClick={() => navigate(href("this-game"), { data })}>{TITLE}</Button>;
}

/** The rulebook is offered beside a game only where all of it holds. */
export function RulesLinks({ scenario, label }: { scenario: Scenario; label: string }) {
  return (
    <>
      {byTheBook(sheetOf(scenario) ?? []) && (
        <LinkButton href={href("rules", scenario.game)}>{label}</LinkButton>
      )}
      <ThisGameButton scenario={scenario} />
    </>
  );
}

export function ThisGameScreen({ data }: RouteProps) {
  if (!data) return <Lost title="No game is open">Choose a scenario, and then "{TITLE}".</Lost>;
  const { game, title, ruleSet, sheet } = data as Handed;
  const house = anyHouse(sheet);
  return (
    <Page title={TITLE}>
      <p>
        <b>{title}</b>, under {ruleSet?.title ?? (house ? "house rules" : "the published rules")}.{" "}
        {ruleSet && [...ruleSet.description, ...ruleSet.credit].join(" ")}
      </p>
      <div class="row sheet-tools">
        <Button onClick={() => history.back()}>Back</Button>
        <Button onClick={() => print()}>Print</Button>
        <LinkButton href={href("rules", game)}>
          {byTheBook(sheet) ? "The rulebook, with pictures" : "The rulebook that these rules change"}
        </LinkButton>
      </div>
      <Sheet sections={sheet} />
    </Page>
  );
}
