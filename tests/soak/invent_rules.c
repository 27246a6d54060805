/* House rules for a battle: any tables, throws, modifiers and going, however little sense they make. */
#include "games/frontier/notation/house.h"
#include "soak/invent.h"

typedef struct RuleDraft {
    Rng *rng;
    Text *out;
    int tables, terrains;
} RuleDraft;

static void add_who(const RuleDraft *draft)
{
    static const char *const names[] = {"any",         "any",           "any-infantry",
                                        "any-cavalry", "any-artillery", "any-command",
                                        "infantry",    "maxim",         "field-gun"};
    for (int i = 0, count = between(draft->rng, 1, 2); i < count; i++)
        text_printf(draft->out, "%c%s", i ? '/' : ' ', names[between(draft->rng, 0, COUNT_OF(names) - 1)]);
}

static void add_terrains(const RuleDraft *draft)
{
    static const char *const names[] = {"wood", "town", "river", "hill"};
    for (int i = 0, count = between(draft->rng, 1, 2); i < count; i++) {
        int terrain = between(draft->rng, 0, FIRST_OWN_TERRAIN + draft->terrains - 1);
        text_add_char(draft->out, i ? '/' : ' ');
        if (terrain < FIRST_OWN_TERRAIN)
            text_add(draft->out, names[terrain]);
        else
            text_printf(draft->out, "ground%d", terrain - FIRST_OWN_TERRAIN);
    }
}

static void invent_table(const RuleDraft *draft, int number)
{
    static const char *const results[] = {"miss",    "miss", "hit",   "hit",   "retreat",
                                          "retreat", "pin",  "2hits", "9hits", "destroy"};
    text_printf(draft->out, "\ntable table%d", number);
    int last = mostly(draft->rng, 5, 7, HIGHEST_SCORE);
    for (int low = between(draft->rng, 0, 2); low <= last;) {
        int high = lesser(low + between(draft->rng, 0, 2), last);
        text_printf(draft->out, " %d-%d %s", low, high,
                    results[between(draft->rng, 0, COUNT_OF(results) - 1)]);
        low = high + 1;
    }
}

static void add_throw(const RuleDraft *draft)
{
    int table = between(draft->rng, -2, draft->tables - 1);
    if (one_in(draft->rng, 6))
        text_add(draft->out, " dice strength");
    else
        text_printf(draft->out, " dice %d", mostly(draft->rng, !one_in(draft->rng, 8), 2, MOST_THROWN));
    if (table < 0)
        text_add(draft->out, table == -1 ? " on power" : " on score");
    else
        text_printf(draft->out, " on table%d", table);
}

static void invent_troop_rule(const RuleDraft *draft, TroopRuleKind kind)
{
    static const char *const keywords[] = {"strength", "fight", "shoot", "hit", "going"};
    static const char *const goings[] = {"1", "2", "3", "9", "stop", "never"};
    text_printf(draft->out, "\n%s", keywords[kind]);
    add_who(draft);
    if (kind == RULE_STRENGTH)
        text_printf(draft->out, " %d", mostly(draft->rng, 1, 4, MOST_STRENGTH));
    if (kind == RULE_SHOOT)
        text_printf(draft->out, " range %d", mostly(draft->rng, 1, 6, LONGEST_RANGE));
    if (kind == RULE_FIGHT || kind == RULE_SHOOT)
        add_throw(draft);
    if (kind == RULE_SHOOT && one_in(draft->rng, 4))
        text_add(draft->out, " indirect");
    if (kind == RULE_HIT)
        text_printf(draft->out, " on table%d", between(draft->rng, 0, draft->tables - 1));
    if (kind == RULE_GOING) {
        add_terrains(draft);
        text_printf(draft->out, " %s", goings[between(draft->rng, 0, COUNT_OF(goings) - 1)]);
    }
}

static void invent_modifier(const RuleDraft *draft)
{
    static const char *const changes[] = {"die +1",  "die -1",    "die -2",    "die +9",     "dice +1",
                                          "dice -1", "dice none", "hits half", "hits double"};
    enum { NUMBERS = 6 };
    int change = between(draft->rng, 0, COUNT_OF(changes) - 1);
    text_printf(draft->out, "\nmodify %s %s", one_in(draft->rng, 2) ? "fight" : "shoot", changes[change]);
    if (change < NUMBERS && one_in(draft->rng, 4))
        text_printf(draft->out, " per %s", frontier_per_names[between(draft->rng, PER_LEVEL, PER_FRIEND)]);
    for (int i = 0, count = between(draft->rng, change >= NUMBERS, 2); i < count; i++) {
        int test = between(draft->rng, 0, TESTS - 1);
        text_add(draft->out, i ? " and" : " if");
        text_add(draft->out, test < FIRST_RELATION && one_in(draft->rng, 2) ? " enemy" : "");
        text_printf(draft->out, "%s %s", one_in(draft->rng, 4) ? " not" : "", frontier_test_names[test]);
        if (test == TEST_IS)
            add_who(draft);
        else if (test == TEST_IN)
            add_terrains(draft);
        else if (test == TEST_BEYOND)
            add_number(draft->rng, 0, 4, draft->out);
    }
}

void invent_house_rules(Rng *rng, int width, int height, Text *out)
{
    static const char *const sides[] = {"red", "blue", "any"};
    static const char *const counts[] = {"1", "3", "64", "d6", "d3-1", "2d3+1", "9d6-30"};
    RuleDraft draft = {rng, out, mostly(rng, 1, 3, MOST_TABLES), 0};
    draft.terrains = mostly(rng, 0, 2, TERRAINS - FIRST_OWN_TERRAIN);
    for (int i = 0; i < draft.tables; i++)
        invent_table(&draft, i);
    for (int i = 0; i < draft.terrains; i++) {
        text_printf(out, "\nterrain ground%d", i);
        for (int left = between(rng, 0, width * height / 3); left > 0 && left < 100; left--) {
            text_printf(out, " %c", 'a' + between(rng, 0, width - 1));
            text_printf(out, "%d", between(rng, 1, height));
        }
        if (one_in(rng, 3))
            text_printf(out, "\nhides ground%d", i);
    }
    for (int kind = RULE_STRENGTH; kind <= RULE_GOING; kind++)
        for (int left = between(rng, kind == RULE_STRENGTH, 3); left > 0; left--)
            invent_troop_rule(&draft, (TroopRuleKind)kind);
    for (int left = mostly(rng, 0, 6, MOST_MODIFIERS); left > 0; left--)
        invent_modifier(&draft);
    if (one_in(rng, 3)) {
        text_printf(out, "\nactivations %s", sides[between(rng, 0, 2)]);
        text_printf(out, " %s", counts[between(rng, 0, COUNT_OF(counts) - 1)]);
    }
    if (one_in(rng, 3)) {
        text_printf(out, "\nexhaust %s", sides[between(rng, 0, 2)]);
        text_printf(out, " %d%%", between(rng, 1, 100));
    }
    text_add_char(out, '\n');
}
