// Standing orders: the decisions that a player lets their friend's page make, each of which would cost a letter.
// A decision is known by what its view says, whatever the game.
import type { View } from "../../engine/types";

/** The computer chooses. Any other order is the action to take. */
export const STAFF = "staff";
export const STAFF_AGENT = "veteran";

export type OrderName = "retreats" | "initiative" | "raising" | "fire";

/** For a decision with no order here, the player is asked. */
export type Orders = Partial<Record<OrderName, string>>;

interface Kind {
  name: OrderName;
  label: string;
  /** Each order in words. */
  choices: Record<string, string>;
  /** The view awaits a decision of this kind. */
  awaits(view: View): boolean;
  /** A game that shows this view may come to one. */
  arises(view: View): boolean;
}

const inPhase = (phase: string) => (view: View) => "phase" in view && view.phase === phase;
const hasFunds = (view: View) => "funds" in view || "war" in view;

const KINDS: Kind[] = [
  {
    name: "retreats",
    label: "Retreats, and any decision in my friend's turn",
    choices: { [STAFF]: "My staff chooses" },
    awaits: (view) => view.interrupts || inPhase("retreat")(view),
    arises: () => true,
  },
  {
    name: "initiative",
    label: "If I win the initiative",
    choices: { [STAFF]: "My staff chooses", first: "Move first", second: "Move second" },
    awaits: inPhase("choosing"),
    arises: hasFunds,
  },
  {
    name: "raising",
    label: "Raising troops, when I raise first",
    choices: { [STAFF]: "My staff chooses", end: "Raise none" },
    awaits: inPhase("raising"),
    arises: hasFunds,
  },
  {
    name: "fire",
    label: "My guns' fire",
    choices: { [STAFF]: "My staff aims", end: "Hold fire" },
    awaits: inPhase("fire"),
    arises: (view) => "pieces" in view || "offer" in view,
  },
];

export const ALL_BY_STAFF: Orders = Object.fromEntries(KINDS.map(({ name }) => [name, STAFF]));

export const kindsIn = (view: View) => KINDS.filter((kind) => kind.arises(view));

/** Those that this release knows, from a letter or from storage. */
export function knownOrders(orders: Orders | undefined): Orders {
  return Object.fromEntries(
    KINDS.flatMap(({ name, choices }) => {
      const order = orders?.[name];
      return typeof order === "string" && Object.hasOwn(choices, order) ? [[name, order]] : [];
    }),
  );
}

/** What is done for the side to act, if it need not be asked: an action, or STAFF. */
export function orderFor(view: View, orders: Orders): string | undefined {
  if (view.actions.length === 1) return view.actions[0];
  const kind = KINDS.find(({ awaits }) => awaits(view));
  const order = kind && orders[kind.name];
  return order && (order === STAFF || view.actions.includes(order)) ? order : undefined;
}
