// The latest combat: both sides' dice, with the doubles paired and what each did.

import type { Step } from "../../../engine/types";
import { Die } from "../../../ui/Die";
import { neutralName } from "../force";
import type { MarnonEvent } from "../types";
import { Sources } from "./Forecast";
import { nameOf, shownEvents, type War } from "./war";

type Of<Type> = Extract<MarnonEvent, { type: Type }>;

/** These put a combat out of mind. */
const LATER_EVENTS = ["march", "works", "bridge", "raise", "round"];
const STEPS_SEARCHED = 200;

/** The events of the latest combat, from its declaration on, while it is still news. */
export function latestFight(war: War): [Of<"attack">, ...MarnonEvent[]] | null {
  const { step, game } = war.view;
  const steps = war.table.steps.value.slice(Math.max(0, step - STEPS_SEARCHED), step) as Step<MarnonEvent>[];
  const events = [...steps.flatMap((past) => (past.game === game ? past.events : [])), ...shownEvents(war)];
  const start = events.findLastIndex(({ type }) => type === "attack" || LATER_EVENTS.includes(type));
  const attack = events[start];
  return attack?.type === "attack" ? [attack, ...events.slice(start + 1)] : null;
}

function Throw({ war, event }: { war: War; event: Of<"dice"> }) {
  const { side, faces, doubles } = event;
  const thrown = war.playing?.event === event;
  const paired = new Set(doubles.flatMap(({ dice }) => dice));
  const single = faces.flatMap((face, n) => (paired.has(n) ? [] : [{ face, n }]));
  return (
    <div>
      <h3 class={`war-side ${side ?? ""}`}>
        {side ? war.scenario.sides[side] : neutralName(war.scenario, event.to)} threw
      </h3>
      <ul class="war-doubles bare-list">
        {doubles.map(({ face, dice, effect, text }) => (
          <li key={dice[0]} class={effect === "none" ? "soft" : ""}>
            <span class="war-pair">
              {dice.map((n) => (
                <Die key={n} face={face} side={side} size={21} thrown={thrown} />
              ))}
            </span>
            {text}
          </li>
        ))}
        {single.length > 0 && (
          <li class="soft">
            <span>
              {single.map(({ face, n }) => (
                <Die key={n} face={face} side={side} size={19} thrown={thrown} faded />
              ))}
            </span>
          </li>
        )}
        {!doubles.length && <li class="soft">No doubles</li>}
      </ul>
    </div>
  );
}

export function Fight({ war, events }: { war: War; events: [Of<"attack">, ...MarnonEvent[]] }) {
  const [attack] = events;
  const throws = events.filter((event) => event.type === "dice");
  const outcome = events.find(({ type }) => type === "enter" || type === "repulse");
  const place = nameOf(war, attack.to);
  const heading = outcome
    ? `${place} ${outcome.type === "enter" ? "is taken" : "holds"}`
    : `The attack on ${place}`;
  return (
    <div class="war-part">
      <h2>{heading}</h2>
      {throws.length ? (
        <div class="war-columns">
          {throws.map((event) => (
            <Throw key={event.role} war={war} event={event} />
          ))}
        </div>
      ) : (
        <Sources war={war} attack={attack} />
      )}
    </div>
  );
}
