// The route to the scenario generator.
import type { Feature } from "../../shell/features";
import { href } from "../../shell/router";
import { SurpriseScreen } from "./SurpriseScreen";

export default {
  routes: { surprise: SurpriseScreen },
  links: [{ label: "Surprise me", href: href("surprise") }],
} satisfies Feature;
