// A whole bot, for every game. docs/bots.md describes the protocol. Try it:
//   sandtable match "exec:node examples/bot.mjs" random first-contact
import { createInterface } from "node:readline";

// What it likes to do, the best first. It ends its turn only when it can do none of these.
const LIKES = ["attack", "advance", "fire", "raise", "onward", "march", "move"];

function choose(position) {
  for (const verb of LIKES) {
    const actions = position.actions.filter((action) => action.split(" ")[0] === verb);
    if (actions.length > 0) return actions[Math.floor(Math.random() * actions.length)];
  }
  return position.actions.includes("end") ? "end" : position.actions[0];
}

let position;
let linesOfFile = 0;

for await (const line of createInterface({ input: process.stdin })) {
  const [word] = line.split(" ", 1);
  const rest = line.slice(word.length + 1);
  if (linesOfFile > 0) linesOfFile--;
  else if (word === "load") linesOfFile = Number(rest);
  else if (word === "position") position = JSON.parse(rest);
  else if (word === "go") console.log(choose(position));
  // Any other line, such as `play` or `scenario`, may be ignored.
}
