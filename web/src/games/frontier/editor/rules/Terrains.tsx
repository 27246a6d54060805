// The Rules tab's terrain: what each kind costs to enter, and the scenario's own kinds.

import { freshName } from "../../../../features/editor/names";
import { Rename } from "../../../../features/editor/Rename";
import { named, Remove, Tick, Word } from "../../../../features/editor/sentence";
import { Button } from "../../../../ui/Button";
import { inWords } from "../../../../ui/format";
import { Select } from "../../../../ui/Select";
import { TerrainSwatch } from "../../map/OwnTerrain";
import type { Terrain } from "../../types";
import { GROUND } from "../ground";
import { chosenTroops, Differing, type RulesContext, WhoChoice } from "./parts";
import { renameTerrain, setHiding, setTroopRule } from "./statements";

function Going({ terrain, ...context }: RulesContext & { terrain: string }) {
  const { rules, who, change } = context;
  const at = rules.menus.terrains.indexOf(terrain);
  const troops = chosenTroops(context);
  return (
    <div>
      <Select
        label={`Going in ${inWords(terrain)}`}
        options={rules.menus.goings.map(({ value, label }) => ({ value, label: inWords(label) }))}
        value={troops[0]?.going[at] ?? ""}
        onChange={(value) =>
          change((script) => setTroopRule(script, rules, who, { kind: "going", terrain, value }))
        }
      />
      <Differing troops={troops} of={({ going }) => going[at]} />
    </div>
  );
}

function OwnKind({ terrain: { name, look, hides }, ...context }: RulesContext & { terrain: Terrain }) {
  const { scenario, rules, change, adjust, open } = context;
  const hiding = scenario.terrains.filter((each) => each.hides).map((each) => each.name);
  const setLook = (next: string) =>
    change((script) => script.state(["terrain-look", name], next, ["terrain", name]));
  const rename = (next: string | null) =>
    change((script) => {
      renameTerrain(script, rules, hiding, name, next);
      // A terrain that is named after a look has it unasked.
      if (next) script.state(["terrain-look", next], look, ["terrain", next]);
    });
  const hide = (on: boolean) =>
    change((script) => setHiding(script, on ? [...hiding, name] : hiding.filter((each) => each !== name)));
  const paint = () => {
    adjust({ brush: "own", terrain: name });
    open("Ground");
  };
  return (
    <div class="hr-card stack">
      <div class="hr-head">
        <TerrainSwatch look={look} />
        <h2>{inWords(name)}</h2>
        <Button aria-label={`Paint ${inWords(name)}`} onClick={paint}>
          Paint it
        </Button>
        <Rename old={name} taken={rules.menus.terrains} onRename={rename} />
        <Remove what={inWords(name)} onClick={() => rename(null)} />
      </div>
      <div class="ed-pair">
        <Select
          label={`Look of ${inWords(name)}`}
          options={named(rules.menus.looks)}
          value={look}
          onChange={setLook}
        />
        <Going {...context} terrain={name} />
      </div>
      <Tick on={hides} onChange={hide}>
        It blocks sight and shelters from guns, as a wood does
      </Tick>
    </div>
  );
}

/** Adds a terrain that is named after the look that is chosen. */
export function AddTerrain({
  rules,
  change,
  onAdded,
}: Pick<RulesContext, "rules" | "change"> & { onAdded?(name: string): void }) {
  const add = (look: string) => {
    const name = freshName(look, rules.menus.terrains);
    const statements = [`terrain ${name}`, `terrain-look ${name} ${look}`];
    if (change((script) => script.add(statements, ["terrain|terrain-look"], GROUND))) onAdded?.(name);
  };
  const label = "Add a terrain of your own";
  return (
    <Word
      label={label}
      options={[{ value: "", label: `${label}…` }, ...named(rules.menus.looks)]}
      value=""
      onChange={add}
    />
  );
}

export function Terrains(context: RulesContext) {
  const { scenario, rules } = context;
  const builtIn = rules.menus.terrains.filter((name) => !scenario.terrains.some((own) => own.name === name));
  return (
    <>
      <WhoChoice {...context} />
      <div class="ed-pair">
        {builtIn.map((terrain) => (
          <Going key={terrain} {...context} terrain={terrain} />
        ))}
      </div>
      {scenario.terrains.map((terrain) => (
        <OwnKind key={terrain.name} {...context} terrain={terrain} />
      ))}
      <AddTerrain {...context} />
      <small class="soft">A road ignores the going. For cover, add a modifier that names the terrain.</small>
    </>
  );
}
