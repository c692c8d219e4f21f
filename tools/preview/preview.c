#include "tools/preview/preview.h"

#include "client/render/world_picture.h"
#include "shared/platform/file.h"

bool preview_draw(const World *world, Image *picture, Error *error)
{
    Sheet blocks = { 0 }, objects = { 0 }, blupi = { 0 };
    const bool good = sheet_load(&blocks, path_of_asset("sprites/blocks").text, error) &&
                      sheet_load(&objects, path_of_asset("sprites/objects").text, error) &&
                      sheet_load(&blupi, path_of_asset("sprites/blupi").text, error);
    if (good) {
        *picture = world_picture(world, (PictureSheets){ &blocks, &objects, &blupi });
    }
    sheet_free(&blocks);
    sheet_free(&objects);
    sheet_free(&blupi);
    return good;
}
