#include "client/editor_ui/icons.h"

enum { GRID = 14 };

/* Each word is a point on a grid from 0 to e, across and then down. A comma lifts the pen. */
static const char *const STROKES[] = {
    [ICON_NONE] = "",
    [ICON_PLACE] = "70 d3 db 7e 1b 13 70,13 76 d3,76 7e",
    [ICON_ERASE] = "91 e6 7d 4d 0a 91,46 9b,7d dd",
    [ICON_PAINT] = "11 b1 b5 15 11,b3 e3 e8 78 7a,6a 8a 8e 6e 6a",
    [ICON_PICK] = "1d 2a 93,1d 4c b5,72 c7,93 c0 e2 b5",
    [ICON_FREEHAND] = "0b 25 43 64 79 9b b9 e2",
    [ICON_BOX] = "05 a5 ad 0d 05 41 e1 a5,e1 e9 ad",
    [ICON_BALL] = "70 a1 d4 e7 da ad 7e 4d 1a 07 14 41 70,07 39 7a b9 e7",
    [ICON_CYLINDER] = "23 41 a1 c3 a5 45 23 2b 4d ad cb c3",
    [ICON_CONE] = "70 db ad 4d 1b 70,1b 49 a9 db",
    [ICON_ISLAND] = "7e d3 a1 41 13 7e,13 45 a5 d3",
    [ICON_SELECT] = "30 c8 88 ad 8e 69 3c 30",
    [ICON_WIRE] = "90 28 68 5e c6 86 90",
    [ICON_PROMPT] = "12 67 1c,8c ec",
    [ICON_PLAY] = "31 d7 3d 31",
    [ICON_CHECK] = "18 5c d3",
    [ICON_UNDO] = "51 15 59,15 95 c6 d9 cc 9d 5d",
    [ICON_REDO] = "91 d5 99,d5 55 26 19 2c 5d 9d",
    [ICON_SAVE] = "70 79,35 79 b5,19 1d dd d9",
    [ICON_WORLD] = "0d 55 8a a7 ed 0d,b0 d2 b4 92 b0",
    [ICON_HELP] = "34 41 70 a1 b4 96 77 7a,7d 7e",
    [ICON_MENU] = "12 d2,17 d7,1c dc",
    [ICON_CHAT] = "11 d1 da 7a 3e 3a 1a 11",
    [ICON_PALETTE] = "11 61 66 16 11,91 e1 e6 96 91,19 69 6e 1e 19,99 e9 ee 9e 99",
    [ICON_CLOSE] = "22 cc,c2 2c",
    [ICON_UP] = "1a 74 da",
    [ICON_DOWN] = "14 7a d4",
    [ICON_LEFT] = "a1 47 ad",
    [ICON_RIGHT] = "41 a7 4d",
};

static float offset_of(char digit)
{
    return (float)(digit <= '9' ? digit - '0' : digit - 'a' + 10) / GRID - 0.5F;
}

static vec2s point_at(const char *word, vec2s middle, float size)
{
    return xy(middle.x + offset_of(word[0]) * size, middle.y + offset_of(word[1]) * size);
}

void icon_draw(Canvas *canvas, Icon icon, vec2s middle, float size, Colour colour)
{
    for (const char *word = STROKES[icon]; word[0] && word[2]; word += 3) {
        if (word[2] == ' ') {
            canvas_line(canvas, point_at(word, middle, size), point_at(word + 3, middle, size),
                        size / 10, colour);
        }
    }
}
