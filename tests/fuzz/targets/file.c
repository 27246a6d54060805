/* A game file: it is refused with a reason, or all that can be done with a game works. */
#include <string.h>

#include "core/ai/tactics.h"
#include "fuzz/target.h"
#include "play/fair_dice.h"
#include "play/shipped.h"
#include "play/view.h"
#include "sandtable.h"
#include "soak/invent.h"

static void take_json(char *json)
{
    require(json);
    require_json(json);
    sandtable_free(json);
}

static void describe(Session *session)
{
    take_json(sandtable_describe((sandtable_game *)session, NULL));
    take_json(sandtable_commentary((sandtable_game *)session, NULL));
    take_json(sandtable_ask((sandtable_game *)session, "scenario", NULL));
}

static void show(Session *session)
{
    Text text = {0};
    take_json(sandtable_view((sandtable_game *)session, NULL));
    view_draw(session, false, &text);
    view_sheet(session, &text, NULL);
    fair_dice_audit(session, &text);
    require_printable(text_string(&text));
    text_free(&text);
}

static void look_back(Session *session)
{
    take_json(sandtable_log((sandtable_game *)session, 0, SIZE_MAX, NULL));
    session_undo(session, NOBODY, NULL);
    require_reloading(session);
}

static void play_on(Session *session)
{
    Text prose = {0};
    Rng rng = {0};
    play_at_random(session, 12, &rng, &(Events){.prose = &prose});
    const Frame *top = stack_top(session_stack(session));
    const Game *game = top->scenario->game;
    if (side_to_act(top->state)) {
        Action action = tactics_of(game).veteran(top->scenario, top->state, &rng);
        require(game->check(top->scenario, top->state, action, NULL));
        tactics_of(game).explain(top->scenario, top->state, action, &prose);
        game->order(top->scenario, top->state, action, &prose);
    }
    require_printable(text_string(&prose));
    text_free(&prose);
}

static void reload(Session *session)
{
    require_reloading(session);
}

static bool run(const char *input, size_t length)
{
    /* Each costs more than loading does, so an input gets one, by its length. */
    static void (*const uses[])(Session *) = {describe, show, look_back, play_on, reload};
    Problems problems;
    Session *session = session_open(input, length, &problems);
    require(!session == (problems.count > 0));
    for (int i = 0; i < problems.count; i++) {
        require(problems.kept[i].line >= 1);
        require_reason(problems.kept[i].message);
    }
    if (length % 4 == 0)
        take_json(sandtable_inspect(input, length, NULL));
    if (!session)
        return false;
    uses[length % COUNT_OF(uses)](session);
    session_close(session);
    return true;
}

static void add_played(Seeds *seeds, const char *header, int steps)
{
    Session *session = open_valid(header);
    Text file = {0};
    play_at_random(session, steps, &(Rng){0}, NULL);
    session_write(session, &file);
    session_close(session);
    seeds_add(seeds, &file);
}

static void sow(Seeds *seeds)
{
    enum { INVENTED = 12 };
    seeds_add_files(seeds, "tests/cases/*/*.sand");
    seeds_add_files(seeds, "tests/fuzz/seeds/*.sand");
    for (uint64_t seed = 0; seed < 4; seed++) {
        Text ruled = {0};
        Rng rng = rng_stream(seed, 0);
        text_add(&ruled,
                 "sandtable 1\ngame frontier\nboard 4 4\npiece red infantry b1 n\npiece blue cavalry b3 s");
        invent_house_rules(&rng, 4, 4, &ruled);
        seeds_add(seeds, &ruled);
    }
    for (const Shipped *shipped = shipped_scenarios; shipped->name; shipped++)
        add_played(seeds, shipped->text, 10);
    for (uint64_t seed = 0; seed < INVENTED; seed++) {
        Text header = {0};
        invent_scenario(seed, &header);
        add_played(seeds, text_string(&header), 30);
        text_free(&header);
    }
    Text wide = {0};
    text_add(&wide, "\xff\xfe");
    for (const char *at = "sandtable 1\ngame marnon\narea a town red\narea b town blue\ntitle \xe9"; *at;
         at++)
        text_add_bytes(&wide, (char[]){*at, 0}, 2);
    text_add_bytes(&wide, "\x3d\xd8\x0e\xdc", 4);
    seeds_add(seeds, &wide);
}

const Target file_target = {"file", sow, run};
