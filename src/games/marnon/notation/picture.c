/* Reads and checks the picture that a map was traced from. */
#include "core/army/images.h"
#include "games/marnon/notation/drawing.h"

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
        if (!read_base64(words, &word, error))
            return false;
        if (picture->letters == 0)
            picture->type = image_type(word);
        picture->letters += picture->letters <= PICTURE_MOST_LETTERS ? word.length : 0;
        if (picture->letters == word.length && !picture->type)
            return refuse(error, "a picture must be a PNG, a JPEG or a WebP");
        if (picture->letters > PICTURE_MOST_LETTERS)
            return refuse(error, "a picture can have at most %d letters of base64", PICTURE_MOST_LETTERS);
    } while (words_left(words));
    return true;
}
