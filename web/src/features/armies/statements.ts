// An army as statements: for a file of its own, or for one side of a scenario. The engine reads them back.
import type { Engine } from "../../engine/engine";
import type { Army, Scenario, Side } from "../../engine/types";
import { opponentOf } from "../../table/setup";
import type { Figure } from "../../ui/figures";
import { oneLine, Script } from "../editor/script";
import { pruneImages, Writing } from "./pictures";

/** The kinds that every army has, each with its usual figure. */
export const KINDS: Record<string, Figure> = {
  infantry: "foot",
  cavalry: "horse",
  artillery: "gun",
  engineers: "engineer",
  command: "leader",
  maxim: "maxim",
  train: "wagon",
};

/** A battle's troop types. A war has only the kinds. */
export const troopsOf = (scenario: Scenario & { troops?: { name: string; class: string }[] }) =>
  scenario.troops ?? [];

const digits = (colour: string) => colour.slice(1);

function write({ colours, flag, looks, trayNames, regiments }: Army, writing: Writing, side?: Side): Writing {
  if (colours.length > 0) writing.say("colours", side, ...colours.map(digits));
  if (flag?.image) writing.say("flag", side, "image", writing.picture(flag.image));
  else if (flag) {
    const charge = flag.charge ? ["with", flag.charge.shape, digits(flag.charge.colour)] : [];
    writing.say("flag", side, flag.pattern, ...(flag.colours ?? []).map(digits), ...charge);
  }
  for (const { troop, figure, image } of looks)
    writing.say("look", side, troop, image ? `image ${writing.picture(image)}` : figure);
  if (trayNames) writing.say("tray-names", side);
  for (const { troop, name } of regiments) writing.say("regiment", side, troop, oneLine(name));
  return writing;
}

export function armyFile(army: Army): string {
  const { statements, images } = write(army, new Writing("picture"));
  return ["sandtable 1", "game army", `title ${oneLine(army.name)}`, ...statements, ...images, ""].join("\n");
}

/** Without what it says of troops that the scenario lacks. */
function fittedTo(scenario: Scenario, army: Army): Army {
  const known = [...Object.keys(KINDS), ...troopsOf(scenario).map(({ name }) => name)];
  const fitting = <T extends { troop: string }>(all: T[]) => all.filter(({ troop }) => known.includes(troop));
  return { ...army, looks: fitting(army.looks), regiments: fitting(army.regiments) };
}

/** What a server takes from a player who brings it to a seat. */
export function guestStatements(scenario: Scenario, side: Side, army: Army): string[] {
  const { statements, images } = write(fittedTo(scenario, army), new Writing(`${side}-guest`), side);
  return [`side ${side} ${oneLine(army.name)}`, ...statements, ...images];
}

/** Makes it the side's army. */
export function enlist(script: Script, scenario: Scenario, side: Side, army: Army): void {
  script.remove(["colours|flag|look|tray-names|regiment", side]);
  script.amend(["tray-names", "both"], () => [`tray-names ${opponentOf(side)}`]);
  script.state(["side", side], army.name, ["side"], ["title"], ["game"]);
  const { statements, images } = write(
    fittedTo(scenario, army),
    new Writing(side, pruneImages(script)),
    side,
  );
  script.add(statements, ["colours|flag|look|tray-names|regiment"], ["side"]);
  script.add(images);
}

/** What a player has chosen on a scenario's screen. */
export interface Turnout {
  red?: Army;
  blue?: Army;
  trayNames?: boolean;
}

export function turnedOut(engine: Engine, file: string, turnout: Turnout): string {
  const { red, blue, trayNames } = turnout;
  if (!red && !blue && trayNames === undefined) return file;
  const scenario = engine.read(file, (game) => game.describe());
  const script = new Script(file, engine.statements(file));
  if (red) enlist(script, scenario, "red", red);
  if (blue) enlist(script, scenario, "blue", blue);
  if (trayNames !== undefined) script.set(["tray-names"], trayNames ? ["tray-names both"] : []);
  return script.text;
}
