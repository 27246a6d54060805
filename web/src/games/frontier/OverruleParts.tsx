// The umpire's controls for blinds, arrivals and the ground.
import { useState } from "preact/hooks";
import type { OverruleProps } from "../../shell/games";
import { Button } from "../../ui/Button";
import { Deeper } from "../../ui/Deeper";
import { inWords } from "../../ui/format";
import { Select } from "../../ui/Select";
import { groundAt } from "./map/geometry";
import type { FrontierScenario, FrontierView, Square } from "./types";

type Props = OverruleProps<FrontierScenario, FrontierView> & { square: Square };

export const troopOptions = (troops: { name: string }[]) =>
  troops.map(({ name }) => ({ value: name, label: inWords(name) }));

export function RevealBlind({ scenario, overrule, square }: Props) {
  const [troop, setTroop] = useState("nothing");
  return (
    <div class="row umpire-row">
      <Select
        label="The blind is"
        options={troopOptions([{ name: "nothing" }, ...scenario.troops])}
        value={troop}
        onChange={setTroop}
      />
      <Button onClick={() => overrule(`umpire reveal ${square} ${troop}`)}>Reveal it</Button>
    </div>
  );
}

export function BringOn({ scenario, view: { waiting }, overrule, square }: Props) {
  const [chosen, choose] = useState("");
  const arrival = waiting.find(({ id }) => `${id}` === chosen) ?? waiting[0];
  if (!arrival) return null;
  const line = `umpire arrive ${arrival.side} ${waiting.filter(({ side }) => side === arrival.side).indexOf(arrival) + 1}`;
  return (
    <Deeper title="Bring an arrival on now">
      <div class="row umpire-row">
        <Select
          label="Arrival"
          options={waiting.map(({ id, side, name, due }) => ({
            value: `${id}`,
            label: `${scenario.sides[side]}: ${name}, due in ${due}`,
          }))}
          value={`${arrival.id}`}
          onChange={choose}
        />
        <Button onClick={() => overrule(line)}>At its entry</Button>
        <Button onClick={() => overrule(`${line} ${square}`)}>At {square}</Button>
      </div>
    </Deeper>
  );
}

const LEVELS = [..."0123456789"].map((value) => ({ value, label: value }));

export function ChangeGround({ scenario, overrule, square }: Props) {
  const ground = groundAt(scenario, square);
  if (!ground) return null;
  const kinds = [
    ...(["wood", "town", "river", "blocked"] as const).map((name) => ({
      name,
      lay: name,
      lies: ground[name],
    })),
    ...scenario.terrains.map(({ name }) => ({
      name,
      lay: `terrain ${name}`,
      lies: ground.terrain.includes(name),
    })),
  ];
  const lines = [
    { word: "road", label: "Cut the road", edges: scenario.roads },
    { word: "wall", label: "Pull down the walls", edges: scenario.walls },
  ].filter(({ edges }) => edges.some((edge) => edge.includes(square)));
  const change = (statement: string) => overrule(`umpire ground ${statement} ${square}`);
  return (
    <Deeper title={`The ground at ${square}`}>
      <div class="row">
        {kinds.map(({ name, lay, lies }) => (
          <label key={name}>
            <input type="checkbox" checked={lies} onChange={() => change(lies ? `clear ${name}` : lay)} />{" "}
            {name === "blocked" ? "Impassable" : inWords(name)}
          </label>
        ))}
      </div>
      <div class="row umpire-row">
        <Select
          label="Height"
          options={LEVELS}
          value={`${ground.level}`}
          onChange={(level) => change(`hill ${level}`)}
        />
        {lines.map(({ word, label }) => (
          <Button key={word} onClick={() => change(`clear ${word}`)}>
            {label}
          </Button>
        ))}
      </div>
    </Deeper>
  );
}
