/* Names the trays of a battle. Rulebook: "The forces" and "Divisions". */
#include "games/campaign/notation/names.h"

#include <string.h>

#include "games/campaign/notation/survey.h"
#include "games/frontier/rules/outcome.h"

TrayPlace tray_place(const MapAttack *attack, const Scenario *battle, int part, int tray)
{
    int side = side_of_part(attack, part);
    TrayPlace place = {part, tray_kind(frontier_tray(battle, NULL, side, tray).troop), 0};
    for (int earlier = 0; earlier < tray; earlier++)
        place.number += tray_kind(frontier_tray(battle, NULL, side, earlier).troop) == place.kind;
    return place;
}

Division *tray_division(const MapAttack *attack, const Journal *journal, TrayPlace place)
{
    return division_engaged(journal, side_of_part(attack, place.part), place.kind,
                            place.number / trays_of_a_figure(place.kind));
}

void write_short(const char *name, Text *out)
{
    enum { MOST_NAME_BYTES = 200 };
    Word word = word_of(name);
    text_add_bytes(out, name, text_fit(name, (size_t)word.length, MOST_NAME_BYTES));
}

static int leader_of(const MapAttack *attack, TrayPlace place)
{
    uint32_t leaders = attack->force[place.part].leaders;
    for (int i = 0; i < place.number; i++)
        leaders &= leaders - 1;
    return __builtin_ctz(leaders);
}

/* Whether it is the staff of a leader whom the scenario has given a name. */
static bool is_named_leader(const Setup *setup, const MapAttack *attack, TrayPlace place)
{
    return place.kind == LEADER &&
           setup->armies[side_of_part(attack, place.part)].name_lines[leader_of(attack, place)];
}

static void write_leader(const Army *army, int leader, Text *out)
{
    const char *name = army->leader_names[leader];
    bool numeral = !name[strspn(name, "IVX")];
    text_printf(out, numeral ? "%s Corps Staff" : army->name_lines[leader] ? "%s" : "General %s", name);
}

/* The two trays of the 3rd Foot are the 1/3rd and the 2/3rd. Both sides may have a 3rd, so those say whose.
 */
void write_tray_name(const Setup *setup, const MapAttack *attack, const Journal *journal, TrayPlace place,
                     Text *out)
{
    int side = side_of_part(attack, place.part), trays = trays_of_a_figure(place.kind);
    const Division *division = tray_division(attack, journal, place);
    if (division ? !division->name : !journal || !is_named_leader(setup, attack, place)) {
        write_short(setup->scenario.side_name[side], out);
        text_add(out, "'s ");
    }
    if (place.kind == LEADER) {
        write_leader(&setup->armies[side], leader_of(attack, place), out);
        return;
    }
    if (trays > 1)
        text_printf(out, "%d/", place.number % trays + 1);
    text_add(out, division ? division_name(journal, division).text
                           : division_numbered(place.kind, (uint32_t)(place.number / trays) + 1).text);
}

void name_numbered_trays(const Setup *setup, const MapAttack *attack, const Journal *journal,
                         Scenario *battle)
{
    Text name = {0};
    for (int part = ATTACKERS; journal && part <= DEFENDERS; part++) {
        int side = side_of_part(attack, part);
        for (int tray = 0; tray < frontier_tray_count(battle, NULL, side); tray++) {
            TrayPlace place = tray_place(attack, battle, part, tray);
            const char *saved = frontier_tray(battle, NULL, side, tray).name;
            text_cut(&name, 0);
            write_tray_name(setup, attack, NULL, place, &name);
            if (!saved || strcmp(saved, text_string(&name)) != 0)
                continue;
            text_cut(&name, 0);
            write_tray_name(setup, attack, journal, place, &name);
            survey_rename_tray(battle, side, tray, text_string(&name));
        }
    }
    text_free(&name);
}
