/* Reads and checks the picture that a map was traced from. */
#include <string.h>

#include "games/marnon/notation/drawing.h"

static const char base64_letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=";

/* Rasters only: an SVG or an address could make a browser run or fetch something. */
static const char *type_of(Word start)
{
    static const struct {
        const char *signature, *type;
    } rasters[] = {{"iVBORw0KGg", "image/png"}, {"/9j/", "image/jpeg"}, {"UklGR", "image/webp"}};
    for (int i = 0; i < COUNT_OF(rasters); i++) {
        size_t length = strlen(rasters[i].signature);
        if ((size_t)start.length >= length && memcmp(start.text, rasters[i].signature, length) == 0)
            return rasters[i].type;
    }
    return NULL;
}

bool drawing_read_picture(Scenario *scenario, Words *words, Error *error)
{
    int width = 0;
    int height = 0;
    if (!read_number(words, "the picture's width", 1, MAP_EXTENT, &width, error) ||
        !read_number(words, "the picture's height", 1, MAP_EXTENT, &height, error))
        return false;
    setup_of(scenario)->drawing->picture.width = width;
    setup_of(scenario)->drawing->picture.height = height;
    return true;
}

bool drawing_read_picture_data(Scenario *scenario, Words *words, Error *error)
{
    Picture *picture = &setup_of(scenario)->drawing->picture;
    do {
        Word word;
        if (!read_name(words, "the picture, in base64", &word, error))
            return false;
        if (strspn(word.text, base64_letters) < (size_t)word.length)
            return refuse(error, "a picture is written in base64, and '%.*s' is not", WORD(word));
        if (picture->letters == 0)
            picture->type = type_of(word);
        picture->letters += picture->letters <= PICTURE_MOST_LETTERS ? word.length : 0;
        if (picture->letters == word.length && !picture->type)
            return refuse(error, "a picture must be a PNG, a JPEG or a WebP");
        if (picture->letters > PICTURE_MOST_LETTERS)
            return refuse(error, "a picture can have at most %d letters of base64", PICTURE_MOST_LETTERS);
    } while (words_left(words));
    return true;
}
