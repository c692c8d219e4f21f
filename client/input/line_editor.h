/* A line of text being typed. It never holds part of a character. */
#pragma once
#include "shared/protocol/standing.h"

/* All zero is an empty line. */
typedef struct LineEditor {
    char text[CHAT_BYTES];
} LineEditor;

/* Steps back from `index` to the start of the character that it is in. */
size_t character_start(const char *text, size_t index);

/* Adds as much of some UTF-8 as fits, up to its first control character. */
void line_editor_type(LineEditor *editor, const char *text);
/* Removes the last character. */
void line_editor_erase(LineEditor *editor);
