// The lesson that teaches Frontier.
import type { Lesson } from "../../shell/games";

const file = `sandtable 1
game frontier
title The Mill at Orrin
side red Halden Picket
side blue Teveri Raiders
briefing Raiders are making for the mill at Orrin. Hold it at the end of the fourth sequence, or drive them all off.
limit 4
board 6 7
hill 1 a1:b1
wood e6:f7 a6
town d4
road d1 d7
label d4 Orrin Mill
objective d4 3
piece red infantry c3 north
name c3 A Company
piece red cavalry e3 north
name e3 Scouts
piece red infantry d1 north
name d1 B Company
piece red field-gun b1 north
name b1 Field Battery
piece blue native-infantry c5 south
name c5 Heron Company
piece blue native-infantry b6 south
name b6 Otter Company
piece blue native-infantry e7 south
name e7 Lynx Company
piece blue native-cavalry c7 south
name c7 Teveri Riders
`;

export const lesson: Lesson = {
  title: "Learn in five minutes",
  summary: "A guided first battle: facing, contact and fire.",
  file,
  side: "red",
  beats: [
    {
      title: "The field",
      say: "You command the dark red trays. Each points the way it faces, and bears its power in a corner. After four rounds, called sequences, the mill is worth 3 points, and each enemy you have removed 1.",
    },
    {
      title: "Guns fire first",
      say: "The yellow fan is your gun's field, and each tag is the exact chance of a hit if you aim there. Fire at Heron Company, on c5.",
      expect: "fire b1 c5",
    },
    { play: ["roll 5", "roll 4", "roll 5 2"] },
    {
      title: "Marching",
      say: "One die brought the shell down on target, and a second made it a hit. Then you won the throw to move first. Roads double a march: choose B Company on d1, then the mill.",
      expect: "move d1 d4 north",
    },
    {
      title: "Ending a turn",
      say: "Each piece may move once in a turn, but none has to. Leave the others where they are, and end your movement.",
      expect: "end",
    },
    {
      title: "The enemy comes on",
      say: "A piece that steps in front of an enemy must stop, face it and fight.",
      play: ["move b6 b4 south", "move c7 d5 south", "move e7 d6 south", "end", "attack d5", "roll 5 6"],
    },
    {
      title: "Battle",
      say: "Each side throws one die, and strikes if it is at or under its own power. The Riders needed 4 or less, and you 5 or less. Both missed, so they stay in contact.",
    },
    {
      title: "Shells stray",
      say: "Two shots in three fall a square wide, so a shot at the Riders might hit your own men: that is the pale tag. Fire at Otter Company, on b4.",
      expect: "fire b1 b4",
    },
    { play: ["roll 2", "roll 6 3"] },
    {
      title: "Facing",
      say: "Over their heads, and now Otter Company could reach your gun. But a front stops an enemy. Choose A Company on c3, and press the arrow that faces it west, to the left.",
      expect: "move c3 c3 west",
    },
    {
      title: "Two against one",
      say: "Each extra attacker takes 1 from the defender's power. Choose your Scouts on e3, then the Riders on d5, to come at their flank. You see the odds before you go.",
      expect: "move e3 e5 west",
      nudge: "choose your Scouts on e3, and then the Riders on d5.",
    },
    {
      title: "Two against one",
      say: "The Riders have turned to meet the Scouts, who must therefore lead. B Company supports, and risks nothing. End your movement.",
      expect: "end",
    },
    {
      title: "Attack",
      say: "A piece that faces an enemy must fight it. Attack the Riders.",
      expect: "attack e5",
    },
    { play: ["roll 3 4"] },
    {
      title: "Advance or hold",
      say: "Their 4 would have struck but for your second attacker. The winner may take the empty square, or stay. Do as you think best.",
      expect: "hold",
      accept: ["advance"],
    },
    {
      title: "The rest is yours",
      say: "That is facing, contact and fire. From here on the dice fall as they will: keep the mill. Undo takes back any order since the last throw, and Hint asks your staff.",
    },
  ],
};
