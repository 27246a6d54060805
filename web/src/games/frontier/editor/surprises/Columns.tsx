// The Surprises tab's diced arrivals: columns, their entries and their waves.

import { freshName } from "../../../../features/editor/names";
import { Figure, Remove, Tick, Word } from "../../../../features/editor/sentence";
import type { SectionProps } from "../../../../features/editor/surprises/kit";
import { namesIn, setSurprise } from "../../../../features/editor/surprises/names";
import { Places, pick } from "../../../../features/editor/surprises/Places";
import { Card, Opening, RollWord, SideWord } from "../../../../features/editor/surprises/parts";
import { Button } from "../../../../ui/Button";
import type { FrontierScenario } from "../../types";
import { limitsOf } from "../rules/statements";
import { placeable, troopOptions } from "../toolState";
import { Entry, homeOf, shownSquares, type Way } from "./Entry";

type Column = FrontierScenario["columns"][number];
type Props = SectionProps<FrontierScenario> & { column: Column };

/** The statements that begin with a column's name, in the order in which they are written. */
const KEYWORDS = ["column", "due", "enter", "waves", "member", "wave-due", "surprise"];
const FACES = 6;

const takenIn = (scenario: FrontierScenario) => [
  ...namesIn(scenario),
  ...scenario.columns.map(({ name }) => name),
];

/** Makes these the column's statements with that keyword. */
const write = ({ change, column: { name } }: Props, keyword: string, ends: string[]) =>
  change((script) =>
    script.set(
      [keyword, name],
      ends.map((end) => `${keyword} ${name} ${end}`),
      [KEYWORDS.join("|"), name],
    ),
  );

function Entries(props: Props) {
  const { scenario, column } = props;
  const ways = column.entries.map(({ squares, facing, faces }) => ({
    squares,
    facing,
    last: faces.at(-1) ?? FACES,
  }));
  const set = (next: (Way & { last: number })[]) =>
    write(
      props,
      "enter",
      next.map(
        ({ squares, facing, last }, at) =>
          `${next.length > 1 ? `${(next[at - 1]?.last ?? 0) + 1}-${last}` : ""} ${squares.join(" ")} ${facing}`,
      ),
    );
  const shared = (next: Way[]) =>
    set(next.map((way, at) => ({ ...way, last: Math.floor((FACES * (at + 1)) / next.length) })));
  const add = () =>
    shared([...ways, homeOf(scenario, column.side)]) && pick(`enter ${column.name} ${ways.length}`, true);
  return (
    <>
      {ways.map((way, at) => {
        const first = (ways[at - 1]?.last ?? 0) + 1;
        const next = ways[at + 1];
        return (
          <div key={`${at} of ${ways.length}`} class="hr-head hr-then">
            <div class="hr-sentence">
              {ways.length > 1 ? `On ${first} to` : "It comes on"}
              {next ? (
                <Figure
                  label="The highest face"
                  value={way.last}
                  least={first}
                  most={next.last - 1}
                  onChange={(last) => set(ways.with(at, { ...way, last }))}
                />
              ) : (
                ways.length > 1 && ` ${FACES} `
              )}
              <Entry
                scenario={scenario}
                name={`enter ${column.name} ${at}`}
                {...way}
                onChange={(changed) => set(ways.with(at, { ...way, ...changed }))}
              />
            </div>
            {ways.length > 1 && (
              <Remove what={`entry ${at + 1}`} onClick={() => shared(ways.toSpliced(at, 1))} />
            )}
          </div>
        );
      })}
      {ways.length < FACES && <Button onClick={add}>Dice for another entry</Button>}
    </>
  );
}

function Waves(props: Props) {
  const { name, waves, after, members } = props.column;
  const most = limitsOf(props.scenario);
  const set = (count: number, wait: number) =>
    write(props, "waves", count > 0 ? [`${count} after ${wait}`] : []);
  return (
    <>
      <Tick on={waves > 0} onChange={(on) => set(on ? 3 : 0, 2)}>
        Its lost pieces come back as fresh waves
      </Tick>
      {waves > 0 && (
        <div class="hr-sentence">
          The first{" "}
          <Figure label="Waves" value={waves} most={most.waves} onChange={(count) => set(count, after)} />{" "}
          come back after
          <Figure label="The wait" value={after} most={most.wait} onChange={(wait) => set(waves, wait)} />{" "}
          sequences. So do
          <Places
            name={`member ${name}`}
            label="Pieces on the board"
            optional
            shown={members.length > 0 ? `the pieces at ${shownSquares(members)}` : "no pieces on the board"}
            places={members}
            onChange={(next) => write(props, "member", next.length > 0 ? [next.join(" ")] : [])}
          />
        </div>
      )}
    </>
  );
}

function ColumnCard(props: Props) {
  const { scenario, column, change } = props;
  const { name, side, troops, due, needs } = column;
  const options = troopOptions(placeable(scenario));
  const setTroops = (next: string[], owner = side) => write(props, "column", [`${owner} ${next.join(" ")}`]);
  const setDue = (from: number, least: number) =>
    write(props, "due", [`${from} ${least > 1 ? `on ${least}` : ""}`]);
  const uses = { [KEYWORDS.join("|")]: 1 };
  return (
    <Card
      kind="column"
      name={name}
      taken={takenIn(scenario)}
      onRename={(next) => change((script) => script.rename(uses, name, next))}
    >
      <div class="hr-sentence">
        <SideWord scenario={scenario} side={side} onChange={(owner) => setTroops(troops, owner)} /> gains
        {troops.map((troop, at) => (
          <Word
            key={at}
            label={`Piece ${at + 1}`}
            options={[...options, { value: "", label: "Take this one out" }]}
            value={troop}
            onChange={(next) => setTroops(troops.with(at, next))}
          />
        ))}
        <Word
          label="Add a piece"
          options={[{ value: "", label: "Add…" }, ...options]}
          value=""
          onChange={(next) => setTroops([...troops, next])}
        />
      </div>
      <div class="hr-sentence">
        from sequence{" "}
        <Figure
          label="Its first sequence"
          value={due}
          most={limitsOf(scenario).sequence}
          onChange={(from) => setDue(from, needs)}
        />
        <RollWord needs={needs} onChange={(least) => setDue(due, least)} />
      </div>
      <Entries {...props} />
      <Waves {...props} />
      <Tick
        on={column.surprise}
        onChange={(on) => change((script) => setSurprise(script, "column", name, on))}
      >
        The other side does not see it coming
      </Tick>
    </Card>
  );
}

export function Columns(props: SectionProps<FrontierScenario>) {
  const { scenario, change } = props;
  const add = () => {
    const name = freshName("relief", takenIn(scenario));
    const { squares, facing } = homeOf(scenario, "red");
    const lines = [`column ${name} red infantry`, `due ${name} 2 on 4`, `enter ${name} ${squares} ${facing}`];
    change((script) => script.add(lines, [KEYWORDS.join("|")]));
  };
  return (
    <>
      <Opening add="Add a column" onAdd={add}>
        A column is a group of pieces that arrive on one roll.
      </Opening>
      {scenario.columns.map((column) => (
        <ColumnCard key={column.name} {...props} column={column} />
      ))}
    </>
  );
}
