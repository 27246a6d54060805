// The Surprises tab's events: when each happens, and how often.
import type { Incident, Trigger, TriggerKind } from "../../../engine/incidents";
import { notify } from "../../../shell/notices";

import { freshName } from "../names";
import { Figure, named, Tick, Word } from "../sentence";
import { Effects } from "./Effects";
import type { SectionProps } from "./kit";
import { namesIn, setSurprise } from "./names";
import { Places, pick } from "./Places";
import { Card, including, Opening, RollWord, SideWord } from "./parts";
import { eventStatement, renameEvent, troopsWord } from "./statements";

export type EventProps = SectionProps & { event: Incident };

const ALWAYS = "again";

export const otherEvents = ({ scenario, event }: EventProps) =>
  (scenario.events ?? []).flatMap(({ name }) => (name === event.name ? [] : name));

function When(props: EventProps & { onChange(event: Partial<Incident>): void }) {
  const { scenario, kit, event, onChange } = props;
  const { trigger, most } = event;
  const { kind, side, number } = trigger;
  const { triggers = [], limits } = scenario.eventMenus ?? {};
  const set = (part: Partial<Trigger>) => onChange({ trigger: { ...trigger, ...part } });
  const setKind = (next: TriggerKind) => {
    const [after = null] = otherEvents(props);
    if (next === "after" && !after) return notify("Add another event first, for this one to follow.");
    const fresh = {
      kind: next,
      side: side ?? "red",
      after,
      number: next === "round" || next === "from" ? 2 : 1,
      where: [kit.somePlace(scenario)],
    };
    onChange({ trigger: { ...trigger, ...fresh }, most: next === "each" ? null : 1 });
    if (next === "holds") pick(`event ${event.name}`, true);
  };
  const figure = (label: string, highest = limits?.number ?? 1) => (
    <Figure label={label} value={number} most={highest} onChange={(next) => set({ number: next })} />
  );
  const troops = (
    <Word
      label="Troops"
      options={including(kit.troops(scenario), troopsWord(trigger))}
      value={troopsWord(trigger)}
      onChange={(next) => set({ troops: [next] })}
    />
  );
  const times = [1, 2, 3, 4, 6].map((each) => ({
    value: String(each),
    label: each === 1 ? "once only" : `up to ${each} times`,
  }));
  return (
    <>
      <Word
        label="When"
        options={triggers.map(({ word, meaning }) => ({ value: word, label: meaning }))}
        value={kind}
        onChange={(next) => setKind(next as TriggerKind)}
      />
      <div class="hr-sentence">
        {side && <SideWord scenario={scenario} side={side} onChange={(next) => set({ side: next })} />}
        {(kind === "round" || kind === "from") && (
          <>
            {scenario.roundName} {figure(`The ${scenario.roundName}`, limits?.round)}
          </>
        )}
        {kind === "after" && (
          <>
            {figure("The wait")} {scenario.roundName}s after
            <Word
              label="The event that it follows"
              options={named(otherEvents(props))}
              value={trigger.after ?? ""}
              onChange={(after) => set({ after })}
            />
          </>
        )}
        {kind === "holds" && (
          <>
            holds
            <Places
              name={`event ${event.name}`}
              label="The place"
              shown={kit.shown(scenario, trigger.places)}
              places={trigger.places}
              onChange={(places) => set({ where: kit.words(places) })}
            />
            with {troops} for {figure("Turns held")} turns
          </>
        )}
        {(kind === "loses" || kind === "leaves") && (
          <>
            {kind === "loses" ? "loses" : "gets away"} {figure("How many")} {troops}
          </>
        )}
        {kind !== "called" && (
          <RollWord
            needs={trigger.needs ?? 1}
            onChange={(needs) => set({ needs: needs > 1 ? needs : null })}
          />
        )}
        <Word
          label="How often"
          options={including(
            [...times, { value: ALWAYS, label: "any number of times" }],
            String(most ?? ALWAYS),
          )}
          value={String(most ?? ALWAYS)}
          onChange={(next) => onChange({ most: next === ALWAYS ? null : Number(next) })}
        />
      </div>
    </>
  );
}

function EventCard(props: EventProps) {
  const { scenario, kit, event, change } = props;
  const { name } = event;

  const write = (part: Partial<Incident>) =>
    change((script) =>
      script.rewrite(new Map([[event.line, [eventStatement(scenario, { ...event, ...part })]]])),
    );
  return (
    <Card
      kind="event"
      name={name}
      taken={namesIn(scenario)}
      onRename={(next) => change((script) => renameEvent(script, scenario, kit, name, next))}
    >
      <When {...props} onChange={write} />
      <Effects {...props} others={otherEvents(props)} />
      <kit.Ground
        {...props}
        name={name}
        told={scenario.groundChanges.find((each) => each.name === name)?.text ?? ""}
      />
      <Tick on={event.surprise} onChange={(on) => change((script) => setSurprise(script, "event", name, on))}>
        The players learn of it only when it happens
      </Tick>
    </Card>
  );
}

export function Events(props: SectionProps) {
  const { scenario, change } = props;
  const add = () => {
    const name = freshName("alarm", namesIn(scenario));
    change((script) =>
      script.add(
        [`event ${name} when ${scenario.roundName} 2`, `then ${name} tell Something stirs.`],
        ["event|then"],
      ),
    );
  };
  return (
    <>
      <Opening add="Add an event" onAdd={add}>
        For chance cards, have one event draw the others from a table.
      </Opening>
      {scenario.events?.map((event) => (
        <EventCard key={event.name} {...props} event={event} />
      ))}
    </>
  );
}
