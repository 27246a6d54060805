// Whose colours and figures are being drawn. A screen sets them for the whole page, and a map may set its own.
import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import type { Armies, Look, Side } from "../engine/types";
import { palettesOf } from "./palette";

const onScreen = signal<Armies | undefined>(undefined);

/** For a map whose armies may not be the screen's. It goes with `variablesOf` in a style. */
export const ArmiesContext = createContext<Armies | undefined>(undefined);

export const useArmies = () => useContext(ArmiesContext) ?? onScreen.value;

/** They take the place of those in tokens.css. */
export function variablesOf(armies: Armies | undefined): Record<string, string> {
  if (!armies || armies.red.colours.length + armies.blue.colours.length === 0) return {};
  const palettes = palettesOf({ red: armies.red.colours, blue: armies.blue.colours });
  return Object.fromEntries(
    (["red", "blue"] as const).flatMap((side) =>
      Object.entries(palettes[side]).map(([part, colour]) => [`--${side}-${part}`, colour]),
    ),
  );
}

/** A screen about one scenario calls this once. Dialogs are outside the screen, so it sets the root. */
export function useScreenArmies(armies: Armies | undefined): void {
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    const variables = Object.entries(variablesOf(armies));
    for (const [name, colour] of variables) style.setProperty(name, colour);
    onScreen.value = armies;
    return () => {
      for (const [name] of variables) style.removeProperty(name);
      onScreen.value = undefined;
    };
  }, [armies]);
}

/** The look for the first of these names that has one: the side's own, or else the one for both sides. */
export function lookOf(armies: Armies | undefined, side: Side, ...troops: string[]): Look | undefined {
  return [armies?.[side].looks, armies?.looks]
    .flatMap((looks) => troops.flatMap((name) => looks?.find(({ troop }) => troop === name) ?? []))
    .at(0);
}

/** Whether it may still be called Red or Blue. */
export const wearsUsualColours = (armies: Armies | undefined, side: Side) => !armies?.[side].colours.length;
