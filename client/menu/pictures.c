#include "client/menu/pictures.h"

#include "client/render/portraits.h"

/* For a world whose picture is missing. */
static const Sky PLAIN_SKY = { 0x3F8FE8, 0xCFEBFF };

static void add_picture(Mesh *mesh, Patch patch, Rect rect, float scale)
{
    const float cut = (patch.bottom - patch.top) * (1 - rect.height / rect.width) / 2;
    patch.top += cut; /* The picture is square, and the tile shows its middle. */
    patch.bottom -= cut;
    mesh_add(mesh, xyz(rect.x * scale, (rect.y + rect.height) * scale, 0),
             xyz(rect.width * scale, 0, 0), xyz(0, -rect.height * scale, 0),
             (Paint){ patch, WHITE, 0 });
}

static Patch find_card(WorldThumbnails *gallery, const Canvas *canvas, const WorldCard *card)
{
    return world_thumbnails_find_file(gallery, canvas->art, card->path.text, card->stamp);
}

void pictures_draw_worlds(Canvas *canvas, WorldThumbnails *gallery, const Page *page,
                          const Layout *layout)
{
    Mesh mesh = { 0 };
    for (int32_t i = 0; i < page->count; i++) {
        const Item *item = &page->items[i];
        if (item->shape == ITEM_AS_TILE) {
            const Patch patch =
                item->card ? find_card(gallery, canvas, item->card)
                           : world_thumbnails_find(gallery,
                                                   (PictureSubject){ item->picture, PLAIN_SKY, 0 });
            add_picture(&mesh, patch, layout_picture(layout_item(layout, i)), canvas->scale);
        }
    }
    if (page->card) {
        Rect rect = layout->portrait;
        rect.height -= CORNER;
        rect.width = rect.height * 8 / 5;
        rect.x = (canvas->width - rect.width) / 2;
        add_picture(&mesh, find_card(gallery, canvas, page->card), rect, canvas->scale);
    }
    canvas_flush(canvas);
    world_thumbnails_draw(gallery, canvas->gpu, &mesh);
    mesh_free(&mesh);
}

void pictures_draw_blupi(Canvas *canvas, Rect rect, Appearance appearance, double time)
{
    const uint16_t any_id = (uint16_t)fmod(time, UINT16_MAX); /* An automatic colour changes. */
    const vec2s feet = xy(rect.x + rect.width / 2, rect.y + 0.96F * rect.height);
    portrait_add(
        canvas_sprites(canvas), canvas->art,
        (Portrait){ glms_vec2_scale(feet, canvas->scale), 0.66F * rect.height * canvas->scale,
                    colour_of(appearance_rgb(appearance, any_id)), appearance.hat, 180, time });
}
