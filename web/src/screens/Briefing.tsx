// A scenario's briefing, its orders and how it is won.

import { meaningOf, type Scenario, type SetupChoice, type Side } from "../engine/types";
import { hasHouseRules } from "../rulebook/Sheet";
import { SIDES } from "../table/table";
import { Die } from "../ui/Die";
import { capital, count } from "../ui/format";
import { SideMark } from "../ui/SideMark";
import "./briefing.css";

const paragraphs = (texts: string[]) => texts.map((text, index) => <p key={index}>{text}</p>);

export function Orders({ scenario }: { scenario: Scenario }) {
  const tasks = (side: Side) => scenario.tasks?.[side].sentences ?? [];
  const orders = (side: Side) =>
    scenario.orders[side].length + tasks(side).length > 0 && (
      <div key={side}>
        <p class="caption">
          <SideMark side={side} flagged /> Orders: {scenario.sides[side]}
        </p>
        {paragraphs(scenario.orders[side])}
        {tasks(side).length > 0 && <p class="soft">When the computer commands: {tasks(side).join(" ")}</p>}
      </div>
    );
  return <div class="briefing">{SIDES.map(orders)}</div>;
}

/** A die of the set-up, with what each face brings. */
function Choice({ title, results }: SetupChoice) {
  if (results.length === 0) return <p>A die, rolled unseen, settles the {title}.</p>;
  return (
    <table class="briefing-choice">
      <caption class="caption">A die settles the {title}</caption>
      <tbody>
        {results.map(({ name, title: result, text, faces, holds }) => (
          <tr key={name}>
            <td>
              {faces.map((face) => (
                <Die key={face} face={face} size={18} />
              ))}
            </td>
            <td>
              <b>
                {capital(result)}
                {holds && ", as it fell"}.
              </b>{" "}
              {text}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** With `ordersApart`, the caller shows the orders. */
export function Briefing({ scenario, ordersApart }: { scenario: Scenario; ordersApart?: boolean }) {
  const house = hasHouseRules(scenario);
  // An option's sentence speaks of the published rules, which house rules may have replaced.
  const changed = house ? [] : scenario.options.filter((option) => option.value !== option.values[0]);
  return (
    <div class="briefing">
      {paragraphs(scenario.briefing)}
      {!ordersApart && <Orders scenario={scenario} />}
      {scenario.choices.map((choice) => (
        <Choice key={choice.name} {...choice} />
      ))}
      <div class="terms soft">
        <p>
          {scenario.outright} Otherwise the higher score wins, after{" "}
          {count(scenario.limit, scenario.roundName)}.{" "}
          {scenario.ties === "draw"
            ? "Equal scores are a draw."
            : `Equal scores are a win for ${scenario.sides[scenario.ties]}.`}
        </p>
        {house && (
          <p>
            <b>It is played under {scenario.ruleSet?.title ?? "house rules"}.</b>{" "}
            {scenario.ruleSet?.description[0]} See "The rules of this game".
          </p>
        )}
        {changed.map((option) => (
          <p key={option.name}>
            <b>A rule is changed.</b> {meaningOf(option)}
          </p>
        ))}
        {paragraphs(scenario.credit)}
      </div>
    </div>
  );
}
