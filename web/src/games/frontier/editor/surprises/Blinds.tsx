// The Surprises tab's blinds: what each kind may turn out to be, and how it is spotted.

import { freshName } from "../../../../features/editor/names";
import { Figure, named, Tick, Word } from "../../../../features/editor/sentence";
import type { SectionProps } from "../../../../features/editor/surprises/kit";
import { Card, Faces, Opening, rowsOf } from "../../../../features/editor/surprises/parts";
import type { FrontierScenario } from "../../types";
import { limitsOf } from "../rules/statements";
import { removeTroop, renameTroop } from "../troops";

type Blind = FrontierScenario["blinds"][number];

const NOTHING = "nothing";
const FACES = 6;

const takenIn = ({ troops, blinds }: FrontierScenario) => [
  NOTHING,
  ...[...troops, ...blinds].map(({ name }) => name),
];

function BlindCard({ blind, scenario, change }: SectionProps<FrontierScenario> & { blind: Blind }) {
  const { name, movesAs, once, near, sight, results } = blind;
  const troops = scenario.troops.map((troop) => troop.name);
  const { range } = limitsOf(scenario);
  const options = named([NOTHING, ...troops]);
  const set = (next: string[], among = once, model = movesAs) =>
    change((script) => {
      const faces = Array.from({ length: FACES }, (_, at) => next[at] ?? NOTHING);
      script.state(["blind", name], `as ${model} ${among ? `among ${next.join(" ")}` : rowsOf(faces)}`);
    });
  const spot = (within: number, seen: number) =>
    change((script) => script.state(["spot", name], `near ${within} sight ${seen}`, ["blind", name]));
  const rename = (next: string | null) =>
    change((script) => (next ? renameTroop(script, name, next) : removeTroop(script, name)));
  return (
    <Card kind="blind" name={name} taken={takenIn(scenario)} onRename={rename}>
      <div class="hr-sentence">
        It moves as{" "}
        <Word
          label="It moves as"
          options={named(troops)}
          value={movesAs}
          onChange={(model) => set(results, once, model)}
        />{" "}
        and turns out to be:
      </div>
      {once ? (
        <div class="hr-sentence">
          {results.map((result, at) => (
            <Word
              key={at}
              label={`Result ${at + 1}`}
              options={[...options, { value: "", label: "Take this one out" }]}
              value={result}
              onChange={(next) => set(results.with(at, next))}
            />
          ))}
          {results.length < FACES && (
            <Word
              label="Add a result"
              options={[{ value: "", label: "Add…" }, ...options]}
              value=""
              onChange={(next) => set([...results, next])}
            />
          )}
        </div>
      ) : (
        <Faces
          label="It turns out to be"
          options={options}
          results={results}
          onChange={(next) => set(next)}
        />
      )}
      <Tick on={once} onChange={(on) => set(results, on)}>
        Each result comes only once
      </Tick>
      <div class="hr-sentence">
        An enemy reveals it within{" "}
        <Figure label="Near" value={near} most={range} onChange={(next) => spot(next, sight)} /> or in sight
        within
        <Figure label="In sight" value={sight} least={0} most={range} onChange={(next) => spot(near, next)} />
      </div>
    </Card>
  );
}

export function Blinds(props: SectionProps<FrontierScenario>) {
  const { scenario, change } = props;
  const add = () =>
    change((script) =>
      script.add(
        [`blind ${freshName("dust", takenIn(scenario))} as infantry 1-2 nothing 3-6 infantry`],
        ["blind|spot"],
      ),
    );
  return (
    <>
      <Opening add="Add a blind" onAdd={add}>
        A blind is a marker that is rolled for when it is spotted. Place it under Forces, as any troop.
      </Opening>
      {scenario.blinds.map((blind) => (
        <BlindCard key={blind.name} {...props} blind={blind} />
      ))}
    </>
  );
}
