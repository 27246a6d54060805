/* A battle and a war with every kind of event. */
#ifndef TESTS_GAMES_EVENTFUL_H
#define TESTS_GAMES_EVENTFUL_H

#define EVENTFUL_BATTLE                                                                                      \
    "sandtable 1\ngame frontier\nboard 5 5\nlimit 6\nlabel c3 the Bridge\nexit red any 1 a1:e1\n"            \
    "piece red infantry b1 north\npiece red command c1 north\npiece red field-gun d1 north\n"                \
    "piece blue infantry c3 south\npiece blue cavalry d5 south\n"                                            \
    "event blown when blue holds c3 with any-infantry for 2 on 3+\nthen blown score blue 5\n"                \
    "if blown river c2\n"                                                                                    \
    "event relief when from sequence 2 on 5+\nthen relief bring red cavalry a1 a2 north\nsurprise relief\n"  \
    "event fortune when each sequence at most 4\nthen fortune draw 2d6 2-5 rain 12 dusk\n"                   \
    "event rain\nthen rain tell It pours, and #1 gun is stuck.\n"                                            \
    "event panic when red loses command\nthen panic remove red 1 any in a1:e2\nthen panic event rain\n"      \
    "event away when red leaves 2 any\nthen away end blue wins\n"                                            \
    "event dusk when after blown 2\nthen dusk end\n"

#define EVENTFUL_MAP                                                                                         \
    "limit 4\narea north town red\narea south town blue\narea vale town\narea moor open\n"                   \
    "link vale north south moor\nlink moor north\nriver moor south\n"                                        \
    "place red north Ney 3inf 1cav 1eng\nplace blue south 3inf 1art\n"                                       \
    "event rising when red holds vale with inf/leader on 4+ again\nthen rising bring blue moor 1inf\n"       \
    "event flood when from turn 2 on 4+\nif flood cut moor north\nif flood join moor south\n"                \
    "if flood land moor woods\n"                                                                             \
    "event fortune when each turn\nthen fortune draw 1-2 plague 6 levy\n"                                    \
    "event plague again\nthen plague remove red 1 any\nevent levy\nthen levy bring red north Ney 1cav\n"     \
    "event peace when blue loses 3 any\nthen peace score red 2\nthen peace end\n"

#define EVENTFUL_WAR "sandtable 1\ngame marnon\n" EVENTFUL_MAP
#define EVENTFUL_CAMPAIGN "sandtable 1\ngame campaign\n" EVENTFUL_MAP

#endif
