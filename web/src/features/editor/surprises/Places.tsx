// A button in a sentence that names places, and has the next taps on the map change them.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Button } from "../../../ui/Button";
import type { Point } from "../../../ui/camera";
import type { Tool } from "../Canvas";

interface Picker {
  /** Tells this button from every other. */
  name: string;
  places: string[];

  /** The last place may be taken out too. */
  optional?: boolean;
  onChange(places: string[]): void;
}

const active = signal("");
/** The places of the button that is pressed, for the map to mark. */
export const picked = signal<string[]>([]);
let picker: Picker | undefined;
let provisional = false;

/** Presses the button of that name, which need not be there yet. The first tap replaces `unchosen` places. */
export function pick(name: string, unchosen = false): void {
  provisional = unchosen;
  active.value = name;
}

export function Places({ label, shown, ...own }: Picker & { label: string; shown: string }) {
  const on = active.value === own.name;
  if (on) picker = own;
  useEffect(() => {
    if (!on) return;
    picked.value = own.places;
    return () => {
      picked.value = [];
    };
  }, [on, own.places.join()]);
  useEffect(() => () => void (active.peek() === own.name && pick("")), [own.name]);
  return (
    <Button
      class="hr-places"
      aria-label={`${label}: ${shown}`}
      aria-pressed={on}
      onClick={() => pick(on ? "" : own.name)}
    >
      {shown}
    </Button>
  );
}

function toggle({ places, optional, onChange }: Picker, place: string): void {
  const others = places.filter((each) => each !== place);
  if (provisional) onChange([place]);
  else if (others.length === places.length) onChange([...places, place]);
  else if (others.length > 0 || optional) onChange(others);
  provisional = false;
}

/** The map's tool while such a button is pressed. */
export function pickingTool(placeAt: (at: Point) => string | null | undefined): Tool | undefined {
  if (!active.value) return undefined;
  return {
    hint: "Tap the map to add a place, or to take one out.",
    tap(at) {
      const place = placeAt(at);
      if (place && picker) toggle(picker, place);
    },
  };
}
