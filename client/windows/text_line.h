/* One line of text, set by DirectWrite, which finds fonts, orders and joins. */
#pragma once
#include <dwrite.h>

#include "client/ui/font.h"
#include "shared/base/bytes.h"

/* The size of the letters, for a line whose height is 1. */
#define EM_IN_LINES 0.86F

/* What all lines share. */
typedef struct Typesetter {
    IDWriteFactory *factory;
    IDWriteTextFormat *format;
    Buffer faces; /* IDWriteFontFace pointers, each with a reference: those that symbols name. */
} Typesetter;

/* False if the system has no DirectWrite or no font. It is to be closed either way. */
bool typesetter_open(Typesetter *typesetter);
void typesetter_close(Typesetter *typesetter);

/* Where a line's text may be divided: what the user takes for one character. */
typedef struct Cluster {
    size_t end; /* In bytes of the text. */
    float width;
    bool is_space;
    bool ends_word;
} Cluster;

typedef struct TextLine {
    Buffer letters;  /* Of Letter. */
    Buffer clusters; /* Of Cluster, in the order of the text. */
    float *carets;   /* For each byte, and for the end. */
    float width;
} TextLine;

TextLine text_line_set(Typesetter *typesetter, const char *text);
void text_line_free(TextLine *line);
