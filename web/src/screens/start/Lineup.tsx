// Choosing who plays: the sides, the computer's level, and the umpire.
import type { Scenario, Side } from "../../engine/types";
import { type Setting, setting } from "../../shell/settings";
import { computer, LEVELS, type Level, THINKING_SECONDS, thinkingTime } from "../../table/levels";
import type { Seating } from "../../table/seating";
import { type Seat, SIDES } from "../../table/setup";
import { Choices } from "../../ui/Choices";
import { capital, count } from "../../ui/format";
import { SideMark } from "../../ui/SideMark";
import { RealDice } from "../../umpire/Controls";
import type { Umpiring } from "../../umpire/umpire";

export interface Lineup {
  mode: "solo" | "pair" | "watch";
  /** The player's, against the computer. */
  side: Side;
  /** The opponent's, or Red's when two computers play. */
  level: Level;
  otherLevel: Level;
  seconds: (typeof THINKING_SECONDS)[number];
  umpiring?: Umpiring;
}

const MODES: { value: Lineup["mode"]; label: string }[] = [
  { value: "solo", label: "You and the computer" },
  { value: "pair", label: "Two at this screen" },
  { value: "watch", label: "Watch two computers" },
];

const LEVEL_NAMES = Object.keys(LEVELS) as Level[];

/** What was last chosen serves for a game that does not say who plays it. */
const usual = {
  level: setting("level", LEVEL_NAMES, "recruit"),
  otherLevel: setting("other-level", LEVEL_NAMES, "recruit"),
  seconds: thinkingTime,
};

/** The computer takes the place of anyone who was far away. */
export function lineupOf(seating: Seating | undefined, usualSide: Side): Lineup {
  const people = SIDES.filter((side) => seating?.seats[side].kind === "human");
  const agents = Object.values(seating?.seats ?? {}).flatMap((seat) =>
    seat.kind === "computer" ? seat.agent : [],
  );
  const levelOf = (agent?: string) => LEVEL_NAMES.find((name) => agent?.startsWith(name));
  return {
    mode: people.length === 2 ? "pair" : agents.length === 2 ? "watch" : "solo",
    side: people[0] ?? usualSide,
    level: levelOf(agents[0]) ?? usual.level.value,
    otherLevel: levelOf(agents[1]) ?? usual.otherLevel.value,
    seconds:
      THINKING_SECONDS.find((each) => agents.some((agent) => agent.endsWith(`=${each}`))) ??
      usual.seconds.value,
    umpiring: seating?.umpiring,
  };
}

export function seatingFor({ mode, side, level, otherLevel, seconds, umpiring }: Lineup): Seating {
  const seat = (each: Side): Seat =>
    mode === "pair" || (mode === "solo" && each === side)
      ? { kind: "human" }
      : computer(mode === "watch" && each === "blue" ? otherLevel : level, seconds);
  return { seats: { red: seat("red"), blue: seat("blue") }, umpiring };
}

interface Props {
  scenario: Scenario;
  value: Lineup;
  onChange(value: Lineup): void;
}

export function LineupForm({ scenario, value: lineup, onChange }: Props) {
  const { mode, side, level, otherLevel, umpiring } = lineup;
  const change = (part: Partial<Lineup>) => onChange({ ...lineup, ...part });
  const remembered = (
    legend: string,
    name: keyof typeof usual,
    label: (value: string) => string = capital,
  ) => {
    const kept: Setting<string> = usual[name];
    return (
      <Choices
        legend={legend}
        options={kept.values.map((value) => ({ value, label: label(value) }))}
        value={lineup[name]}
        onChange={(value) => {
          kept.value = value;
          change({ [name]: value });
        }}
      />
    );
  };
  const sides = SIDES.map((value) => ({
    value,
    label: (
      <>
        <SideMark side={value} /> {scenario.sides[value]}
      </>
    ),
  }));
  const marshal = (mode !== "pair" && level === "marshal") || (mode === "watch" && otherLevel === "marshal");
  return (
    <>
      <Choices legend="Players" options={MODES} value={mode} onChange={(next) => change({ mode: next })} />
      {mode === "solo" && (
        <>
          <Choices
            legend="Your side"
            options={sides}
            value={side}
            onChange={(next) => change({ side: next })}
          />
          <div>
            {remembered("Your opponent", "level")}
            <small class="soft">{LEVELS[level]}</small>
          </div>
        </>
      )}
      {mode === "watch" && (
        <>
          {remembered(scenario.sides.red, "level")}
          {remembered(scenario.sides.blue, "otherLevel")}
        </>
      )}
      {marshal &&
        remembered("The marshal's time for a turn", "seconds", (value) => count(Number(value), "second"))}
      <label class="row">
        <input
          type="checkbox"
          checked={umpiring !== undefined}
          onChange={(event) =>
            change({ umpiring: event.currentTarget.checked ? { realDice: [...SIDES] } : undefined })
          }
        />
        Umpire a game with real figures
      </label>
      {umpiring && (
        <RealDice scenario={scenario} value={umpiring} onChange={(next) => change({ umpiring: next })} />
      )}
    </>
  );
}
