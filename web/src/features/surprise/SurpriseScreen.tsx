// A made-up scenario to look over. Its recipe is kept in the address, #/surprise/GAME/SIZE/KIND/SEED[/GRID][/surprises], so
// that a reload, the Back button or a link brings the same one.

import { useEffect, useMemo, useState } from "preact/hooks";
import { engine } from "../../engine/client";
import { Briefing } from "../../screens/Briefing";
import type { RouteProps } from "../../shell/features";
import { download } from "../../shell/files";
import { gameModule, games } from "../../shell/games";
import { href } from "../../shell/router";
import { setUpGame } from "../../table/local";
import { positionUnder } from "../../table/secrets";
import { SIDES } from "../../table/setup";
import { Button } from "../../ui/Button";
import { Choices } from "../../ui/Choices";
import { capital } from "../../ui/format";
import { Page } from "../../ui/Page";
import { PlayUnder } from "../rulesets/PlayUnder";
import { ANY, type Generator, generate, generators, isSeed, type MenuItem, type Recipe } from "./generator";
import { useRuleSet } from "./useRuleSet";
import "./surprise.css";

const SURPRISES = "surprises";

/** Short enough to read out to a friend. */
const newSeed = () => String(1 + Math.floor(Math.random() * 999_999));

function offered(): Generator[] {
  return generators(engine)
    .filter(({ game }) => games.has(game))
    .sort((a, b) => gameModule(a.game).order - gameModule(b.game).order);
}

function recipeFrom([game, size = ANY, kind = ANY, seed, ...more]: string[], all: Generator[]): Recipe {
  if (seed !== undefined && !isSeed(seed))
    throw new Error(`"${seed}" is not a seed, which is a whole number`);
  const chosen = all.find((each) => each.game === (game ?? each.game));
  const surprises = seed === undefined ? chosen?.surprises : more.includes(SURPRISES);
  return {
    game: game ?? chosen?.game ?? "",
    size,
    kind,
    seed: seed ?? newSeed(),
    grid: more.find((part) => part !== SURPRISES),
    surprises,
  };
}

interface WishProps {
  legend: string;
  items: MenuItem[];
  value: string;
  onChange(value: string): void;
}

function Wish({ legend, items, value, onChange }: WishProps) {
  const options = [ANY, ...items.map(({ name }) => name)].map((name) => ({
    value: name,
    label: capital(name),
  }));
  const meaning = items.find(({ name }) => name === value)?.meaning ?? "left to chance";
  return (
    <div>
      <Choices legend={legend} options={options} value={value} onChange={onChange} />
      <small class="soft">{capital(meaning)}.</small>
    </div>
  );
}

export function SurpriseScreen({ path, data }: RouteProps) {
  const all = useMemo(offered, []);
  const [recipe, setRecipe] = useState(() => recipeFrom(path, all));
  const change = (changes: Partial<Recipe>) => setRecipe({ ...recipe, ...changes });
  const generated = useMemo(() => generate(engine, recipe), [recipe]);
  const { file, choice, ...whole } = useRuleSet(generated, data);
  // The player has yet to choose a side.
  const { scenario, view } = useMemo(() => positionUnder(SIDES, whole), [file]);
  // Not `navigate`, which would draw the screen afresh and lose the keyboard's place in it.
  useEffect(() => {
    const { game, size, kind, seed, grid, surprises } = recipe;
    history.replaceState(
      history.state,
      "",
      href("surprise", game, size, kind, seed, ...(grid ? [grid] : []), ...(surprises ? [SURPRISES] : [])),
    );
  }, [recipe]);

  const { Picture } = gameModule(view.game);
  const generatorOf = (name: string) => all.find(({ game }) => game === name);
  const { sizes = [], kinds = [], grids = [], surprises } = generatorOf(view.game) ?? {};
  return (
    <Page title="Surprise me">
      <div class="scenario">
        <div class="scenario-picture">
          <Picture scenario={scenario} view={view} label={`The map of ${scenario.title}`} />
        </div>
        <div class="stack">
          <div class="row surprise-buttons">
            <Button kind="primary" onClick={() => setUpGame(file)}>
              Play this one
            </Button>
            <Button onClick={() => change({ seed: newSeed() })}>Another</Button>
            <Button onClick={() => download(`${recipe.game}-${recipe.seed}.sand`, file)}>
              Save to a file
            </Button>
          </div>
          <Choices
            legend="Game"
            options={all.map(({ game, title }) => ({ value: game, label: title }))}
            value={view.game}
            onChange={(game) => change({ game, grid: undefined, surprises: generatorOf(game)?.surprises })}
          />
          <Wish legend="Size" items={sizes} value={recipe.size} onChange={(size) => change({ size })} />
          <Wish legend="Mission" items={kinds} value={recipe.kind} onChange={(kind) => change({ kind })} />
          {grids[0] && (
            <Choices
              legend="Grid"
              options={grids.map(({ name }) => ({ value: name, label: capital(name) }))}
              value={recipe.grid ?? grids[0].name}
              onChange={(grid) => change({ grid: grid === grids[0]?.name ? undefined : grid })}
            />
          )}
          {surprises && (
            <Choices
              legend="Blinds, events and diced arrivals"
              options={[
                { value: "some", label: "Some" },
                { value: "none", label: "None" },
              ]}
              value={recipe.surprises ? "some" : "none"}
              onChange={(wish) => change({ surprises: wish === "some" })}
            />
          )}
          {choice && <PlayUnder {...choice} />}
        </div>
        <section class="stack">
          <h2 aria-live="polite">{scenario.title}</h2>
          <Briefing scenario={scenario} />
        </section>
      </div>
    </Page>
  );
}
