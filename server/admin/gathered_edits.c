#include "server/admin/gathered_edits.h"

GatheredEdit *gathered_find(GatheredEdits *edits, const Caller *caller)
{
    for (GatheredEdit *item = edits->items; item < edits->items + MAX_GATHERED_EDITS; item++) {
        if (item->text.size > 0 && item->caller.origin == caller->origin &&
            memcmp(&item->caller.player.key, &caller->player.key, sizeof(PublicKey)) == 0) {
            return item;
        }
    }
    return NULL;
}

GatheredEdit *gathered_begin(GatheredEdits *edits, const Caller *caller)
{
    GatheredEdit *chosen = edits->items;
    for (GatheredEdit *item = edits->items; item < edits->items + MAX_GATHERED_EDITS; item++) {
        if (chosen->text.size > 0 && (item->text.size == 0 || item->typed < chosen->typed)) {
            chosen = item;
        }
    }
    buffer_free(&chosen->text);
    chosen->caller = *caller;
    return chosen;
}

void gathered_free(GatheredEdits *edits)
{
    for (uint32_t i = 0; i < MAX_GATHERED_EDITS; i++) {
        buffer_free(&edits->items[i].text);
    }
}
