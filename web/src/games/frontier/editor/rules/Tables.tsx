// The Rules tab's tables, each as a row of die faces.

import { freshName } from "../../../../features/editor/names";
import { Rename } from "../../../../features/editor/Rename";
import { Remove, Tick, Word } from "../../../../features/editor/sentence";
import { notify } from "../../../../shell/notices";
import { Button } from "../../../../ui/Button";
import { clamp } from "../../../../ui/camera";
import { Die } from "../../../../ui/Die";
import { count, inWords } from "../../../../ui/format";
import { Stepper } from "../../../../ui/Stepper";
import { Odds, type RulesContext } from "./parts";
import { type Faces, renameTable, setTable, usersOf } from "./statements";
import type { ResultTable, Rules } from "./types";

export const BUILT_IN_TABLES = [
  { value: "power", label: "Its power or less hits" },
  { value: "score", label: "The score is the hits" },
];

const tableNames = ({ tables }: Rules) => [
  ...BUILT_IN_TABLES.map(({ value }) => value),
  ...tables.map(({ name }) => name),
];

/** What a new table begins as, by what it is for. */
const FIRST_RESULTS = {
  fighting: ["miss", "miss", "miss", "hit", "hit", "hit"],
  shooting: ["miss", "miss", "miss", "miss", "hit", "hit"],
  saving: ["hit", "hit", "hit", "miss", "miss", "miss"],
};
export type Purpose = keyof typeof FIRST_RESULTS;

export const newTable = (rules: Rules, purpose: Purpose): Faces => ({
  name: freshName(purpose, tableNames(rules)),
  first: 1,
  results: FIRST_RESULTS[purpose],
});

export function FaceRow({ table, rules, change }: RulesContext & { table: Faces }) {
  const { name, first, results } = table;
  const set = (at: number) => (result: string) =>
    change((script) => setTable(script, { ...table, results: results.with(at, result) }));
  return (
    <div class="hr-faces">
      {results.map((result, at) => {
        const score = first + at;
        return (
          <div key={score} class={result === "miss" ? "" : "hr-telling"}>
            {score >= 1 && score <= 6 ? (
              <Die face={score} size={32} faded={result === "miss"} />
            ) : (
              <b>{score}</b>
            )}
            <Word
              label={`${inWords(name)}: ${score}`}
              options={rules.menus.results}
              value={result}
              onChange={set(at)}
            />
          </div>
        );
      })}
    </div>
  );
}

function Table({ table, ...context }: RulesContext & { table: ResultTable }) {
  const { rules, change } = context;
  const { name, first, results } = table;
  const last = first + results.length - 1;
  const users = usersOf(rules, name).length;
  /** A new score begins as the nearest old one. */
  const span = (low: number, high: number) => {
    const resultOf = (score: number) => results[clamp(score, first, last) - first] ?? "";
    const spanned = Array.from({ length: high - low + 1 }, (_, at) => resultOf(low + at));
    change((script) => setTable(script, { name, first: low, results: spanned }));
  };
  const remove = () => {
    if (change((script) => renameTable(script, rules, name, null)) && users > 0)
      notify(`The table is gone, with the ${count(users, "rule")} that threw on it. Undo brings all back.`);
  };
  return (
    <div class="hr-card stack">
      <div class="hr-head">
        <h2>{inWords(name)}</h2>
        <Rename
          old={name}
          taken={tableNames(rules)}
          onRename={(next) => change((script) => renameTable(script, rules, name, next))}
        />
        <Remove what={`the table ${inWords(name)}`} onClick={remove} />
      </div>
      <FaceRow {...context} table={table} />
      <div class="hr-level">
        <Stepper
          label="Highest score"
          value={last}
          least={6}
          most={rules.menus.most.score}
          onChange={(high) => span(first, high)}
        />
        <Tick on={first === 0} onChange={(on) => span(on ? 0 : 1, last)}>
          A score of 0 has its own result
        </Tick>
      </div>
      <Odds sample={table.sample} />
      {users === 0 && <small class="soft">Nothing throws on it yet. Choose it under Troops.</small>}
    </div>
  );
}

export function Tables(context: RulesContext) {
  const { rules, change } = context;
  return (
    <>
      <div class="hr-head">
        <p class="soft">A table says what each die does. A score past either end counts as that end.</p>
        <Button onClick={() => change((script) => setTable(script, newTable(rules, "fighting")))}>
          Add a table
        </Button>
      </div>
      {rules.tables.map((table) => (
        <Table key={table.name} {...context} table={table} />
      ))}
    </>
  );
}
