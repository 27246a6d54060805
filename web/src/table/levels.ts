// The computer's levels, and their names.
import { setting } from "../shell/settings";
import { capital } from "../ui/format";
import type { Seat } from "./setup";

export const LEVELS = {
  recruit: "Quick and sensible, but looks no further than the next move.",
  veteran: "A sound, steady player who answers at once.",
  marshal: "Plans a whole turn, and weighs your reply.",
};

export type Level = keyof typeof LEVELS;

export const THINKING_SECONDS = ["1", "3", "10"] as const;
export const thinkingTime = setting("thinking", THINKING_SECONDS, "1");

export const HINT_AGENT = "marshal";

export function computer(level: Level, seconds: string): Seat {
  return { kind: "computer", agent: level === "marshal" ? `marshal:time=${seconds}` : level };
}

/** Who sits there, or nothing for someone far away. */
export function seatName(seat: Seat, other: Seat): string {
  if (seat.kind === "computer") return capital(seat.agent.split(":")[0] ?? "");
  return seat.kind === "human" && other.kind !== "human" ? "You" : "";
}
