#include "client/render/editor_overlay.h"

static Buffer emptied(Buffer buffer)
{
    buffer.size = 0;
    return buffer;
}

void overlay_clear(Overlay *overlay)
{
    *overlay = (Overlay){
        .blocks = emptied(overlay->blocks),
        .objects = emptied(overlay->objects),
        .outlines = emptied(overlay->outlines),
        .tethers = emptied(overlay->tethers),
        .pins = emptied(overlay->pins),
        .beams = emptied(overlay->beams),
    };
}

void overlay_free(Overlay *overlay)
{
    buffer_free(&overlay->blocks);
    buffer_free(&overlay->objects);
    buffer_free(&overlay->outlines);
    buffer_free(&overlay->tethers);
    buffer_free(&overlay->pins);
    buffer_free(&overlay->beams);
    *overlay = (Overlay){ 0 };
}

void overlay_add_blocks(Overlay *overlay, PreviewBlocks blocks)
{
    buffer_append(&overlay->blocks, &blocks, sizeof blocks);
}

void overlay_add_object(Overlay *overlay, PreviewObject object)
{
    buffer_append(&overlay->objects, &object, sizeof object);
}

void overlay_add_outline(Overlay *overlay, Outline outline)
{
    buffer_append(&overlay->outlines, &outline, sizeof outline);
}

void overlay_add_tether(Overlay *overlay, Tether tether)
{
    buffer_append(&overlay->tethers, &tether, sizeof tether);
}

void overlay_add_pin(Overlay *overlay, Pin pin)
{
    buffer_append(&overlay->pins, &pin, sizeof pin);
}

void overlay_add_beam(Overlay *overlay, Beam beam)
{
    buffer_append(&overlay->beams, &beam, sizeof beam);
}
