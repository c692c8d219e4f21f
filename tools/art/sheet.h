/* Lays clips out in a grid of cells, and writes the picture and its description. */
#pragma once
#include "tools/art/clip.h"

enum { SHEET_MAX_LISTS = 16 };

typedef struct ArtSheet {
    const char *name; /* Of the files, without .png or .sheet. */
    int side;         /* Of a cell, in pixels. */
    int columns;
    double ground;                          /* See Renderer. */
    const ClipList *lists[SHEET_MAX_LISTS]; /* Ended by NULL. */
} ArtSheet;

/* On failure, tells standard error why and returns false. */
bool sheet_write(const ArtSheet *sheet, const char *folder);
