// The player's own armies: their screen, and their files.
import type { Feature } from "../../shell/features";
import { href, navigate, route } from "../../shell/router";
import { ArmiesScreen, openArmy } from "./ArmiesScreen";
import { armiesChanged } from "./stored";

const ARMY_FILE = /^\s*sandtable +1\s+game +army\s/i;

export default {
  start: () => addEventListener("storage", () => armiesChanged.value++),
  routes: { armies: ArmiesScreen },
  links: [{ label: "Your armies", href: href("armies") }],
  claim(text) {
    if (!ARMY_FILE.test(text)) return false;
    openArmy(text);
    // Elsewhere the player is about to choose it.
    if (route.value.name === "") navigate(href("armies"));
    return true;
  },
} satisfies Feature;
