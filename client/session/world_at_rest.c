#include "client/session/world_at_rest.h"

void world_at_rest_update(WorldAtRest *at_rest, const Document *document, ProfileId movement)
{
    const World *world = document_world(document);
    at_rest->stage = stage_of(world, movement, MODE_COOP);
    if (!at_rest->progress.values || at_rest->items_revision != document_items_revision(document) ||
        at_rest->progress.count != world_slot_count(world)) {
        at_rest->items_revision = document_items_revision(document);
        progress_free(&at_rest->progress);
        progress_init(&at_rest->progress, world);
        at_rest->player = player_start(&at_rest->stage, &at_rest->progress, 0, 0);
    }
}

void world_at_rest_free(WorldAtRest *at_rest)
{
    progress_free(&at_rest->progress);
}
