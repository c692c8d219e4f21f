#include "client/input/line_editor.h"

#include <string.h>

size_t character_start(const char *text, size_t index)
{
    while (index > 0 && ((uint8_t)text[index] & 0xC0) == 0x80) {
        index--;
    }
    return index;
}

void line_editor_type(LineEditor *editor, const char *text)
{
    const size_t used = strlen(editor->text);
    size_t size = 0;
    while (used + size < sizeof editor->text - 1 && (uint8_t)text[size] >= ' ') {
        size++;
    }
    size = character_start(text, size);
    memcpy(editor->text + used, text, size);
    editor->text[used + size] = '\0';
}

void line_editor_erase(LineEditor *editor)
{
    const size_t used = strlen(editor->text);
    editor->text[character_start(editor->text, used > 0 ? used - 1 : 0)] = '\0';
}
