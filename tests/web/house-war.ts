// A war with every kind of house rule, a neutral country and two sea crossings.
export const HOUSE_WAR = `sandtable 1
game marnon
title The Straits
limit 8
area home town red
area downs open red
area spa town
area pass mountains
area heath woods blue
area seat town blue
area isle town
link downs home spa pass
link spa pass heath
link heath pass seat
crossing home isle 3
crossing seat isle 2
neutral spa 1inf 1art
neutral isle 1inf
name-neutral spa Duchy of Aar
name-neutral pass Duchy of Aar
revenue spa 3
revenue home 1
arrive 1 red downs 1cav
arrive 3 blue seat 2inf
figure eng cost 2 attack 1 defence 0
defence woods 1
double 2 retreat
activations red 2d6+1
activations blue 4
option retreats nearest
place red home I 3inf 1eng
place red downs II 4inf 1cav 2art
place blue seat I 3inf 1art
place blue heath 2inf 1cav
`;
