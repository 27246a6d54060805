// The odds calculator, at #/calculator.
import type { Feature } from "../../shell/features";
import { href } from "../../shell/router";
import { CalculatorScreen } from "./CalculatorScreen";

export default {
  routes: { calculator: CalculatorScreen },
  links: [{ label: "Odds calculator", href: href("calculator") }],
} satisfies Feature;
