#include "client/render/draw_list.h"

void draw_list_clear(DrawList *list)
{
    for (Pass pass = 0; pass < PASS_COUNT; pass++) {
        list->blocks[pass].count = 0;
    }
    list->grilles.count = list->shadows.count = list->sprites.count = list->sheer_sprites.count = 0;
    list->billboards.size = list->decks.size = list->prices.size = 0;
}

void draw_list_free(DrawList *list)
{
    for (Pass pass = 0; pass < PASS_COUNT; pass++) {
        mesh_free(&list->blocks[pass]);
    }
    mesh_free(&list->grilles);
    mesh_free(&list->shadows);
    mesh_free(&list->sprites);
    mesh_free(&list->sheer_sprites);
    buffer_free(&list->billboards);
    buffer_free(&list->decks);
    buffer_free(&list->prices);
}
