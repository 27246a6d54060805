// The Rules tab's troops: the strength of each, how it fights and shoots, and what a hit does to it.

import type { Script } from "../../../../features/editor/script";
import { named, Tick } from "../../../../features/editor/sentence";
import { inWords } from "../../../../ui/format";
import { Select } from "../../../../ui/Select";
import { Stepper } from "../../../../ui/Stepper";
import { chosenTroops, Differing, Odds, type RulesContext, WhoChoice } from "./parts";
import { setTable, setTroopRule, troopsOf, usersOf } from "./statements";
import { BUILT_IN_TABLES, FaceRow, newTable, type Purpose } from "./Tables";
import type { TroopRules, Weapon } from "./types";

type Thrown = "fight" | "shoot" | "hit";

/** No table can have this name. */
const NEW_TABLE = " ";
const PURPOSES: Record<Thrown, Purpose> = { fight: "fighting", shoot: "shooting", hit: "saving" };
const RIFLE_RANGE = 3;
const ONE_DIE: Weapon = { dice: 1, table: NEW_TABLE, range: 0, indirect: false };

/** Null takes the throw away, and with it any table that only these troops had it on. */
function arm({ rules, who, change }: RulesContext, kind: Thrown, weapon: Weapon | null): void {
  const chosen = troopsOf(rules, [who]);
  const dropTables = (script: Script) => {
    for (const { name } of rules.tables) {
      const users = usersOf(rules, name);
      const theirs = users.every(
        (rule) => rule.kind === kind && troopsOf(rules, rule.who).every((troop) => chosen.includes(troop)),
      );
      if (users.length > 0 && theirs) script.remove(["table", name]);
    }
  };
  const table = weapon?.table === NEW_TABLE ? newTable(rules, PURPOSES[kind]) : null;
  change((script) => {
    setTroopRule(script, rules, who, {
      kind,
      weapon: weapon && { ...weapon, table: table?.name ?? weapon.table },
    });
    if (table) setTable(script, table);
    if (!weapon) dropTables(script);
  });
}

function Throwing({ kind, weapon, ...context }: RulesContext & { kind: Thrown; weapon: Weapon }) {
  const { tables, menus } = context.rules;
  const set = (part: Partial<Weapon>) => arm(context, kind, { ...weapon, ...part });
  const table = tables.find(({ name }) => name === weapon.table);
  const counts = Array.from({ length: menus.most.dice + 1 }, (_, dice) => String(dice));
  const label = inWords(PURPOSES[kind]);
  return (
    <>
      <div class="ed-pair">
        {kind !== "hit" && (
          <Select
            label={`${label} dice`}
            options={[{ value: "strength", label: "One for each point of strength" }, ...named(counts)]}
            value={String(weapon.dice)}
            onChange={(dice) => set({ dice: dice === "strength" ? dice : Number(dice) })}
          />
        )}
        <Select
          label={`${label} table`}
          options={[
            ...(kind === "hit" ? [] : BUILT_IN_TABLES),
            ...named(tables.map(({ name }) => name)),
            { value: NEW_TABLE, label: "A new table" },
          ]}
          value={weapon.table}
          onChange={(name) => set({ table: name })}
        />
      </div>
      {table && <FaceRow {...context} table={table} />}
    </>
  );
}

function Shooting({ troop: { shoot, shooting }, ...context }: RulesContext & { troop: TroopRules }) {
  const { rules } = context;
  // Troops that are given rifles shoot as those that have them do.
  const table = rules.troops.find((other) => other.shoot)?.shoot?.table ?? NEW_TABLE;
  return (
    <>
      <Tick
        on={shoot !== null}
        onChange={(on) => arm(context, "shoot", on ? { ...ONE_DIE, table, range: RIFLE_RANGE } : null)}
      >
        <b>They shoot</b>, with rifles, bows or the like
      </Tick>
      {shoot && (
        <>
          <div class="hr-level">
            <Stepper
              label="Range"
              value={shoot.range}
              least={1}
              most={rules.menus.most.range}
              onChange={(range) => arm(context, "shoot", { ...shoot, range })}
            />
            <Tick on={shoot.indirect} onChange={(indirect) => arm(context, "shoot", { ...shoot, indirect })}>
              Even at what they cannot see
            </Tick>
          </div>
          <Throwing {...context} kind="shoot" weapon={shoot} />
          <Odds sample={shooting} />
        </>
      )}
    </>
  );
}

function Saving({ troop: { hit }, ...context }: RulesContext & { troop: TroopRules }) {
  const table = context.rules.troops.find((other) => other.hit)?.hit ?? NEW_TABLE;
  return (
    <>
      <Tick on={hit !== null} onChange={(on) => arm(context, "hit", on ? { ...ONE_DIE, table } : null)}>
        <b>They roll for each hit</b> that they take, where a miss is a save
      </Tick>
      {hit && <Throwing {...context} kind="hit" weapon={{ ...ONE_DIE, table: hit }} />}
      {hit && <Odds sample={context.rules.tables.find(({ name }) => name === hit)?.sample ?? null} />}
    </>
  );
}

export function Troops(context: RulesContext) {
  const { rules, who, change } = context;
  const troops = chosenTroops(context);
  const [troop] = troops;
  if (!troop) return null;
  const setStrength = (strength: number) =>
    change((script) =>
      setTroopRule(script, rules, who, { kind: "strength", value: strength > 1 ? String(strength) : "" }),
    );
  return (
    <>
      <div class="hr-level">
        <WhoChoice {...context} />
        <Stepper
          label="Strength"
          value={troop.strength}
          least={1}
          most={rules.menus.most.strength}
          onChange={setStrength}
        />
      </div>
      <Differing troops={troops} of={({ strength }) => strength} />
      <div class="hr-card stack">
        <Shooting {...context} troop={troop} />
        <Differing troops={troops} of={({ shoot }) => shoot} />
      </div>
      <div class="hr-card stack">
        <h2>In battle</h2>
        <Throwing {...context} kind="fight" weapon={troop.fight} />
        <Odds sample={troop.fighting} />
        <Differing troops={troops} of={({ fight }) => fight} />
      </div>
      <div class="hr-card stack">
        <Saving {...context} troop={troop} />
        <Differing troops={troops} of={({ hit }) => hit} />
      </div>
      <small class="soft">
        Move and power are under Forces, with each troop type. Going is under Terrain.
      </small>
    </>
  );
}
