// The Surprises tab's diced set-up: each choice as a row of die faces, and its results.
import type { SetupChoice } from "../../../engine/types";
import { notify } from "../../../shell/notices";
import { Button } from "../../../ui/Button";
import { inWords } from "../../../ui/format";
import { freshName } from "../names";
import { Rename } from "../Rename";
import type { Script } from "../script";
import { named, Remove, Tick } from "../sentence";
import type { SectionProps } from "./kit";
import { namesIn, renameLayer, setSurprise } from "./names";
import { byFace, Card, Faces, Opening, rowsOf } from "./parts";

const NEW = " ";

function write(script: Script, name: string, faces: string[]): void {
  script.set(["choice", name], [`choice ${name} ${rowsOf(faces)}`]);
}

function Choice({ choice, scenario, change, draw }: SectionProps & { choice: SetupChoice }) {
  const { name, results } = choice;
  const faces = byFace(results).map((result) => result?.name ?? "");
  const taken = namesIn(scenario);
  const setFaces = (next: string[]) => {
    const lost = results.find((result) => !next.includes(result.name));
    const fresh = freshName("result", taken);
    if (lost) notify(`${inWords(lost.name)} needs a face of the die. To do without it, remove it below.`);
    else
      change((script) =>
        write(
          script,
          name,
          next.map((each) => (each === NEW ? fresh : each)),
        ),
      );
  };
  /** The faces of one that is removed go to the first of the others. */
  const renameResult = (old: string, next: string | null) =>
    change((script) => {
      const heir = next ?? faces.find((each) => each !== old) ?? old;
      write(
        script,
        name,
        faces.map((each) => (each === old ? heir : each)),
      );
      renameLayer(script, old, next);
    });
  const rename = (next: string | null) =>
    change((script) => {
      script.rename({ choice: 1, surprise: 1 }, name, next);
      if (next === null) for (const result of results) renameLayer(script, result.name, null);
    });
  return (
    <Card kind="choice" name={name} taken={taken} onRename={rename}>
      <Faces
        label={inWords(name)}
        options={[...named(results.map((each) => each.name)), { value: NEW, label: "A new result" }]}
        results={faces}
        onChange={setFaces}
      />
      {results.map((result) => (
        <div key={result.name}>
          <div class="hr-head">
            <p>
              <b>{inWords(result.name)}</b>
            </p>
            <Button aria-label={`Draw ${inWords(result.name)}`} onClick={() => draw(result.name, "Forces")}>
              Draw it
            </Button>
            <Rename old={result.name} taken={taken} onRename={(next) => renameResult(result.name, next)} />
            {results.length > 1 && (
              <Remove
                what={`the result ${inWords(result.name)}`}
                onClick={() => renameResult(result.name, null)}
              />
            )}
          </div>
          <small class="soft">{result.text}</small>
        </div>
      ))}
      <Tick
        on={choice.surprise}
        onChange={(on) => change((script) => setSurprise(script, "choice", name, on))}
      >
        The players are not told the result
      </Tick>
    </Card>
  );
}

export function SetUp(props: SectionProps) {
  const { scenario, change } = props;
  const add = () => {
    const taken = namesIn(scenario);
    const [low, high] = [freshName("low", taken), freshName("high", taken)];
    change((script) => write(script, freshName("set-up", taken), [low, low, low, high, high, high]));
  };
  return (
    <>
      <Opening add="Add a choice" onAdd={add}>
        A die before the battle picks the forces, the ground or the mission.
      </Opening>
      {scenario.choices.map((choice) => (
        <Choice key={choice.name} {...props} choice={choice} />
      ))}
    </>
  );
}
