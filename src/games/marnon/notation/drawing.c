/* Reads the statements that say how a war's map looks. */
#include "games/marnon/notation/drawing.h"

#include "games/marnon/notation/notation.h"

enum { LONGEST_NAME = 60, MOST_ANGLE = 359 };

const char *const drawing_label_words[4] = {"sea", "river", "land", "hills"};
const char *const drawing_surround_words[2] = {"sea", "land"};

static bool read_point(Words *words, MapPoint *point, Error *error)
{
    return read_number(words, "the distance east", 0, MAP_EXTENT, &point->x, error) &&
           read_number(words, "the distance south", 0, MAP_EXTENT, &point->y, error);
}

static int count_words(Words words)
{
    int count = 0;
    words.echo = NULL;
    for (Word word; words_left(&words) && read_word(&words, "a word", &word, NULL);)
        count++;
    return count;
}

/* Reads at least `least` points, to the end of the line. NULL if they are refused. */
static PointRun *read_run(Scenario *scenario, Words *words, int least, Error *error)
{
    Drawing *drawing = setup_of(scenario)->drawing;
    int written = (count_words(*words) + 1) / 2;
    int count = written > least ? written : least;
    if (drawing->point_count + count > MOST_MAP_POINTS) {
        error_set(error, "a map can have at most %d points in its 'at', 'sea' and 'stream' statements",
                  MOST_MAP_POINTS);
        return NULL;
    }
    PointRun *run = scenario_allocate(scenario, sizeof *run + (size_t)count * sizeof(MapPoint));
    if (!run) {
        error_set(error, NO_MEMORY);
        return NULL;
    }
    for (; run->count < count; run->count++)
        if (!read_point(words, &run->points[run->count], error))
            return NULL;
    drawing->point_count += count;
    return run;
}

static bool append_run(PointRuns *runs, PointRun *run)
{
    if (!run)
        return false;
    *(runs->last ? &runs->last->next : &runs->first) = run;
    runs->last = run;
    return true;
}

static bool read_lettering(Scenario *scenario, Words *words, const char *what, const char **kept,
                           Error *error)
{
    Word text;
    if (!read_text(words, what, &text, error))
        return false;
    const char *copy = scenario_keep(scenario, text);
    if (text_width(copy) > LONGEST_NAME)
        return refuse(error, "%s can have at most %d letters", what, LONGEST_NAME);
    *kept = copy;
    return true;
}

static bool read_optional(Words *words, OptionalPoint *point, Error *error)
{
    MapPoint at;
    if (!read_point(words, &at, error))
        return false;
    *point = (OptionalPoint){true, at};
    return true;
}

bool drawing_read_name(Scenario *scenario, Words *words, Error *error)
{
    int area;
    return marnon_read_area(setup_of(scenario), words, &area, error) &&
           read_lettering(scenario, words, "the area's name", &((Setup *)scenario)->areas[area].name, error);
}

bool drawing_read_at(Scenario *scenario, Words *words, Error *error)
{
    Drawing *drawing = setup_of(scenario)->drawing;
    int area;
    if (!marnon_read_area(setup_of(scenario), words, &area, error))
        return false;
    const PointRun *run = read_run(scenario, words, 1, error);
    if (run)
        drawing->at[area] = run;
    return run != NULL;
}

bool drawing_read_sea(Scenario *scenario, Words *words, Error *error)
{
    return append_run(&setup_of(scenario)->drawing->sea, read_run(scenario, words, 1, error));
}

bool drawing_read_stream(Scenario *scenario, Words *words, Error *error)
{
    return append_run(&setup_of(scenario)->drawing->streams, read_run(scenario, words, 2, error));
}

static void mark_bridged(Area *area, int to)
{
    area->bridged |= (uint16_t)(1U << (area_border(area, to) - area->borders));
}

bool drawing_read_bridged(Scenario *scenario, Words *words, Error *error)
{
    Setup *setup = (Setup *)scenario;
    int from;
    if (!marnon_read_area(setup, words, &from, error))
        return false;
    do {
        int to;
        if (!marnon_read_area(setup, words, &to, error))
            return false;
        const Border *border = area_border(&setup->areas[from], to);
        if (crossing_between(setup, from, to) >= 0)
            return refuse(error, "no bridge spans the sea crossing from '%s' to '%s'", setup->areas[from].id,
                          setup->areas[to].id);
        if (!border || border->river != NO_RIVER)
            return refuse(error, "a standing bridge can be crossed, so it needs 'link %s %s'%s",
                          setup->areas[from].id, setup->areas[to].id, border ? " in place of 'river'" : "");
        mark_bridged(&setup->areas[from], to);
        mark_bridged(&setup->areas[to], from);
    } while (words_left(words));
    return true;
}

bool drawing_read_label(Scenario *scenario, Words *words, Error *error)
{
    Drawing *drawing = setup_of(scenario)->drawing;
    if (drawing->label_count == MOST_MAP_LABELS)
        return refuse(error, "a map can have at most %d labels", MOST_MAP_LABELS);
    MapLabel label;
    if (!read_choice(words, "the kind of label", drawing_label_words, COUNT_OF(drawing_label_words),
                     &label.kind, error) ||
        !read_point(words, &label.at, error) ||
        !read_number(words, "the label's angle", 0, MOST_ANGLE, &label.angle, error) ||
        !read_lettering(scenario, words, "the label's text", &label.text, error))
        return false;
    drawing->labels[drawing->label_count++] = label;
    return true;
}

bool drawing_read_sheet(Scenario *scenario, Words *words, Error *error)
{
    Drawing *drawing = setup_of(scenario)->drawing;
    MapPoint size;
    if (!read_number(words, "the sheet's width", 1, MAP_EXTENT, &size.x, error) ||
        !read_number(words, "the sheet's height", 1, MAP_EXTENT, &size.y, error))
        return false;
    drawing->sheet = (OptionalPoint){true, size};
    return true;
}

bool drawing_read_surround(Scenario *scenario, Words *words, Error *error)
{
    return read_choice(words, "what lies around the map", drawing_surround_words,
                       COUNT_OF(drawing_surround_words), &setup_of(scenario)->drawing->surround, error);
}

bool drawing_read_compass(Scenario *scenario, Words *words, Error *error)
{
    return read_optional(words, &setup_of(scenario)->drawing->compass, error);
}

bool drawing_read_cartouche(Scenario *scenario, Words *words, Error *error)
{
    return read_optional(words, &setup_of(scenario)->drawing->cartouche, error);
}
