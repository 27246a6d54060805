// What a feature can add to the page. `features/NAME/index.ts` exports a Feature as its default.
import { type ComponentProps, type ComponentType, h } from "preact";
import type { Scenario, Side } from "../engine/types";
import type { Table } from "../table/table";

export interface RouteProps {
  /** The parts of the address after the route's name: `#/rules/a/b` gives ["a", "b"]. */
  path: string[];
  /** What `navigate` or the page's embedded data handed over. It outlives a reload. */
  data?: unknown;
}

export interface ScenarioChoicesProps {
  /** The file as it was opened, and as it has been changed since, with its scenario. */
  original: string;
  file: string;
  scenario: Scenario;
  onChange(file: string): void;
}

export interface Feature {
  /** Called once, when the engine is ready. */
  start?(): void;
  /** Whole screens, by the first part of the address. */
  routes?: Record<string, ComponentType<RouteProps>>;
  /** Entries in the start screen's masthead. */
  links?: { label: string; href: string }[];
  /** On the start screen, above the scenarios. */
  StartSection?: ComponentType;
  /** Choices above "Begin" that change the game itself. */
  ScenarioChoices?: ComponentType<ScenarioChoicesProps>;
  /** Makes its choices again in a file that another feature has made afresh. `scenario` has them. */
  keepChoices?(file: string, scenario: Scenario): string;
  /** Buttons under "Begin" on a scenario's screen. `side` is the one that the player has chosen. */
  ScenarioButtons?: ComponentType<{ file: string; scenario: Scenario; side: Side }>;
  /** Buttons in the game's menu, under "Keep and share". They stay mounted while it is shut, so each may own a dialog. */
  GameButtons?: ComponentType<{ table: Table }>;
  /** The same, under "The game so far". */
  StudyButtons?: ComponentType<{ table: Table }>;
  /** Buttons on the end screen. */
  EndButtons?: ComponentType<{ table: Table }>;
  /** Is offered whatever is opened, dropped or pasted: as it came, and then in canonical form if it is a
      valid game. True takes it. What it throws is shown to the player. */
  claim?(text: string): boolean;
}

export const features: Feature[] = [];

type Part = Extract<keyof Feature, Capitalize<string>>;

/** One of the components above, from every feature that has it. */
export function FeatureParts<P extends Part>({
  part,
  ...props
}: { part: P } & ComponentProps<Required<Feature>[P]>) {
  return features.map((feature) => feature[part] && h(feature[part] as ComponentType<object>, props));
}
