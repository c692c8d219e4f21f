#include "server/admin/multiline_edits.h"

MultilineEdit *multiline_edits_find(MultilineEdits *edits, const Caller *caller)
{
    for (MultilineEdit *item = edits->items; item < edits->items + MAX_MULTILINE_EDITS; item++) {
        if (item->text.size > 0 && item->caller.origin == caller->origin &&
            memcmp(&item->caller.player.key, &caller->player.key, sizeof(PublicKey)) == 0) {
            return item;
        }
    }
    return NULL;
}

MultilineEdit *multiline_edits_begin(MultilineEdits *edits, const Caller *caller)
{
    MultilineEdit *chosen = edits->items;
    for (MultilineEdit *item = edits->items; item < edits->items + MAX_MULTILINE_EDITS; item++) {
        if (chosen->text.size > 0 && (item->text.size == 0 || item->typed < chosen->typed)) {
            chosen = item;
        }
    }
    buffer_free(&chosen->text);
    chosen->caller = *caller;
    return chosen;
}

void multiline_edits_free(MultilineEdits *edits)
{
    for (uint32_t i = 0; i < MAX_MULTILINE_EDITS; i++) {
        buffer_free(&edits->items[i].text);
    }
}
