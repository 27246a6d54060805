// The JSON that Frontier's engine writes.
export type * from "./types/events";
export type * from "./types/odds";
export type * from "./types/questions";
export type * from "./types/scenario";
export type * from "./types/surprises";
export type * from "./types/view";
