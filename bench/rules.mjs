// rules.mjs: the rate of veterans' actions under each shipped rule set, as a share of plain Frontier's.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

const SCENARIO = "bench/frontier.sand";
const GAMES = 200;
const COUNTED_GAMES = 20;

const run = (...words) => execFileSync("build/sandtable", words.map(String), { encoding: "utf8" });

/** Actions a second of the veterans' own processor time. A roll counts as an action, as in `sandtable bench`. */
function rate(rules) {
  const options = [SCENARIO, "--rules", rules, "--seed"];
  let actions = 0;
  for (let seed = 0; seed < COUNTED_GAMES; seed++) {
    const file = run("selfplay", "--red", "veteran", "--blue", "veteran", ...options, seed);
    actions += file.split("\nplay\n")[1].trim().split("\n").length / COUNTED_GAMES;
  }
  const match = run("match", "veteran", "veteran", "--games", GAMES, "--threads", 1, "--json", ...options, 1);
  const [red, blue] = JSON.parse(match).players;
  return (actions * GAMES) / (red.seconds + blue.seconds);
}

const plain = rate("published");
console.log(`published: ${Math.round(plain)} veterans' actions a second`);
for (const file of readdirSync("rule-sets")) {
  if (!readFileSync(`rule-sets/${file}`, "utf8").includes("game frontier")) continue;
  console.log(`${file}: ${(rate(`rule-sets/${file}`) / plain).toFixed(2)} of that`);
}
