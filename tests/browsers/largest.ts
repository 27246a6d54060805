// A scenario of each game at the stated limits.
import { skirmish } from "../e2e/support-frontier";

const range = (length: number) => Array.from({ length }, (_, index) => index);
const TROOPS = ["infantry", "infantry", "cavalry", "infantry", "maxim"];

function battle(): string {
  const army = (side: string, rank: number, step: number, facing: string) =>
    range(64).map((index) => {
      const square = String.fromCharCode(97 + (index % 26)) + (rank + step * Math.floor(index / 26));
      return `piece ${side} ${index >= 60 ? "field-gun" : TROOPS[index % TROOPS.length]} ${square} ${facing}`;
    });
  const ground =
    "board 26 26; wood a13:f15 s1:z6 a20:h26; hill 1 j12:p16; town t13:v14; road m1 m26; objective m14 5";
  return skirmish([ground, ...army("red", 10, -1, "north"), ...army("blue", 17, 1, "south")].join(";"));
}

/** 25 by 10, with no drawing of its own. */
function war(): string {
  const areas = range(250).flatMap((index) => {
    const column = index % 25;
    const side = column < 12 ? "red" : "blue";
    const terrain = ["town", "open", "woods", "open", "mountains", "open", "open"][index % 7];
    const neighbours = [column < 24 && index + 1, index < 225 && index + 25].filter(Boolean);
    return [
      `area a${index} ${terrain} ${side}`,
      ...neighbours.map((other) => `link a${index} a${other}`),
      ...(column < 3 || column > 21 ? [`place ${side} a${index} 2inf 1cav`] : []),
    ];
  });
  const leaders = ["place red a102 I", "place blue a122 I"];
  return ["sandtable 1", "game marnon", ...areas, ...leaders, "play", "roll 6 1", "first", "roll 3", ""].join(
    "\n",
  );
}

export const LARGEST = { "the largest battle": battle(), "the largest war": war() };
