#include "shared/formats/foreign_formats.h"

#include "shared/formats/byte_reader.h"
#include "shared/formats/original_level_txt.h"
#include "shared/formats/vox.h"
#include "shared/formats/vox_chunks.h"
#include "shared/formats/vwr.h"

static bool begins_with(Bytes file, const char *tag)
{
    Cursor cursor = { .rest = file };
    return cursor_tag(&cursor, tag);
}

bool foreign_detect(Bytes file)
{
    return begins_with(file, VWR_TAG) || begins_with(file, VOX_TAG) || level_txt_detect(file);
}

bool foreign_read(Foreign *foreign, const char *path, Bytes file)
{
    bool good = false;
    if (begins_with(file, VWR_TAG) || begins_with(file, VOX_TAG)) {
        good = (begins_with(file, VWR_TAG) ? vwr_read : vox_read)(foreign, file) ||
               FAIL(foreign->error, "%s: %s", path, foreign->error->text);
    } else {
        good = level_txt_read(foreign, path, file);
    }
    if (!good) {
        world_destroy(foreign->world);
        foreign->world = NULL;
        return false;
    }
    foreign->world->underside = UNDERSIDE_VOID;
    lacks_describe(foreign->lacks, foreign->world->lacks);
    return true;
}
