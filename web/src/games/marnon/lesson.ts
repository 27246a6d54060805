// The guided first turn of the Border War. The dice are set, so that it meets each rule in order.

import file from "../../../../scenarios/20-border-war.sand?raw";
import type { Lesson } from "../../shell/games";

export const lesson: Lesson = {
  title: "Your first war",
  summary: "One guided turn: corps, cavalry, an attack on a town, a retreat and fresh troops.",
  file,
  side: "red",
  beats: [
    {
      title: "The quarrel",
      say: "You are Ruberia, in red, and you have six turns to take the town of Douane. Each tray is a force: its leader, then how many foot, horse and guns are with him.",
    },
    {
      title: "Who moves first",
      say: "Each turn opens with a die each. You threw higher, so the choice is yours. Press “Move first”.",
      play: ["roll 5 2"],
    },
    { expect: "first" },
    {
      title: "Corps and cavalry",
      say: "You have three activations, each for one corps or figure. Choose II Corps at Redmouth and press its foot soldier in the panel, to leave him as a guard. Horse alone go two areas: send them through Kingswood to Saltings.",
      play: ["roll 3"],
    },
    {
      expect: "march redmouth kingswood II 2cav",
      nudge:
        "first choose II Corps and press its foot soldier, under “Press to detach”. Then choose Saltings.",
    },
    { expect: "onward saltings", nudge: "the horse may ride one area more. Choose Saltings." },
    {
      title: "A single figure",
      say: "II Corps is now spent, and wears a tick. Figures with no leader move one at a time. Choose the gun at Hop Gardens, and send it to Long Meadow.",
      expect: "march hop-gardens long-meadow 1art",
      nudge: "take the gun at Hop Gardens, not the foot soldier beside it. Then choose Long Meadow.",
    },
    {
      title: "The attack",
      say: "Choose I Corps, and point at Douane to see the odds. Foot and horse give a die each, a gun two, and the leader one for each arm; the town gives its garrison two. Now attack.",
      expect: "attack long-meadow douane I 3inf 1cav 1art",
      nudge: "choose I Corps at Long Meadow, with its three foot, one horse and one gun. Then choose Douane.",
    },
    {
      title: "Only doubles count",
      say: "Your two fours destroy their infantry, but no double touched their gun. Their two sixes make one of your figures retreat. Send an infantry division back to Hop Gardens.",
      play: ["roll 4 4 2 2 1 3 5 6 2", "roll 6 6 1 3 5"],
    },
    { expect: "retreat hop-gardens 1inf" },
    {
      title: "The town holds",
      say: "A town falls only when no defender is left, so it may take several blows. Your activations are used up. Press “End activations”.",
      expect: "end",
    },
    {
      title: "The enemy's part",
      say: "Azuria throws one activation, and brings its corps into the town.",
      play: ["roll 1", "march les-vignes douane I 2inf 1cav", "end"],
    },
    {
      title: "Fresh troops",
      say: "Last come funds, counted in currency units (CU). They buy figures in any town that you have held all turn. Raise an infantry division at Redmouth.",
      play: ["roll 3"],
    },
    { expect: "raise redmouth 1inf" },
    { title: "Fresh troops", say: "What you do not spend is kept. Press “End raising”.", expect: "end" },
    {
      title: "Over to you",
      say: "Next turn, choose I Corps and press the gun beside it to add it to the corps. Then strike at Douane from two sides. From here on the dice fall as they will.",
    },
  ],
};
