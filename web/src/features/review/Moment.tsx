// The board at one moment of a reviewed game.
import { useMemo, useState } from "preact/hooks";
import { actionData } from "../../engine/actions";
import { engine } from "../../engine/client";
import type { Scenario } from "../../engine/types";
import { gameModule } from "../../shell/games";
import { watchGame } from "../../table/local";
import { positionUnder, secrecyOf } from "../../table/secrets";
import { Button } from "../../ui/Button";
import type { Mistake, Review } from "./types";
import { roundLabel, standing } from "./words";

export interface Selection {
  step: number;
  mistake?: Mistake;
}

interface Props {
  file: string;
  scenario: Scenario;
  review: Review;
  selection: Selection;
}

const CHOICES = [
  ["played", "As played"],
  ["better", "Better"],
] as const;

/** The board at one step, with a mistake or the better action drawn on it. */
export function Moment({ file, scenario, review, selection: { step, mistake } }: Props) {
  const [drawn, draw] = useState<"played" | "better">("played");
  const position = useMemo(
    () =>
      engine.read(file, (game) => {
        const secrecy = secrecyOf(file, game.view().result !== null);
        game.seek(step);
        const action = mistake && actionData(game, mistake[drawn].action);
        return { ...positionUnder(secrecy, game.position()), actions: action ? [action] : [] };
      }),
    [file, step, mistake, drawn],
  );
  const { Picture } = gameModule(position.view.game);
  const point = review.chances.find((chance) => chance.step === step);
  const heading = roundLabel(scenario, mistake?.round ?? point?.round ?? 1);
  return (
    <section class="stack" aria-label="The position">
      <div class="row">
        <h2>{heading}</h2>
        {mistake &&
          CHOICES.map(([key, label]) => (
            <Button
              key={key}
              kind={drawn === key ? "primary" : "plain"}
              aria-pressed={drawn === key}
              onClick={() => draw(key)}
            >
              {label}
            </Button>
          ))}
        <Button onClick={() => watchGame(file, step)}>Open this position</Button>
      </div>
      <div class="review-board">
        <Picture {...position} label={`The position in ${heading}`} />
      </div>
      <p aria-live="polite">
        {mistake?.[drawn].order ?? (point && standing(scenario, point.red))}
        {mistake && (
          <span class="review-why soft">{drawn === "played" ? mistake.fault : mistake.reason}</span>
        )}
      </p>
    </section>
  );
}
