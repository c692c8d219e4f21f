/* The colours, measures and small pieces that the whole interface shares. */
#pragma once
#include "client/ui/canvas.h"
#include "shared/protocol/appearance.h"

#define PANEL_COLOUR ((Colour){ 16, 24, 52, 170 })
#define BOARD_COLOUR ((Colour){ 16, 24, 52, 221 }) /* Under tables, which need more calm. */
#define SHEET_COLOUR ((Colour){ 18, 28, 64, 236 })
#define RESTING_COLOUR ((Colour){ 44, 66, 128, 235 })
#define DIMMED_COLOUR ((Colour){ 30, 42, 84, 235 })
#define CAP_COLOUR ((Colour){ 70, 96, 168, 255 }) /* Of a key. */
#define CHOSEN_COLOUR ((Colour){ 240, 140, 24, 255 })
#define GOLD ((Colour){ 255, 214, 64, 255 })
#define MUTED ((Colour){ 190, 204, 230, 255 })
#define ALARM ((Colour){ 255, 104, 92, 255 })
#define GO_GREEN ((Colour){ 126, 236, 110, 255 })
#define WATER_BLUE ((Colour){ 96, 200, 255, 255 })

/* Points. */
enum {
    MARGIN = 18,
    CORNER = 14,
    TEXT_SMALL = 17,
    TEXT_NORMAL = 22,
    TEXT_LARGE = 30,
    TEXT_TITLE = 58
};

/* An upright phone's canvas, on which what is usually side by side is stacked. */
static inline bool is_narrow(float canvas_width)
{
    return canvas_width < 860;
}

/* An unseen mark, for what is ours to word but may begin with a name in Arabic or Hebrew. */
#define LEFT_TO_RIGHT "\u200E"

/* A short text, returned by value. */
typedef struct Phrase {
    char text[320];
} Phrase;

Phrase phrase(const char *format, ...) PRINTF_LIKE(1);

/* A player's colour, light enough to read. */
Colour name_colour(Appearance appearance, uint16_t id);
/* `size`, or less if that is what makes the text fit a width. */
float theme_fitted_size(const Canvas *canvas, float size, float width, const char *text);
/* As much of the start of a text as fits a width. */
Phrase theme_head(const Canvas *canvas, float size, float width, const char *text);
/* Wrapped, centred text on a panel whose bottom edge has its middle at `foot`. Returns its top. */
float theme_note(Canvas *canvas, vec2s foot, float width, Colour colour, const char *text);
