import type { Lesson } from "../../shell/games";

const file = `sandtable 1
game frontier
title The Mill at Orrin
side red Halden Picket
side blue Teveri Raiders
briefing Raiders are making for the mill at Orrin. Hold it at the end of the fourth sequence, or drive them all off.
limit 4
board 6 7
hill 1 a1:b2
wood e6:f7 a6
town d4
road d1 d7
label d4 Orrin Mill
objective d4 3
piece red infantry c2 north
name c2 A Company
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
      say: "You command the dark red trays. Each points the way it faces, and bears its power in a corner. The flag marks the mill, worth 3 points to its holder at the end. Each enemy lost is worth 1.",
    },
    { play: ["roll 5 2"].slice(0, 0) },
  ],
};
