// What the Surprises tab needs of a game.

import type { ComponentChildren } from "preact";
import type { Consequence } from "../../../engine/incidents";
import type { MenuItem, Scenario, Side } from "../../../engine/types";
import type { Change, Draft } from "../draft";

export type Bringing = Extract<Consequence, { kind: "bring" }>;

export interface SectionProps<S extends Scenario = Scenario> {
  draft: Draft;
  scenario: S;
  kit: Kit<S>;
  /** Makes the change, or tells why the engine will not have it. True if it was made. */
  change(change: Change): boolean;
  /** Turns to the tab whose tools draw what holds with that result, or after that event. */
  draw(layer: string, page: string): void;
}

/** By their titles, in order. */
export type Sections<S extends Scenario> = Record<string, (props: SectionProps<S>) => ComponentChildren>;

/** The parts of an event that differ between games. */
export interface Kit<S extends Scenario = Scenario> {
  /** How the event of that name changes the ground. `told` is the engine's account of it. */
  Ground(props: SectionProps<S> & { name: string; told: string }): ComponentChildren;
  /** What may stand for TROOPS in an event, beginning with `any`. */
  troops(scenario: S): MenuItem[];
  /** Where a new event is about, until the map is tapped. */
  somePlace(scenario: S): string;
  /** Places as the words of a statement. */
  words(places: string[]): string[];
  /** The same for a player. */
  shown(scenario: S, places: string[]): string;
  /** The words after `bring SIDE`, which for a new line are the game's to choose. */
  arrival(scenario: S, side: Side, arrival?: Bringing["arrival"]): string;
  Arrival(props: {
    scenario: S;
    name: string;
    arrival: Bringing["arrival"];
    onChange(arrival: Bringing["arrival"]): void;
  }): ComponentChildren;
}
