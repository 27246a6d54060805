/* Finds a file's game, and reads its statements in passes. */
#include "core/notation/header.h"

#include <stdlib.h>
#include <string.h>

#include "core/notation/slips.h"

enum { FORMAT_VERSION = 1, MOST_FAULTS_READ = 1000 };

/* ---- The first two statements ---- */

/* Passes over the prose above `sandtable 1`, which may itself begin with the word. */
static bool find_version(Lines *lines, Problems *problems)
{
    for (const char *line; (line = lines_next(lines));) {
        Words words = {.at = line};
        Word word;
        int version = 0;
        if (!words_accept(&words, "sandtable") || !read_word(&words, "", &word, NULL) ||
            !word_number(word, &version) || words_left(&words))
            continue;
        if (version != FORMAT_VERSION)
            problem(problems, lines->number,
                    "this program reads format 'sandtable %d', not %.*s; a newer Sandtable may open it",
                    FORMAT_VERSION, WORD(word));
        lines_begin_game(lines, line);
        return version == FORMAT_VERSION;
    }
    problem(problems, 1, "this is not a game file: %s",
            lines->end ? "it has no line 'sandtable 1'" : "it is empty");
    return false;
}

static bool read_game(Words *words, const Game *const *games, const Game **game, Error *error)
{
    const char *names[8];
    int count = 0, index = 0;
    for (; count < COUNT_OF(names) && games[count]; count++)
        names[count] = games[count]->name;
    if (!words_accept(words, "game"))
        return refuse(error, "'sandtable 1' must be followed by the game's name, as in 'game %s'",
                      count ? names[count > 1] : "NAME");
    if (!read_choice(words, "the game", names, count, &index, error) || !read_end(words, error))
        return false;
    *game = games[index];
    return true;
}

static const Game *find_game(Lines *lines, const Game *const *games, Problems *problems)
{
    const char *line = lines_next(lines);
    while (line && *line == '#')
        line = lines_next(lines);
    Words words = {.at = line ? line : ""};
    const Game *game = NULL;
    Error error;
    if (!read_game(&words, games, &game, &error))
        problem(problems, lines->number, "%s", error.message);
    return game;
}

/* ---- The other statements ---- */

static bool is_play(const char *line)
{
    return word_is(first_word(line), "play");
}

/* The statements point into `lines` until each has been read and its canonical form kept. */
static void gather_statements(Scenario *scenario, Lines *lines, Problems *problems)
{
    Lines ahead = *lines;
    size_t count = 0;
    for (const char *line; (line = lines_next(&ahead)) && !is_play(line);)
        count++;
    scenario->statements = scenario_allocate(scenario, count * sizeof *scenario->statements);
    if (!scenario->statements)
        return;

    const char *line = NULL;
    while ((line = lines_next(lines)) && !is_play(line))
        scenario->statements[scenario->statement_count++] = (Statement){.line = lines->number, .text = line};
    scenario->play_line = line ? lines->number : 0;
    Words rest = {.at = line ? line : ""};
    Error error;
    if (words_accept(&rest, "play") && !read_end(&rest, &error))
        problem(problems, lines->number, "%s", error.message);
}

static bool refuse_keyword(const Game *game, Word keyword, Error *error)
{
    if (word_is(keyword, "sandtable") || word_is(keyword, "game"))
        return refuse(error, "a file holds one game, so '%.*s' stands only once, at the top", WORD(keyword));
    Suggestion suggestion = {.word = keyword};
    game_statement(game, keyword, &suggestion);
    suggestion_offer(&suggestion, "play");
    error_set(error, "'%.*s' is not a statement of a %s header", WORD(keyword), game->title);
    if (!suggestion_append(&suggestion, error))
        error_append(error, " (actions follow a line 'play', and a comment begins with #)");
    return false;
}

static bool read_statement(Scenario *scenario, const StatementRule *rule, Words *words, Error *error)
{
    if (!words_left(words))
        return true;
    if (!rule)
        return refuse_keyword(scenario->game, words_peek(words), error);
    words_take_as(words, rule->keyword);
    return rule->read(scenario, words, error) && read_end(words, error);
}

/* The first statements that were refused. What they would have set up is missing for the later passes. */
typedef struct Refused {
    int count;
    struct {
        const char *text;
        int pass;   /* -1 if the keyword is unknown */
        bool alone; /* no other statement has its keyword */
    } statements[MOST_PROBLEMS];
} Refused;

static bool mentions(const char *text, Word word)
{
    static const char marks[] = " ',;:()?";
    for (text += strspn(text, marks); *text; text += strspn(text, marks)) {
        Word next = {text, (int)strcspn(text, marks)};
        if (words_equal(next, word))
            return true;
        text += next.length;
    }
    return false;
}

static void note_refusal(Refused *refused, const Scenario *scenario, const char *text, int pass)
{
    if (refused->count == COUNT_OF(refused->statements))
        return;
    int alike = 0;
    for (int i = 0; i < scenario->statement_count && alike < 2; i++)
        alike += words_equal(first_word(scenario->statements[i].text), first_word(text));
    refused->statements[refused->count].text = text;
    refused->statements[refused->count].pass = pass;
    refused->statements[refused->count++].alone = alike < 2;
}

/* Whether a refusal only repeats an earlier one: it is about the word at which reading stopped, and a refused
   statement names that word, as `area` names an area; or it is about the one `board`, which was refused. */
static bool follows_from(const Refused *refused, int pass, const char *text, const char *stop,
                         const char *message)
{
    Word culprit = {stop, 0};
    for (; culprit.text > text && !strchr(" ,", culprit.text[-1]); culprit.length++)
        culprit.text--;
    for (int i = 0; i < refused->count; i++) {
        const char *earlier = refused->statements[i].text;
        if (refused->statements[i].pass < pass && culprit.text > text &&
            ((mentions(earlier, culprit) && mentions(message, culprit)) ||
             (refused->statements[i].alone && mentions(message, first_word(earlier)))))
            return true;
    }
    return false;
}

/* Reads the statement, and keeps its canonical form, or its text as it stands if it is refused. */
static void take_statement(Scenario *scenario, Statement *statement, const StatementRule *rule,
                           Text *canonical, Refused *refused)
{
    Words words = {statement->text, statement->line, canonical};
    Error error;
    text_cut(canonical, 0);
    if (read_statement(scenario, rule, &words, &error) && line_fits(canonical->length, &error)) {
        statement->length = (int)canonical->length;
        line_add_comment(canonical, canonical->length, words.at);
        statement->text = text_string(canonical);
    } else {
        int pass = rule ? rule->pass : -1;
        if (!follows_from(refused, pass, statement->text, words.at, error.message))
            problem(scenario->problems, statement->line, "%s", error.message);
        note_refusal(refused, scenario, statement->text, pass);
        statement->refused = true;
        while (words_left(&words))
            words_take_as(&words, "");
        statement->length = (int)(words.at - statement->text);
    }
    statement->text = scenario_keep(scenario, word_of(statement->text));
    scenario->out_of_memory |= canonical->failed;
}

static void read_statements(Scenario *scenario, Problems *problems)
{
    Text canonical = {0};
    Refused refused = {0};
    /* Pass 0 looks up every statement, and notes here the pass that each belongs to. */
    uint8_t *passes = scenario_allocate(scenario, (size_t)scenario->statement_count);
    for (int pass = 0; pass < PASSES; pass++) {
        for (int i = 0; i < scenario->statement_count && !scenario->out_of_memory; i++) {
            Statement *statement = &scenario->statements[i];
            if (passes[i] != pass)
                continue;
            const StatementRule *rule = game_statement(scenario->game, first_word(statement->text), NULL);
            passes[i] = rule ? (uint8_t)rule->pass : 0;
            if (passes[i] == pass)
                take_statement(scenario, statement, rule, &canonical, &refused);
            /* A huge file that is wrong throughout is refused from its first faults, and so quickly. */
            if (problems->more > MOST_FAULTS_READ)
                scenario->statement_count = 0;
        }
    }
    text_free(&canonical);
}

/* A refused statement leaves gaps that the whole-scenario checks would report as well, above the real fault.
 */
static void finish_scenario(Scenario *scenario, Problems *problems)
{
    Problems whole = {.warnings = problems->warnings};
    bool refused = problems->count > 0;
    scenario->problems = NULL;
    scenario->game->finish(scenario, &whole);
    /* The gaps would raise false doubts too. */
    if (!refused)
        problems->warnings = whole.warnings;
    for (int i = 0; i < whole.count; i++)
        if (!refused || whole.kept[i].line > problems->kept[0].line)
            problem(problems, whole.kept[i].line, "%s", whole.kept[i].message);
    problems->more += whole.more;
}

/* FNV-1a, with each statement's end. */
static uint64_t fingerprint_of(const Scenario *scenario)
{
    uint64_t hash = 0xcbf29ce484222325U;
    for (int i = -1; i < scenario->statement_count; i++) {
        const char *at = i < 0 ? scenario->game->name : scenario->statements[i].text;
        do
            hash = (hash ^ (unsigned char)*at) * 0x100000001b3U;
        while (*at++);
    }
    return hash;
}

Scenario *scenario_read(Lines *lines, const Game *const *games, Problems *problems)
{
    const Game *game = find_version(lines, problems) ? find_game(lines, games, problems) : NULL;
    if (!game)
        return NULL;
    Scenario *scenario = calloc(1, game->scenario_size);
    if (scenario) {
        scenario->game = game;
        scenario->bytes = game->scenario_size;
        scenario->game_line = lines->number;
        scenario->problems = problems;
        common_defaults(scenario);
        game->prepare(scenario);
        gather_statements(scenario, lines, problems);
        if (!scenario->out_of_memory)
            read_statements(scenario, problems);
        if (!scenario->out_of_memory)
            finish_scenario(scenario, problems);
    }
    if (!scenario || scenario->out_of_memory) {
        *problems = (Problems){0};
        problem(problems, lines->number, NO_MEMORY);
        scenario_free(scenario);
        return NULL;
    }
    scenario->fingerprint = fingerprint_of(scenario);
    return scenario;
}

Scenario *scenario_parse(const char *header, const Game *const *games, Problems *problems)
{
    return scenario_load(header, strlen(header), games, problems);
}

Scenario *scenario_load(const char *bytes, size_t length, const Game *const *games, Problems *problems)
{
    Lines lines;
    Error error;
    if (!lines_open(&lines, bytes, length, &error)) {
        problem(problems, error.line, "%s", error.message);
        slips_name_format(bytes, length, problems);
        return NULL;
    }
    Scenario *scenario = scenario_read(&lines, games, problems);
    if (problems->count && lines_drop_invisible(&lines)) {
        scenario_free(scenario);
        *problems = (Problems){0};
        scenario = scenario_read(&lines, games, problems);
    }
    slips_review(&lines, scenario ? scenario->game : NULL, NULL, problems);
    if (!scenario)
        slips_name_format(bytes, length, problems);
    lines_free(&lines);
    return scenario;
}

void scenario_write(const Scenario *scenario, Text *out)
{
    text_printf(out, "sandtable %d\ngame %s\n", FORMAT_VERSION, scenario->game->name);
    for (int i = 0; i < scenario->statement_count; i++)
        text_printf(out, "%s\n", scenario->statements[i].text);
}
