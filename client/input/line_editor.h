/* A line of text being typed. It never holds part of a character. */
#pragma once
#include "shared/net/standing.h"

/* All zero is an empty line. */
typedef struct LineEditor {
    char text[CHAT_BYTES];
} LineEditor;

/* Adds as much of some UTF-8 as fits, up to its first control character. */
void line_editor_type(LineEditor *editor, const char *text);
/* Removes the last character. */
void line_editor_erase(LineEditor *editor);
