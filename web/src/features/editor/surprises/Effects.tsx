// What an event does: a sentence of menus for each of its `then` lines.
import type { Consequence, Incident } from "../../../engine/incidents";
import type { Result } from "../../../engine/types";
import { notify } from "../../../shell/notices";
import { SIDES } from "../../../table/setup";
import type { Change } from "../draft";
import { TextField } from "../Field";
import { oneLine } from "../script";
import { Figure, named, Remove, Word } from "../sentence";
import type { SectionProps } from "./kit";
import { Places } from "./Places";
import { Faces, including, SideWord } from "./parts";
import { cardsOf, tableOf, thenStatement, troopsWord } from "./statements";

interface Props extends SectionProps {
  event: Incident;
  /** The names of the other events. */
  others: string[];
}

function Effect({ then, index, ...props }: Props & { then: Consequence; index: number }) {
  const { draft, scenario, kit, event, others, change } = props;
  const name = `then ${event.name} ${index}`;
  const rewrite =
    (part: object): Change =>
    (script) =>
      script.rewrite(
        new Map([[then.line, [thenStatement(scenario, kit, event.name, { ...then, ...part })]]]),
      );
  const set = (part: object) => change(rewrite(part));
  const side = "side" in then && (
    <SideWord scenario={scenario} side={then.side} onChange={(next) => set({ side: next })} />
  );
  const most = scenario.eventMenus?.limits.number ?? 1;
  switch (then.kind) {
    case "tell":
      return (
        <TextField
          draft={draft}
          name={name}
          label="Tell the players"
          value={then.text}
          change={(text) => rewrite({ text: oneLine(text) })}
        />
      );
    case "score":
      return (
        <>
          {side} scores{" "}
          <Figure label="Points" value={then.points} most={most} onChange={(points) => set({ points })} />
        </>
      );
    case "bring":
      return (
        <>
          {side} gains{" "}
          <kit.Arrival
            scenario={scenario}
            name={name}
            arrival={then.arrival}
            onChange={(arrival) => set({ arrival })}
          />
        </>
      );
    case "remove": {
      const counts = [{ value: "", label: "all" }, ...named(["1", "2", "3", "4", "6"])];
      return (
        <>
          {side} loses
          <Word
            label="How many"
            options={including(counts, String(then.number ?? ""))}
            value={String(then.number ?? "")}
            onChange={(next) => set({ number: Number(next) || null })}
          />
          <Word
            label="Troops"
            options={including(kit.troops(scenario), troopsWord(then))}
            value={troopsWord(then)}
            onChange={(next) => set({ troops: [next] })}
          />
          <Places
            name={name}
            label="Where"
            optional
            shown={then.where.length > 0 ? `in ${kit.shown(scenario, then.places)}` : "anywhere"}
            places={then.where.length > 0 ? then.places : []}
            onChange={(places) => set({ where: kit.words(places) })}
          />
        </>
      );
    }
    case "draw":
      return (
        <>
          Draw an event with
          <Word
            label="Dice"
            options={[
              { value: "1", label: "one die" },
              { value: "2", label: "two dice" },
            ]}
            value={String(then.dice)}
            onChange={(dice) => set({ dice: Number(dice) })}
          />
          <Faces
            label="The table"
            options={named(["nothing", ...others])}
            first={then.dice}
            results={cardsOf(then)}
            onChange={(cards) => set({ table: tableOf(cards, then.dice) })}
          />
        </>
      );
    case "event":
      return (
        <>
          Call the event{" "}
          <Word
            label="The event"
            options={named(others)}
            value={then.event}
            onChange={(next) => set({ event: next })}
          />
        </>
      );
    default: {
      const results = [
        { value: "", label: "on the score" },
        ...SIDES.map((value) => ({ value, label: `as a win for ${scenario.sides[value]}` })),
        { value: "draw", label: "as a draw" },
      ];
      return (
        <>
          The game ends{" "}
          <Word
            label="The result"
            options={results}
            value={then.result ?? ""}
            onChange={(next) => set({ result: (next || null) as Result | null })}
          />
        </>
      );
    }
  }
}

export function Effects(props: Props) {
  const { scenario, kit, event, others, change } = props;
  const [other] = others;
  const firsts: Record<string, string | undefined> = {
    tell: "Something stirs.",
    score: "red 1",
    bring: `red ${kit.arrival(scenario, "red")}`,
    remove: "red 1 any",
    draw: other && `6 ${other}`,
    event: other,
    end: "",
  };
  const add = (kind: string) =>
    firsts[kind] === undefined
      ? notify("Add another event first, for this one to lead to.")
      : change((script) =>
          script.add(
            [`then ${event.name} ${kind} ${firsts[kind]}`],
            ["then", event.name],
            ["event", event.name],
          ),
        );
  const kinds = (scenario.eventMenus?.effects ?? []).map(({ word, meaning }) => ({
    value: word,
    label: meaning,
  }));
  return (
    <>
      {event.effects.map((then, index) => (
        <div key={`${index} of ${event.effects.length}`} class="hr-head hr-then">
          <div class="hr-sentence">
            <Effect {...props} then={then} index={index} />
          </div>
          <Remove
            what={`what it does, number ${index + 1}`}
            onClick={() => change((script) => script.removeAt(then.line))}
          />
        </div>
      ))}
      <Word
        label="Add what it does"
        options={[{ value: "", label: "Add what it does…" }, ...kinds]}
        value=""
        onChange={add}
      />
    </>
  );
}
