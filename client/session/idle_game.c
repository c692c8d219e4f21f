#include "client/session/idle_game.h"

void idle_game_update(IdleGame *idle, const Document *document, ProfileId movement)
{
    const World *world = document_world(document);
    idle->stage = stage_of(world, movement, MODE_COOP);
    if (!idle->progress.values || idle->items_revision != document_items_revision(document) ||
        idle->progress.count != world_slot_count(world)) {
        idle->items_revision = document_items_revision(document);
        progress_free(&idle->progress);
        progress_init(&idle->progress, world);
        idle->player = player_start(&idle->stage, &idle->progress, 0, 0);
    }
}

void idle_game_free(IdleGame *idle)
{
    progress_free(&idle->progress);
}
