/* Takes statements out of a file's header and puts others in. */
#include "lab/variants/changes.h"

#include <stdlib.h>
#include <string.h>

#include "core/generate/levers.h"
#include "core/notation/decode.h"
#include "core/notation/rule_set.h"
#include "games/games.h"

/* A header as lines that can be taken out and put in, over a copy of the file and of the changes. */
typedef struct EditedHeader {
    Text file, changes;
    const char **lines; /* NULL where one was taken out */
    int count, original_count;
    int gap;            /* where the last one taken out stood, or -1 */
    const char *record; /* from `play` on */
} EditedHeader;

bool next_line(const char **at, Word *line)
{
    if (!**at)
        return false;
    size_t length = strcspn(*at, "\n");
    *line = (Word){*at, (int)length};
    *at += length + ((*at)[length] != '\0');
    return true;
}

static bool check_statement(const char *statement, Error *error)
{
    if (strpbrk(statement, "\r\n"))
        return refuse(error, "a change is one statement, on one line");
    Word keyword = first_word(statement);
    if (keyword.length == 0)
        return refuse(error, "a change needs a statement, such as 'limit 12'");
    if (word_is(keyword, "sandtable") || word_is(keyword, "game") || word_is(keyword, "play"))
        return refuse(error, "a variant cannot change '%.*s'", WORD(keyword));
    return true;
}

bool changes_add(Text *changes, char sign, const char *statement, Error *error)
{
    if (!check_statement(statement, error))
        return false;
    text_printf(changes, "%c%s\n", sign, statement);
    return true;
}

bool changes_add_rules(Text *changes, Word rules, Error *error)
{
    Lines lines;
    if (!lines_open(&lines, rules.text, (size_t)rules.length, error))
        return false;
    /* Even an empty set needs a line. */
    text_printf(changes, "%c\n", CHANGE_RULES);
    for (const char *line; (line = lines_next(&lines));)
        text_printf(changes, "%c%s\n", CHANGE_RULES, line);
    lines_free(&lines);
    return true;
}

static size_t count_lines(const char *text)
{
    size_t count = 0;
    Word line;
    while (next_line(&text, &line))
        count++;
    return count;
}

/* Ends the line at `*at` with a NUL, and moves on to the next. */
static char *cut_line(char **at)
{
    char *line = *at;
    *at += strcspn(line, "\n");
    if (**at)
        *(*at)++ = '\0';
    return line;
}

static bool header_open(EditedHeader *edited, const char *file, const char *changes)
{
    text_printf(&edited->file, "%s", file);
    text_printf(&edited->changes, "%s\n", changes);
    edited->lines = calloc(count_lines(file) + count_lines(changes) + 1, sizeof *edited->lines);
    if (!edited->lines || !edited->file.data || edited->file.failed || edited->changes.failed)
        return false;
    for (char *at = edited->file.data; *at;) {
        const char *in_file = file + (at - edited->file.data);
        const char *line = cut_line(&at);
        if (word_is(first_word(line), "play")) {
            edited->record = in_file;
            break;
        }
        edited->lines[edited->count++] = line;
    }
    edited->original_count = edited->count;
    return true;
}

static void write_header(const EditedHeader *edited, Text *out)
{
    for (int i = 0; i < edited->count; i++)
        if (edited->lines[i])
            text_printf(out, "%s\n", edited->lines[i]);
}

/* Only the game knows that `n` is `north`: it reads the other spelling in the statement's place. */
static bool is_respelling(EditedHeader *edited, int index, const char *wanted)
{
    const char *statement = edited->lines[index];
    if (!words_equal(first_word(statement), first_word(wanted)))
        return false;
    Text header = {0};
    edited->lines[index] = wanted;
    write_header(edited, &header);
    edited->lines[index] = statement;
    int line = 0;
    for (int i = 0; i <= index; i++)
        line += edited->lines[i] != NULL;

    Problems problems = {0};
    Scenario *scenario = scenario_parse(text_string(&header), all_games, &problems);
    bool same = false;
    for (int i = 0; scenario && i < scenario->statement_count; i++)
        if (scenario->statements[i].line == line)
            same = statement_likeness(statement, scenario->statements[i].text) == SAME_WORDS;
    scenario_free(scenario);
    text_free(&header);
    return same;
}

static bool take_out(EditedHeader *edited, int index)
{
    edited->lines[index] = NULL;
    edited->gap = index;
    return true;
}

static bool refuse_removal(const EditedHeader *edited, const char *wanted, Error *error)
{
    Suggestion suggestion = {.word = word_of(wanted)};
    for (int i = 0; i < edited->count; i++)
        if (edited->lines[i] && strlen(edited->lines[i]) < sizeof suggestion.best)
            suggestion_offer(&suggestion, edited->lines[i]);
    error_set(error, "the scenario has no statement '%.*s' to take out", WORD(suggestion.word));
    suggestion_append(&suggestion, error);
    return false;
}

static bool remove_statement(EditedHeader *edited, const char *wanted, Error *error)
{
    /* From the end, where the statement that holds stands. */
    for (int i = edited->count - 1; i >= 0; i--)
        if (edited->lines[i] && statement_likeness(edited->lines[i], wanted) == SAME_WORDS)
            return take_out(edited, i);
    bool found = false;
    for (int i = 0; i < edited->count; i++)
        if (edited->lines[i] && statement_likeness(edited->lines[i], wanted) == BEGINS_ALIKE)
            found = take_out(edited, i);
    for (int i = edited->count - 1; i >= 0 && !found; i--)
        if (edited->lines[i] && is_respelling(edited, i, wanted))
            found = take_out(edited, i);
    return found || refuse_removal(edited, wanted, error);
}

static bool make_change(EditedHeader *edited, char sign, const char *statement, Error *error)
{
    if (sign != CHANGE_REMOVE && sign != CHANGE_APPEND && sign != CHANGE_REPLACE)
        return refuse(error, "a change begins with +, -, > or *");
    if (!check_statement(statement, error))
        return false;
    if (sign == CHANGE_REMOVE)
        return remove_statement(edited, statement, error);
    edited->lines[sign == CHANGE_REPLACE && edited->gap >= 0 ? edited->gap : edited->count++] = statement;
    edited->gap = -1;
    return true;
}

/* The variant is in no file that the user could open, so its text says more than a line number would. */
static void quote_problem(const char *file, const Error *problem, Error *error)
{
    Word line = {0};
    int number = 0;
    while (number < problem->line && next_line(&file, &line))
        number++;
    if (number > 0 && !(line.length > 5 && strncmp(line.text, "game ", 5) == 0))
        error_set(error, "'%.*s': %s", (int)text_fit(line.text, (size_t)line.length, 80), line.text,
                  problem->message);
    else
        error_set(error, "%s", problem->message);
}

static Session *open_draft(const EditedHeader *edited, Error *error)
{
    Text file = {0};
    write_header(edited, &file);
    text_add(&file, edited->record);
    Problems problems = {0};
    Session *session = file.failed ? NULL : session_open(text_string(&file), file.length, &problems);
    if (problems.count > 0)
        quote_problem(text_string(&file), &problems.kept[0], error);
    else if (!session)
        error_set(error, NO_MEMORY);
    text_free(&file);
    return session;
}

/* The net effect, in the file's order: a statement that was put in and taken out again does not show. */
static void write_difference(const EditedHeader *edited, Text *out)
{
    const char *was = edited->file.data;
    for (int i = 0; i < edited->count; i++) {
        const char *now = edited->lines[i];
        bool original = i < edited->original_count;
        if (!original || !now || strcmp(was, now) != 0) {
            if (original)
                text_printf(out, "- %s\n", was);
            if (now) {
                text_add(out, "+ ");
                text_add_printable(out, now, strlen(now));
                text_add_char(out, '\n');
            }
        }
        was += original ? strlen(was) + 1 : 0;
    }
}

static Session *change_statements(const char *file, const char *changes, Text *difference, Error *error)
{
    EditedHeader edited = {.gap = -1, .record = ""};
    bool ok = header_open(&edited, file, changes) || refuse(error, NO_MEMORY);
    for (char *at = edited.changes.data; ok && *at;) {
        const char *change = cut_line(&at);
        ok = !*change || *change == CHANGE_RULES || make_change(&edited, change[0], change + 1, error);
    }
    Session *session = ok ? open_draft(&edited, error) : NULL;
    if (session)
        write_difference(&edited, difference);
    free((void *)edited.lines);
    text_free(&edited.file);
    text_free(&edited.changes);
    return session;
}

Session *changes_apply(const char *file, const char *changes, Text *difference, Error *error)
{
    Text rules = {0}, under = {0}, others = {0};
    Word line;
    for (const char *at = changes; next_line(&at, &line);)
        if (line.text[0] == CHANGE_RULES)
            text_printf(&rules, "%.*s\n", line.length - 1, line.text + 1);
    if (!rules.length && !rules.failed)
        return change_statements(file, changes, difference, error);
    Problems problems;
    Session *session = NULL;
    if (rules.failed)
        error_set(error, NO_MEMORY);
    else if (rule_set_apply(word_of(file), word_of(text_string(&rules)), all_games, &under, &problems))
        session = change_statements(text_string(&under), changes, &others, error);
    else
        quote_problem(text_string(&rules), &problems.kept[0], error);
    if (session) {
        const char *title = session_stack(session)->outer.scenario->rules.title;
        text_printf(difference, "+ the rules: %s\n%s", title ? title : "as published", text_string(&others));
    }
    text_free(&rules);
    text_free(&under);
    text_free(&others);
    return session;
}
