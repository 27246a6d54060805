#include "games/frontier/show/throws.h"

Phrase frontier_dice_phrase(int dice)
{
    return dice ? phrase_of("%d %s", dice, dice == 1 ? "die" : "dice") : phrase_of("no dice");
}

Phrase frontier_effect_phrase(Effect effect, const char *nothing)
{
    static const char *const nouns[] = {"hit", "pin", "retreat"};
    const int counts[] = {effect.hits, effect.pins, effect.retreats};
    int items = !!effect.destroys + !!effect.hits + !!effect.pins + !!effect.retreats;
    Phrase phrase = phrase_of("%s", effect.destroys ? "destruction" : items ? "" : nothing);
    for (int i = 0, item = !!effect.destroys; i < COUNT_OF(nouns); i++)
        if (counts[i])
            phrase_add(&phrase, "%s%s %s%s", list_joint(item++, items),
                       counts[i] == 1 ? "a" : phrase_of("%d", counts[i]).text, nouns[i], plural(counts[i]));
    return phrase;
}

Phrase frontier_change_phrase(const Modifier *modifier, int times)
{
    int amount = times * modifier->amount;
    if (modifier->change == CHANGE_DIE)
        return phrase_of("%+d to each die", amount);
    if (modifier->change == CHANGE_DICE)
        return phrase_of("%s %s", frontier_dice_phrase(abs(amount)).text, amount > 0 ? "more" : "fewer");
    return phrase_of("%s", modifier->change == CHANGE_NO_DICE ? "no dice"
                           : amount > 0                       ? "hits doubled"
                                                              : "hits halved");
}

void frontier_write_who(const Setup *setup, const Who *who, Text *out)
{
    static const char *const classes[CLASSES] = {"any infantry",  "any cavalry", "any Maxim",
                                                 "any artillery", "any command", "any train"};
    const char *joint = "";
    if (who->classes == ANY_CLASS) {
        text_add(out, "any troop");
        return;
    }
    for (uint64_t set = who->classes; set; set = rest_of(set), joint = " or ")
        text_printf(out, "%s%s", joint, classes[first_of(set)]);
    for (int troop = 0; troop < real_troops(setup); troop++)
        if (has(who->troops[troop / 64], troop % 64)) {
            text_printf(out, "%s%s", joint, frontier_troop_phrase(&setup->troops[troop]).text);
            joint = " or ";
        }
}

void frontier_write_terrains(const Setup *setup, unsigned terrains, Text *out)
{
    for (uint64_t set = terrains; set; set = rest_of(set))
        text_printf(out, "%s%s", set == terrains ? "" : " or ", setup->terrain_names[first_of(set)]);
}

static void write_condition(const Setup *setup, const Condition *condition, Text *out)
{
    static const char *const predicates[TESTS] = {
        [TEST_IS] = "",
        [TEST_IN] = "in ",
        [TEST_PINNED] = "pinned",
        [TEST_ATTACKING] = "attacking",
        [TEST_MOVED] = "moved",
        [TEST_HIGHER] = "higher",
        [TEST_LED] = "beside its command",
        [TEST_FLANKED] = "taken in flank or rear",
        [TEST_OVER_WALL] = "behind a wall",
        [TEST_OVER_RIVER] = "across a river line",
        [TEST_BEYOND] = "more than ",
        [TEST_HIDDEN] = "hidden",
    };
    Test test = condition->test;
    text_printf(out, "%s %s%s %s", condition->of_enemy || test >= FIRST_RELATION ? "the enemy" : "it",
                test == TEST_MOVED ? "has" : "is", condition->negated ? " not" : "", predicates[test]);
    if (test == TEST_IS)
        frontier_write_who(setup, &condition->who, out);
    else if (test == TEST_IN)
        frontier_write_terrains(setup, (unsigned)condition->value, out);
    else if (test == TEST_BEYOND)
        text_printf(out, "%d away", condition->value);
}

void frontier_write_conditions(const Setup *setup, const Modifier *modifier, Text *out)
{
    for (int i = 0; i < modifier->condition_count; i++) {
        text_add(out, list_joint(i, modifier->condition_count));
        write_condition(setup, &modifier->conditions[i], out);
    }
}

/* Why a modifier applies. */
static void write_reason(const Setup *setup, const Modifier *modifier, Text *out)
{
    static const char *const counted[] = {"always", "the enemy's height", "other enemies in the fight",
                                          "friends in the attack"};
    if (modifier->reason) {
        text_add(out, modifier->reason);
        return;
    }
    if (modifier->per != ONCE || !modifier->condition_count)
        text_printf(out, "%s%s", counted[modifier->per], modifier->condition_count ? ", as " : "");
    frontier_write_conditions(setup, modifier, out);
}

void frontier_write_faces(const Throw *throw, const char *nothing, Text *out)
{
    const char *joint = "";
    unsigned told = 0;
    for (int face = 1; face <= 6; face++) {
        const Effect *effect = &throw->faces[face - 1];
        unsigned alike = 0;
        for (int other = face; other <= 6; other++)
            alike |= (unsigned)(memcmp(effect, &throw->faces[other - 1], sizeof *effect) == 0) << other;
        if (!has(told, face) && (strength_cost(*effect, true) || effect->retreats)) {
            text_printf(out, "%s%s is %s", joint,
                        size_of(alike) == 6 ? "each" : frontier_faces_phrase(alike).text,
                        frontier_effect_phrase(*effect, nothing).text);
            joint = ", and ";
        }
        told |= alike;
    }
    if (!*joint)
        text_printf(out, "each is %s", nothing);
}

static void write_power(const Setup *setup, const Position *position, const Encounter *encounter,
                        const Throw *throw, Text *out)
{
    int power = encounter->own.troop->power, sign = 0;
    text_printf(out, "power %d", power);
    for (const Modifier *modifier = setup->modifiers; modifier < setup->modifiers + setup->modifier_count;
         modifier++) {
        int amount = modifier->amount * frontier_modifier_count(setup, position, encounter, modifier);
        if (!amount || modifier->change != CHANGE_DIE)
            continue;
        text_printf(out, "%s %d %s",
                    sign * amount > 0 ? " and"
                    : amount < 0      ? ", less"
                                      : ", plus",
                    abs(amount), modifier->reason ? "for " : "(");
        write_reason(setup, modifier, out);
        text_add(out, modifier->reason ? "" : ")");
        sign = amount;
    }
    if (sign)
        text_printf(out, power + throw->die == throw->power ? ", makes %d" : ", but never less than %d",
                    throw->power);
}

void frontier_write_throw(const Setup *setup, const Position *position, const Encounter *encounter, Text *out)
{
    Throw throw = frontier_throw(setup, position, encounter);
    const char *joint = ", counting ";
    if (is_by_power(&throw)) {
        write_power(setup, position, encounter, &throw, out);
    } else {
        text_printf(out, "%s%s", frontier_dice_phrase(throw.dice).text, throw.dice ? ", where " : "");
        if (throw.dice && throw.table == TABLE_SCORE)
            text_add(out, "the score is the hits");
        else if (throw.dice)
            frontier_write_faces(&throw, "a miss", out);
    }
    for (const Modifier *modifier = setup->modifiers; modifier < setup->modifiers + setup->modifier_count;
         modifier++) {
        int times = frontier_modifier_count(setup, position, encounter, modifier);
        if (!times || (modifier->change == CHANGE_DIE && (is_by_power(&throw) || !throw.dice)))
            continue;
        text_printf(out, "%s%s (", joint, frontier_change_phrase(modifier, times).text);
        write_reason(setup, modifier, out);
        text_add(out, ")");
        joint = " and ";
    }
}

void frontier_write_roll(const Throw *throw, const uint8_t *faces, const char *nothing, Text *out)
{
    if (throw->dice <= 1)
        text_add(out, throw->dice ? "a " : "no dice");
    for (int die = 0; die < throw->dice; die++)
        text_printf(out, "%s%d", list_joint(die, throw->dice), faces[die]);
    if (throw->dice)
        text_printf(out, ": %s", frontier_effect_phrase(frontier_throw_effect(throw, faces), nothing).text);
}

void frontier_put_modifiers(Json *json, const char *key, const Setup *setup, const Position *position,
                            const Encounter *encounter)
{
    static const char *const changes[] = {"die", "dice", "none", "hits"};
    put_array(json, key);
    for (const Modifier *modifier = setup->modifiers; modifier < setup->modifiers + setup->modifier_count;
         modifier++) {
        int times = frontier_modifier_count(setup, position, encounter, modifier);
        if (!times)
            continue;
        Text reason = {0};
        write_reason(setup, modifier, &reason);
        put_object(json, NULL);
        put_string(json, "rule", modifier->name ? modifier->name : "house");
        put_int(json, "amount", times * modifier->amount);
        put_text(json, "text", &reason);
        put_string(json, "changes", changes[modifier->change]);
        put_string(json, "change", frontier_change_phrase(modifier, times).text);
        put_close(json);
    }
    put_close(json);
}

static void put_effect(Json *json, const char *key, Effect effect, const char *nothing)
{
    put_object(json, key);
    put_int(json, "hits", effect.hits);
    put_int(json, "retreats", effect.retreats);
    put_int(json, "pins", effect.pins);
    put_bool(json, "destroys", effect.destroys);
    put_string(json, "text", frontier_effect_phrase(effect, nothing).text);
    put_close(json);
}

void frontier_put_throw(Json *json, const char *key, const Setup *setup, const Throw *throw,
                        const uint8_t *faces, const char *nothing)
{
    put_object(json, key);
    put_int(json, "dice", throw->dice);
    put_string(json, "table", setup->tables[throw->table].name);
    put_bool(json, "byPower", is_by_power(throw));
    put_int(json, "doublings", throw->doublings);
    put_array(json, "faces");
    for (int face = 0; face < 6; face++)
        put_effect(json, NULL, throw->faces[face], nothing);
    put_close(json);
    if (faces) {
        put_array(json, "rolled");
        for (int die = 0; die < throw->dice; die++)
            put_int(json, NULL, faces[die]);
        put_close(json);
        put_effect(json, "total", frontier_throw_effect(throw, faces), nothing);
    }
    put_close(json);
}
