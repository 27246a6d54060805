// A battle with every device for the lone player.
export const SURPRISES = `sandtable 1
game frontier
title The Ridge Road
board 9 8
limit 4
option initiative red
orders red Take the ridge.
orders blue Draw them on.
task blue any hold e5
hill 1 d4:f5
wood b6:c7 h5
road e1 e8
choice weather 1-3 dry 4-6 wet
if wet river g2
blind dust as cavalry 1-2 nothing 3-5 cavalry 6 light-gun
blind ruins as infantry among field-gun infantry nothing nothing
spot dust near 1 sight 0
spot ruins near 2 sight 0
piece red infantry e2 north
piece red infantry h2 north
piece red dust b2 north
piece blue ruins h5 south
piece blue ruins b7 south
piece blue infantry e8 south
column relief red cavalry infantry
due relief 2 on 4+
enter relief 1-4 a1 b1 north
enter relief 5-6 i3 west
member relief e2
waves relief 2 after 1
column ambush blue cavalry cavalry
due ambush 1 on 6+
enter ambush a5 a4 east
surprise ambush
objective e5 2
label e5 The Ridge
extent e5 d4:f5
earn e5 1
event dawn when sequence 1
then dawn tell Drums are heard beyond the ridge.
event signal when red holds e4 for 2
then signal tell The beacon is lit.
then signal score red 2
if signal wood a8
`;
